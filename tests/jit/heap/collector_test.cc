#include <gmock/gmock.h>

#include <random>
#include <string>

#include "jit/heap/allocator.h"
#include "jit/heap/name_table.h"
#include "jit/probe/check.h"
#include "lang/realm/limits.h"
#include "tests/jit/heap/fixture.h"

namespace crankcase::jit {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class CollectorTest : public HeapTest {
 protected:
  // Follows the protocol of spaces.h, as emitted code does. Returns whether it stayed inline.
  bool AllocateInline(uint32_t length) {
    const auto size = static_cast<uint32_t>(FixedArrayLayout::OffsetOf(length));
    Address result = memory.Load(kAllocationTop);
    const bool is_inline = result + size <= memory.Load(kAllocationLimit);
    if (is_inline) {
      memory.Store(kAllocationTop, result + size);
    } else {
      result = heap.AllocateYoung(size);
    }
    std::ranges::fill(memory.Bytes(result, size), 0);
    memory.Store(result, roots::kFixedArrayMap);
    memory.Store(result + FixedArrayLayout::kLength, Tagged::Smi(static_cast<int32_t>(length)));
    return is_inline;
  }
};

TEST_F(CollectorTest, BothCollectionsMoveObjectsAndPoisonWhatTheyVacate) {
  const Handle object = Object();
  Put(object, u"self", object);
  for (const Collection kind : {Collection::kMinor, Collection::kMajor}) {
    const Tagged before = *object;
    heap.Collect(kind);
    EXPECT_NE(*object, before);
    EXPECT_EQ(Get(object, u"self"), *object);
    EXPECT_EQ(heap.Load(before, kMapOffset).bits(), kPoison);
  }
}

TEST_F(CollectorTest, TheEmittedBarrierKeepsAYoungObjectAlive) {
  const Handle array = Hold(NewFixedArray(heap, 1));
  heap.Collect(Collection::kMinor);
  const Address slot = array->address() + FixedArrayLayout::kData;
  memory.Store(slot, NewNumber(heap, 0.5));
  memory.Store<uint8_t>((slot >> kBarrierShift) + kBarrierBase, 1);
  heap.Collect(Collection::kMinor);
  EXPECT_EQ(heap.NumberOf(heap.Load(*array, FixedArrayLayout::kData)), 0.5);
}

TEST_F(CollectorTest, AMissingBarrierIsAVerifierFinding) {
  const Handle array = Hold(NewFixedArray(heap, 1));
  heap.Collect(Collection::kMinor);
  heap.StoreRaw(*array, FixedArrayLayout::kData, NewNumber(heap, 0.5));
  EXPECT_THAT([&] { heap.Collect(Collection::kMinor); },
              ThrowsMessage<EngineFailure>(HasSubstr("write barrier")));
}

TEST_F(CollectorTest, TheInitialHeapKeepsWhatIsStoredInIt) {
  const Handle prototype = Hold(roots::kObjectPrototype);
  {
    const HandleScope scope(heap.handles());
    Put(prototype, u"added", Number(0.5));
  }
  heap.Collect(Collection::kMajor);
  EXPECT_EQ(heap.NumberOf(Get(prototype, u"added")), 0.5);
  heap.Store(*prototype, ObjectLayout::kElements, roots::kNull);
  EXPECT_THROW(heap.Verify(), EngineFailure);
}

TEST_F(CollectorTest, TheVerifierKnowsWhatMapsPromise) {
  const Handle object = Object();
  Put(object, u"x", Number(1));
  heap.Verify();
  heap.Store(*object, DescriptorOf(object, u"x").location.offset, roots::kNull);
  EXPECT_THAT([&] { heap.Verify(); }, ThrowsMessage<EngineFailure>(HasSubstr("representation")));

  heap.Reset();
  heap.Store(*Array({Tagged::Smi(1)}), kMapOffset, roots::ArrayMap(ElementsKind::kPackedDouble));
  EXPECT_THAT([&] { heap.Verify(); }, ThrowsMessage<EngineFailure>(HasSubstr("elements store")));
}

TEST_F(CollectorTest, StressCountsInlineAllocationsExactly) {
  constexpr int kEvery = 7;
  int collections = 0;
  int inline_count = 0;
  heap.Reset({.gc_every = kEvery, .on_collection = [&](const CollectionReport& report) {
                collections += report.kind == Collection::kMinor ? 1 : 0;
              }});
  for (int allocation = 1; allocation <= 500; ++allocation) {
    inline_count += AllocateInline(1 + (allocation % 4)) ? 1 : 0;
    ASSERT_EQ(collections, allocation / kEvery);
  }
  EXPECT_GT(inline_count, 200);
}

TEST_F(CollectorTest, AMajorCollectionFreesUnreachableMapsAndNames) {
  const Handle kept = Object();
  Put(kept, u"kept", Number(1));
  Tagged dead_map;
  Tagged dead_name;
  {
    const HandleScope scope(heap.handles());
    const Handle object = Object();
    Put(object, u"dead", Number(1));
    dead_map = MapOf(object).tagged();
    dead_name = heap.Intern(u"dead");
  }
  const Tagged permanent = heap.InternPermanent(u"pinned");
  heap.Collect(Collection::kMajor);
  EXPECT_FALSE(heap.maps().IsLive(dead_map));
  EXPECT_EQ(heap.Intern(u"next"), dead_name);
  EXPECT_EQ(FlatText(heap, permanent), u"pinned");
  EXPECT_EQ(Get(kept, u"kept"), Tagged::Smi(1));
}

TEST_F(CollectorTest, APrototypeKeepsItsRootMapWhenItMoves) {
  const Handle prototype = Object();
  const Handle map = Hold(heap.maps().Root(*prototype, {}).tagged());
  for (const Collection kind : {Collection::kMinor, Collection::kMajor}) {
    heap.Collect(kind);
    EXPECT_EQ(heap.maps().Root(*prototype, {}).tagged(), *map);
  }
}

TEST_F(CollectorTest, GarbageIsUnlimitedButLiveDataIsNot) {
  heap.Reset({.max_live_bytes = 4U << 20U});
  for (int i = 0; i < 100; ++i) NewByteArray(heap, 1U << 20U);
  const auto hoard = [&] {
    for (int i = 0; i < 100; ++i) Hold(NewByteArray(heap, 100'000));
  };
  EXPECT_THROW(hoard(), lang::RunStopped);
}

TEST_F(CollectorTest, ResetRepeatsARunExactly) {
  const auto run = [&] {
    heap.Reset({.gc_every = 2, .verify = true});
    EXPECT_EQ(Get(Hold(roots::kObjectPrototype), u"added"), roots::kHole);
    EXPECT_EQ(Get(Hold(roots::kGlobalObject), u"added"), roots::kHole);
    const Handle function = Function();
    Put(Hold(roots::kObjectPrototype), u"added", function);
    Put(Hold(roots::kGlobalObject), u"added", function);
    heap.Collect(Collection::kMajor);
    return std::tuple(*function, heap.Intern(u"added"), heap.MapOf(roots::kObjectPrototype).id());
  };
  EXPECT_EQ(run(), run());
}

TEST_F(CollectorTest, DeepConsStringsFlattenWithoutRecursion) {
  const Handle text = Hold(roots::kEmptyString);
  std::u16string expected;
  for (int i = 0; i < 200'000; ++i) {
    const auto unit = static_cast<char16_t>('a' + (i % 26));
    const Tagged character = NewString(heap, {&unit, 1});
    text.Set(ConcatStrings(heap, *text, character));
    expected += unit;
  }
  EXPECT_TRUE(FlatText(heap, FlattenString(heap, *text)) == expected);
}

TEST_F(CollectorTest, ACyclicConsStringFailsTheRun) {
  const Handle half = Hold(NewString(heap, u"long enough to share"));
  const Tagged cons = ConcatStrings(heap, *half, *half);
  heap.Store(cons, StringLayout::kSecond, cons);
  EXPECT_THROW(CopyText(heap, cons), EngineFailure);
}

// Damage may go unnoticed, but the host must survive it and the next run must not see it.
TEST_F(CollectorTest, WildWritesEndInAFailureAtWorst) {
  std::seed_seq seed{1};
  std::mt19937 random(seed);
  int failures = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    heap.Reset({.verify = trial % 2 == 0});
    const Handle object = Array({Tagged::Smi(1), roots::kNan});
    Put(object, u"f", Function());
    Put(object, u"x", Number(0.5));
    Put(object, trial % 3 == 0 ? 5000 : 2, Object());
    heap.Verify();
    const Region used = heap.allocator().young();
    const auto any_slot = [&] { return used.start + ((random() % used.size()) & ~3U); };
    const std::array<uint32_t, 3> words{static_cast<uint32_t>(random()),
                                        static_cast<uint32_t>(any_slot() + 1),
                                        memory.Load(any_slot())};
    memory.Store(any_slot(), words[random() % words.size()]);
    try {
      Put(object, u"x", Object());
      Put(object, 3, Number(0.5));
      ElementIndices(heap, *object);
      heap.Collect(Collection::kMinor);
      heap.Collect(Collection::kMajor);
    } catch (const EngineFailure&) {
      ++failures;
    } catch (const lang::RunStopped&) {
      ++failures;
    }
  }
  EXPECT_GT(failures, 200);
}

}  // namespace
}  // namespace crankcase::jit
