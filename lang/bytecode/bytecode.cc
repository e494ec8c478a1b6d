#include "lang/bytecode/bytecode.h"

#include <cstddef>
#include <cstdint>
#include <string>

#include "lang/text/unicode.h"

namespace crankcase::lang {

const Handler* Function::FindHandler(int32_t offset) const {
  if (handler_at.empty() || handler_at[offset] < 0) return nullptr;
  return &handlers[handler_at[offset]];
}

std::string Function::RegisterName(int32_t index) const {
  if (static_cast<size_t>(index) < register_names.size() && !register_names[index].empty()) {
    return register_names[index];
  }
  return "r" + std::to_string(index);
}

std::string Function::DebugName() const {
  if (kind == FunctionKind::kScript) return "<script>";
  return name.empty() ? "<anonymous>" : ToUtf8(name);
}

}  // namespace crankcase::lang
