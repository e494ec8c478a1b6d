#include "lang/compiler/compile.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "lang/base/arena.h"
#include "lang/base/diagnostic.h"
#include "lang/base/limits.h"
#include "lang/bytecode/bytecode.h"
#include "lang/compiler/constant_pool.h"
#include "lang/compiler/function_compiler.h"
#include "lang/compiler/scope_builder.h"
#include "lang/compiler/scopes.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/parser.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {

namespace {

FunctionKind GetFunctionKind(const FunctionScope& scope) {
  if (scope.role == FunctionRole::kScript) return FunctionKind::kScript;
  if (scope.role == FunctionRole::kGeneratorBody) return FunctionKind::kGeneratorBody;
  if (scope.generator_body != nullptr) return FunctionKind::kGenerator;
  if (scope.is_class_constructor()) return FunctionKind::kClass;
  return scope.role == FunctionRole::kNormal ? FunctionKind::kNormal : FunctionKind::kMethod;
}

void DescribeParameters(std::span<Node* const> parameters, Function& function) {
  const auto first_optional = std::ranges::find_if(parameters, [](const Node* parameter) {
    return parameter->kind == NodeKind::kDefault || parameter->kind == NodeKind::kRest;
  });
  const bool has_rest = !parameters.empty() && parameters.back()->kind == NodeKind::kRest;
  function.length = static_cast<int32_t>(first_optional - parameters.begin());
  function.parameter_count = static_cast<int32_t>(parameters.size()) - (has_rest ? 1 : 0);
}

// Fills in what does not depend on the function's code. The enclosing function, which is compiled
// earlier, names it if it is anonymous.
void DescribeFunction(const FunctionScope& scope, Program& program) {
  const Node* node = scope.node;
  Function& function = program.functions[scope.id];
  function.program = &program;
  function.id = scope.id;
  function.kind = GetFunctionKind(scope);
  function.strict = scope.strict;
  function.has_callee_property = !scope.strict && scope.has_simple_parameters;
  function.uses_new_target = scope.uses_new_target;
  function.position = node->position;
  function.source = program.source;
  function.register_names.reserve(1 + scope.registers.size());
  function.register_names.emplace_back("this");
  for (const Variable* variable : scope.registers) {
    function.register_names.emplace_back(variable == nullptr ? "" : variable->name);
  }
  if (scope.role == FunctionRole::kScript) return;

  const Node* source = scope.class_scope == nullptr ? node : scope.class_scope->node;
  function.source =
      function.source.substr(source->source_begin, source->source_end - source->source_begin);
  if (scope.role == FunctionRole::kGeneratorBody) {
    function.name = program.functions[scope.parent->id].name;
    function.parameter_count = 2;
  } else if (scope.role == FunctionRole::kInstanceInitializer) {
    function.name = u"<instance_members_initializer>";
  } else if (scope.role == FunctionRole::kStaticInitializer) {
    function.name = u"<static_initializer>";
  } else {
    if (!source->name.empty()) function.name = ToUtf16(source->name);
    if (IsFunction(node->kind)) DescribeParameters(node->parameters()->elements(), function);
  }
}

// Functions come first, and the last of each name wins.
std::vector<GlobalDeclaration> ListGlobals(const ScopeTree& tree, ConstantPool& constants) {
  std::vector<GlobalDeclaration> globals;
  absl::flat_hash_set<int32_t> seen;
  seen.reserve(tree.functions.size() + tree.global_vars.size());
  const auto declare = [&](std::string_view text, int32_t function, bool is_optional) {
    const int32_t name = constants.Name(text);
    if (!seen.insert(name).second) return;
    globals.push_back({.name = name, .function = function, .is_optional = is_optional});
  };
  for (const FunctionScope* function :
       std::views::reverse(tree.functions[0]->scope->declarations)) {
    declare(function->node->name, function->id, false);
  }
  std::ranges::reverse(globals);
  for (const std::string_view name : tree.global_vars) declare(name, -1, false);
  for (const std::string_view name : tree.hoisted_global_vars) declare(name, -1, true);
  return globals;
}

std::vector<LexicalDeclaration> ListLexicals(const ScopeTree& tree, ConstantPool& constants) {
  std::vector<LexicalDeclaration> lexicals;
  for (const Variable* variable : tree.functions[0]->scope->variables) {
    const bool is_internal = variable->kind == VariableKind::kInternal;
    lexicals.push_back({.name = is_internal ? -1 : constants.Name(variable->name),
                        .is_const = variable->is_immutable()});
  }
  return lexicals;
}

void CollectLexicalNames(const Node* root, GlobalLexicalNames& names) {
  for (const Node* statement : root->statements()) {
    if (statement->kind == NodeKind::kClassDeclaration) {
      names.insert(statement->name);
    } else if (statement->kind == NodeKind::kLet || statement->kind == NodeKind::kConst) {
      ForEachBoundName(statement, [&](const Node* identifier) { names.insert(identifier->name); });
    }
  }
}

void CollectLexicalNames(const Program& program, Arena& arena, GlobalLexicalNames& names) {
  for (const LexicalDeclaration& lexical : program.lexicals) {
    if (lexical.name >= 0) names.insert(arena.Copy(ToUtf8(program.name(lexical.name))));
  }
}

absl::StatusOr<std::unique_ptr<Program>> CompileTree(const ScriptSource& source, Node* root,
                                                     Arena& arena,
                                                     const GlobalLexicalNames& global_lexicals) {
  ScopeTree tree;
  if (const auto unsupported = ScopeBuilder(tree, arena, global_lexicals).Build(root)) {
    return SourceError(SourceErrorKind::kUnsupported, source.file, unsupported->position,
                       unsupported->message);
  }
  auto program = std::make_unique<Program>();
  program->file = source.file;
  program->source = NormalizeSource(source.text);
  program->functions.resize(tree.functions.size());
  ConstantPool constants(program->constants);
  program->globals = ListGlobals(tree, constants);
  program->lexicals = ListLexicals(tree, constants);
  for (const FunctionScope* scope : tree.functions) {
    DescribeFunction(*scope, *program);
    FunctionCompiler(*scope, tree, global_lexicals, constants, *program).Compile();
    if (program->functions[scope->id].register_count > kMaxRegisters) {
      return SourceError(SourceErrorKind::kLimit, source.file, scope->node->position,
                         absl::StrCat("parameters, arguments and operands need more than the "
                                      "limit of ",
                                      kMaxRegisters, " registers"));
    }
  }
  return program;
}

}  // namespace

absl::StatusOr<std::unique_ptr<Program>> Compile(std::string_view source, std::string_view file,
                                                 std::span<const Program* const> earlier_scripts) {
  const ScriptSource script = {.text = source, .file = file};
  auto programs = CompileScripts({&script, 1}, earlier_scripts);
  if (!programs.ok()) return programs.status();
  return std::move(programs->front());
}

absl::StatusOr<std::vector<std::unique_ptr<Program>>> CompileScripts(
    std::span<const ScriptSource> sources, std::span<const Program* const> earlier_scripts) {
  Ast ast;
  GlobalLexicalNames global_lexicals;
  for (const Program* program : earlier_scripts) {
    CollectLexicalNames(*program, ast.arena(), global_lexicals);
  }
  std::vector<Node*> roots;
  for (const ScriptSource& source : sources) {
    const absl::StatusOr<Node*> root = Parse(source.text, source.file, ast);
    if (!root.ok()) return root.status();
    roots.push_back(*root);
    if (sources.size() > 1) CollectLexicalNames(*root, global_lexicals);
  }
  std::vector<std::unique_ptr<Program>> programs;
  for (size_t i = 0; i < sources.size(); ++i) {
    auto program = CompileTree(sources[i], roots[i], ast.arena(), global_lexicals);
    if (!program.ok()) return program.status();
    programs.push_back(*std::move(program));
  }
  return programs;
}

}  // namespace crankcase::lang
