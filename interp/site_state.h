// What the reference believes about one feedback slot of the engine, and how
// the checks of a slot say that the engine has broken a rule.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "absl/container/inlined_vector.h"
#include "interp/divergence.h"
#include "lang/events/ic_states.h"

namespace crankcase::interp {

using MapIds = absl::InlinedVector<uint32_t, lang::kMaxPolymorphism + 1>;

// A slot uses the fields of its kind.
struct SiteState {
  lang::IcState state = lang::IcState::kUninitialized;
  lang::CompareState compare = lang::CompareState::kNone;
  lang::TruthTypes truth = 0;
  lang::BinaryState binary;
  uint64_t callee = 0;  // Object::serial.
  MapIds maps;
  lang::ElementFlags element_flags = 0;
  uint8_t repeated_global_misses = 0;  // In the monomorphic state.
};

// The checks throw this, and the monitor catches it.
[[noreturn]] inline void RefuteIc(std::string_view rule, std::string_view message,
                                  std::string_view expected, std::string_view actual) {
  throw Divergence{.kind = Divergence::Kind::kIc,
                   .rule = std::string(rule),
                   .message = std::string(message),
                   .expected = std::string(expected),
                   .actual = std::string(actual)};
}

// Holds a logged transition against the table's. `name` spells a state.
template <typename State, typename Name>
void CheckTransition(State from, State to, State logged_from, State logged_to, Name name) {
  if (from == logged_from && to == logged_to) return;
  const auto edge = [&](State one, State other) {
    return std::string(name(one)) +
           (one == other ? ", unchanged" : " -> " + std::string(name(other)));
  };
  RefuteIc("state", "a site's transition is not the one in its table", edge(from, to),
           edge(logged_from, logged_to));
}

inline constexpr auto kNameOfState = [](auto state) { return lang::NameOf(state); };

}  // namespace crankcase::interp
