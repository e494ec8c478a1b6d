// The kinds of syntax tree nodes, and one table row for each that names its children and says
// what may be stored in them. A node has up to four fixed slots, followed by at most one list.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace crankcase::lang {

// Each comment lists the fields of Node that the kind uses, then its [children] by accessor.
// `name?` is a slot that may hold kEmpty, and `name...` is the list.
enum class NodeKind : uint8_t {
  // Expressions.
  kNumber,  // number. The printer takes any double; the parser gives none < 0.
  kString,  // string
  kBigInt,  // name: the digits and any 0x, 0o or 0b prefix, without separators and the `n`
  kTrue,
  kFalse,
  kNull,
  kRegExp,  // string: the pattern; name: the flags
  kThis,
  kNewTarget,
  kIdentifier,      // name. Also a binding in a declaration, a parameter list or a pattern.
  kTemplate,        // [text, spans...]: the kTemplateText before the first `${`, and kTemplateSpans
  kTaggedTemplate,  // [callee, quasi]: quasi is a kTemplate
  kArray,           // [elements...]: expressions, kSpread, and kEmpty for a hole
  kObject,          // [members...]: kProperty, kMethod, kGetter, kSetter, kSpread
  kFunction,        // name (may be empty), strict, is_async, is_generator, [parameters, body]
  kArrow,           // strict, is_async, concise, [parameters, body]: body is always a kBlock
  kClass,           // name (may be empty), [superclass?, members...]: kMethod to kStaticBlock
  kMember,          // name, optional, [object]
  kPrivateMember,   // name (with its `#`), optional, [object]
  kIndex,           // optional, [object, key]
  kSuperMember,     // [key]: any expression; `super.x` has the kString "x"
  kCall,            // optional, [callee, arguments...]: expressions and kSpread
  kNew,             // [callee, arguments...]
  kSuperCall,       // [arguments...]
  kImport,          // [specifier, options?]
  kNative,          // native, name (without the `%`), [arguments...]
  // [expression]: what an `optional` link below it skips to the end of. The links are kMember,
  // kPrivateMember, kIndex and kCall. In `(a?.b).c` the object of `.c` is a kOptionalChain.
  kOptionalChain,
  kPrivateIn,    // name (with its `#`), [object]: `#x in object`
  kYield,        // [value?]
  kYieldAll,     // [value]: `yield*`
  kAwait,        // [value]
  kUnary,        // op, [operand]
  kPrefix,       // op, [target]
  kPostfix,      // op, [target]
  kBinary,       // op (&&, || and ?? too), [left, right]
  kConditional,  // [test, consequent, alternate]
  // op (kNone for `=`; arithmetic or logical otherwise), [target, value]. Only `=` has patterns.
  // In sloppy code the target of all but a logical assignment may be a kCall.
  kAssign,
  kSequence,  // [elements...], at least two

  // Statements.
  kEmpty,
  kExpression,           // [expression]
  kVar,                  // [declarators...], at least one
  kLet,                  // [declarators...], at least one
  kConst,                // [declarators...], at least one
  kFunctionDeclaration,  // As kFunction. `if (x) function f() {}` gets a kBlock; labels are
                         // dropped.
  kClassDeclaration,     // As kClass.
  kBlock,                // [statements...]
  kIf,                   // [test, consequent, alternate?]
  kFor,                  // [init?, test?, update?, body]: init is a declaration or an expression
  kForIn,                // [target, object, body]: target may be a declaration of one declarator
  kForOf,                // is_async (`for await`), [target, object, body]
  kWhile,                // [test, body]
  kDoWhile,              // [body, test]
  kContinue,             // name (the label, may be empty)
  kBreak,                // name (the label, may be empty)
  kReturn,               // [value?]
  kThrow,                // [value]
  kTry,                  // [body, handler?, finalizer?]: kBlock, kCatch, kBlock
  kSwitch,               // [value, cases...]
  kLabeled,              // name, [body]
  kWith,                 // [object, body]
  kDebugger,

  // Patterns. Under a declaration, kParameters or kCatch they bind, and their leaves are
  // kIdentifier. Elsewhere they assign, and a leaf may be any property reference too.
  kArrayPattern,     // [elements...]: targets, kDefault, kEmpty for a hole, and kRest last
  kObjectPattern,    // [members...]: kPatternProperty, and kRest last
  kPatternProperty,  // shorthand, [key, target]: target may be a kDefault
  kDefault,          // [target, value]
  kRest,             // [target]

  // Members of object literals and classes. A key is a kString, kNumber, kBigInt, kComputedKey or
  // (in a class) kPrivateName. The value of a method or an accessor is a kFunction without a name.
  kProperty,     // shorthand, [key, value]
  kMethod,       // is_static, [key, value]. A class's constructor too: see FindConstructor.
  kGetter,       // is_static, [key, value]
  kSetter,       // is_static, [key, value]
  kField,        // is_static, [key, value?]
  kStaticBlock,  // [body]
  kComputedKey,  // [expression]
  kPrivateName,  // name (with its `#`)

  // Other parts.
  kProgram,       // strict, [statements...]
  kParameters,    // [elements...]: bindings, kDefault, and kRest last
  kDeclarator,    // [target, value?]
  kSpread,        // [value]
  kTemplateSpan,  // [expression, text]: `${expression}` and the kTemplateText after it
  kTemplateText,  // string: cooked, unless invalid_escape; name: raw
  kCatch,         // [target?, body]
  kCase,          // [test?, statements...]: kEmpty for `default`
};
inline constexpr size_t kNodeKindCount = static_cast<size_t>(NodeKind::kCase) + 1;

constexpr bool IsExpression(NodeKind kind) { return kind <= NodeKind::kSequence; }
constexpr bool IsStatement(NodeKind kind) {
  return kind >= NodeKind::kEmpty && kind <= NodeKind::kDebugger;
}
// A primitive value.
constexpr bool IsLiteral(NodeKind kind) { return kind <= NodeKind::kNull; }
constexpr bool IsFunction(NodeKind kind) {
  return kind == NodeKind::kFunction || kind == NodeKind::kArrow ||
         kind == NodeKind::kFunctionDeclaration;
}
constexpr bool IsClass(NodeKind kind) {
  return kind == NodeKind::kClass || kind == NodeKind::kClassDeclaration;
}
constexpr bool IsLoop(NodeKind kind) {
  return kind >= NodeKind::kFor && kind <= NodeKind::kDoWhile;
}
constexpr bool IsVariableDeclaration(NodeKind kind) {
  return kind >= NodeKind::kVar && kind <= NodeKind::kConst;
}
constexpr bool IsPattern(NodeKind kind) {
  return kind == NodeKind::kArrayPattern || kind == NodeKind::kObjectPattern;
}
constexpr bool IsPropertyReference(NodeKind kind) {
  return kind >= NodeKind::kMember && kind <= NodeKind::kSuperMember;
}
// A member whose value is a function with a home object.
constexpr bool IsMethodOrAccessor(NodeKind kind) {
  return kind >= NodeKind::kMethod && kind <= NodeKind::kSetter;
}

// The name of a fixed slot, or of the list. Node has an accessor for each.
enum class Slot : uint8_t {
  kAlternate,
  kBody,
  kCallee,
  kConsequent,
  kExpression,
  kFinalizer,
  kHandler,
  kInit,
  kKey,
  kLeft,
  kObject,
  kOperand,
  kOptions,
  kParameters,
  kQuasi,
  kRight,
  kSpecifier,
  kSuperclass,
  kTarget,
  kTest,
  kText,
  kUpdate,
  kValue,
  // Lists.
  kArguments,
  kCases,
  kDeclarators,
  kElements,
  kMembers,
  kSpans,
  kStatements,
};
inline constexpr size_t kSlotCount = static_cast<size_t>(Slot::kStatements) + 1;

// What may be stored in a slot, or in each item of a list.
enum class Category : uint8_t {
  kExpression,
  kOptionalExpression,  // Or kEmpty.
  kArgument,            // An expression or kSpread.
  kElement,             // An expression, kSpread or kEmpty.
  kStatement,           // Not a let, const, class or function declaration.
  kStatementListItem,   // Any statement.
  kAssignmentTarget,    // An identifier, a property reference or, for `=`, a pattern.
  kBinding,             // An identifier or a pattern that declares.
  kPatternPart,         // A binding or an assignment target, as the enclosing pattern is.
  kForInit,             // A variable declaration, an expression or kEmpty.
  kForTarget,           // A variable declaration or an assignment target.
  kKey,
  kFixed,  // Only the kinds that the comment on the parent's kind lists.
};

struct SlotInfo {
  Slot slot;
  Category category;
};

struct KindInfo {
  constexpr KindInfo() { indices.fill(-1); }
  constexpr KindInfo(std::initializer_list<SlotInfo> slots) : KindInfo() {
    for (const SlotInfo& info : slots) {
      indices[static_cast<size_t>(info.slot)] = static_cast<int8_t>(fixed_count);
      categories[fixed_count] = info.category;
      has_list = info.slot >= Slot::kArguments;
      if (!has_list) ++fixed_count;
    }
  }

  // By Slot: its index in Node::children (of the first item, for a list), or -1.
  std::array<int8_t, kSlotCount> indices{};
  // By index. The list's category is at `fixed_count`.
  std::array<Category, 4> categories{};
  uint8_t fixed_count = 0;
  bool has_list = false;
};

extern const std::array<KindInfo, kNodeKindCount> kKindInfos;

inline const KindInfo& GetKindInfo(NodeKind kind) { return kKindInfos[static_cast<size_t>(kind)]; }

}  // namespace crankcase::lang
