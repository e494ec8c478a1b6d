#include "lang/operations/globals.h"

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/errors.h"
#include "lang/operations/generators.h"

namespace crankcase::lang {

namespace {

struct Lexical {
  Value context;
  uint32_t slot = 0;
  bool is_const = false;
};

bool HasLexical(Realm& realm, PropertyKey name) {
  return realm.GetOwn(realm.GetBuiltin(Builtin::kGlobalLexicals), name).has_value();
}

// A ReferenceError if the variable is in its dead zone.
Lexical FindInitializedLexical(Realm& realm, PropertyKey name) {
  const Value entry = GetProperty(realm, realm.GetBuiltin(Builtin::kGlobalLexicals), name);
  const auto part = [&](uint32_t i) { return GetProperty(realm, entry, PropertyKey::Index(i)); };
  const Lexical lexical = {part(0), static_cast<uint32_t>(part(1).number()), part(2).boolean()};
  if (realm.ContextSlot(lexical.context, lexical.slot).IsUninitialized()) {
    ThrowUninitialized(realm, name);
  }
  return lexical;
}

[[noreturn]] void ThrowRedeclaration(Realm& realm, PropertyKey name) {
  ThrowError(realm, Builtin::kSyntaxError,
             "Identifier '" + DescribeKey(realm, name) + "' has already been declared");
}

bool CanDeclare(Realm& realm, Value global, PropertyKey name, bool is_function) {
  const std::optional<Property> existing = realm.GetOwn(global, name);
  if (!existing) return realm.IsExtensible(global);
  return !is_function || existing->configurable() ||
         (existing->writable() && existing->enumerable());
}

// The names and slots of the program's lexical declarations, none of which conflicts.
std::vector<std::pair<PropertyKey, uint32_t>> CheckLexicals(Realm& realm, const Program& program) {
  std::vector<std::pair<PropertyKey, uint32_t>> named;
  for (uint32_t slot = 0; slot < program.lexicals.size(); ++slot) {
    if (program.lexicals[slot].name < 0) continue;
    const PropertyKey name =
        realm.KeyOfString(realm.NewString(program.name(program.lexicals[slot].name)));
    const std::optional<Property> global = realm.GetOwn(realm.GetBuiltin(Builtin::kGlobal), name);
    if (HasLexical(realm, name) || (global && !global->configurable())) {
      ThrowRedeclaration(realm, name);
    }
    named.emplace_back(name, slot);
  }
  return named;
}

}  // namespace

void DeclareGlobals(Realm& realm, const Program& program, Value script_context,
                    const std::function<Value(const Function&)>& new_closure) {
  const Value global = realm.GetBuiltin(Builtin::kGlobal);
  const auto lexicals = CheckLexicals(realm, program);
  std::vector<std::pair<PropertyKey, int32_t>> globals;
  for (const GlobalDeclaration& declaration : program.globals) {
    const HandleScope scope(realm);
    const PropertyKey name = realm.names().Intern(program.name(declaration.name));
    const bool conflicts = HasLexical(realm, name);
    if (!conflicts && CanDeclare(realm, global, name, declaration.function >= 0)) {
      globals.emplace_back(name, declaration.function);
    } else if (!declaration.is_optional) {
      if (conflicts) ThrowRedeclaration(realm, name);
      ThrowTypeError(realm, "Cannot declare global '" + DescribeKey(realm, name) + "'");
    }
  }
  for (const auto& [name, id] : globals) {
    const HandleScope scope(realm);
    if (id < 0 && realm.GetOwn(global, name)) continue;
    const Value value = id < 0 ? Value() : new_closure(program.functions[id]);
    if (id >= 0 && program.functions[id].kind == FunctionKind::kGenerator) {
      InitializeGeneratorFunction(realm, value);
    }
    realm.PutOwn(global, name, Property::Data(value, kWritable | kEnumerable));
  }
  for (const auto& [name, slot] : lexicals) {
    const HandleScope scope(realm);
    const std::array entry = {script_context, Value::Number(slot),
                              Value::Boolean(program.lexicals[slot].is_const)};
    realm.PutOwn(realm.GetBuiltin(Builtin::kGlobalLexicals), name,
                 Property::Data(NewArray(realm, entry)));
  }
}

Value LoadGlobalLexical(Realm& realm, PropertyKey name, bool under_typeof) {
  if (!HasLexical(realm, name)) return LoadGlobal(realm, name, under_typeof);
  const Lexical lexical = FindInitializedLexical(realm, name);
  return realm.ContextSlot(lexical.context, lexical.slot);
}

void StoreGlobalLexical(Realm& realm, PropertyKey name, Value value, bool strict) {
  if (!HasLexical(realm, name)) return StoreGlobal(realm, name, value, strict);
  const Lexical lexical = FindInitializedLexical(realm, name);
  if (lexical.is_const) ThrowTypeError(realm, "Assignment to constant variable.");
  realm.SetContextSlot(lexical.context, lexical.slot, value);
}

}  // namespace crankcase::lang
