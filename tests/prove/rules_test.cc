#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "prove/rule.h"

namespace crankcase::prove {
namespace {

using jit::Fault;

constexpr Limits kPatient = {.time = std::chrono::minutes(5)};

std::string GroupOf(const Rule& rule) {
  std::string group = rule.name.substr(0, rule.name.find('/'));
  std::ranges::replace(group, '-', '_');
  return group;
}

std::set<std::string> Groups() {
  std::set<std::string> groups;
  for (const Rule& rule : AllRules({})) groups.insert(GroupOf(rule));
  return groups;
}

class RuleGroup : public testing::TestWithParam<std::string> {};

TEST_P(RuleGroup, IsProved) {
  for (const Rule& rule : AllRules({})) {
    if (GroupOf(rule) != GetParam()) continue;
    const Result result = rule.prove(kPatient);
    EXPECT_EQ(result.verdict, Verdict::kProved) << rule.name << ": " << result.detail;
  }
}

INSTANTIATE_TEST_SUITE_P(, RuleGroup, testing::ValuesIn(Groups()),
                         [](const auto& group) { return group.param; });

Result Prove(std::string_view name, Fault fault, const Limits& limits) {
  for (const Rule& rule : AllRules(jit::Faults(fault))) {
    if (rule.name.starts_with(name)) return rule.prove(limits);
  }
  return {Verdict::kUnsupported, "no such rule"};
}

TEST(Rules, AreRefutedWithValuesUnderTheirFaults) {
  const std::pair<Fault, std::string_view> cases[] = {
      {Fault::kRangeMissesOverflow, "range/Add"},
      {Fault::kMulTruncationDropsOverflow, "truncation/Mul of 32 and 32"},
      {Fault::kAddZeroIdentity, "identity/double Add"},
      {Fault::kUint32OrZeroRemoved, "identity/int32 BitOr 0"},
  };
  for (const auto& [fault, name] : cases) {
    const Result result = Prove(name, fault, kPatient);
    EXPECT_EQ(result.verdict, Verdict::kRefuted) << name;
    EXPECT_THAT(result.detail, testing::ContainsRegex("= -?[0-9]+")) << name;
  }
}

TEST(Rules, AreUnknownWithoutTime) {
  EXPECT_EQ(Prove("range/Add", Fault::kNone, {.time = {}}).verdict, Verdict::kUnknown);
}

}  // namespace
}  // namespace crankcase::prove
