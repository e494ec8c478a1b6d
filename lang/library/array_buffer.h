// Creating buffers and reaching their bytes, for typed arrays and data views.
#pragma once

#include <cstdint>
#include <span>

#include "lang/realm/realm.h"

namespace crankcase::lang {

// A zeroed buffer; a RangeError past kMaxBufferBytes.
Value NewBuffer(Realm& realm, Value prototype, uint64_t byte_length);
uint64_t GetByteLength(Realm& realm, Value buffer);
// The range is within the buffer. The span is valid until the next allocation.
std::span<uint8_t> GetBufferRange(Realm& realm, Value buffer, uint64_t byte_offset,
                                  uint64_t byte_length);

}  // namespace crankcase::lang
