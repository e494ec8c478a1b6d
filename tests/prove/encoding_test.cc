// The prover's model of each instruction against the code that the JIT emits for it: on random
// arguments both must deoptimize, or both give the same value.
#include <gtest/gtest.h>

#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "jit/hir/text.h"
#include "jit/runtime/engine.h"
#include "lang/compiler/compile.h"
#include "prove/semantics.h"

namespace crankcase::prove {
namespace {

namespace hir = jit::hir;

constexpr char kDeopt[] = "deopt";
constexpr int kTrials = 12;

// Runs a graph on constants. The only unknowns are the addresses of boxes.
class Model {
 public:
  std::string Run(const hir::Graph& graph, std::span<const std::string> arguments) {
    std::vector<Int> words = {Word("undefined")};
    for (const std::string& argument : arguments) words.push_back(Word(argument));
    values_.resize(graph.instruction_count());
    Solve();
    for (const hir::Instruction* at = graph.entry()->first;;) {
      if (at->Is(hir::Opcode::kReturn)) return Show(Operand(*at, 0));
      if (at->Is(hir::Opcode::kParameter)) {
        values_[at->id] = words.at(at->payload.offset);
      } else if (at->Is(hir::Opcode::kDeoptimize) || !Step(*at)) {
        return kDeopt;
      }
      at = at->next != nullptr ? at->next : Jump(*at);
    }
  }

 private:
  Int Word(const std::string& literal) {
    std::string error;
    const bool is_oddball = literal == "undefined" || literal == "null" || literal == "true";
    if (!is_oddball) {
      return semantics_.words().Tag(Doubles::Constant(std::stod(literal)),
                                    hir::Representation::kDouble);
    }
    return semantics_.Constant(*hir::ParseGraph("b0:\nReturn " + literal, error)->entry()->first);
  }

  // Finds addresses for the boxes, and with them the values of the unknowns in `wanted`.
  void Solve(Int wanted = 0) {
    ASSERT_EQ(solver_.Prove({}, domain_.Fresh() != wanted), Answer::kFails);
  }

  std::string Show(Int word) {
    Solve(Select(semantics_.words().Mention(word), word, 0));
    return semantics_.words().Literal(word, solver_);
  }

  Int Operand(const hir::Instruction& user, int index) {
    const hir::Instruction& value = *user.input(index);
    return semantics_.Read(
        user, index,
        value.Is(hir::Opcode::kConstant) ? semantics_.Constant(value) : values_[value.id]);
  }

  bool Step(const hir::Instruction& instruction) {
    if (instruction.Has(hir::Trait::kVirtual) || instruction.Has(hir::Trait::kControl) ||
        instruction.Is(hir::Opcode::kPhi) || instruction.Is(hir::Opcode::kConstant)) {
      return true;
    }
    std::vector<Int> operands;
    for (int i = 0; i < instruction.input_count(); ++i) operands.push_back(Operand(instruction, i));
    const Evaluation result = semantics_.Evaluate(instruction, operands, memory_);
    const Int value = semantics_.Perform(instruction, operands, result, memory_);
    const bool is_tagged = instruction.representation == hir::Representation::kTagged;
    const Int outcome = Select(result.fails, 0, value);
    if (!outcome.is_constant()) Solve(outcome);
    values_[instruction.id] = is_tagged ? value : solver_.ValueOf(value);
    return !solver_.ValueOf(result.fails);
  }

  const hir::Instruction* Jump(const hir::Instruction& control) {
    const bool branches = control.Is(hir::Opcode::kBranch);
    if (branches) Solve(Operand(control, 0));
    const bool otherwise = branches && !solver_.ValueOf(Words::IsTrue(Operand(control, 0)));
    const hir::Block& target = *control.block->successors[otherwise ? 1 : 0];
    for (const hir::Instruction* phi = target.first; phi->Is(hir::Opcode::kPhi); phi = phi->next) {
      values_[phi->id] = Operand(*phi, target.PredecessorIndex(control.block));
    }
    return target.first;
  }

  Domain domain_{Theory::kDeferredWords};
  Semantics semantics_{domain_};
  Solver solver_{domain_, std::chrono::minutes(5)};
  Memory::State memory_ = Memory::kInitial;
  std::vector<Int> values_;
};

struct Case {
  const char* name;
  const char* body;
  const char* training;
};

constexpr char kIntegers[] = "f(6, 3)";
constexpr char kDoubles[] = "f(6.5, 0.7)";

constexpr Case kCases[] = {
    {"Add", "return a + b", kIntegers},
    {"Sub", "return a - b", kIntegers},
    {"Mul", "return a * b", kIntegers},
    {"Div", "return a / b", kIntegers},
    {"Mod", "return a % b", kIntegers},
    {"TruncatingDiv", "return (a / b) | 0", kIntegers},
    {"DivByConstant", "return ((a / -7) | 0) ^ (b % 10)", "f(14, 3)"},
    {"Bitwise", "return (a & b) ^ (a | 5)", kDoubles},
    {"Shifts", "return (a << b) ^ (a >> b)", kIntegers},
    {"Uint32", "return a >>> b", kIntegers},
    {"CheckedUint32", "return (a >>> 0) - b", kIntegers},
    {"Uint32Compare", "return a >>> 0 < b >>> 0", kIntegers},
    {"Uint32Phi", "return b ? a >>> 0 : 1", "f(1, 0); f(1, 1)"},
    {"MinMaxAbs", "return Math.max(Math.min(a, b), Math.abs(b))", kIntegers},
    {"Clz32", "return Math.clz32(Math.imul(a, b))", kIntegers},
    {"Compare", "return a <= b", kIntegers},
    {"DoubleSum", "return a + b - 0.1", kDoubles},
    {"DoubleProduct", "return a * b", kDoubles},
    {"DoubleQuotient", "return a / b", kDoubles},
    {"DoubleMin", "return Math.min(a, b)", kDoubles},
    {"DoubleMax", "return Math.max(a, b)", kDoubles},
    {"DoubleLess", "return a < b", kDoubles},
    {"DoubleUnequal", "return a != b", kDoubles},
    {"Floor", "return Math.floor(a)", kDoubles},
    {"Ceil", "return Math.ceil(a)", kDoubles},
    {"Round", "return Math.round(a)", kDoubles},
    {"Roots", "return Math.sqrt(Math.abs(a)) + Math.fround(b)", kDoubles},
    {"PowHalf", "return Math.pow(a, 0.5)", kDoubles},
    {"Truth", "return !a", "f(1, 0); f(0.5, 0); f(null, 0); f(true, 0)"},
    {"Types", "return typeof a == 'number' ? b == null : a === true", "f(1, 0); f(true, 0)"},
    {"SmiFields", "var o = {x: a, y: 1}, p = {x: 2, y: 3}; (b ? o : p).y = a; return o.y - p.x",
     "f(1, 0); f(1, 1)"},
    {"DoubleFields", "var o = {d: a}; o.d += b; return o.d", kDoubles},
};

std::string RandomArgument(std::mt19937& random) {
  constexpr const char* kEdges[] = {"0",          "-0",          "1",
                                    "-1",         "2",           "0.5",
                                    "-0.5",       "-2.5",        "1073741824",
                                    "2147483647", "-2147483648", "4294967295",
                                    "1e21",       "NaN",         "Infinity",
                                    "-Infinity",  "undefined",   "null",
                                    "true",       "-1073741825", "0.49999999999999994"};
  const auto bits = static_cast<int32_t>(random());
  const int32_t number = bits >> (random() % 32);
  switch (random() % 5) {
    case 0:
    case 1:
      return kEdges[random() % std::size(kEdges)];
    case 2:
      return std::to_string(number / 8.0);
    default:
      return std::to_string(number);
  }
}

class Encoding : public testing::TestWithParam<Case> {};

TEST_P(Encoding, AgreesWithEmittedCode) {
  static const auto engine = jit::Engine::Create(jit::ExecutorKind::kUnicorn).value();
  std::mt19937 random(std::hash<std::string_view>()(GetParam().name));
  int returned = 0;
  for (int trial = 0; trial < kTrials || returned == 0; ++trial) {
    ASSERT_LT(trial, 10 * kTrials) << "it always deoptimizes";
    const std::string arguments[] = {RandomArgument(random), RandomArgument(random)};
    const std::string source = "function f(a, b) { " + std::string(GetParam().body) + "; }\n" +
                               "for (var i = 0; i < 3; i++) { " + GetParam().training + "; }\n" +
                               "%OptimizeFunctionOnNextCall(f);\nvar r = f(" + arguments[0] + ", " +
                               arguments[1] + ");\n" + "print(Object.is(r, -0) ? '-0' : r);";
    std::ostringstream output;
    std::ostringstream deopts;
    const jit::RunResult run = engine->Run(
        *lang::Compile(source, "f.js").value(),
        {.settings = {.disable = {"escape", "load-elimination"}},
         .output = &output,
         .diagnostics = {Bit(jit::Trace::kDeopt), 0, &deopts, Bit(jit::Listing::kHir)}});
    ASSERT_FALSE(run.failure) << source;
    std::string error;
    const auto graph = hir::ParseGraph(run.artifacts.back().text, error);
    ASSERT_NE(graph, nullptr) << error;
    const std::string modelled = Model().Run(*graph, arguments);
    ASSERT_EQ(modelled + "\n", deopts.str().empty() ? output.str() : "deopt\n")
        << source << "\n"
        << run.artifacts.back().text;
    returned += modelled != kDeopt ? 1 : 0;
  }
}

INSTANTIATE_TEST_SUITE_P(, Encoding, testing::ValuesIn(kCases),
                         [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace crankcase::prove
