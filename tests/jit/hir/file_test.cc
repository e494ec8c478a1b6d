// Runs each file of files/ through its pass. file_case.h gives the format.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "jit/hir/text.h"
#include "tests/jit/hir/file_case.h"

namespace crankcase::jit::hir {
namespace {

// Null if the graph has none with the id of `name`.
const Instruction* Find(const Graph& graph, const std::string& name) {
  const Instruction* found = nullptr;
  graph.ForEachInstruction([&](const Instruction* instruction) {
    if (instruction->id == std::stoi(name.substr(1))) found = instruction;
  });
  return found;
}

std::string Outcome(const Instruction& before, const Instruction* after) {
  if (after == nullptr) return "removed";
  if (PrintInstruction(*after) != PrintInstruction(before)) return PrintInstruction(*after);
  return after->block->last->id == before.block->last->id ? "same" : "moved";
}

std::vector<std::string> Disappointments(const FileCase& file, const Graph& after) {
  std::vector<std::string> found;
  const std::unique_ptr<Graph> before = file.Before();
  for (const auto& [expected, name] : file.Marked("; => ")) {
    const std::string outcome = Outcome(*Find(*before, name), Find(after, name));
    if (outcome != expected) found.push_back(name + ": `" + outcome + "`, not `" + expected + "`");
  }
  const std::string text = PrintGraph(after);
  for (const auto& [part, word] : file.Marked("; has: ")) {
    if (!text.contains(part)) found.push_back("lacks `" + part + "`");
  }
  for (const auto& [part, word] : file.Marked("; lacks: ")) {
    if (text.contains(part)) found.push_back("has `" + part + "`");
  }
  return found;
}

class HirFile : public testing::TestWithParam<std::string> {};

TEST_P(HirFile, MeetsItsExpectations) {
  const FileCase file(GetParam());
  const std::unique_ptr<Graph> after = file.After();
  EXPECT_THAT(Disappointments(file, *after), testing::IsEmpty()) << PrintGraph(*after);
  if (file.fault() != Fault::kNone) {
    EXPECT_THAT(Disappointments(file, *file.After(file.fault())), testing::Not(testing::IsEmpty()))
        << "the fault changes nothing that the file expects";
  }
}

TEST_P(HirFile, ReadsBackAsPrinted) {
  const std::string text = PrintGraph(*FileCase(GetParam()).After());
  std::string error;
  const std::unique_ptr<Graph> again = ParseGraph(text, error);
  ASSERT_NE(again, nullptr) << error;
  EXPECT_EQ(PrintGraph(*again), text);
}

INSTANTIATE_TEST_SUITE_P(, HirFile, testing::ValuesIn(FileCase::Names()),
                         [](const auto& file) { return file.param; });

TEST(HirText, KeepsEveryKindOfConstantAndSite) {
  const std::string text =
      "b0:\n"
      "  s1 = FrameState.returned 0x1235:function r0=#-3 r1=-7 r2=1e+300 r3=-0.0 r4=nan @4/9/2\n"
      "  t2 = Allocate null the-hole nan:0x7fffffffffffffff inf bits=0x2 type=internal @4/1\n"
      "  v3 = Deoptimize reason=wrong-map state=s1\n";
  std::string error;
  const std::unique_ptr<Graph> graph = ParseGraph(text, error);
  ASSERT_NE(graph, nullptr) << error;
  EXPECT_EQ(PrintGraph(*graph), text);
}

TEST(HirText, AbbreviatesRegistersThatThePreviousStateHas) {
  std::string registers;
  for (int index = 1; index <= 20; ++index)
    registers += " r" + std::to_string(index) + "=" + std::to_string(-index);
  const std::string text =
      "b0:\n  s1 = FrameState undefined r0=1" + registers +
      "\n  s2 = FrameState undefined r0=2 r1..r20=s1 r21=3\n  v3 = Deoptimize state=s2\n";
  std::string error;
  const std::unique_ptr<Graph> graph = ParseGraph(text, error);
  ASSERT_NE(graph, nullptr) << error;
  EXPECT_EQ(PrintGraph(*graph), text);
  EXPECT_EQ(PrintInstruction(*graph->entry()->last->state()),
            "s2 = FrameState undefined r0=2" + registers + " r21=3");
}

TEST(HirText, IgnoresByteOrderMarkTabsAndLineEnds) {
  std::string error;
  const std::unique_ptr<Graph> graph =
      ParseGraph("\xEF\xBB\xBF; caf\xC3\xA9\r\nb0:\r\n\tv0 =\tReturn true", error);
  ASSERT_NE(graph, nullptr) << error;
  EXPECT_EQ(PrintGraph(*graph), "b0:\n  v0 = Return true\n");
}

TEST(HirText, NamesTheLineAndCauseOfAnError) {
  const std::pair<const char*, const char*> cases[] = {
      {"", "line 1: expected b0:"},
      {"b1:", "line 1: expected b0:"},
      {"b0:\n Leap", "line 2: unknown opcode `Leap`"},
      {"b0:\n Return t4", "line 2: unknown value `t4`"},
      {"b0:\n t4 = Callee\n Return i4", "line 3: unknown value `i4`"},
      {"b0:\n t4 = Callee\n i4 = Callee", "line 3: second use of the id of `i4`"},
      {"b0:\n Goto -> b7", "line 2: unknown block `b7`"},
      {"b0:\n Return 12x", "line 2: malformed number `12x`"},
      {"b0:\n Return true +fast", "line 2: unknown flag `fast`"},
      {"b0:\n Tick", "line 1: the block does not end with a control instruction"},
      {"b0:\n Return true\n Tick", "line 3: the block has ended"},
      {"b0: <- b0\n Return true", "line 1: these are not the block's predecessors"},
  };
  for (const auto& [text, expected] : cases) {
    std::string error;
    EXPECT_EQ(ParseGraph(text, error), nullptr);
    EXPECT_EQ(error, expected);
  }
}

}  // namespace
}  // namespace crankcase::jit::hir
