// The parser's record of declared names, for the early errors that compare one name with another.
// Every operation takes constant amortized time, however deeply scopes nest.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "lang/syntax/ast.h"

namespace crankcase::lang {

enum class BindingKind : uint8_t {
  kVar,  // Also parameters, and functions at the top level of a function or script.
  kLexical,
  kSloppyBlockFunction,   // May be repeated in its block.
  kSimpleCatchParameter,  // May be redeclared by `var`.
};

// The variables of one function, static block or script.
class Declarations {
 public:
  void EnterBlock() { blocks_.push_back({var_names_.size(), shadowed_.size()}); }
  void ExitBlock();
  bool IsTopLevel() const { return blocks_.empty(); }

  // Returns false if `name` conflicts with an earlier declaration.
  bool Declare(std::string_view name, BindingKind kind);

 private:
  struct Block {
    size_t first_var;
    size_t first_shadowed;
  };
  struct Lexical {
    size_t depth;
    BindingKind kind;
    bool conflicts_with_var;  // This binding does, or one that it shadows.
  };

  bool IsVarInCurrentBlock(std::string_view name);

  std::vector<Block> blocks_;
  absl::flat_hash_map<std::string_view, Lexical> lexicals_;  // The innermost of each name.
  std::vector<std::pair<std::string_view, std::optional<Lexical>>> shadowed_;
  // Indexed only when a lexical declaration asks, so that ES5 code hashes nothing.
  std::vector<std::string_view> var_names_;
  absl::flat_hash_map<std::string_view, size_t> last_var_indices_;
  size_t indexed_var_count_ = 0;
};

// The private names of a script. A use may precede its declaration.
class PrivateNames {
 public:
  void EnterClassBody() { classes_.push_back({.first_use = use_count_}); }
  void ExitClassBody();

  // Returns false if the key of `member` is already declared, other than by its paired accessor.
  bool Declare(const Node* member);
  void Use(const Node* node) { uses_[node->name].emplace_back(use_count_++, node); }
  // The first use that no enclosing class declares, or null.
  const Node* FindUndeclaredUse() const;

 private:
  struct Class {
    size_t first_use;
    // The value is an accessor whose pair may still follow, or null.
    absl::flat_hash_map<std::string_view, const Node*> members;
  };
  using NumberedUse = std::pair<size_t, const Node*>;

  std::vector<Class> classes_;
  absl::flat_hash_map<std::string_view, std::vector<NumberedUse>> uses_;  // Unresolved ones.
  size_t use_count_ = 0;
};

}  // namespace crankcase::lang
