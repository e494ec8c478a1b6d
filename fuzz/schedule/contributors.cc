#include "fuzz/schedule/contributors.h"

#include <algorithm>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "fuzz/generate/grammar.h"
#include "fuzz/mutate/mutators.h"
#include "lang/syntax/printer.h"

namespace crankcase::fuzz {
namespace {

// Contributors are numbered: the mutators, then the cross-over, then the grammar's rules.
constexpr size_t kCrossOverIndex = kMutators.size();
constexpr size_t kFirstRuleIndex = kCrossOverIndex + 1;
constexpr size_t kMaxPatternSize = 70;

constexpr auto kYieldFields = {&Yield::programs, &Yield::valid, &Yield::optimized,
                               &Yield::new_coverage, &Yield::failed};

// "$computation: $value + $value;"
std::string FormatRule(const Symbol& symbol, const Rule& rule) {
  std::string pattern = lang::Print(rule.pattern);
  std::ranges::replace_if(pattern, [](char c) { return !absl::ascii_isgraph(c); }, ' ');
  absl::RemoveExtraAsciiWhitespace(&pattern);
  return absl::StrCat("$", symbol.name, ": ", pattern.substr(0, kMaxPatternSize),
                      pattern.size() > kMaxPatternSize ? "..." : "");
}

}  // namespace

Yield& Yield::operator+=(const Yield& other) {
  for (const auto field : kYieldFields) this->*field += other.*field;
  return *this;
}

Yield& Yield::operator-=(const Yield& other) {
  for (const auto field : kYieldFields) this->*field -= other.*field;
  return *this;
}

size_t GetContributorCount() { return kFirstRuleIndex + Grammar::Get().rule_count(); }

std::vector<size_t> ListContributors(const Provenance& provenance) {
  std::vector<bool> is_listed(GetContributorCount());
  std::vector<size_t> indices;
  const auto add_index = [&](size_t index) {
    if (!is_listed[index]) indices.push_back(index);
    is_listed[index] = true;
  };
  for (const std::string_view name : provenance.mutator_names) {
    add_index(std::ranges::find(kMutators, name, &Mutator::name) - kMutators.begin());
  }
  if (provenance.is_cross_over) add_index(kCrossOverIndex);
  for (const size_t id : provenance.rule_ids) add_index(kFirstRuleIndex + id);
  return indices;
}

YieldTable CreateYieldTable(std::span<const Yield> yields) {
  YieldTable table;
  auto& mutators = table["Mutators"];
  for (size_t i = 0; i < kMutators.size(); ++i)
    mutators[std::string(kMutators[i].name)] = yields[i];
  mutators["cross-over"] = yields[kCrossOverIndex];
  auto& rules = table["Grammar rules"];
  for (const Symbol& symbol : Grammar::Get().symbols()) {
    for (const Rule& rule : symbol.rules) {
      const std::string base_name = FormatRule(symbol, rule);
      std::string name = base_name;
      for (int number = 2; rules.contains(name); ++number) {
        name = absl::StrCat(base_name, " #", number);
      }
      rules[name] = yields[kFirstRuleIndex + rule.id];
    }
  }
  return table;
}

}  // namespace crankcase::fuzz
