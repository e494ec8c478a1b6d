#include "prove/validate.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "jit/hir/text.h"
#include "tests/jit/hir/file_case.h"

namespace crankcase::prove {
namespace {

using jit::hir::FileCase;
using testing::HasSubstr;

constexpr Limits kPatient = {.time = std::chrono::minutes(5)};

std::vector<std::string> ValidatedFiles() {
  std::vector<std::string> names = FileCase::Names();
  std::erase_if(names, [](const std::string& name) {
    return !WhyNotValidated(FileCase(name).pass()).empty();
  });
  return names;
}

class PassOnFile : public testing::TestWithParam<std::string> {};

TEST_P(PassOnFile, IsProvedAndItsFaultRefuted) {
  const FileCase file(GetParam());
  const Result right = Validate(*file.Before(), *file.After(), kPatient);
  EXPECT_EQ(right.verdict, Verdict::kProved) << right.detail;
  EXPECT_EQ(right.detail, "");
  if (file.fault() == jit::Fault::kNone) return;
  const Result wrong = Validate(*file.Before(), *file.After(file.fault()), kPatient);
  EXPECT_EQ(wrong.verdict, Verdict::kRefuted) << wrong.detail;
}

INSTANTIATE_TEST_SUITE_P(, PassOnFile, testing::ValuesIn(ValidatedFiles()),
                         [](const auto& file) { return file.param; });

// Validates `text` against itself with one part replaced.
Result ValidateEdit(std::string text, std::string_view part, std::string_view replacement,
                    const Limits& limits = kPatient) {
  std::string error;
  const auto before = jit::hir::ParseGraph(text, error);
  const auto after =
      jit::hir::ParseGraph(text.replace(text.find(part), part.size(), replacement), error);
  return before && after ? Validate(*before, *after, limits) : Result{Verdict::kUnknown, error};
}

constexpr char kStraight[] = R"(b0:
  t0 = Parameter offset=1 type=value
  s1 = FrameState undefined r1=t0
  i2 = ToInt32 t0 +minus-zero state=s1
  v3 = StoreField.global 0x201:internal #1 offset=4
  s4 = FrameState undefined r1=i2
  i5 = Add i2 1 +overflow state=s4
  t6 = ToTagged i5 type=number
  v7 = Return t6
)";

TEST(Validate, NamesTheInstructionAndTheOnlyFailingArgument) {
  const Result result = ValidateEdit(kStraight, "+overflow state=s4", "");
  EXPECT_EQ(result.verdict, Verdict::kRefuted);
  EXPECT_THAT(result.detail, HasSubstr("i5 = Add i2 1"));
  EXPECT_THAT(result.arguments, testing::Optional(testing::ElementsAre("2147483647")));
}

TEST(Validate, GivesArgumentsThatObeyFloatingPoint) {
  const Result result = ValidateEdit(R"(b0:
    t0 = Parameter offset=1 type=value
    s1 = FrameState undefined r1=t0
    i2 = ToInt32 t0 +minus-zero state=s1
    d3 = ToDouble i2
    d4 = Mul d3 -1.0
    d5 = Add d4 0.0
    v6 = Return d5)",
                                     "Return d5", "Return d4");
  EXPECT_THAT(result.arguments, testing::Optional(testing::ElementsAre("0"))) << result.detail;
}

TEST(Validate, RefutesEachKindOfDifference) {
  const std::tuple<const char*, const char*, const char*> edits[] = {
      {"v3 = StoreField.global 0x201:internal #1 offset=4", "",
       "an effect that the new graph lacks"},
      {"#1 offset=4", "#2 offset=4", "2 instead of 1"},
      {"#1 offset=4", "#1 offset=8", "does something else"},
      {"v7 =", "v8 = Tick\n v7 =", "an effect where the old graph has none"},
      {"+overflow state=s4", "+overflow state=s1", "a state that has passed"},
      {"+minus-zero", "", "argument 1 = -0"},
      {"r1=i2", "r1=0", "gets another value for i2"},
      {"Add i2 1", "Add i2 2", "has another value"},
      {"+overflow", "+overflow range=0..2147483647", "claims what is not so"},
  };
  for (const auto& [part, replacement, cause] : edits) {
    const Result result = ValidateEdit(kStraight, part, replacement);
    EXPECT_EQ(result.verdict, Verdict::kRefuted) << cause;
    EXPECT_THAT(result.detail, HasSubstr(cause));
  }
}

TEST(Validate, AcceptsAnEarlierDeopt) {
  const Result result = ValidateEdit(kStraight, "v3 =", "i9 = Add i2 5 +overflow state=s1\n v3 =");
  EXPECT_EQ(result.verdict, Verdict::kProved) << result.detail;
}

constexpr char kCounter[] = R"(b0:
  t0 = Parameter offset=1 type=value
  v1 = Goto -> b1
b1:
  i2 = Phi 0 i5
  t3 = ToBoolean t0 type=boolean
  v4 = Branch t3 -> b2 b3
b2:
  i5 = Add i2 1
  i6 = BitAnd i2 7
  v7 = StoreElement.int32 0x201:internal 0 i6
  v8 = Goto -> b1
b3:
  v9 = Return t0
)";

TEST(Validate, DoesNotProveWhatFailsOnlyPastTheUnrolledIterations) {
  Limits limits = kPatient;
  const Result result = ValidateEdit(kCounter, "i2 7", "i2 3", limits);
  EXPECT_EQ(result.verdict, Verdict::kUnknown);
  EXPECT_THAT(result.detail, HasSubstr("up to 2 iterations"));
  limits.iterations = 4;
  EXPECT_THAT(ValidateEdit(kCounter, "i2 7", "i2 3", limits).detail, HasSubstr("0 instead of 4"));
}

TEST(Validate, DoesNotRefuteOnAnOperationThatHasNoModel) {
  const Result result = ValidateEdit(R"(b0:
    v0 = StoreElement.int32 0x201:internal 0 7
    i1 = LoadElement.int32 0x201:internal 0
    t2 = ToTagged i1 type=number
    v3 = Return t2
  )",
                                     "ToTagged i1", "ToTagged 7");
  EXPECT_EQ(result.verdict, Verdict::kUnknown);
  EXPECT_THAT(result.detail, HasSubstr("has no model"));
}

TEST(Validate, NamesWhatItCannotPair) {
  const Result result = ValidateEdit(kCounter, "t3 =", "i10 = Phi 0 1\n t3 =");
  EXPECT_EQ(result.verdict, Verdict::kUnsupported);
  EXPECT_THAT(result.detail, HasSubstr("i10 = Phi"));
}

TEST(Validate, NamesWhatItHasNoModelOf) {
  const Result result = ValidateEdit(kStraight, "v7 =", "v8 = Assert true\n v7 =");
  EXPECT_EQ(result.verdict, Verdict::kUnsupported);
  EXPECT_THAT(result.detail, HasSubstr("v8 = Assert"));
}

TEST(Validate, IsUnknownWithoutTime) {
  EXPECT_EQ(ValidateEdit(kStraight, "Add i2 1", "Sub i2 -1", {.time = {}}).verdict,
            Verdict::kUnknown);
}

}  // namespace
}  // namespace crankcase::prove
