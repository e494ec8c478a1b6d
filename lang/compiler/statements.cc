#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "lang/bytecode/bytecode.h"
#include "lang/compiler/constant_pool.h"
#include "lang/compiler/emitter.h"
#include "lang/compiler/function_compiler.h"
#include "lang/compiler/scopes.h"
#include "lang/syntax/ast.h"

namespace crankcase::lang {

namespace {

// How a finally block was reached. Each Exit has a token after these.
constexpr size_t kFallThroughToken = 0;
constexpr size_t kThrowToken = 1;
constexpr size_t kFirstExitToken = 2;

// Whether the statement's last part is a jump, so that none need follow it.
bool EndsInJump(const Node* node) {
  while (node->kind == NodeKind::kBlock && !node->children.empty()) node = node->children.back();
  return node->kind >= NodeKind::kContinue && node->kind <= NodeKind::kThrow;
}

}  // namespace

void FunctionCompiler::CompileStatements(std::span<Node* const> statements) {
  for (const Node* statement : statements) CompileStatement(statement);
}

void FunctionCompiler::CompileStatement(const Node* node) {
  const int32_t top = code_.top();
  if (!node->empty()) code_.set_position(node->position);
  switch (node->kind) {
    case NodeKind::kExpression:
      EvaluateForEffect(node->expression());
      break;
    case NodeKind::kVar:
    case NodeKind::kLet:
    case NodeKind::kConst:
      CompileDeclaration(node);
      break;
    case NodeKind::kFunctionDeclaration:
      CompileHoistedAssignment(node);
      break;
    case NodeKind::kClassDeclaration:
      StoreVariable(tree_.GetClass(node)->outer_binding, EvaluateClass(node, kNoRegister));
      break;
    case NodeKind::kBlock:
      EnterScope(tree_.GetScope(node));
      CompileStatements(node->statements());
      LeaveScope(tree_.GetScope(node));
      break;
    case NodeKind::kIf:
      CompileIf(node);
      break;
    case NodeKind::kFor:
    case NodeKind::kWhile:
    case NodeKind::kDoWhile:
      CompileLoop(node);
      break;
    case NodeKind::kForIn:
      CompileForIn(node);
      break;
    case NodeKind::kForOf:
      CompileForOf(node);
      break;
    case NodeKind::kContinue:
    case NodeKind::kBreak:
      EmitExit({node->kind, FindJumpTarget(node)}, kUndefinedOperand);
      break;
    case NodeKind::kReturn:
    case NodeKind::kThrow: {
      const int32_t value = Evaluate(node->value());
      code_.set_position(node->position);
      if (node->kind == NodeKind::kReturn) {
        EmitExit({NodeKind::kReturn, 0}, value);
      } else {
        code_.EmitEffect(Opcode::kThrow, value);
      }
      break;
    }
    case NodeKind::kTry:
      CompileTry(node);
      break;
    case NodeKind::kSwitch:
      CompileSwitch(node);
      break;
    case NodeKind::kLabeled:
      controls_.push_back({.node = node});
      CompileStatement(node->body());
      EndControl();
      break;
    default:
      break;
  }
  code_.Release(top);
}

void FunctionCompiler::CompileDeclaration(const Node* node) {
  const int32_t top = code_.top();
  for (const Node* declarator : node->declarators()) {
    if (node->kind != NodeKind::kVar || !declarator->value()->empty()) {
      AssignValue(declarator->target(), declarator->value());
    }
    code_.Release(top);
  }
}

// Annex B: evaluating a function declaration in a sloppy block copies it to a `var`.
void FunctionCompiler::CompileHoistedAssignment(const Node* node) {
  const FunctionScope* declared = tree_.GetFunction(node);
  if (!declared->is_hoisted) return;
  const int32_t value = LoadVariable(declared->binding);
  if (declared->hoisted_variable == nullptr) {
    code_.EmitEffect(Opcode::kStoreGlobal, constants_.Name(node->name), value);
  } else {
    StoreVariable(declared->hoisted_variable, value);
  }
}

void FunctionCompiler::CompileIf(const Node* node) {
  Label end;
  for (; node->kind == NodeKind::kIf; node = node->alternate()) {
    Label otherwise;
    EmitBranch(node->test(), false, otherwise);
    CompileStatement(node->consequent());
    if (!node->alternate()->empty() && !EndsInJump(node->consequent())) code_.Jump(end);
    code_.Bind(otherwise);
  }
  CompileStatement(node);
  code_.Bind(end);
}

void FunctionCompiler::CompileSwitch(const Node* node) {
  const std::span<Node* const> clauses = node->cases();
  const int32_t value =
      EvaluateHeld(node->value(), std::ranges::any_of(clauses, [](const Node* clause) {
                     return ScopeTree::MayAssign(clause->test());
                   }));
  EnterScope(tree_.GetScope(node));
  controls_.push_back({.node = node});
  std::vector<Label> bodies(clauses.size());
  Label* default_body = nullptr;
  const int32_t top = code_.top();
  for (size_t i = 0; i < clauses.size(); ++i) {
    if (clauses[i]->test()->empty()) {
      default_body = &bodies[i];
      continue;
    }
    const int32_t test = Evaluate(clauses[i]->test());
    code_.set_position(clauses[i]->position);
    code_.Release(top);
    code_.JumpIfCompare(true, Opcode::kStrictEqual, value, test, bodies[i]);
  }
  code_.Jump(default_body == nullptr ? controls_.back().end : *default_body);
  for (size_t i = 0; i < clauses.size(); ++i) {
    code_.Bind(bodies[i]);
    CompileStatements(clauses[i]->statements());
  }
  EndControl();
  LeaveScope(tree_.GetScope(node));
}

void FunctionCompiler::CompileTryCatch(const Node* node) {
  const int32_t start = code_.offset();
  CompileStatement(node->body());
  const Node* clause = node->handler();
  if (clause->empty()) return;
  const int32_t end = code_.offset();
  Label done;
  code_.Jump(done);

  const Node* target = clause->target();
  const bool is_identifier = target->kind == NodeKind::kIdentifier;
  const int32_t exception =
      AllocateResult(code_.top(), is_identifier ? GetHint({.node = target}) : kNoRegister);
  code_.set_position(clause->position);
  code_.Catch(start, end, exception);
  EnterScope(tree_.GetScope(clause));
  if (!target->empty()) Store(EvaluateLocation(target, false), exception);
  CompileStatement(clause->body());
  LeaveScope(tree_.GetScope(clause));
  code_.Bind(done);
}

// The finally block is compiled once. Every path into it first sets a token that selects what
// follows it.
void FunctionCompiler::CompileTry(const Node* node) {
  if (node->finalizer()->empty()) {
    CompileTryCatch(node);
    return;
  }
  const int32_t token = code_.NewTemporaries();
  const int32_t value = code_.Move(code_.NewTemporaries(), kUndefinedOperand);
  controls_.push_back({.kind = Control::Kind::kFinally, .token = token, .value = value});
  const int32_t start = code_.offset();
  CompileTryCatch(node);
  const int32_t end = code_.offset();
  code_.set_position(node->finalizer()->position);
  code_.Move(token, constants_.Number(kFallThroughToken));
  code_.Jump(controls_.back().end);
  code_.Catch(start, end, value);
  code_.Move(token, constants_.Number(kThrowToken));
  const std::vector<Control::PendingExit> exits = std::move(controls_.back().exits);
  EndControl();

  CompileStatement(node->finalizer());
  Label done;
  code_.JumpIfCompare(true, Opcode::kStrictEqual, token, constants_.Number(kFallThroughToken),
                      done);
  for (size_t i = 0; i < exits.size(); ++i) {
    Label other;
    code_.JumpIfCompare(false, Opcode::kStrictEqual, token,
                        constants_.Number(static_cast<double>(kFirstExitToken + i)), other);
    EmitExit(exits[i].exit, value);
    code_.Bind(other);
  }
  code_.Rethrow(value);
  code_.Bind(done);
}

void FunctionCompiler::EndControl() {
  code_.Bind(controls_.back().end);
  controls_.pop_back();
}

// The parser has checked that the target exists.
size_t FunctionCompiler::FindJumpTarget(const Node* jump) const {
  const bool is_break = jump->kind == NodeKind::kBreak;
  size_t target = controls_.size() - 1;
  for (;; --target) {
    const Node* node = controls_[target].node;
    if (node == nullptr) continue;
    if (jump->name.empty() ? IsLoop(node->kind) || (is_break && node->kind == NodeKind::kSwitch)
                           : node->name == jump->name) {
      break;
    }
  }
  while (!is_break && !IsLoop(controls_[target].node->kind)) ++target;
  return target;
}

// Jumps to the innermost cleanup that `exit` passes through, which later continues the exit.
void FunctionCompiler::EmitExit(Exit exit, int32_t value) {
  // The control after a for-of loop's own closes its iterator, which `continue` must not do.
  const bool continues_for_of =
      exit.kind == NodeKind::kContinue && controls_[exit.target].node->kind == NodeKind::kForOf;
  for (size_t i = controls_.size(); i > exit.target + (continues_for_of ? 2 : 0); --i) {
    Control& control = controls_[i - 1];
    if (control.kind == Control::Kind::kJumpTarget) continue;
    const size_t index =
        std::ranges::find(control.exits, exit, &Control::PendingExit::exit) - control.exits.begin();
    if (index == control.exits.size()) control.exits.push_back({.exit = exit});
    if (exit.kind == NodeKind::kReturn) code_.Move(control.value, value);
    if (control.kind == Control::Kind::kIteratorClose) {
      code_.Jump(control.exits[index].label);
    } else {
      code_.Move(control.token, constants_.Number(static_cast<double>(kFirstExitToken + index)));
      code_.Jump(control.end);
    }
    return;
  }
  if (exit.kind == NodeKind::kReturn) {
    EmitReturn(value);
  } else {
    Control& target = controls_[exit.target];
    code_.Jump(exit.kind == NodeKind::kBreak ? target.end : target.next);
  }
}

}  // namespace crankcase::lang
