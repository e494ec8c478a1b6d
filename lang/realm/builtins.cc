#include "lang/realm/builtins.h"

#include <array>

namespace crankcase::lang {

const BuiltinInfo& Info(Builtin id) {
  static constexpr std::array<BuiltinInfo, kBuiltinCount> kTable = {{
#define BUILTIN(id, role, owner, name, length, ...) \
  {BuiltinRole::k##role, Builtin::k##owner, name, length},
#include "lang/realm/builtins.def"
#undef BUILTIN
  }};
  return kTable[static_cast<size_t>(id)];
}

std::string QualifiedName(Builtin id) {
  const BuiltinInfo& info = Info(id);
  if (id == Builtin::kThrowTypeError) return "%ThrowTypeError%";
  if (info.owner == Builtin::kGlobal || info.owner == id) return std::string(info.name);
  return QualifiedName(info.owner).append(info.name.starts_with('[') ? "" : ".").append(info.name);
}

}  // namespace crankcase::lang
