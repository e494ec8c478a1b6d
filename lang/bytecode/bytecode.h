// A compiled program, as the reference and the engine both run it. The
// instruction set is in opcodes.h; an "offset" is an index into Function::code.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lang/base/natives.h"
#include "lang/base/position.h"
#include "lang/base/well_known_symbols.h"
#include "lang/bytecode/liveness.h"
#include "lang/bytecode/opcodes.h"
#include "lang/bytecode/runtime_function.h"

namespace crankcase::lang {

inline constexpr int32_t kNoSlot = -1;
inline constexpr int32_t kNoRegister = -1;
inline constexpr int32_t kThisRegister = 0;  // Parameter i is register 1 + i.

// A Role::kValue operand is a register, or the complement of an index into
// Program::constants. (A Role::kName operand is the plain index.)
constexpr bool IsConstant(int32_t operand) { return operand < 0; }
constexpr int32_t ConstantIndex(int32_t operand) { return ~operand; }
constexpr int32_t ConstantOperand(int32_t index) { return ~index; }

struct Instruction {
  Opcode op = Opcode::kMove;
  int32_t dst = kNoRegister;
  int32_t a = 0;
  int32_t b = 0;
  int32_t c = 0;
  int32_t slot = kNoSlot;  // Index into Function::slots.

  std::array<int32_t, 3> operands() const { return {a, b, c}; }
};

// Calls `visit(register)` for each register that the instruction reads.
template <typename Visit>
void ForEachUse(const Instruction& instruction, Visit visit) {
  const std::array<int32_t, 3> operands = instruction.operands();
  for (size_t i = 0; i < operands.size(); ++i) {
    const Role role = Info(instruction.op).roles[i];
    if (role == Role::kRegister || role == Role::kValue) {
      if (!IsConstant(operands[i])) visit(operands[i]);
    } else if (role == Role::kWindow || role == Role::kNewWindow) {
      for (int32_t k = role == Role::kWindow ? 0 : 1; k < instruction.c; ++k) {
        visit(operands[i] + k);
      }
    }
  }
}

// Calls `visit(register)` for each register that the instruction writes.
template <typename Visit>
void ForEachDefinition(const Instruction& instruction, Visit visit) {
  if (instruction.op == Opcode::kConstruct) visit(instruction.b);
  if (instruction.dst != kNoRegister) visit(instruction.dst);
}

// Equal constants of one program have one index.
struct Constant {
  enum class Kind : uint8_t {
    kUndefined,
    kNull,
    kFalse,
    kTrue,
    kUninitialized,
    kScriptContext,  // The one context that holds Program::lexicals. It has no parent.
    kNumber,
    kString,
    kSymbol,  // `number` is a WellKnownSymbol.
  };
  Kind kind = Kind::kUndefined;
  double number = 0;
  std::u16string string;
};

struct FeedbackSlot {
  SlotKind kind = SlotKind::kNone;
  int32_t offset = 0;  // Of the one instruction that uses it.
};

// The offsets from `header` to `end`, inclusive. `end` holds the one Loop
// instruction. Control enters only at `header`, which no two loops share.
struct Loop {
  int32_t header = 0;
  int32_t end = 0;
  int32_t parent = -1;  // The enclosing loop, or -1.
  int32_t depth = 1;    // 1 for an outermost loop.
};

// An exception at an offset in [start, end) goes to `target`, at or past `end`.
struct Handler {
  int32_t start = 0;
  int32_t end = 0;
  int32_t target = 0;
};

// Only kNormal and kClass functions are constructors, and are created with a `prototype`.
enum class FunctionKind : uint8_t {
  kScript,
  kNormal,
  kClass,
  kMethod,  // Accessors, arrow functions and class initializers too.
  // Binds its parameters and returns CreateGenerator(itself, a closure of its kGeneratorBody).
  kGenerator,
  // Each resumption calls it with the generator as `this` and the arguments (ResumeMode, value).
  // To yield, it calls SuspendGenerator and returns the iterator result; any other return gives the
  // generator's final value. Its state is in its context. It may jump into loops, so it stays in
  // the baseline tier.
  kGeneratorBody,
};

enum class ResumeMode : uint8_t { kNext, kThrow, kReturn };

struct Program;

// On entry r0 holds `this` unconverted (the global object for a script), the
// parameters follow (undefined where missing), and all other registers hold
// undefined. The code may hold unreachable instructions; it never runs off its
// end.
struct Function {
  const Program* program = nullptr;
  int32_t id = 0;  // Index into Program::functions.
  FunctionKind kind = FunctionKind::kNormal;
  bool strict = false;
  bool uses_arguments = false;  // Whether the prologue has CreateArguments.
  // Whether `arguments.callee` is the function: it is sloppy and has simple parameters.
  bool has_callee_property = false;
  // True for every kClass. Under `new` such a function starts with `this` undefined, gets its
  // receiver from CreateThis or `super(...)`, and returns only objects.
  bool uses_new_target = false;
  std::u16string name;          // The value of its `name` property.
  int32_t length = 0;           // The value of its `length` property.
  int32_t parameter_count = 0;  // The arguments that are copied to registers, without `this`.
  int32_t register_count = 1;
  int32_t enter_offset = 0;  // Of the Enter instruction.

  std::vector<Instruction> code;
  std::vector<Position> positions;  // One for each instruction.
  std::vector<FeedbackSlot> slots;
  std::vector<Loop> loops;        // Ordered by header.
  std::vector<Handler> handlers;  // Inner before outer.
  // For each offset the innermost handler or -1; empty if there are none.
  std::vector<int32_t> handler_at;
  // For a mapped arguments object: the context slot of each parameter, or -1
  // if a later parameter has the same name.
  std::vector<int32_t> mapped_slots;

  // The variables in the first registers; the rest are temporaries.
  std::vector<std::string> register_names;
  Position position;
  std::string_view source;  // Its UTF-8 text, within Program::source.

  // For error reports: the source text of the callee of each call or construct instruction that
  // has a short one, such as "o.method", by ascending offset.
  std::vector<std::pair<int32_t, std::string>> callee_texts;

  bool IsConstructor() const {
    return kind == FunctionKind::kNormal || kind == FunctionKind::kClass;
  }
  bool IsReceiverAllocatedByCaller() const {
    return kind == FunctionKind::kNormal && !uses_new_target;
  }
  // The innermost handler that protects `offset`, or null.
  const Handler* FindHandler(int32_t offset) const;
  // The variable's name, or "r7" for a temporary.
  std::string RegisterName(int32_t index) const;
  // The name in UTF-8 for reports: "<script>" or "<anonymous>" if it has none.
  std::string DebugName() const;
  // Computed on first use.
  const Liveness& liveness() const {
    if (!cached_liveness) cached_liveness = std::make_unique<Liveness>(*this);
    return *cached_liveness;
  }

  mutable std::unique_ptr<Liveness> cached_liveness;
};

// A `var` or a function at the top level.
struct GlobalDeclaration {
  int32_t name = 0;       // Index into Program::constants.
  int32_t function = -1;  // If not -1, a closure of it with no context.
  // Only a function in a block asks for it (Annex B), so it is left out where it would conflict.
  bool is_optional = false;
};

// A `let`, `const` or `class` at the top level, or a slot of the compiler's own.
struct LexicalDeclaration {
  int32_t name = -1;  // Index into Program::constants; -1 for a slot that no script can name.
  bool is_const = false;
};

// Functions point back at it, so it stays where Compile put it.
struct Program {
  std::string file;
  std::string source;  // UTF-8, with LF line ends and no byte-order mark.
  std::vector<Constant> constants;
  std::vector<Function> functions;  // The script is first; it returns undefined.
  // Whoever runs the script declares these first, in order. Names are distinct.
  std::vector<GlobalDeclaration> globals;
  // The slots of the script context, which all start uninitialized.
  std::vector<LexicalDeclaration> lexicals;
  std::vector<std::vector<std::string>> contexts;  // Slot names, for reports.

  const Function& script() const { return functions.front(); }
  // The constant that a Role::kValue operand names.
  const Constant& constant(int32_t operand) const { return constants[ConstantIndex(operand)]; }
  // The string that a Role::kName operand names.
  const std::u16string& name(int32_t operand) const { return constants[operand].string; }
};

}  // namespace crankcase::lang
