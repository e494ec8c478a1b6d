// Decides map checks and map tests from the maps that an object is known to have: from its
// allocation, a store of its map, an earlier check, or all the operands of a phi.
#include <algorithm>

#include "jit/hir/passes/forward_flow.h"
#include "jit/hir/passes/pass.h"

namespace crankcase::jit::hir {
namespace {

using MapList = std::span<const uint32_t>;

struct KnownMaps {
  const Instruction* object = nullptr;
  MapList maps;
};

class CheckElimination {
 public:
  using State = Facts<KnownMaps, 12>;

  CheckElimination(Graph& graph, PassContext& context)
      : graph_(graph), context_(context), faults_(context.faults()) {}

  void Run() { FlowForward(graph_, faults_, *this, exits_); }

  void Join(State& state, const State& other) {
    state.DropIf([&](KnownMaps& known) {
      known.maps = Union(known.maps, Find(other, known.object));
      return known.maps.empty();
    });
  }

  static void Forget(State& state, Effects changed) {
    if (changed.Intersects({Effect::kMaps, Effect::kElementsKind})) state = {};
  }

  void Visit(State& state, Instruction* instruction) {
    switch (instruction->opcode) {
      case Opcode::kPhi:
        return Learn(state, instruction, MapsOfPhi(*instruction));
      case Opcode::kAllocate:
        return Learn(state, instruction, MapOf(*instruction->input(0)));
      case Opcode::kGuard:
        return Learn(state, instruction->actual(), instruction->payload.list);
      case Opcode::kCheckMaps:
        return Check(state, instruction);
      case Opcode::kHasMap:
        return Test(state, instruction);
      case Opcode::kTransitionElements:
        return Transition(state, instruction);
      case Opcode::kStoreField:
        if (FieldClass(*instruction) == Effect::kMaps) StoreMap(state, *instruction);
        return;
      default:
        return Forget(state, Changes(*instruction, faults_));
    }
  }

 private:
  // An empty list stands for any map.
  static MapList Find(const State& state, const Instruction* object) {
    const auto known = std::ranges::find(state, object, &KnownMaps::object);
    return known != state.end() ? known->maps : MapList();
  }

  static void Learn(State& state, const Instruction* object, MapList maps) {
    if (maps.empty()) return;
    state.DropIf([&](const KnownMaps& known) { return known.object == object; });
    state.Add({.object = object, .maps = maps});
  }

  MapList MapOf(const Instruction& map) {
    const uint32_t word = map.word();
    return map.Is(Opcode::kConstant) ? graph_.NewList({&word, 1}) : MapList();
  }

  MapList Union(MapList a, MapList b) {
    constexpr size_t kMaxMaps = 4;
    if (a.empty() || b.empty()) return {};
    if (std::ranges::includes(a, b)) return a;
    std::vector<uint32_t> both;
    std::ranges::set_union(a, b, std::back_inserter(both));
    return both.size() <= kMaxMaps ? graph_.NewList(both) : MapList();
  }

  MapList MapsOfPhi(const Instruction& phi) {
    const auto on_edge = [&](int index) {
      return Find(exits_[phi.block->predecessors[index]->id], phi.input(index)->actual());
    };
    MapList maps;
    // The back edge has not been seen yet.
    if (phi.block->IsLoopHeader()) {
      PLANT_FAULT(faults_, kCheckElimTrustsLoopPhi) { maps = on_edge(0); };
      return maps;
    }
    maps = on_edge(0);
    for (int i = 1; i < phi.input_count(); ++i) maps = Union(maps, on_edge(i));
    return maps;
  }

  // The loads that relied on the check rely now on what came before it, so they stay pinned here.
  void Check(State& state, Instruction* check) {
    const MapList known = Find(state, check->actual());
    if (!known.empty() && std::ranges::includes(check->payload.list, known) &&
        context_.Try(*check)) {
      check->opcode = Opcode::kGuard;
      check->payload.list = known;
      check->SetState(nullptr);
      return;
    }
    if (!known.empty()) context_.Refused(*check);
    Learn(state, check->actual(), check->payload.list);
  }

  void Test(const State& state, Instruction* test) {
    const MapList known = Find(state, test->input(0)->actual());
    if (known.empty()) return;
    const bool always = std::ranges::includes(test->payload.list, known);
    const bool never = std::ranges::find_first_of(known, test->payload.list) == known.end();
    if ((always || never) && context_.Try(*test, {always ? "always" : "never"})) {
      test->ReplaceWith(graph_.BooleanConstant(always));
    }
  }

  // Only an object that may have the old map can change.
  void Transition(State& state, Instruction* transition) {
    const auto may_change = [from = transition->payload.list[0]](MapList maps) {
      return maps.empty() || std::ranges::contains(maps, from);
    };
    if (!may_change(Find(state, transition->actual())) && context_.Try(*transition)) {
      transition->ReplaceWith(transition->input(0));
      return;
    }
    state.DropIf([&](const KnownMaps& known) { return may_change(known.maps); });
  }

  void StoreMap(State& state, const Instruction& store) {
    const Instruction* object = store.input(0)->actual();
    state.DropIf([&](const KnownMaps& known) { return MayAlias(known.object, object); });
    Learn(state, object, MapOf(*store.input(1)));
  }

  Graph& graph_;
  PassContext& context_;
  const Faults& faults_;
  std::vector<State> exits_;
};

}  // namespace

void EliminateChecks(Graph& graph, PassContext& context) { CheckElimination(graph, context).Run(); }

}  // namespace crankcase::jit::hir
