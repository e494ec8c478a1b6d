#include <gmock/gmock.h>

#include <string>

#include "tests/jit/heap/fixture.h"

namespace crankcase::jit {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using PropertiesTest = HeapTest;

TEST_F(PropertiesTest, ObjectsBuiltAlikeShareAMap) {
  const Handle a = Object();
  const Handle b = Object();
  const Handle reordered = Object();
  for (const Handle object : {a, b}) {
    Put(object, u"x", Number(1));
    Put(object, u"y", Number(2));
  }
  Put(reordered, u"y", Number(2));
  Put(reordered, u"x", Number(1));
  EXPECT_EQ(&MapOf(a), &MapOf(b));
  EXPECT_NE(&MapOf(a), &MapOf(reordered));
}

TEST_F(PropertiesTest, FieldsGoOutOfLineWhenTheObjectIsFull) {
  const Handle object = Object();
  for (const char16_t* name : {u"a", u"b", u"c", u"d", u"e"}) Put(object, name, Number(name[0]));
  EXPECT_EQ(DescriptorOf(object, u"d").location, (FieldLocation{.in_object = true, .offset = 24}));
  EXPECT_EQ(DescriptorOf(object, u"e").location, (FieldLocation{.in_object = false, .offset = 8}));
  EXPECT_EQ(Get(object, u"e"), Tagged::Smi('e'));
}

TEST_F(PropertiesTest, WideningDeprecatesTheSubtreeAndObjectsMigrateLazily) {
  const Handle early = Object();
  Put(early, u"x", Number(1));
  Put(early, u"y", Number(2));
  heap.dependencies().Add({DependencyKind::kNotDeprecated, MapOf(early).tagged()}, 7);

  Put(Object(), u"x", Number(0.5));
  EXPECT_TRUE(MapOf(early).is_deprecated());
  EXPECT_THAT(invalidated, ElementsAre(7));
  EXPECT_EQ(Get(early, u"x"), Tagged::Smi(1));

  EXPECT_TRUE(MigrateIfDeprecated(heap, *early));
  EXPECT_EQ(DescriptorOf(early, u"x").representation, FieldRepresentation::kDouble);
  EXPECT_EQ(DescriptorOf(early, u"y").representation, FieldRepresentation::kSmi);
  EXPECT_EQ(Get(early, u"x"), Tagged::Smi(1));
  heap.Verify();
}

TEST_F(PropertiesTest, DoubleAndHeapObjectJoinToTagged) {
  const Handle object = Object();
  Put(object, u"x", Number(0.5));
  Put(object, u"x", Object());
  EXPECT_EQ(DescriptorOf(object, u"x").representation, FieldRepresentation::kTagged);
}

TEST_F(PropertiesTest, AConstantFunctionBecomesAFieldAndShiftsLaterOnes) {
  const Handle first = Object();
  const Handle method = Function();
  Put(first, u"f", method);
  Put(first, u"x", Number(3));
  EXPECT_EQ(DescriptorOf(first, u"f").kind, DescriptorKind::kConstant);
  EXPECT_EQ(DescriptorOf(first, u"x").field_index, 0);

  Put(Object(), u"f", Function());
  MigrateIfDeprecated(heap, *first);
  EXPECT_EQ(DescriptorOf(first, u"x").field_index, 1);
  EXPECT_EQ(Get(first, u"f"), *method);
  EXPECT_EQ(Get(first, u"x"), Tagged::Smi(3));
}

TEST_F(PropertiesTest, EveryWayOfLeavingAMapEndsItsStability) {
  const auto expect_leaves = [&](auto change) {
    heap.Reset();
    invalidated.clear();
    const Handle object = Object();
    Put(object, u"x", Number(1));
    ASSERT_TRUE(MapOf(object).is_stable());
    heap.dependencies().Add({DependencyKind::kStableMap, MapOf(object).tagged()}, 1);
    Put(object, u"x", Number(2));
    EXPECT_THAT(invalidated, IsEmpty());
    change(object);
    EXPECT_THAT(invalidated, ElementsAre(1));
  };
  expect_leaves([&](Handle o) { Put(o, u"y", Number(1)); });
  expect_leaves([&](Handle o) { Put(o, u"x", Number(0.5)); });
  expect_leaves([&](Handle o) { Put(o, u"x", Number(1), {.writable = false}); });
  expect_leaves([&](Handle o) { Put(o, 1'000'000, Number(1)); });
  expect_leaves([&](Handle o) { DeleteProperty(heap, *o, heap.Intern(u"x")); });
  expect_leaves([&](Handle o) { SetPrototype(heap, *o, roots::kNull); });
  expect_leaves([&](Handle o) { PreventExtensions(heap, *o); });
}

TEST_F(PropertiesTest, ManyPropertiesMakeADictionaryThatKeepsTheirOrder) {
  const Handle object = Object();
  std::vector<Tagged> names;
  for (char16_t i = 0; i < 300; ++i) {
    names.push_back(heap.InternPermanent(std::u16string{u'p', i}));
    PutProperty(heap, *object, names.back(), {.value = Tagged::Smi(i)});
  }
  EXPECT_TRUE(MapOf(object).is_dictionary());
  EXPECT_EQ(PropertyNames(heap, *object), names);
}

TEST_F(PropertiesTest, InitialMapFollowsThePrototypeProperty) {
  const Handle function = Function();
  EXPECT_EQ(heap.PrototypeOf(InitialMapOf(heap, *function)), Get(function, u"prototype"));
  DeleteProperty(heap, *function, heap.Intern(u"name"));
  const Handle other = Object();
  Put(function, u"prototype", other, {.enumerable = false, .configurable = false});
  EXPECT_EQ(heap.PrototypeOf(InitialMapOf(heap, *function)), *other);
  Put(function, u"prototype", Number(1), {.enumerable = false, .configurable = false});
  EXPECT_EQ(heap.PrototypeOf(InitialMapOf(heap, *function)), roots::kObjectPrototype);
}

TEST_F(PropertiesTest, ACellGoesFromUndefinedThroughConstantToMutable) {
  const Handle global = Hold(roots::kGlobalObject);
  const Cell& cell = heap.globals().CellFor(heap.Intern(u"g"));
  Put(global, u"g", Hold(roots::kUndefined));
  EXPECT_EQ(cell.type, CellType::kUndefined);
  Put(global, u"g", Number(0));
  heap.dependencies().Add({DependencyKind::kCell, cell.tagged}, 4);
  Put(global, u"g", Number(0));
  EXPECT_EQ(cell.type, CellType::kConstant);
  EXPECT_NE(heap.LoadRaw<uint32_t>(cell.tagged, CellLayout::kStoreBlocked), 0);
  EXPECT_THAT(invalidated, IsEmpty());

  Put(global, u"g", Number(-0.0));
  EXPECT_EQ(cell.type, CellType::kMutable);
  EXPECT_EQ(heap.LoadRaw<uint32_t>(cell.tagged, CellLayout::kStoreBlocked), 0);
  EXPECT_THAT(invalidated, ElementsAre(4));
}

TEST_F(PropertiesTest, ADeletedGlobalKeepsItsCellAndLosesItsPlace) {
  const Handle global = Hold(roots::kGlobalObject);
  const Tagged a = heap.Intern(u"a");
  Put(global, u"a", Number(1));
  Put(global, u"b", Number(2), {.configurable = false});
  const Cell& cell = heap.globals().CellFor(a);
  EXPECT_FALSE(cell.dont_delete());
  EXPECT_TRUE(heap.globals().CellFor(heap.Intern(u"b")).dont_delete());

  DeleteProperty(heap, *global, a);
  EXPECT_EQ(heap.globals().ValueOf(cell), roots::kHole);
  Put(global, u"a", Number(3));
  EXPECT_EQ(heap.globals().ValueOf(cell), Tagged::Smi(3));
  EXPECT_THAT(PropertyNames(heap, *global), ElementsAre(heap.Intern(u"b"), a));
}

}  // namespace
}  // namespace crankcase::jit
