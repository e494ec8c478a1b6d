#include "jit/heap/bootstrap.h"

#include <bit>
#include <cstdint>
#include <string_view>

#include "jit/heap/factory.h"
#include "jit/heap/name_table.h"
#include "jit/probe/check.h"

namespace crankcase::jit {
namespace {

void CreateOddball(Heap& heap, Tagged expected, Tagged map, double number) {
  ENGINE_CHECK(Tagged::Object(heap.Allocate(HeapNumberLayout::kSize)) == expected);
  heap.Store(expected, kMapOffset, map);
  heap.StoreRaw(expected, HeapNumberLayout::kValue, number);
}

void CreateValues(Heap& heap) {
  const auto nan = std::bit_cast<double>(kCanonicalNanBits);
  CreateOddball(heap, roots::kUndefined, roots::kUndefinedMap, nan);
  CreateOddball(heap, roots::kNull, roots::kNullMap, 0);
  CreateOddball(heap, roots::kFalse, roots::kBooleanMap, 0);
  CreateOddball(heap, roots::kTrue, roots::kBooleanMap, 1);
  CreateOddball(heap, roots::kHole, roots::kHoleMap, nan);
  CreateOddball(heap, roots::kUninitialized, roots::kUninitializedMap, nan);
  CreateOddball(heap, roots::kNan, roots::kHeapNumberMap, nan);

  ENGINE_CHECK(Tagged::Object(heap.Allocate(FixedArrayLayout::kData)) == roots::kEmptyFixedArray);
  heap.Store(roots::kEmptyFixedArray, kMapOffset, roots::kFixedArrayMap);
  heap.Store(roots::kEmptyFixedArray, FixedArrayLayout::kLength, Tagged::Smi(0));

  ENGINE_CHECK(NewByteArray(heap, 0) == roots::kZeroBigInt);
  heap.Store(roots::kZeroBigInt, kMapOffset, roots::kBigIntMap);
  ENGINE_CHECK(NewFixedArray(heap, 1) == roots::kNewTargetCell);
  ENGINE_CHECK(NewFixedArray(heap, roots::kCharacterCount) == roots::kCharacters);
  for (uint32_t code = 0; code < roots::kCharacterCount; ++code) {
    const auto character = static_cast<char16_t>(code);
    heap.Store(roots::kCharacters, FixedArrayLayout::OffsetOf(code), heap.Intern({&character, 1}));
  }
}

void CreateObject(Heap& heap, Tagged expected, Tagged prototype, MapTraits traits) {
  ENGINE_CHECK(NewObject(heap, heap.maps().Root(prototype, traits)) == expected);
}

void CreatePrototypes(Heap& heap) {
  // With dictionary elements, every store of an element to these two passes through PutElement.
  CreateObject(heap, roots::kObjectPrototype, roots::kNull,
               {.elements_kind = ElementsKind::kDictionary});
  CreateObject(heap, roots::kArrayPrototype, roots::kObjectPrototype,
               {.type = InstanceType::kArray, .elements_kind = ElementsKind::kDictionary});
  CreateObject(heap, roots::kFunctionPrototype, roots::kObjectPrototype,
               FunctionTraits(InstanceType::kBuiltinFunction, false));
  CreateObject(heap, roots::kGlobalObject, roots::kObjectPrototype,
               {.type = InstanceType::kGlobalObject, .dictionary = true});
}

}  // namespace

void CreateRoots(Heap& heap) {
  heap.maps().CreatePrimitiveMaps();
  ENGINE_CHECK(heap.Intern(u"") == roots::kEmptyString);
  for (size_t index = 0; index < lang::kWellKnownSymbolDescriptions.size(); ++index) {
    ENGINE_CHECK(heap.names().NewSymbol() ==
                 roots::GetSymbol(static_cast<lang::WellKnownSymbol>(index)));
  }
  CreateValues(heap);
  CreatePrototypes(heap);
  heap.maps().CreateFixedMaps();
}

}  // namespace crankcase::jit
