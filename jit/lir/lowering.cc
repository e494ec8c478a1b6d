// The walk over the graph, and the lowering of frames, calls and control.
#include "jit/lir/lowering.h"

#include <array>
#include <vector>

#include "jit/lir/builder.h"
#include "jit/probe/check.h"
#include "lang/bytecode/bytecode.h"

namespace crankcase::jit::lir {
namespace {

using Hir = hir::Opcode;

bool IsEntryValue(Node node) {
  return node->Is(Hir::kParameter) || node->Is(Hir::kCallee) || node->Is(Hir::kOsrValue);
}

class Lowering {
 public:
  Lowering(Function& function, const hir::Graph& graph, const LoweringOptions& options)
      : function_(function), graph_(graph), b_(function, graph, options), tests_(b_, graph) {}

  void Run() {
    function_.instructions.reserve(graph_.instruction_count() / 2);
    function_.blocks.reserve(graph_.blocks().size());
    LowerEntryValues();
    for (const hir::Block* source : graph_.blocks()) {
      for (const Node node : source->instructions()) {
        if (!node->Has(hir::Trait::kVirtual) && !IsEntryValue(node)) Lower(node);
      }
      function_.blocks.push_back(
          {.first = function_.blocks.empty() ? 0 : function_.blocks.back().end,
           .end = static_cast<uint32_t>(function_.instructions.size()),
           .predecessors = Ids(source->predecessors),
           .successors = Ids(source->successors),
           .phis = function_.Copy<Phi>(phis_)});
      phis_.clear();
    }
  }

 private:
  std::span<uint32_t> Ids(std::span<hir::Block* const> blocks) {
    const std::span<uint32_t> ids = function_.arena.NewArray<uint32_t>(blocks.size());
    std::ranges::transform(blocks, ids.begin(), [](const hir::Block* block) { return block->id; });
    return ids;
  }

  ValueId Incoming(ValueId value, Register reg) {
    b_.Add(Opcode::kIncoming, nullptr).output = {.value = value, .registers = MaskOf(reg)};
    return value;
  }

  // These come before all else: the registers of the call are about to be reused, and the collector
  // does not visit what OSR leaves in the baseline frame.
  void LowerEntryValues() {
    const bool is_osr = graph_.osr_offset >= 0;
    if (!is_osr) {
      ValueId callee = function_.NewValue({});
      for (const Node node : graph_.entry()->instructions()) {
        if (node->Is(Hir::kCallee)) callee = b_.ValueOf(node);
      }
      callee_ = Incoming(callee, Register::kEdi);
      argument_count_ = Incoming(function_.NewValue({.kind = ValueKind::kWord}), Register::kEax);
      arguments_ = Incoming(function_.NewValue({.kind = ValueKind::kWord}), Register::kEcx);
    }
    for (const Node node : graph_.entry()->instructions()) {
      if (node->Is(Hir::kParameter)) {
        b_.Define(Opcode::kParameter, node,
                  {Late(b_.InRegister(arguments_)), b_.InRegister(argument_count_)});
      } else if (is_osr && IsEntryValue(node)) {
        b_.Define(Opcode::kOsrValue, node);
      }
    }
  }

  void LowerPhi(Node node) {
    const std::span<ValueId> inputs = function_.arena.NewArray<ValueId>(node->input_count());
    for (int i = 0; i < node->input_count(); ++i) inputs[i] = b_.ValueOf(node->input(i));
    phis_.push_back({.value = b_.ValueOf(node), .inputs = inputs});
  }

  // The inputs that are not fixed to a register are pushed.
  void AddCall(Opcode opcode, Node node, std::span<const Register> registers,
               std::vector<Operand> inputs = {}) {
    for (size_t i = 0; i < node->inputs().size(); ++i) {
      const Node input = node->inputs()[i].value;
      inputs.push_back(i < registers.size() ? Fixed(b_.InRegister(input), registers[i])
                                            : b_.Anywhere(input));
    }
    b_.Add(opcode, node, inputs);
    b_.OutputIn(MaskOf(Register::kEax));
  }

  void LowerGeneric(Node node) {
    static constexpr std::array kOperands = {Register::kEax, Register::kEdx, Register::kEcx};
    const lang::Opcode op = node->site.activation->function->code[node->site.offset].op;
    const auto count = std::ranges::count_if(lang::Info(op).roles, [](lang::Role role) {
      return role == lang::Role::kRegister || role == lang::Role::kValue;
    });
    std::vector<Operand> own_call;
    if (op == lang::Opcode::kCreateArguments) {
      own_call = {Fixed(b_.InRegister(callee_), Register::kEdi),
                  Fixed(b_.InRegister(argument_count_), Register::kEdx),
                  Fixed(b_.InRegister(arguments_), Register::kEcx)};
    }
    AddCall(Opcode::kGeneric, node, std::span(kOperands).first(count), std::move(own_call));
  }

  void Lower(Node node) {
    static constexpr std::array kCallee = {Register::kEdi};
    switch (node->opcode) {
      case Hir::kConstant:
        return;
      case Hir::kPhi:
        return LowerPhi(node);
      case Hir::kToInt32:
      case Hir::kTruncateToInt32:
      case Hir::kToDouble:
      case Hir::kToTagged:
      case Hir::kToSmi:
        return LowerConversion(b_, node);
      case Hir::kCompareInt32:
      case Hir::kCompareDouble:
      case Hir::kCompareStrings:
      case Hir::kIdentical:
      case Hir::kHasType:
      case Hir::kHasMap:
      case Hir::kIsHole:
      case Hir::kToBoolean:
      case Hir::kNot:
      case Hir::kThrew:
        return tests_.LowerTest(node);
      case Hir::kCheckType:
      case Hir::kCheckMaps:
      case Hir::kBoundsCheck:
        return tests_.LowerCheck(node);
      case Hir::kCheck:
      case Hir::kAssert:
      case Hir::kBranch:
        return tests_.LowerConsumer(node);
      case Hir::kAllocate:
      case Hir::kLoadField:
      case Hir::kStoreField:
      case Hir::kLoadPolymorphic:
      case Hir::kLoadElement:
      case Hir::kStoreElement:
      case Hir::kLoadUnaligned:
      case Hir::kStoreUnaligned:
      case Hir::kGrowElements:
      case Hir::kTransitionElements:
      case Hir::kStringAdd:
      case Hir::kCharCodeAt:
      case Hir::kFromCharCode:
        return LowerMemoryAccess(b_, node);
      case Hir::kGeneric:
      case Hir::kGenericPure:
        return LowerGeneric(node);
      case Hir::kCreateReceiver:
        return AddCall(Opcode::kCreateReceiver, node, kCallee);
      case Hir::kCall:
        return AddCall(Opcode::kCall, node, kCallee);
      case Hir::kResumeIteration:
        return AddCall(Opcode::kResumeIteration, node, {});
      case Hir::kCheckDepth:
        b_.Add(Opcode::kCheckDepth, node);
        return;
      case Hir::kEnter:
        b_.Add(Opcode::kEnter, node);
        return;
      case Hir::kTick:
        b_.Add(Opcode::kTick, node);
        return;
      case Hir::kGoto:
        b_.Add(Opcode::kGoto, node);
        return;
      case Hir::kDeoptimize:
        b_.Add(Opcode::kDeoptimize, node);
        return;
      case Hir::kUnreachable:
        ENGINE_CHECK(node->previous != nullptr && node->previous->Is(Hir::kGeneric));
        return;
      case Hir::kReturn:
        b_.Add(Opcode::kReturn, node, {Fixed(b_.InRegister(node->input(0)), Register::kEax)});
        return;
      default:
        return LowerArithmetic(b_, node);
    }
  }

  Function& function_;
  const hir::Graph& graph_;
  Builder b_;
  TestLowering tests_;
  std::vector<Phi> phis_;  // Of the present block.
  ValueId callee_ = ValueId::kNone;
  ValueId argument_count_ = ValueId::kNone;
  ValueId arguments_ = ValueId::kNone;
};

}  // namespace

std::unique_ptr<Function> Lower(const hir::Graph& graph, const LoweringOptions& options) {
  auto function = std::make_unique<Function>();
  function->slot_count = options.reserved_slots;
  function->budget = &graph.budget();
  Lowering(*function, graph, options).Run();
  return function;
}

}  // namespace crankcase::jit::lir
