#include <gmock/gmock.h>

#include <bit>
#include <cmath>

#include "tests/jit/heap/fixture.h"

namespace crankcase::jit {
namespace {

using testing::ElementsAre;
using ElementsTest = HeapTest;

TEST_F(ElementsTest, KindsOnlyWidenAndTheSiteLearnsThem) {
  const Tagged site = NewAllocationSite(heap);
  const Handle array = Array({Tagged::Smi(1)}, site);
  heap.dependencies().Add({DependencyKind::kAllocationSite, site}, 2);
  Put(array, 1, Number(2));
  EXPECT_EQ(KindOf(array), ElementsKind::kPackedSmi);
  Put(array, 2, Number(0.5));
  EXPECT_EQ(KindOf(array), ElementsKind::kPackedDouble);
  Put(array, 4, Number(1));
  EXPECT_EQ(KindOf(array), ElementsKind::kHoleyDouble);
  Put(array, 0, Object());
  EXPECT_EQ(KindOf(array), ElementsKind::kHoley);
  EXPECT_EQ(Get(array, 1), Tagged::Smi(2));
  EXPECT_EQ(Get(array, 3), roots::kHole);
  EXPECT_EQ(ArrayLength(heap, *array), 5);
  EXPECT_THAT(invalidated, ElementsAre(2));
  EXPECT_EQ(KindOf(Array({}, site)), ElementsKind::kHoley);
}

TEST_F(ElementsTest, ANanWithTheHolesBitsStaysAnElement) {
  const Handle array = Array({});
  Put(array, 0, Number(std::bit_cast<double>(kHoleNanBits)));
  EXPECT_THAT(ElementIndices(heap, *array), ElementsAre(0));
  EXPECT_TRUE(std::isnan(heap.NumberOf(Get(array, 0))));
}

TEST_F(ElementsTest, ALengthArgumentMakesTheSiteHoley) {
  const Tagged site = NewAllocationSite(heap);
  EXPECT_EQ(KindOf(Hold(NewArrayOfLength(heap, 0, site))), ElementsKind::kPackedSmi);
  EXPECT_EQ(KindOf(Hold(NewArrayOfLength(heap, 3, site))), ElementsKind::kHoleySmi);
  EXPECT_EQ(heap.SiteKind(site), ElementsKind::kHoleySmi);
}

TEST_F(ElementsTest, SparseArraysReachTheLargestIndex) {
  const Handle array = Array({Tagged::Smi(1)});
  for (const uint32_t index : {0xFFFF'FFFEU, 0x4000'0000U, 0x8000'0000U})
    Put(array, index, Number(index));
  EXPECT_EQ(ArrayLength(heap, *array), 0xFFFF'FFFF);
  EXPECT_THAT(ElementIndices(heap, *array), ElementsAre(0, 0x4000'0000, 0x8000'0000, 0xFFFF'FFFE));
  EXPECT_EQ(Get(array, 0), Tagged::Smi(1));
}

TEST_F(ElementsTest, TruncationStopsAboveAFixedElement) {
  const Handle array = Array({Tagged::Smi(0), Tagged::Smi(1), Tagged::Smi(2)});
  PutElement(heap, *array, 1, {.flags = {.configurable = false}});
  EXPECT_EQ(SetArrayLength(heap, *array, 0), 2);
  EXPECT_THAT(ElementIndices(heap, *array), ElementsAre(0, 1));
}

TEST_F(ElementsTest, AnArrayFilledFromItsEndBecomesFast) {
  const Handle array = Array({});
  for (uint32_t index = 5000; index-- > 0;) Put(array, index, Number(index));
  EXPECT_EQ(KindOf(array), ElementsKind::kHoleySmi);
  EXPECT_EQ(ElementIndices(heap, *array).size(), 5000);
  EXPECT_EQ(Get(array, 4999), Tagged::Smi(4999));
}

TEST_F(ElementsTest, ElementsOnAnInitialPrototypeBreakTheAssumption) {
  const Dependency none{.kind = DependencyKind::kNoPrototypeElements};
  for (const Tagged prototype : {roots::kObjectPrototype, roots::kArrayPrototype}) {
    heap.Reset();
    Put(Object(), 0, Number(1));
    EXPECT_TRUE(heap.Holds(none));
    heap.dependencies().Add(none, 9);
    Put(Hold(prototype), 0, Number(1));
    EXPECT_FALSE(heap.Holds(none));
  }
  EXPECT_THAT(invalidated, ElementsAre(9, 9));
}

TEST_F(ElementsTest, AReadOnlyElementAnywhereMayInterceptStores) {
  const Dependency none{.kind = DependencyKind::kNoElementInterceptors};
  const Handle object = Object();
  Put(object, 1'000'000, Number(1));
  EXPECT_TRUE(heap.Holds(none));
  PutElement(heap, *object, 0, {.flags = {.writable = false}});
  EXPECT_FALSE(heap.Holds(none));
}

}  // namespace
}  // namespace crankcase::jit
