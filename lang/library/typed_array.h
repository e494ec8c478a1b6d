// Creating typed arrays and copying elements into them.
#pragma once

#include <cstdint>
#include <span>

#include "lang/library/helpers.h"
#include "lang/realm/realm.h"

namespace crankcase::lang {

// A TypeError unless the receiver is a typed array.
TypedView GetReceiverView(Realm& realm, const BuiltinCall& call);
// The elements of `range`, which is within `view`.
TypedView GetSubview(const TypedView& view, IndexRange range);
// Valid until the next allocation.
std::span<uint8_t> GetViewBytes(Realm& realm, const TypedView& view);

// A copy with the same element type and that type's own prototype.
Value CloneTypedArray(Realm& realm, const TypedView& view);
// The language's TypedArraySpeciesCreate. A single argument is the least length of the result.
Value CreateSpeciesTypedArray(Realm& realm, Value original, std::span<const Value> arguments);

// Stores all of `source` at the start of `target`, which is long enough. The two may overlap.
void CopyTypedElements(Realm& realm, const TypedView& source, const TypedView& target);
// Fills `target` from the elements of the array-like `source`.
void CopyFromArrayLike(Realm& realm, Value source, const TypedView& target);

}  // namespace crankcase::lang
