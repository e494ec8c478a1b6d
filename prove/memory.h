// The guest heap as a history of stores, allocations, merges and unknown changes. A read walks back
// through it, and so is the same term wherever nothing in between can have touched its place.
//
// Places are told apart by what they are (a map, a context slot, a double element), by object and
// by address. The optimizer's own sets of effects play no part.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <variant>
#include <vector>

#include "jit/hir/effects.h"
#include "prove/domain.h"

namespace crankcase::prove {

struct Place {
  jit::hir::Effect region;
  Int object;
  Int address;  // In bytes from the object's start.
  jit::hir::ElementType type = jit::hir::ElementType::kTagged;
};

// The places that an instruction may write. An empty part stands for any.
struct Area {
  std::optional<jit::hir::Effect> region;
  std::optional<int64_t> object;
  std::optional<int64_t> address;
};

class Memory {
 public:
  using State = int32_t;
  static constexpr State kInitial = 0;

  explicit Memory(Domain& domain);

  Int Read(State state, const Place& place);
  State Write(State state, const Place& place, Int value);
  State Merge(Bool condition, State yes, State no);
  // Immutable fields stay as they are.
  State Scramble(State state, std::vector<Area> areas);

  // An address that no earlier value holds.
  Int NewObject();
  // Gives a new object its fields, by offset.
  State Initialize(State state, Int object, std::map<int64_t, Int> fields);
  // Notes that `word` comes from outside the graph, and so is no object that is made later.
  Int Existing(Int word);

 private:
  struct Store {
    Place place;
    Int value;
  };
  struct Allocation {
    Int object;
    std::map<int64_t, Int> fields;
  };
  struct Choice {
    Bool condition;
    State yes;
  };
  struct Event {
    State before;
    std::variant<std::vector<Area>, Store, Allocation, Choice> change;
  };
  using Key = std::pair<bool, int64_t>;

  State Add(Event event);
  Int ReadAnew(State state, const Place& place);
  Int ReadPast(State state, const Store& store, const Place& place);
  Int Unknown(State state, const Place& place);
  Bool AreOneObject(Int a, Int b);

  Domain& domain_;
  std::vector<Event> history_;
  std::map<std::tuple<State, jit::hir::Effect, jit::hir::ElementType, Key, Key>, Int> reads_;
  int64_t next_object_;
  std::map<int64_t, int64_t> ages_;  // By term: `next_object_` when it was first seen.
};

}  // namespace crankcase::prove
