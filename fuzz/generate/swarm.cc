#include "fuzz/generate/swarm.h"

#include <algorithm>
#include <array>
#include <string>

namespace crankcase::fuzz {
namespace {

constexpr uint64_t kFocusFactor = 5;

}  // namespace

Swarm::Swarm(Random& random, const GeneratorOptions& options)
    : provenance_(options.provenance),
      avoided_(options.avoid),
      salt_(random.Next()),
      flatness_(random.Pick(std::array{0, 1, 1, 2, 2})) {
  // Most programs keep to ES5, where most optimizations act.
  const bool focuses_on_later = options.focus && *options.focus >= Feature::kEs2015;
  const bool draws_later = random.Percent(InfoOf(Feature::kEs2015).percent) || focuses_on_later;
  if (!draws_later || avoided_.Has(Feature::kEs2015)) avoided_.Add(GetLaterFeatures());
  Enable({Feature::kEs2015});
  // Sparse programs dig deep, and dense ones mix features.
  const int density = random.Pick(std::array{15, 40, 70, 130});
  std::array<uint64_t, kFeatureCount> focus_weights{};
  for (size_t i = 0; i < kFeatureCount; ++i) {
    const auto feature = static_cast<Feature>(i);
    const FeatureInfo& info = InfoOf(feature);
    if (random.Between(0, 9999) < info.percent * density) Enable({feature});
    if (!avoided_.Has(feature))
      focus_weights[i] = options.focus ? static_cast<int>(feature == options.focus) : info.focus;
  }
  for (int left = random.Between(1, 3); left > 0; --left) {
    const auto index = random.Weighted(focus_weights);
    if (!index) break;
    const auto feature = static_cast<Feature>(*index);
    focus_.Add(feature);
    Enable(InfoOf(feature).companions);
    EnableSomeOf(InfoOf(feature).friends, random);
  }
  Enable(focus_);
  // The rules that lead to the later features carry this label, and so get their focus.
  if (focus_.HasAny(GetLaterFeatures())) focus_.Add(Feature::kEs2015);
  if (avoided_.Has(Feature::kStressSettings)) enabled_.Remove({Feature::kKeptCode});
  // What the global object enumerates, and in which order, is up to the host.
  if (enabled_.HasAll({Feature::kForIn, Feature::kGlobalObject})) {
    enabled_.Remove({focus_.Has(Feature::kForIn) ? Feature::kGlobalObject : Feature::kForIn});
  }
  // So is which traps of a proxy for-in calls.
  if (enabled_.HasAll({Feature::kForIn, Feature::kProxies})) {
    enabled_.Remove({focus_.Has(Feature::kForIn) ? Feature::kProxies : Feature::kForIn});
  }
  for (const std::string_view operation : options.avoid_operations) {
    // "Math.round" is known by its last part.
    avoided_operations_.push_back(operation.substr(operation.rfind('.') + 1));
  }
}

bool Swarm::MayThrow() const {
  // An array iterator that has been replaced may give anything.
  return HasAny(GetThrowingFeatures()) ||
         enabled_.HasAll({Feature::kEs2015, Feature::kBuiltinChanges});
}

bool Swarm::Avoids(std::string_view operation) const {
  return std::ranges::contains(avoided_operations_, operation);
}

void Swarm::Enable(FeatureSet features) {
  features.Remove(avoided_);
  enabled_.Add(features);
}

void Swarm::EnableSomeOf(FeatureSet features, Random& random) {
  for (size_t i = 0; i < kFeatureCount; ++i) {
    const auto feature = static_cast<Feature>(i);
    if (!features.Has(feature) || random.Percent(50)) continue;
    Enable({feature});
    Enable(InfoOf(feature).companions);
  }
}

uint64_t Swarm::WeightOf(const Rule& rule) const {
  if (!enabled_.HasAll(rule.features) || enabled_.HasAny(rule.excluded_features)) return 0;
  const auto avoids = [&](std::string_view name) { return Avoids(name); };
  if (std::ranges::any_of(rule.operations, avoids)) return 0;
  const uint64_t weight = rule.weight * (focus_.HasAny(rule.features) ? kFocusFactor : 1);
  if (rule.steady) return weight;
  const size_t taste = Random(salt_ + rule.id).Below(100);
  if (taste < 45) return weight / 16;
  return taste < 85 ? weight : weight * 4;
}

}  // namespace crankcase::fuzz
