// The rules that programs are made from. They are JavaScript with holes, kept
// in grammar/*.js; docs/fuzzing.md describes the notation.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "fuzz/generate/features.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {

// Bits that describe a place in a program, and that a rule may ask for.
enum Situation : uint8_t {
  kInFunction = 1 << 0,
  kAtTopLevel = 1 << 1,
  kInSloppyCode = 1 << 2,
  kMayCall = 1 << 3,   // Calling any function from here cannot recurse.
  kVariadic = 1 << 4,  // All of the function's arguments are values.
  kInLoop = 1 << 5,
};

struct Rule {
  const lang::Node* pattern = nullptr;
  size_t id = 0;  // Dense over the grammar.
  uint64_t weight = 0;
  FeatureSet features;
  FeatureSet excluded_features;
  uint8_t situations = 0;
  bool leaf = false;    // Fit to end a deep nest of its own symbol.
  bool steady = false;  // Has the same weight in every program.
  // The operators and names that it spells out, outside loop headers.
  std::vector<std::string_view> operations;
};

struct Symbol {
  std::string_view name;  // Without the `$`.
  size_t id = 0;          // Dense over the grammar.
  bool has_leaves = false;
  std::vector<Rule> rules;
};

class Grammar {
 public:
  // The embedded grammar, read on first use.
  static const Grammar& Get();

  const Symbol* Find(std::string_view name) const;
  const std::vector<Symbol>& symbols() const { return symbols_; }
  size_t rule_count() const { return rule_count_; }

 private:
  Grammar();

  void AddGroup(const lang::Node* block, const Rule& shared, Symbol& symbol);
  void AddEntry(const lang::Node* entry, Rule rule, Symbol& symbol);

  lang::Ast ast_;
  std::vector<Symbol> symbols_;
  absl::flat_hash_map<std::string_view, size_t> ids_;
  size_t rule_count_ = 0;
};

// Ends the process. Only a mistake in the embedded grammar leads here.
[[noreturn]] void GrammarError(std::string_view problem, std::string_view what);

}  // namespace crankcase::fuzz
