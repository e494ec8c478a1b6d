// The element types of typed arrays: V(name, C++ type, spelling). Each enum that holds them takes
// them from here, so one converts to another by a constant offset.
#pragma once

// clang-format off
#define CRANKCASE_NUMBER_ELEMENT_TYPES(V)                                                          \
  V(Int8, int8_t, "int8") V(Uint8, uint8_t, "uint8") V(Uint8Clamped, uint8_t, "uint8-clamped")     \
  V(Int16, int16_t, "int16") V(Uint16, uint16_t, "uint16")                                         \
  V(Int32, int32_t, "int32") V(Uint32, uint32_t, "uint32")                                         \
  V(Float32, float, "float32") V(Float64, double, "float64")

#define CRANKCASE_ELEMENT_TYPES(V)                                                                 \
  CRANKCASE_NUMBER_ELEMENT_TYPES(V)                                                                \
  V(BigInt64, int64_t, "bigint64") V(BigUint64, uint64_t, "biguint64")
// clang-format on

// The columns, as items of a list.
#define CRANKCASE_ELEMENT_ENUMERATOR(name, type, spelling) k##name,
#define CRANKCASE_ELEMENT_SIZE(name, type, spelling) sizeof(type),
#define CRANKCASE_ELEMENT_SPELLING(name, type, spelling) spelling,
