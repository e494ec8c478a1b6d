// The operations of CallRuntime, which have no feedback and no fast path. Any may throw, run user
// code or change any object. The result is undefined unless one is given. A `key` is any value, and
// is converted to a property key.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace crankcase::lang {

// clang-format off
#define CRANKCASE_RUNTIME_FUNCTIONS(V)                                                             \
  V(InstanceOf)            /* (value, constructor) -> boolean */                                   \
  V(In)                    /* (key, object) -> boolean */                                          \
  V(DeleteProperty)        /* (base, key) -> boolean */                                            \
  V(DeleteGlobal)          /* (name) -> boolean; sloppy code only */                               \
  V(ToPropertyKey)         /* (key) -> a string or a symbol */                                     \
  V(CreateBigInt)          /* (a literal without `n` and separators, as a string) -> BigInt */     \
  V(CreateTypeError)       /* (message) -> an error to throw */                                    \
  V(CreateReferenceError)  /* (message) -> an error to throw */                                    \
  V(CreateTemplateObject)  /* (array of cooked strings, array of raw strings) -> the first */      \
  /* Parts of literals and classes. The properties are configurable. */                            \
  V(DefineElement)         /* (array, first index as a number, values...) */                       \
  V(DefineValue)           /* (object, key, value, is enumerable); writable */                     \
  V(DefineGetter)          /* (object, key, closure, is enumerable) */                             \
  V(DefineSetter)          /* (object, key, closure, is enumerable) */                             \
  V(SetLiteralPrototype)   /* (literal, value); ignores all but objects and null */                \
  V(CopyDataProperties)    /* (target, source, excluded keys...); a nullish source is empty */     \
  V(AppendElement)         /* (array, value) */                                                    \
  V(AppendHole)            /* (array) */                                                           \
  V(AppendSpread)          /* (array, iterable) */                                                 \
  V(SetFunctionName)       /* (closure, key, prefix such as "get " or "") */                       \
  /* (constructor closure) or (constructor closure, value of `extends`) -> its prototype object */ \
  V(InitializeClass)                                                                               \
  /* Private names. Methods and accessors are added to each object, as fields are. */              \
  V(CreatePrivateName)     /* (description with `#`) -> a private symbol */                        \
  V(DefinePrivateField)    /* (object, private name, value) */                                     \
  V(DefinePrivateMethod)   /* (object, private name, closure) */                                   \
  V(DefinePrivateAccessor) /* (object, private name, getter or undefined, setter or undefined) */  \
  V(LoadPrivate)           /* (base, private name) -> value */                                     \
  V(StorePrivate)          /* (base, private name, value) */                                       \
  V(HasPrivate)            /* (object, private name) -> boolean */                                 \
  /* Calls and `super`. A base is an object or null. */                                            \
  V(CallWithArray)         /* (callee, this, array of arguments) -> result */                      \
  V(ConstructWithArray)    /* (callee, new.target, array of arguments) -> object */                \
  V(LoadSuperKeyed)        /* (base, key, receiver) -> value */                                    \
  V(StoreSuperKeyed)       /* (base, key, receiver, value) */                                      \
  /* (value) -> a fresh array of the strings to visit; empty for null and undefined */             \
  V(ForInKeys)                                                                                     \
  V(ForInHas)              /* (value, key) -> whether ToObject(value) still has the key */         \
  /* Generators: see FunctionKind::kGenerator. */                                                  \
  V(InitializeGeneratorFunction) /* (a fresh closure of FunctionKind::kGenerator) */               \
  V(CreateGenerator)       /* (generator function, closure of its body) -> generator */            \
  V(SuspendGenerator)      /* (generator) */                                                       \
  /* A name that another script of the run declares with let, const or class. Until that script */ \
  /* starts, these act as LoadGlobal and StoreGlobal do. */                                        \
  V(LoadGlobalLexical)     /* (name, is under typeof) -> value */                                  \
  V(StoreGlobalLexical)    /* (name, value) */
// clang-format on

enum class RuntimeFunction : uint8_t {
#define CRANKCASE_ROW(name) k##name,
  CRANKCASE_RUNTIME_FUNCTIONS(CRANKCASE_ROW)
#undef CRANKCASE_ROW
};

inline constexpr auto kRuntimeFunctionNames = std::to_array<std::string_view>({
#define CRANKCASE_ROW(name) #name,
    CRANKCASE_RUNTIME_FUNCTIONS(CRANKCASE_ROW)
#undef CRANKCASE_ROW
});

}  // namespace crankcase::lang
