#include "lang/operations/classes.h"

#include <string>

#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/operators.h"

namespace crankcase::lang {

namespace {

Property FindPrivate(Realm& realm, Value base, PropertyKey name) {
  const std::optional<Property> member = base.IsObject() ? realm.GetOwn(base, name) : std::nullopt;
  if (!member) {
    ThrowTypeError(realm, "Cannot access private member " + DescribeKey(realm, name) + " of " +
                              DescribeValue(realm, base) + ", whose class did not declare it");
  }
  return *member;
}

Value GetParentPrototype(Realm& realm, Value heritage) {
  if (heritage.IsNull()) return heritage;
  const auto reject = [&](const char* complaint) {
    ThrowTypeError(realm, "Class extends value " + DescribeValue(realm, heritage) + complaint);
  };
  if (!IsConstructor(realm, heritage)) reject(" is not a constructor or null");
  const Value prototype = GetProperty(realm, heritage, names::kPrototype);
  if (!prototype.IsObject() && !prototype.IsNull()) reject(" does not have a valid prototype");
  return prototype;
}

}  // namespace

Value InitializeClass(Realm& realm, Value constructor, std::optional<Value> heritage) {
  const Value prototype = GetProperty(realm, constructor, names::kPrototype);
  if (heritage) {
    realm.SetPrototype(prototype, GetParentPrototype(realm, *heritage));
    if (heritage->IsObject()) realm.SetPrototype(constructor, *heritage);
  }
  realm.PutOwn(constructor, names::kPrototype, Property::Data(prototype, 0));
  return prototype;
}

void SetFunctionName(Realm& realm, Value closure, PropertyKey key, Value prefix) {
  std::u16string name = ToText(realm, prefix);
  if (!key.is_symbol() || key.is_private()) {
    name += realm.names().Spell(key);
  } else if (const auto description = realm.names().GetDescription(key)) {
    name.append(u"[").append(*description).append(u"]");
  }
  CheckStringLength(realm, name.size());
  realm.PutOwn(closure, names::kName, Property::Data(realm.NewString(name), kConfigurable));
}

void DefinePrivate(Realm& realm, Value object, PropertyKey name, const Property& member) {
  if (realm.GetOwn(object, name)) {
    ThrowTypeError(realm, "Cannot initialize " + DescribeKey(realm, name) + " twice on one object");
  }
  realm.PutOwn(object, name, member);
}

Value LoadPrivate(Realm& realm, Value base, PropertyKey name) {
  const Property member = FindPrivate(realm, base, name);
  if (!member.is_accessor()) return member.value;
  if (member.getter().IsUndefined()) {
    ThrowTypeError(realm, "'" + DescribeKey(realm, name) + "' was defined without a getter");
  }
  return Call(realm, member.getter(), base, {});
}

void StorePrivate(Realm& realm, Value base, PropertyKey name, Value value) {
  const Property member = FindPrivate(realm, base, name);
  if (member.writable()) {
    realm.PutOwn(base, name, Property::Data(value, member.attributes));
  } else if (member.setter.IsUndefined()) {
    ThrowTypeError(realm, "Private member '" + DescribeKey(realm, name) + "' is not writable");
  } else {
    Call(realm, member.setter, base, {&value, 1});
  }
}

}  // namespace crankcase::lang
