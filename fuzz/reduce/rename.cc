#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "fuzz/reduce/reducers.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/name_resolution.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using Renaming = absl::flat_hash_map<std::string_view, std::string_view>;

class NameSupply {
 public:
  explicit NameSupply(std::string_view letters) : letters_(letters) {}

  std::string Next() {
    const size_t round = count_ / letters_.size();
    return absl::StrCat(letters_.substr(count_++ % letters_.size(), 1),
                        round == 0 ? "" : absl::StrCat(round));
  }

 private:
  std::string_view letters_;
  size_t count_ = 0;
};

bool Apply(Reduction& reduction, const lang::NameResolution& resolution, const Renaming& renaming) {
  for (const lang::ResolvedVariable& variable : resolution.variables()) {
    const auto entry = renaming.find(variable.name);
    if (variable.declaration == nullptr || entry == renaming.end()) continue;
    for (Node* node : variable.occurrences) reduction.Edit(node)->name = entry->second;
  }
  return reduction.CommitTidying();
}

}  // namespace

// Variables of one name keep sharing a name, so none captures the uses of another.
void Rename(Reduction& reduction) {
  const lang::NameResolution resolution(reduction.program());
  absl::flat_hash_set<std::string_view> all;
  absl::flat_hash_set<std::string_view> undeclared;
  for (const lang::ResolvedVariable& variable : resolution.variables()) {
    all.insert(variable.name);
    if (variable.declaration == nullptr) undeclared.insert(variable.name);
  }

  NameSupply functions("fghk");
  NameSupply classes("ABCD");
  NameSupply variables("abcdexyzuvw");
  Renaming renaming;
  std::vector<std::string_view> order;
  for (const lang::ResolvedVariable& variable : resolution.variables()) {
    if (variable.declaration == nullptr || renaming.contains(variable.name)) continue;
    NameSupply& others = lang::IsClass(variable.declared_by) ? classes : variables;
    NameSupply& supply = lang::IsFunction(variable.declared_by) ? functions : others;
    std::string name = supply.Next();
    while (undeclared.contains(name)) name = supply.Next();
    renaming[variable.name] = reduction.ast().arena().Copy(name);
    order.push_back(variable.name);
  }
  if (Apply(reduction, resolution, renaming)) return;
  // Some name matters. The others change where that cannot capture anything.
  for (const std::string_view name : order) {
    if (!all.contains(renaming[name])) Apply(reduction, resolution, {{name, renaming[name]}});
  }
}

}  // namespace crankcase::fuzz
