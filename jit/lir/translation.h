// How to rebuild baseline frames from optimized ones. A translation gives the shape of the frames
// and outlives the graphs; each exit that shares it says where its operands are.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "jit/hir/opcodes.h"

namespace crankcase::lang {
struct Function;
}

namespace crankcase::jit::lir {

struct Translation {
  enum class Form : uint8_t { kTagged, kInt32, kUint32, kDouble, kObject };

  struct Entry {
    Form form = Form::kTagged;
    int32_t bytecode_register = 0;  // Of a frame's entries but the first.
    uint32_t index = 0;             // Into `objects` for kObject, else into the exit's operands.
  };

  struct Slice {
    uint32_t first = 0;
    uint32_t count = 0;
  };

  struct Frame {
    const lang::Function* function = nullptr;
    int32_t offset = 0;
    hir::Resume resume = hir::Resume::kBefore;
    Slice entries;  // The closure, then the live registers.
  };

  // An object that escape analysis removed.
  struct Object {
    uint32_t tagged_words = 0;  // The other entries are raw doubles.
    Slice entries;
  };

  [[nodiscard]] std::span<const Entry> EntriesOf(Slice slice) const {
    return std::span(entries).subspan(slice.first, slice.count);
  }

  std::vector<Frame> frames;    // Outermost first.
  std::vector<Object> objects;  // Breadth-first from the frames.
  std::vector<Entry> entries;
};

}  // namespace crankcase::jit::lir
