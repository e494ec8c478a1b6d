// Graphs that each break one rule.
#include "jit/hir/verifier.h"

#include <gtest/gtest.h>

#include <memory>
#include <string>

#include "jit/hir/text.h"
#include "jit/probe/check.h"

namespace crankcase::jit::hir {
namespace {

std::unique_ptr<Graph> Parse(const std::string& body) {
  std::string error;
  auto graph = ParseGraph("b0:\n t0 = Parameter\n s1 = FrameState undefined r0=t0\n" + body, error);
  if (graph == nullptr) FailCheck(error);
  return graph;
}

// Empty if the graph is well formed.
std::string BrokenRule(const Graph& graph, Stage stage = Stage::kConverted) {
  try {
    Verify(graph, stage, "a test");
  } catch (const EngineFailure& failure) {
    return failure.rule();
  }
  return "";
}

std::string BrokenRule(const std::string& body, Stage stage = Stage::kConverted) {
  return BrokenRule(*Parse(body), stage);
}

// t2 and s3 exist on the way through b1 only.
std::string Diamond(const std::string& join) {
  return "Branch t0 -> b1 b2\n"
         "b1:\n t2 = Callee\n s3 = FrameState undefined\n Goto -> b3\n"
         "b2:\n Goto -> b3\n"
         "b3:\n" +
         join;
}

TEST(HirVerifier, DefinitionsDominateTheirUses) {
  EXPECT_EQ(BrokenRule(Diamond("t4 = Phi t2 t0\n Return t4")), "");
  EXPECT_EQ(BrokenRule(Diamond("t4 = Phi t0 t2\n Return t4")),
            "Phi uses a value that does not dominate it");
  EXPECT_EQ(BrokenRule(Diamond("Return t2")), "Return uses a value that does not dominate it");
  EXPECT_EQ(BrokenRule("t2 = Not t3\n t3 = Callee\n Return t2"),
            "Not uses a value that does not dominate it");
  EXPECT_EQ(BrokenRule(Diamond("Deoptimize state=s3")),
            "Deoptimize has a frame state that does not dominate it");
}

TEST(HirVerifier, NothingUsesWhatIsGone) {
  const std::unique_ptr<Graph> graph = Parse("t2 = Callee\n Return t2");
  graph->entry()->last->input(0)->Remove();
  EXPECT_EQ(BrokenRule(*graph), "Return uses a removed value");
  EXPECT_EQ(BrokenRule("Return s1"), "Return uses a removed object");
  EXPECT_EQ(BrokenRule("v2 = Tick\n Return v2"), "Return uses what has no value");
  EXPECT_EQ(BrokenRule("t2 = Guard t0\n Return t2"), "");
  EXPECT_EQ(BrokenRule("t2 = Guard t0\n Return t2", Stage::kFinished),
            "Return still uses a redefinition");
}

TEST(HirVerifier, OperandsHaveTheirRepresentations) {
  EXPECT_EQ(BrokenRule("Return 1", Stage::kBuilt), "");
  EXPECT_EQ(BrokenRule("Return 1"), "Return has an operand of the wrong representation");
  EXPECT_EQ(BrokenRule("i2 = Add 1 0.5\n Return t0", Stage::kBuilt),
            "Add has an operand of the wrong representation");
}

TEST(HirVerifier, ADeoptRepeatsNoEffect) {
  EXPECT_EQ(BrokenRule("i2 = ToInt32 t0 state=s1\n Tick\n Return t0"), "");
  EXPECT_EQ(BrokenRule("Tick\n i2 = ToInt32 t0 state=s1\n Return t0"),
            "ToInt32 would repeat an effect when it deoptimizes");
  EXPECT_EQ(BrokenRule("i2 = ToInt32 t0\n Return t0"), "ToInt32 lacks a frame state");
}

}  // namespace
}  // namespace crankcase::jit::hir
