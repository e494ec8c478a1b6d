// Access to the backing store of an object whose map has been checked.
#pragma once

#include "jit/hir/builder/emitter.h"

namespace crankcase::jit::hir {

// What the maps on one path of a keyed access have in common.
struct ElementsShape {
  ElementsKind kind = ElementsKind::kHoley;
  InstanceType type = InstanceType::kObject;
  // Whether a hole reads as undefined while the initial prototypes have no elements.
  bool has_initial_prototype = false;

  bool is_array() const { return type == InstanceType::kArray; }
  bool is_string() const { return IsStringType(type); }
};

Instruction* LoadElements(Emitter& emitter, Instruction* object, const ElementsShape& shape);
// The bound on indices.
Instruction* LoadLength(Emitter& emitter, Instruction* object, const ElementsShape& shape);

// Whether a missing element gives undefined, which the code then relies on.
bool AssumeHolesAreUndefined(Emitter& emitter, const ElementsShape& shape);

// The element at a checked index. A hole deoptimizes, unless `expects_holes`.
Instruction* LoadElement(Emitter& emitter, Instruction* object, const ElementsShape& shape,
                         Instruction* index, bool expects_holes);

// The element of a fast kind at a checked index, which may be the hole; and the test for that.
Instruction* LoadElementOrHole(Emitter& emitter, Instruction* object, const ElementsShape& shape,
                               Instruction* index);
Instruction* IsHole(Emitter& emitter, Instruction* element);
// `element` where IsHole is false.
Instruction* GuardNotHole(Emitter& emitter, Instruction* element);

// `value` as elements of the kind hold it; checked if they cannot hold all values.
Instruction* ToElement(Emitter& emitter, Instruction* value, ElementsKind kind);
// What a fast kind stores for a missing element.
Instruction* HoleFor(Emitter& emitter, ElementsKind kind);
// `value` comes from ToElement. `elements` may be null, if they have not been loaded.
void StoreElement(Emitter& emitter, Instruction* object, const ElementsShape& shape,
                  Instruction* index, Instruction* value, Instruction* elements = nullptr);

Instruction* LoadCharCode(Emitter& emitter, Instruction* string, Instruction* index);
Instruction* FromCharCode(Emitter& emitter, Instruction* code);

}  // namespace crankcase::jit::hir
