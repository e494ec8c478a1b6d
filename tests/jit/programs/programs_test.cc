// Runs each .js file of this folder on the engine, and holds what the engine did against the
// expectations in the file's comments. Each program must also agree with the reference.
//
//   // expect hir/gvn: 1 LoadField          so many lines of the subject contain the text
//   // expect events: 1->P; P->N            these texts stand on lines in this order
//
// A subject is `events`, or a listing of the last optimizing compilation: `hir/PHASE`, `hir` (the
// finished graph), `lir` or `asm`.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "fuzz/oracle/checker.h"
#include "jit/runtime/engine.h"
#include "lang/compiler/compile.h"

namespace crankcase::jit {
namespace {

constexpr std::string_view kFolder = "tests/jit/programs/";

std::vector<std::string> ProgramNames() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(kFolder)) {
    if (entry.path().extension() == ".js") names.push_back(entry.path().stem());
  }
  std::ranges::sort(names);
  return names;
}

std::string TextOf(std::string_view subject, const lang::Program& program, const RunResult& run) {
  std::string text;
  if (subject == "events") {
    for (const lang::Event& event : run.events.events) text += DescribeEvent(program, event) + "\n";
    return text;
  }
  const Listing listing = subject == "lir"   ? Listing::kLir
                          : subject == "asm" ? Listing::kAsm
                                             : Listing::kHir;
  const bool by_phase = absl::ConsumePrefix(&subject, "hir/");
  for (const Artifact& artifact : run.artifacts) {
    if (artifact.listing == listing && artifact.compilation != Artifact::kBaseline &&
        (!by_phase || artifact.phase == subject)) {
      text = artifact.text;
    }
  }
  return text;
}

void Expect(std::string_view expectation, const std::string& text) {
  SCOPED_TRACE(text);
  ASSERT_FALSE(text.empty());
  const std::vector<std::string_view> lines = absl::StrSplit(text, '\n');
  const auto containing = [](std::string_view part) {
    return [part](std::string_view line) { return line.contains(part); };
  };
  const std::pair<std::string_view, std::string_view> counted =
      absl::StrSplit(expectation, absl::MaxSplits(' ', 1));
  if (int count = 0; absl::SimpleAtoi(counted.first, &count)) {
    EXPECT_EQ(std::ranges::count_if(lines, containing(counted.second)), count);
    return;
  }
  auto line = lines.begin();
  for (const std::string_view part : absl::StrSplit(expectation, "; ")) {
    line = std::find_if(line, lines.end(), containing(part));
    ASSERT_NE(line++, lines.end()) << "missing or out of order: " << part;
  }
}

class Programs : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    std::ostringstream text;
    text << std::ifstream(file_).rdbuf();
    source_ = text.str();
  }

  std::string file_ = std::string(kFolder) + GetParam() + ".js";
  std::string source_;
};

TEST_P(Programs, MeetsItsExpectations) {
  static const auto engine = Engine::Create(ExecutorKind::kUnicorn).value();
  const auto program = lang::Compile(source_, file_).value();
  const RunResult run = engine->Run(
      *program,
      {.settings = lang::ParseSettings(source_, file_).value(),
       .diagnostics = {.recorded = static_cast<uint8_t>(Bit(Listing::kHir) | Bit(Listing::kLir) |
                                                        Bit(Listing::kAsm))}});
  ASSERT_FALSE(run.failure) << run.failure->rule() << ": " << run.failure->detail();
  int expectations = 0;
  for (std::string_view line : absl::StrSplit(source_, '\n')) {
    if (!absl::ConsumePrefix(&line, "// expect ")) continue;
    SCOPED_TRACE(line);
    const std::pair<std::string_view, std::string_view> parts =
        absl::StrSplit(line, absl::MaxSplits(": ", 1));
    Expect(parts.second, TextOf(parts.first, *program, run));
    ++expectations;
  }
  EXPECT_GT(expectations, 0);
}

TEST_P(Programs, AgreesWithTheReferenceAtEveryDeoptPoint) {
  static const auto checker = fuzz::MakeChecker({.sweep = true}).value();
  const fuzz::CheckResult result = checker->Check(source_, file_).value();
  EXPECT_EQ(result.verdict, fuzz::Verdict::kAgreed)
      << (result.finding ? result.finding->message : "");
}

INSTANTIATE_TEST_SUITE_P(, Programs, testing::ValuesIn(ProgramNames()),
                         [](const auto& info) { return info.param; });

}  // namespace
}  // namespace crankcase::jit
