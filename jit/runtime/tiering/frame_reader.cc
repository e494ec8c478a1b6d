#include "jit/runtime/tiering/frame_reader.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <ranges>

#include "jit/heap/factory.h"

namespace crankcase::jit {
namespace {

using lir::Translation;
using Form = Translation::Form;

class FrameReader {
 public:
  FrameReader(Runtime& runtime, const Frame& frame, const FramePosition& position)
      : heap_(runtime.heap()),
        faults_(runtime.options().faults),
        frame_(frame),
        code_(position.compilation.code),
        translation_(code_.translations[position.exit.translation]),
        operands_(code_.Operands(position.exit)) {}

  std::vector<Tagged> Run() {
    // The collector no longer updates the frame, so all pointers leave it before anything
    // allocates.
    values_.reserve(translation_.entries.size());
    for (const Translation::Entry& entry : translation_.entries) {
      values_.push_back(
          heap_.NewHandle(entry.form == Form::kTagged ? Tagged::FromBits(Bits(entry)) : Tagged()));
    }
    size_t frame_entries = 0;
    for (const Translation::Frame& each : translation_.frames) {
      BoxNumbers(each.entries);
      frame_entries += each.entries.count;
    }
    for (const Translation::Object& object : translation_.objects) {
      BoxNumbers({.first = object.entries.first, .count = object.tagged_words});
    }
    if (!translation_.objects.empty()) Materialize();
    std::vector<Tagged> result(frame_entries);
    for (size_t i = 0; i < frame_entries; ++i) result[i] = *values_[i];
    return result;
  }

 private:
  [[nodiscard]] uint64_t Bits(const Translation::Entry& entry) const {
    const lir::Location location = operands_[entry.index];
    if (location.is_constant()) return code_.constants[Index(location.constant())].bits;
    if (location.is_slot()) {
      const Address slot = frame_.fp + ia32::OptimizedFrameLayout::SlotOffset(location.slot());
      return entry.form == Form::kDouble ? heap_.memory().Load<uint64_t>(slot)
                                         : heap_.memory().Load(slot);
    }
    const auto index = static_cast<size_t>(location.reg());
    const GuestRegisters& registers = *frame_.registers;
    if (!IsXmm(location.reg())) return registers.general.at(index);
    return std::bit_cast<uint64_t>(registers.xmm.at(index - registers.general.size()));
  }

  [[nodiscard]] double Number(size_t index) const {
    const Translation::Entry& entry = translation_.entries[index];
    switch (entry.form) {
      case Form::kInt32:
        return static_cast<int32_t>(Bits(entry));
      case Form::kUint32:
        return static_cast<uint32_t>(Bits(entry));
      case Form::kDouble:
        return std::bit_cast<double>(Bits(entry));
      default:
        return heap_.NumberOf(*values_[index]);
    }
  }

  void BoxNumbers(Translation::Slice slice) {
    for (uint32_t i = slice.first; i < slice.first + slice.count; ++i) {
      const Form form = translation_.entries[i].form;
      if (form != Form::kTagged && form != Form::kObject)
        values_[i].Set(NewNumber(heap_, Number(i)));
    }
  }

  static uint32_t SizeOf(const Translation::Object& object) {
    return (object.entries.count * sizeof(double)) - (object.tagged_words * kWordSize);
  }

  // One allocation holds them all, so that cycles can be closed with no collection in between.
  void Materialize() {
    const std::vector<Translation::Object>& objects = translation_.objects;
    std::vector<uint32_t> offsets = {0};
    for (const Translation::Object& object : objects)
      offsets.push_back(offsets.back() + SizeOf(object));
    const Address start = heap_.AllocateYoung(offsets.back());

    for (size_t i = 0; i < values_.size(); ++i) {
      const Translation::Entry& entry = translation_.entries[i];
      if (entry.form != Form::kObject) continue;
      uint32_t object = entry.index;
      PLANT_FAULT(faults_, kEscapeNestedOrder) {  // Numbers the objects depth-first, although the
                                                  // translation lists them breadth-first.
        std::vector<Translation::Entry> pending(
            translation_.entries.rend() - objects.front().entries.first,
            translation_.entries.rend());
        std::vector<uint32_t> visited;
        while (!pending.empty()) {
          const Translation::Entry next = pending.back();
          pending.pop_back();
          if (next.form != Form::kObject || std::ranges::contains(visited, next.index)) continue;
          if (next.index == entry.index) object = visited.size();
          visited.push_back(next.index);
          pending.append_range(translation_.EntriesOf(objects[next.index].entries) |
                               std::views::reverse);
        }
      };
      values_[i].Set(Tagged::Object(start + offsets[object]));
    }
    for (size_t i = 0; i < objects.size(); ++i) Fill(objects[i], start + offsets[i]);
  }

  void Fill(const Translation::Object& object, Address address) {
    for (uint32_t field = 0; field < object.entries.count; ++field) {
      const uint32_t index = object.entries.first + field;
      if (field < object.tagged_words) {
        heap_.memory().Store(address, *values_[index]);
        address += kWordSize;
        continue;
      }
      // Only a constant can be the hole.
      const double number = Number(index);
      const bool is_computed = !operands_[translation_.entries[index].index].is_constant();
      heap_.memory().Store(address, is_computed && std::isnan(number)
                                        ? kCanonicalNanBits
                                        : std::bit_cast<uint64_t>(number));
      address += sizeof number;
    }
  }

  Heap& heap_;
  Faults faults_;
  const Frame& frame_;
  const ia32::OptimizedCode& code_;
  const Translation& translation_;
  std::span<const lir::Location> operands_;
  std::vector<Handle> values_;  // By entry.
};

}  // namespace

std::vector<Tagged> ReadFrameValues(Runtime& runtime, const Frame& frame,
                                    const FramePosition& position) {
  return FrameReader(runtime, frame, position).Run();
}

std::string DescribeEntry(const FramePosition& position, const Translation::Entry& entry) {
  static constexpr std::array kForms = {", tagged", ", int32", ", uint32", ", double"};
  if (entry.form == Form::kObject) return "materialized";
  return position.compilation.code.Operands(position.exit)[entry.index].ToString() +
         kForms.at(static_cast<size_t>(entry.form));
}

}  // namespace crankcase::jit
