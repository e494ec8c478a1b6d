#include "fuzz/mutate/apply.h"

#include <algorithm>

#include "lang/settings.h"
#include "lang/syntax/parser.h"
#include "lang/syntax/printer.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;

constexpr std::string_view kFileName = "mutant.js";
// The analyses recurse, so what lies deeper than this is cut off.
constexpr size_t kMostHeight = 300;
constexpr int kTriesPerEdit = 6;
constexpr int kMostAttempts = 4;

// Null if `source` is not in the language.
Node* ParseShallow(std::string_view source, lang::Ast& ast) {
  const auto parsed = lang::Parse(source, kFileName, ast);
  if (!parsed.ok()) return nullptr;
  std::erase_if((*parsed)->children,
                [](const Node* statement) { return lang::Height(statement) > kMostHeight; });
  return *parsed;
}

// Drops statements from the end, where nothing depends on them, until the
// program prints in at most `max_size` bytes.
std::string PrintWithin(Node* program, size_t max_size) {
  std::string text = lang::Print(program);
  size_t size = text.size();
  if (size <= max_size) return text;
  for (auto& list = program->children; size > max_size && !list.empty(); list.pop_back()) {
    size -= std::min(size, lang::Print(list.back()).size());
  }
  return lang::Print(program);
}

// Gives the edited program, or `program` itself if no mutator found a place.
Node* Edit(lang::Ast& ast, Node* program, lang::Settings& settings, const MutationPlan& plan,
           Random& random, const GeneratorOptions& options, const Outline* donor) {
  const Outline outline(program);
  for (int i = 0; i < kTriesPerEdit; ++i) {
    Mutation mutation(ast, program, outline, settings, random, options, donor);
    if (const Mutator& mutator = plan.choose(); mutator.apply(mutation)) {
      if (options.provenance != nullptr) options.provenance->mutator_names.push_back(mutator.name);
      mutation.Finish();
      // The copy owns the new names, which die with the mutation.
      return ast.Clone(program);
    }
  }
  return program;
}

}  // namespace

std::optional<std::string> ApplyMutations(std::string_view program, const MutationPlan& plan,
                                          Random& random, const GeneratorOptions& options) {
  lang::Ast ast;
  const auto original_settings = lang::ParseSettings(program, kFileName);
  if (!original_settings.ok()) return std::nullopt;
  std::optional<Outline> donor;
  if (plan.donor) {
    Node* tree = ParseShallow(*plan.donor, ast);
    if (tree == nullptr) return std::nullopt;
    donor.emplace(tree);
  }
  for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
    Node* tree = ParseShallow(program, ast);
    if (tree == nullptr) return std::nullopt;
    lang::Settings settings = *original_settings;
    if (options.provenance != nullptr) *options.provenance = {};
    for (int i = 0; i < plan.edits; ++i) {
      tree = Edit(ast, tree, settings, plan, random, options, donor ? &*donor : nullptr);
    }
    std::string text = lang::PrintSettings(settings);
    if (text.size() > plan.max_size) text.clear();
    text += PrintWithin(tree, plan.max_size - text.size());
    // An edit can break a rule such as that a `break` needs its loop.
    if (text != program && text.size() <= plan.max_size && lang::Parse(text, kFileName, ast).ok()) {
      return text;
    }
  }
  return std::nullopt;
}

}  // namespace crankcase::fuzz
