#include "jit/lir/translator.h"

#include <algorithm>
#include <utility>

#include "jit/probe/check.h"

namespace crankcase::jit::lir {
namespace {

using Form = Translation::Form;

class Translator {
 public:
  Translator(Faults faults, std::vector<const hir::Instruction*>& operands)
      : faults_(faults), operands_(operands) {}

  Translation Run(const hir::Instruction& innermost) {
    result_.entries.reserve(innermost.input_count());
    operands_.reserve(innermost.input_count());
    AddFrame(innermost);
    // Adding an object may discover more.
    while (result_.objects.size() < discovered_.size()) {
      AddObject(ContentsOf(innermost, discovered_[result_.objects.size()]));
    }
    return std::move(result_);
  }

 private:
  static const hir::Instruction& ContentsOf(const hir::Instruction& state, int32_t number) {
    for (const hir::Use& use : state.inputs().subspan(1 + state.payload.list.size())) {
      if (use.value->payload.offset == number) return *use.value;
    }
    FailVerifier("a frame state refers to a removed object that it does not describe");
  }

  [[nodiscard]] Translation::Slice NextEntries(size_t count) const {
    return {.first = static_cast<uint32_t>(result_.entries.size()),
            .count = static_cast<uint32_t>(count)};
  }

  void AddFrame(const hir::Instruction& state) {
    if (state.state() != nullptr) AddFrame(*state.state());
    const std::span<const uint32_t> registers = state.payload.list;
    result_.frames.push_back({.function = state.site.activation->function,
                              .offset = state.site.offset,
                              .resume = state.resume(),
                              .entries = NextEntries(1 + registers.size())});
    AddEntry(*state.input(0), 0);
    for (size_t i = 0; i < registers.size(); ++i) {
      AddEntry(*state.inputs()[1 + i].value, static_cast<int32_t>(registers[i]));
    }
  }

  void AddObject(const hir::Instruction& contents) {
    result_.objects.push_back(
        {.tagged_words = contents.word(), .entries = NextEntries(contents.input_count())});
    for (const hir::Use& use : contents.inputs()) AddEntry(*use.value, 0);
  }

  [[nodiscard]] Form FormOf(const hir::Instruction& value) const {
    if (value.representation == hir::Representation::kDouble) return Form::kDouble;
    if (value.representation != hir::Representation::kInt32) return Form::kTagged;
    Form form = value.Has(hir::Flag::kUint32) ? Form::kUint32 : Form::kInt32;
    PLANT_FAULT(faults_, kUint32DeoptAsInt32) { form = Form::kInt32; };
    return form;
  }

  void AddEntry(const hir::Instruction& value, int32_t bytecode_register) {
    Translation::Entry entry = {.bytecode_register = bytecode_register};
    if (value.Is(hir::Opcode::kObjectRef)) {
      entry.form = Form::kObject;
      entry.index = std::ranges::find(discovered_, value.payload.offset) - discovered_.begin();
      if (entry.index == discovered_.size()) discovered_.push_back(value.payload.offset);
    } else {
      entry.form = FormOf(value);
      entry.index = operands_.size();
      operands_.push_back(&value);
    }
    result_.entries.push_back(entry);
  }

  Faults faults_;
  std::vector<const hir::Instruction*>& operands_;
  std::vector<int32_t> discovered_;  // The numbers of removed objects.
  Translation result_;
};

}  // namespace

Translation Translate(const hir::Instruction& state, Faults faults,
                      std::vector<const hir::Instruction*>& operands) {
  return Translator(faults, operands).Run(state);
}

}  // namespace crankcase::jit::lir
