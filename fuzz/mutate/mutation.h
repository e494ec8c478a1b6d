// What a mutator works with. It picks a site, moves the generator there if it
// needs new code, and edits the tree once: an edit makes the outline stale.
#pragma once

#include <functional>

#include "fuzz/generate/builder.h"
#include "fuzz/generate/generator.h"
#include "fuzz/mutate/outline.h"
#include "lang/settings.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {

using SiteFilter = std::function<bool(const Site&)>;

// Filters for `Mutation::Pick`.
bool IsOperand(const Site& site);          // Any value, in code under test.
bool IsTestedStatement(const Site& site);  // Listed, in code under test.
bool IsDriverCall(const Site& site);       // A top-level statement that is a call.

// A random site that passes, most likely in a target; null if none does.
const Site* PickSite(const Outline& outline, Random& random, const SiteFilter& filter);

class Mutation {
 public:
  // `donor` is what splicing takes code from; null for the program itself.
  Mutation(lang::Ast& ast, lang::Node* program, const Outline& outline, lang::Settings& settings,
           Random& random, const GeneratorOptions& options, const Outline* donor);

  const Site* Pick(const SiteFilter& filter) { return PickSite(outline_, random(), filter); }

  // The builder, set to make code for the statement around `site`. Call once.
  Builder& MoveTo(const Site& site);

  // Inserts an expansion next to that statement, with uses of the variables
  // that it declares. Says whether there was anything to insert.
  bool InsertBefore(lang::Node* expansion) { return Splice(expansion, 0, 0); }
  bool InsertAfter(lang::Node* expansion) { return Splice(expansion, 1, 0); }
  bool ReplaceStatement(lang::Node* expansion) { return Splice(expansion, 0, 1); }
  // Puts `expression` at `site`, unless it is null; says whether it did.
  bool Replace(const Site& site, lang::Node* expression);

  // Adds the globals and helpers that the new code needs.
  void Finish();

  const Outline& outline() const { return outline_; }
  const Outline& donor() const { return donor_ ? *donor_ : outline_; }
  const Inference& types() const { return outline_.types(); }
  lang::Ast& ast() { return builder_.ast(); }
  Random& random() { return builder_.random(); }
  Swarm& swarm() { return swarm_; }
  lang::Settings& settings() { return settings_; }

 private:
  bool Splice(lang::Node* expansion, size_t skip, size_t remove);

  lang::Node* program_;
  lang::Settings& settings_;
  const Outline& outline_;
  const Outline* donor_;
  Swarm swarm_;
  Scope scope_;
  Builder builder_;
  const Site* statement_ = nullptr;
  size_t old_locals_ = 0;
};

}  // namespace crankcase::fuzz
