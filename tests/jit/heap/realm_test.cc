// The shared library running on the guest heap.
#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "jit/heap/elements.h"
#include "jit/heap/name_table.h"
#include "jit/probe/check.h"
#include "jit/runtime/engine_realm.h"
#include "lang/observation/snapshot.h"
#include "lang/operations/calls.h"

namespace crankcase::jit {
namespace {

using lang::Builtin;
using lang::Value;

// These tests make no closures.
class NoUserCode final : public RealmHost {
  Value CallClosure(Value, Value, std::span<const Value>) override { FailCheck("no closures"); }
  const lang::Function& FunctionOf(Tagged) override { FailCheck("no closures"); }
  uint64_t Clock() override { return 0; }
};

class RealmTest : public testing::Test {
 protected:
  Value Call(Builtin id, Value receiver, const std::vector<Value>& arguments) {
    return lang::Call(realm, realm.GetBuiltin(id), receiver, arguments);
  }
  lang::PropertyKey Key(std::u16string_view text) {
    return realm.KeyOfString(realm.NewString(text));
  }

  // Reaches strings, numbers, arrays, typed arrays, wrappers and bound functions.
  lang::Snapshot BuildGraph(HeapOptions options) {
    realm.Reset(std::move(options));
    const Value array = lang::NewArray(realm);
    const auto push = [&](Value value) { Call(Builtin::kArrayPush, array, {value}); };
    push(Value::Number(1));
    push(Value::Number(0.5));
    push(Call(Builtin::kArrayJoin, array, {realm.NewString(u" and then ")}));
    push(lang::Construct(realm, realm.GetBuiltin(Builtin::kFloat64Array), {&array, 1}));
    push(Call(Builtin::kObject, {}, {realm.NewString(u"wrapped")}));
    push(Call(Builtin::kFunctionBind, realm.GetBuiltin(Builtin::kArrayPush),
              {array, Value::Number(2.5)}));
    push(Call(Builtin::kObjectGetOwnPropertyNames, {}, {realm.GetBuiltin(Builtin::kMath)}));
    Call(Builtin::kObjectFreeze, {}, {array});
    heap.Verify();
    return lang::SnapshotRealm(realm, array);
  }

  GuestMemory memory;
  Heap heap{memory};
  NoUserCode host;
  EngineRealm realm{heap, host};
};

TEST_F(RealmTest, CollectionStressChangesNoResult) {
  const lang::Snapshot expected = BuildGraph({});
  for (const uint32_t every : {1, 2, 3})
    EXPECT_EQ(BuildGraph({.gc_every = every, .verify = true}), expected);
}

TEST_F(RealmTest, SnapshotsTellElementsApartButNotTheirStorage) {
  const auto snapshot = [&](uint32_t length, uint32_t hole, bool as_dictionary) {
    realm.Reset();
    const Value array = lang::NewArray(realm, std::vector(length, Value::Number(0.5)));
    realm.DeleteOwn(array, lang::PropertyKey::Index(hole));
    if (as_dictionary) NormalizeElements(heap, EngineRealm::Deref(array));
    return std::pair(lang::SnapshotRealm(realm, array), lang::SnapshotValues(realm, {&array, 1}));
  };
  // The longer array is more than a frame's snapshot takes.
  for (const uint32_t length : {5, 5000}) {
    for (const uint32_t hole : {0U, 2U, length - 1}) {
      EXPECT_EQ(snapshot(length, hole, false), snapshot(length, hole, true));
      const auto [whole, frame] = snapshot(length, hole, false);
      EXPECT_NE(whole, snapshot(length, 3, false).first);
      EXPECT_NE(frame, snapshot(length, 3, false).second);
    }
  }
}

TEST_F(RealmTest, NoLibraryObjectStartsDeprecatedOrChanged) {
  for (size_t index = 1; index < lang::kBuiltinCount; ++index) {
    const auto id = static_cast<Builtin>(index);
    EXPECT_FALSE(heap.MapOf(realm.builtin(id)).is_deprecated()) << lang::QualifiedName(id);
    EXPECT_FALSE(realm.MayHaveChanged(id)) << lang::QualifiedName(id);
    EXPECT_EQ(realm.FindBuiltin(realm.builtin(id)), id);
    EXPECT_EQ(realm.FindBuiltin(Tagged::FromBits(realm.builtin(id).bits() + 2)), std::nullopt);
  }
}

TEST_F(RealmTest, ChangesToTheLibraryAreSeenAndUndone) {
  const lang::Snapshot initial = lang::SnapshotRealm(realm, {});
  for (const lang::PropertyKey key : {lang::names::kConstructor, lang::PropertyKey::Index(0)}) {
    realm.PutOwn(realm.GetBuiltin(Builtin::kErrorPrototype), key,
                 lang::Property::Data(Value::Null(), lang::kHiddenData));
    EXPECT_NE(lang::SnapshotRealm(realm, {}), initial);
    realm.Reset();
    EXPECT_EQ(lang::SnapshotRealm(realm, {}), initial);
  }
}

TEST_F(RealmTest, DeadNamesAreReclaimedOnBothSides) {
  constexpr uint32_t kNames = 400'000;
  constexpr uint32_t kBytesPerName = 32;
  const Value object = lang::NewPlainObject(realm);
  realm.PutOwn(object, Key(u"kept"), lang::Property::Data(Value::Number(1)));
  for (uint32_t i = 0; i < kNames; ++i) {
    const lang::HandleScope scope(realm);
    const lang::PropertyKey key =
        Key(std::u16string{u'k', static_cast<char16_t>(i), static_cast<char16_t>(i >> 16U)});
    realm.PutOwn(object, key, lang::Property::Data(Value::Null()));
    realm.DeleteOwn(object, key);
  }
  EXPECT_LT(realm.names().size(), kNames / 2);
  EXPECT_LT(heap.names().region().size(), kNames / 2 * kBytesPerName);
  std::vector<lang::PropertyKey> keys;
  realm.OwnNames(object, keys);
  EXPECT_EQ(keys, std::vector{Key(u"kept")});
}

TEST_F(RealmTest, InternalValuesNeverReachSharedCode) {
  for (const Tagged value : {roots::kHole, roots::kEmptyFixedArray, Tagged::FromBits(0x1235)}) {
    EXPECT_THROW(realm.ToValue(value), EngineFailure);
  }
}

}  // namespace
}  // namespace crankcase::jit
