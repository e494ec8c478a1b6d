#include "lang/settings.h"

#include <cstddef>
#include <cstdint>
#include <utility>

#include "fuzz/reduce/reducers.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {
namespace {

using lang::Settings;

template <typename Change>
bool TryChange(Reduction& reduction, Change change) {
  Settings settings = reduction.settings();
  change(settings);
  return reduction.TrySettings(std::move(settings));
}

template <typename List>
void DropEach(Reduction& reduction, List Settings::* list) {
  for (size_t i = (reduction.settings().*list).size(); i-- > 0;) {
    TryChange(reduction, [&](Settings& s) { (s.*list).erase((s.*list).begin() + i); });
  }
}

}  // namespace

void SimplifySettings(Reduction& reduction) {
  reduction.TrySettings({});
  TryChange(reduction, [](Settings& s) { s.tier = lang::Tier::kTiered; });
  TryChange(reduction, [](Settings& s) { s.assertions = false; });
  TryChange(reduction, [](Settings& s) { s.keep_code = false; });
  for (uint32_t Settings::* counter :
       {&Settings::fuel, &Settings::gc_every, &Settings::deopt_every, &Settings::deopt_at}) {
    // A period of 1 still hits the same point when the code before it is gone.
    for (const uint32_t value : {0, 1, 2, 3}) {
      if (value >= reduction.settings().*counter) break;
      TryChange(reduction, [&](Settings& s) { s.*counter = value; });
    }
  }
  DropEach(reduction, &Settings::disable);
  DropEach(reduction, &Settings::skip);
  reduction.ForEachNode([&](lang::Node* node) {
    if (!node->strict) return;
    reduction.Edit(node)->strict = false;
    reduction.Commit();
  });
}

}  // namespace crankcase::fuzz
