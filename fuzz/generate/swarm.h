// One program's taste. A program that uses everything a little rarely repeats
// itself, and optimizations act on repetition. So each gets a subset of the
// features, a few to concentrate on, and favorites among the rules.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "fuzz/generate/features.h"
#include "fuzz/generate/generator.h"
#include "fuzz/generate/grammar.h"
#include "fuzz/generate/random.h"

namespace crankcase::fuzz {

class Swarm {
 public:
  // `options` must outlive the swarm.
  Swarm(Random& random, const GeneratorOptions& options);

  bool Has(Feature feature) const { return enabled_.Has(feature); }
  bool HasAny(FeatureSet features) const { return enabled_.HasAny(features); }
  bool Allows(Feature feature) const { return !avoided_.Has(feature); }
  // Whether a statement may throw, so that the driver has to catch.
  bool MayThrow() const;
  // Whether an operator or the name of a library function is to be left out.
  bool Avoids(std::string_view operation) const;

  // Turns features on, unless the options avoid them.
  void Enable(FeatureSet features);
  void Disable(FeatureSet features) { enabled_.Remove(features); }

  // How many levels sooner than usual operands stop nesting. A deep expression
  // combines more, and a flat one shows each intermediate result.
  int flatness() const { return flatness_; }
  uint64_t WeightOf(const Rule& rule) const;
  void RecordUse(const Rule& rule) const {
    if (provenance_ != nullptr) provenance_->rule_ids.push_back(rule.id);
  }

 private:
  void EnableSomeOf(FeatureSet features, Random& random);

  Provenance* provenance_;
  FeatureSet avoided_;
  FeatureSet enabled_;
  FeatureSet focus_;
  std::vector<std::string_view> avoided_operations_;
  uint64_t salt_;
  int flatness_;
};

}  // namespace crankcase::fuzz
