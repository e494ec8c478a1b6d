// A heap with only the roots in it, and shorthands for making and inspecting objects.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "jit/heap/elements.h"
#include "jit/heap/factory.h"
#include "jit/heap/heap.h"
#include "jit/heap/properties.h"
#include "jit/heap/strings.h"

namespace crankcase::jit {

class HeapTest : public testing::Test {
 protected:
  HeapTest() {
    heap.SaveInitialState();
    heap.Reset({.verify = true});
    heap.dependencies().set_callback(
        [this](uint32_t code, Dependency) { invalidated.push_back(code); });
  }

  Handle Hold(Tagged value) { return heap.NewHandle(value); }
  Handle Number(double value) { return Hold(NewNumber(heap, value)); }
  Handle Object() { return Hold(NewObject(heap, heap.maps().ObjectLiteralMap(0))); }
  Handle Function() { return Hold(NewClosure(heap, {}, roots::kUndefined)); }
  Handle Array(std::initializer_list<Tagged> values, Tagged site = {}) {
    return Hold(NewArray(heap, {.values = values}, site));
  }

  void Put(Handle object, std::u16string_view name, Handle value, PropertyFlags flags = {}) {
    PutProperty(heap, *object, heap.Intern(name), {.flags = flags, .value = *value});
  }
  void Put(Handle object, uint32_t index, Handle value) {
    PutElement(heap, *object, index, {.value = *value});
  }
  // The hole stands for a missing property.
  Tagged Get(Handle object, std::u16string_view name) {
    return ValueOf(heap, FindProperty(heap, *object, heap.Intern(name)).value_or(kMissing));
  }
  Tagged Get(Handle object, uint32_t index) {
    return ValueOf(heap, FindElement(heap, *object, index).value_or(kMissing));
  }

  const Map& MapOf(Handle object) const { return heap.MapOf(*object); }
  ElementsKind KindOf(Handle object) const { return MapOf(object).elements_kind(); }
  const Descriptor& DescriptorOf(Handle object, std::u16string_view name) {
    return *MapOf(object).Find(heap.Intern(name));
  }

  static constexpr Property kMissing{.value = roots::kHole};

  GuestMemory memory;
  Heap heap{memory};
  std::vector<uint32_t> invalidated;
};

}  // namespace crankcase::jit
