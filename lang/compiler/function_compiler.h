// Translates one function's tree to bytecode. The sections of the class name the files that define
// its methods.
//
// An expression gives an operand: a constant, a variable's own register or a temporary, which the
// caller releases. A `hint` is the register in which the caller would like the value. If that is a
// variable, only the last instruction may write it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "lang/bytecode/bytecode.h"
#include "lang/compiler/constant_pool.h"
#include "lang/compiler/emitter.h"
#include "lang/compiler/scopes.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/operators.h"

namespace crankcase::lang {

class FunctionCompiler {
 public:
  FunctionCompiler(const FunctionScope& scope, const ScopeTree& tree,
                   const GlobalLexicalNames& global_lexicals, ConstantPool& constants,
                   Program& program);

  void Compile();

 private:
  // An assignment target or a property to read, with its object and key already evaluated.
  struct Location {
    enum class Kind : uint8_t {
      kVariable,
      kPattern,
      kNamed,  // `key` is a Role::kName operand.
      kKeyed,
      kPrivate,
      kSuperNamed,  // `object` is the prototype of the home object.
      kSuperKeyed,
    };

    const Node* node;
    Kind kind = Kind::kVariable;
    int32_t object = 0;
    int32_t key = 0;
    int32_t receiver = 0;  // For `super`.
  };

  // A break, continue or return.
  struct Exit {
    NodeKind kind;
    size_t target;  // Index into `controls_`; 0 for kReturn.

    bool operator==(const Exit&) const = default;
  };

  // An enclosing construct that an Exit targets or passes through.
  struct Control {
    enum class Kind : uint8_t { kJumpTarget, kFinally, kIteratorClose };
    struct PendingExit {
      Exit exit;
      Label label;  // For kIteratorClose.
    };

    Kind kind = Kind::kJumpTarget;
    const Node* node = nullptr;  // For kJumpTarget: a loop, kSwitch or kLabeled.
    Label end;                   // For kFinally, the start of the finally block.
    Label next;
    int32_t token = kNoRegister;  // For kFinally: selects what follows the finally block.
    int32_t value = kNoRegister;  // The pending return value or exception.
    std::vector<PendingExit> exits;
  };

  // A context that this function can reach, and the operand that holds it.
  struct Context {
    int32_t depth;
    int32_t holder;
  };

  // The registers of an iteration.
  struct IteratorRecord {
    int32_t iterator;
    int32_t next_method;
    int32_t done = kNoRegister;  // In an array pattern: true if the iterator must not be closed.
  };

  // function_compiler.cc
  void EmitPrologue();
  void BindFrameValues();
  void BindThis();
  void BindParameters();
  void CompileBody(const Scope* scope, std::span<Node* const> statements);
  void EmitReturn(int32_t value);
  void EmitConstructorReturn(int32_t value);

  // variables.cc
  void CreateContext(const Scope* scope);
  void MarkDeadZones(const Scope* scope);
  void DeclareFunctions(const Scope* scope);
  // These accept null. EnterScope takes a temporary for the context, if the scope has one.
  void EnterScope(const Scope* scope);
  void LeaveScope(const Scope* scope);
  void CopyIterationContext(const Scope* scope);
  Context FindContext(const Variable* variable) const;
  int32_t CreateClosure(const FunctionScope* function, int32_t hint = kNoRegister);
  static int32_t GetRegister(const Variable* variable);
  int32_t LoadVariable(const Variable* variable, int32_t hint = kNoRegister);
  int32_t LoadChecked(const Variable* variable, int32_t hint = kNoRegister);
  // Gives `frame_operand` if the reference has no variable.
  int32_t LoadReference(const Reference& reference, int32_t frame_operand,
                        int32_t hint = kNoRegister);
  int32_t LoadIdentifier(const Node* node, int32_t hint, bool is_under_typeof = false);
  // Does nothing if `variable` is null.
  void StoreVariable(const Variable* variable, int32_t value);
  void StoreIdentifier(const Node* node, int32_t value);

  // statements.cc
  void CompileStatements(std::span<Node* const> statements);
  void CompileStatement(const Node* node);
  void CompileDeclaration(const Node* node);
  void CompileHoistedAssignment(const Node* node);
  void CompileIf(const Node* node);
  void CompileSwitch(const Node* node);
  void CompileTryCatch(const Node* node);
  void CompileTry(const Node* node);
  void EndControl();
  size_t FindJumpTarget(const Node* jump) const;
  void EmitExit(Exit exit, int32_t value);

  // loops.cc
  void CompileLoop(const Node* node);
  int32_t EvaluateIterated(const Node* node);
  void CompileIterationBody(const Node* node, int32_t value);
  void CompileForIn(const Node* node);
  void CompileForOf(const Node* node);

  // iterators.cc
  IteratorRecord GetIterator(int32_t iterable, const Node* source);
  int32_t CallIteratorMethod(int32_t method, int32_t iterator,
                             std::initializer_list<int32_t> arguments, int32_t dst);
  void JumpIfDone(int32_t result, Label& label);
  void StepIterator(const IteratorRecord& record, int32_t dst, Label& done);
  void CloseIterator(const IteratorRecord& record, bool checks_result);
  void BeginIteratorScope();
  void EndIteratorScope(const IteratorRecord& record, int32_t start, int32_t end);

  // generators.cc
  void CompileGeneratorFunction();
  void CompileGeneratorBody();
  void EmitSuspend(int32_t iterator_result);
  int32_t EvaluateYield(const Node* node, int32_t hint);
  int32_t EvaluateYieldAll(const Node* node, int32_t hint);

  // expressions.cc
  int32_t Evaluate(const Node* node, int32_t hint = kNoRegister);
  int32_t EvaluateInto(const Node* node, int32_t dst);
  // Gives an operand that keeps its value while later operands are evaluated.
  int32_t EvaluateHeld(const Node* node, bool later_assigns) {
    return Hold(Evaluate(node), later_assigns);
  }
  void EvaluateForEffect(const Node* node);
  void EmitBranch(const Node* node, bool sense, Label& target);
  int32_t Hold(int32_t operand, bool later_assigns);
  int32_t ToRegister(int32_t operand);
  // Releases the temporaries from `top` on, and selects the register for a result.
  int32_t AllocateResult(int32_t top, int32_t hint);
  // A register for a result that is written before the expression ends.
  int32_t AllocateScratch(int32_t hint);
  void JumpIfNullish(bool sense, int32_t value, Label& label) {
    code_.JumpIfCompare(sense, Opcode::kEqual, value, kNullOperand, label);
  }
  void JumpIfUndefined(bool sense, int32_t value, Label& label) {
    code_.JumpIfCompare(sense, Opcode::kStrictEqual, value, kUndefinedOperand, label);
  }
  // Jumps if the logical operator `op` does not evaluate its right operand.
  void JumpIfShortCircuits(Operator op, int32_t left, Tested tested, Label& label);
  int32_t EvaluateUnary(const Node* node, int32_t hint);
  int32_t EvaluateDelete(const Node* node, int32_t hint);
  int32_t EvaluateBinary(const Node* node, int32_t hint);
  int32_t ApplyOperator(const Node* node, int32_t left, const Node* right, int32_t top,
                        int32_t hint);
  int32_t EvaluateLogical(const Node* node, int32_t hint);
  int32_t EvaluateConditional(const Node* node, int32_t hint);
  // Calls `evaluate()`, and sets each of `results` to `fallback` where an optional link skips it.
  template <typename Evaluator>
  void EmitOptionalChain(std::initializer_list<int32_t> results, int32_t fallback,
                         Evaluator evaluate) {
    Label skipped;
    Label done;
    Label* const outer = std::exchange(optional_chain_exit_, &skipped);
    evaluate();
    optional_chain_exit_ = outer;
    code_.Jump(done);
    code_.Bind(skipped);
    for (const int32_t result : results) code_.Move(result, fallback);
    code_.Bind(done);
  }

  // calls.cc
  int32_t EvaluateWindow(std::span<Node* const> nodes);
  int32_t CallRuntime(RuntimeFunction function, std::initializer_list<int32_t> operands,
                      int32_t hint = kNoRegister);
  void CallRuntimeForEffect(RuntimeFunction function, std::initializer_list<int32_t> operands);
  // `create_error` is kCreateTypeError or kCreateReferenceError.
  void ThrowError(RuntimeFunction create_error, std::u16string_view message);
  // Calls `callee` on `receiver` and `arguments`, which are all evaluated.
  int32_t EmitCall(int32_t callee, int32_t receiver, std::initializer_list<int32_t> arguments,
                   int32_t hint);
  void RecordCalleeText(const Node* callee, std::string_view suffix = "");
  void EvaluateMethod(const Node* node, int32_t callee, int32_t receiver);
  int32_t EvaluateCall(const Node* node, int32_t hint);
  int32_t EvaluateNew(const Node* node, int32_t hint);
  int32_t EvaluateSuperCall(const Node* node, int32_t hint);
  void EvaluateNative(const Node* node);

  // literals.cc
  int32_t EvaluateLiteral(const Node* node, int32_t hint);
  int32_t EvaluateArray(const Node* node, std::span<Node* const> elements, int32_t hint);
  void DefineElements(int32_t array, std::span<Node* const> elements, size_t first_index);
  int32_t EvaluateObject(const Node* node, int32_t hint);
  int32_t EvaluateKey(const Node* key, int32_t object);
  void DefineProperty(int32_t object, const Node* member, int32_t key, bool is_enumerable);
  // The function or class constructor that `value` creates, if it takes its name from its context.
  Function* FindAnonymousFunction(const Node* value);
  void InferName(const Node* target, const Node* value);
  int32_t EvaluateMemberValue(const Node* member, int32_t key);
  int32_t EvaluateTemplate(const Node* node);
  void CreateTemplateObject(const Node* node);

  // classes.cc
  // `name` is a register that holds the computed name of an anonymous class, or kNoRegister.
  int32_t EvaluateClass(const Node* node, int32_t hint, int32_t name = kNoRegister);
  void DefineClassMember(int32_t object, const Node* member);
  void CompileDefaultDerivedConstructor();
  void InitializeInstance(int32_t instance);
  void CompileInitializer();
  void DefinePrivateMethods(std::span<Node* const> members);

  // assignments.cc
  // `object` is a register to evaluate the object into, or kNoRegister.
  Location EvaluateLocation(const Node* node, bool later_assigns, int32_t object = kNoRegister);
  Location EvaluateSuperLocation(const Node* node, bool later_assigns);
  Location EvaluateUpdatedLocation(const Node* node, bool later_assigns);
  static int32_t GetKeyOperand(const Location& location);
  int32_t Load(const Location& location, int32_t hint);
  void Store(const Location& location, int32_t value);
  // The register in which the location's new value may be computed, or kNoRegister.
  int32_t GetHint(const Location& location) const;
  int32_t EvaluateAssignment(const Node* node);
  int32_t AssignValue(const Node* target, const Node* value);
  int32_t EvaluateUpdate(const Node* node, bool returns_old_value);

  // patterns.cc
  // `value` is a register that the pattern does not assign.
  void Destructure(const Node* pattern, int32_t value, const Node* source = nullptr);
  Location EvaluateElementLocation(const Node* element);
  // `value` is a register that the element's default value may overwrite.
  void StoreElement(const Node* element, const Location& location, int32_t value);
  void DestructureObject(const Node* pattern, int32_t object);
  void DestructureArray(const Node* pattern, int32_t iterable, const Node* source);
  void FetchElement(const IteratorRecord& record, int32_t dst);
  void FetchRest(const IteratorRecord& record, int32_t dst);
  bool MayThrowOnStore(const Node* element) const;

  const FunctionScope& scope_;
  const ScopeTree& tree_;
  const GlobalLexicalNames& global_lexicals_;
  ConstantPool& constants_;
  Program& program_;
  Function& function_;
  Emitter code_;
  std::vector<Context> contexts_;  // Innermost last.
  std::vector<Control> controls_;
  // Values that the prologue leaves in temporaries, if the function uses them.
  int32_t new_target_ = kUndefinedOperand;
  int32_t callee_ = kUndefinedOperand;
  int32_t rest_arguments_ = kUndefinedOperand;
  // Where a constructor's `return` statements go, since its checks are outside all handlers.
  Label constructor_return_;
  int32_t return_value_ = kNoRegister;
  Label* optional_chain_exit_ = nullptr;
  std::vector<int32_t> suspend_offsets_;
};

}  // namespace crankcase::lang
