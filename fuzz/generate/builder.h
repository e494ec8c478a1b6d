// Expands the grammar's symbols into syntax trees that fit a scope. Variables
// come into being when a rule first asks for one, as a parameter or a global,
// so everything that a program declares is used.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "fuzz/generate/grammar.h"
#include "fuzz/generate/random.h"
#include "fuzz/generate/scope.h"
#include "fuzz/generate/swarm.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {

using Nodes = std::vector<lang::Node*>;

class Builder {
 public:
  using Arguments = std::span<lang::Node* const>;

  Builder(lang::Ast& ast, Random& random, const Swarm& swarm, Scope& scope);

  // Fills the hole `$name(arguments...)`. The rules see the arguments as `$it`,
  // `$it2` and so on. Gives an expression, a statement, a block that stands for
  // its statements, or null if no rule fits here.
  lang::Node* Expand(std::string_view name, Arguments arguments = {});
  lang::Node* Expand(std::string_view name, lang::Ast::Children arguments) {
    return Expand(name, Arguments(arguments));
  }
  // The same for `$family_TYPE`; null too if the type has no such symbol.
  lang::Node* ExpandFor(std::string_view family, Type type, lang::Ast::Children arguments = {});

  // Appends what `Expand` gave, if anything, as statements.
  void Append(lang::Node* expansion, Nodes& statements);

  // Runs `make` at the top level, where no local is visible.
  lang::Node* AtTopLevel(const std::function<lang::Node*()>& make);

  lang::Ast& ast() { return ast_; }
  Random& random() { return random_; }
  const Swarm& swarm() const { return swarm_; }
  Scope& scope() { return scope_; }
  // The definitions of globals and helpers, which must run before the rest.
  Nodes& prelude() { return prelude_; }
  // Those that hold results, which stay global even if the rest does not.
  Nodes& outputs() { return outputs_; }

 private:
  lang::Node* ExpandSymbol(const Symbol& symbol, Arguments arguments);
  lang::Node* TryRules(const Symbol& symbol, Arguments arguments, bool leaves);

  lang::Ast& ast_;
  Random& random_;
  const Swarm& swarm_;
  Scope& scope_;
  // By symbol and rule, computed on first use.
  std::vector<std::vector<uint64_t>> weights_;
  Nodes prelude_;
  Nodes outputs_;
  int top_level_nesting_ = 0;
  size_t expansion_count_ = 0;
};

}  // namespace crankcase::fuzz
