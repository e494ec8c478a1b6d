#include "interp/element_flags.h"

#include <cstdint>

#include "interp/cells.h"
#include "interp/dictionary_rules.h"

namespace crankcase::interp {

namespace {

using lang::ElementFlags;
using lang::ObjectClass;
using lang::Value;
using lang::element::kGrows;
using lang::element::kHole;
using lang::element::kOutOfBounds;

// For an object that is no array, the flag depends on the capacity of its store.
constexpr ElementFlags kAnyFlag = kOutOfBounds | kGrows | kHole;

ElementFlags ClassifyAccess(Value receiver, double index, bool is_store) {
  if (index < 0) return kOutOfBounds;
  if (receiver.IsString()) return index >= As<String>(receiver).length ? kOutOfBounds : 0;
  if (!receiver.IsObject()) return 0;
  auto& object = As<Object>(receiver);
  if (object.kind == ObjectClass::kTypedArray) {
    return index >= As<TypedArray>(receiver).view.length ? kOutOfBounds : 0;
  }
  const auto position = static_cast<uint32_t>(index);
  if (object.elements.FindDense(position) != nullptr || object.elements.Find(position)) return 0;
  if (object.kind != ObjectClass::kArray) return kAnyFlag;
  if (position < object.length) return kHole;
  return is_store && position == object.length ? kGrows : kOutOfBounds;
}

}  // namespace

bool MayHaveSlowElements(Value receiver, bool is_store) {
  if (!receiver.IsObject()) return is_store || !receiver.IsString();
  return DictionaryRules::MayHaveElementDictionary(As<Object>(receiver)) ||
         (IsOfClass(receiver, ObjectClass::kTypedArray) &&
          lang::HoldsBigInts(As<TypedArray>(receiver).view.type));
}

void CheckElementFlags(const Frame& frame, SiteState& site, ElementFlags flags) {
  const lang::Instruction& instruction = frame.instruction();
  const Value receiver = frame.Read(instruction.a);
  const bool is_store = instruction.op == lang::Opcode::kStoreKeyed;
  const ElementFlags met = ClassifyAccess(receiver, frame.Read(instruction.b).number(), is_store);
  const ElementFlags allowed = site.element_flags | met;
  if (flags != allowed) {
    const bool is_optional = met == kAnyFlag || MayHaveSlowElements(receiver, is_store);
    if (!is_optional || (flags & ~allowed) != 0 || (site.element_flags & ~flags) != 0) {
      RefuteIc("flags", "a keyed site has the wrong flags", lang::NameOfElementFlags(allowed),
               lang::NameOfElementFlags(flags));
    }
  }
  site.element_flags = flags;
}

}  // namespace crankcase::interp
