// The global object's named properties. Each name has one cell for a whole run, present or not, and
// the cell's type records how its value has varied. Nothing here collects garbage.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "jit/heap/handles.h"
#include "jit/heap/kinds.h"
#include "jit/heap/property.h"
#include "jit/heap/tagged.h"

namespace crankcase::jit {

class Heap;

// Absent or undefined so far, then one value (by SameValue for numbers, else by identity), then
// anything. Deletion gives kMutable.
enum class CellType : uint8_t { kUndefined, kConstant, kMutable };

struct Cell {
  Tagged tagged;  // Never moves.
  Tagged name;
  CellType type = CellType::kUndefined;
  bool present = false;
  bool is_accessor = false;
  PropertyFlags flags;
  uint32_t order = 0;  // Rises with each addition to the global object.

  [[nodiscard]] bool is_data() const { return present && !is_accessor; }
  [[nodiscard]] bool dont_delete() const { return present && !flags.configurable; }

  friend bool operator==(const Cell&, const Cell&) = default;
};

class Globals {
 public:
  explicit Globals(Heap& heap);
  Globals(const Globals&) = delete;
  Globals& operator=(const Globals&) = delete;
  ~Globals();

  // These references last until Heap::Reset. CellFor makes an absent cell if there is none.
  const Cell& CellFor(Tagged name);
  [[nodiscard]] const Cell* Find(Tagged name) const;
  [[nodiscard]] const Cell& Get(Tagged cell) const;

  // The hole unless cell.is_data().
  [[nodiscard]] Tagged ValueOf(const Cell& cell) const;
  [[nodiscard]] CellType GetTypeAfterStore(const Cell& cell, Tagged value) const;
  // The cell must be present.
  [[nodiscard]] Property PropertyOf(const Cell& cell) const;

  // These check no attributes. For an accessor, `value` is a fixed array of getter and setter.
  void Define(Tagged name, Tagged value, PropertyFlags flags, bool is_accessor);
  void Delete(Tagged name);
  // Of the present cells, oldest first.
  [[nodiscard]] std::vector<Tagged> Names() const;

  void VisitRoots(RootVisitor& visitor);
  void SaveInitialState();
  void Reset();

 private:
  struct State;

  void Publish(const Cell& cell, Tagged value);

  Heap& heap_;
  std::unique_ptr<State> state_;
};

}  // namespace crankcase::jit
