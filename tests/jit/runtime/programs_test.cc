// Holds the stubs and handlers against the reference, in cold code, in warm code and under
// collection stress.
#include "tests/jit/runtime/programs.h"

#include <gtest/gtest.h>

#include <string>

#include "fuzz/oracle/checker.h"

namespace crankcase::jit {
namespace {

TEST(ProgramsTest, AgreeWithTheReference) {
  const auto checker = fuzz::MakeChecker({}).value();
  for (const EmbeddedFile& file : BaselinePrograms()) {
    for (const std::string settings :
         {"tier=tiered", "tier=baseline", "tier=baseline gc-every=53"}) {
      SCOPED_TRACE(std::string(file.name) + " " + settings);
      const std::string source = "// crankcase: " + settings + "\n" + std::string(file.contents);
      const fuzz::CheckResult result = checker->Check(source, file.name).value();
      EXPECT_EQ(result.verdict, fuzz::Verdict::kAgreed)
          << (result.finding ? fuzz::Summarize(*result.finding) : result.inconclusive_reason);
      EXPECT_FALSE(result.statistics.threw);
    }
  }
}

}  // namespace
}  // namespace crankcase::jit
