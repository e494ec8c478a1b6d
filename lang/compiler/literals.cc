#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "lang/bytecode/bytecode.h"
#include "lang/compiler/constant_pool.h"
#include "lang/compiler/function_compiler.h"
#include "lang/compiler/scopes.h"
#include "lang/syntax/ast.h"
#include "lang/text/numbers.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {

namespace {

constexpr size_t kMaxArrayWindow = 32;  // The bits of CreateArray's hole mask.

// `key` is a kString, kNumber or kPrivateName.
std::u16string GetKeyText(const Node* key) {
  if (key->kind == NodeKind::kString) return std::u16string(key->string);
  return ToUtf16(key->kind == NodeKind::kNumber ? NumberToString(key->number) : key->name);
}

// Whether the key is converted to a string or symbol at run time.
bool IsDynamicKey(const Node* key) {
  return key->kind == NodeKind::kComputedKey || key->kind == NodeKind::kBigInt;
}

// Whether DefineField can define `member` of an object literal, or a class field.
bool IsNamedDataProperty(const Node* member) {
  if (member->kind != NodeKind::kProperty && member->kind != NodeKind::kMethod &&
      member->kind != NodeKind::kField) {
    return false;
  }
  const Node* key = member->key();
  return key->kind == NodeKind::kString && !SetsPrototype(member) && !AsArrayIndex(key->string);
}

std::u16string_view GetFunctionNamePrefix(const Node* member) {
  if (member->kind == NodeKind::kGetter) return u"get ";
  return member->kind == NodeKind::kSetter ? u"set " : u"";
}

}  // namespace

int32_t FunctionCompiler::EvaluateLiteral(const Node* node, int32_t hint) {
  switch (node->kind) {
    case NodeKind::kNumber:
      return constants_.Number(node->number);
    case NodeKind::kString:
      return constants_.String(node->string);
    case NodeKind::kBigInt:
      code_.set_position(node->position);
      return CallRuntime(RuntimeFunction::kCreateBigInt, {constants_.String(ToUtf16(node->name))},
                         hint);
    case NodeKind::kTrue:
      return kTrueOperand;
    case NodeKind::kFalse:
      return kFalseOperand;
    default:
      return kNullOperand;
  }
}

// `elements` are those of the array literal `node`, or the arguments of the call `node`.
int32_t FunctionCompiler::EvaluateArray(const Node* node, std::span<Node* const> elements,
                                        int32_t hint) {
  const size_t indexed_count =
      std::ranges::find(elements, NodeKind::kSpread, &Node::kind) - elements.begin();
  const size_t count = std::min(indexed_count, kMaxArrayWindow);
  uint32_t holes = 0;
  for (size_t i = 0; i < count; ++i) holes |= elements[i]->empty() ? 1U << i : 0;
  const int32_t first = EvaluateWindow(elements.first(count));
  code_.set_position(node->position);
  const int32_t array = code_.Emit(
      Opcode::kCreateArray, AllocateResult(first, count == elements.size() ? hint : kNoRegister),
      static_cast<int32_t>(holes), first, static_cast<int32_t>(count));
  if (count < indexed_count) DefineElements(array, elements.first(indexed_count), count);

  const int32_t top = code_.top();
  for (const Node* element : elements.subspan(indexed_count)) {
    if (element->empty()) {
      CallRuntimeForEffect(RuntimeFunction::kAppendHole, {array});
      continue;
    }
    const bool is_spread = element->kind == NodeKind::kSpread;
    const int32_t value = Evaluate(is_spread ? element->value() : element);
    code_.set_position(element->position);
    CallRuntime(is_spread ? RuntimeFunction::kAppendSpread : RuntimeFunction::kAppendElement,
                {array, value});
    code_.Release(top);
  }
  return array;
}

// Defines runs of elements, so that a long literal takes about one instruction for each element.
void FunctionCompiler::DefineElements(int32_t array, std::span<Node* const> elements,
                                      size_t first_index) {
  const int32_t top = code_.top();
  for (size_t i = first_index; i < elements.size();) {
    const std::span<Node* const> next =
        elements.subspan(i, std::min(kMaxArrayWindow, elements.size() - i));
    const std::span<Node* const> run(next.begin(), std::ranges::find_if(next, &Node::empty));
    if (!run.empty()) {
      code_.Move(code_.NewTemporaries(), array);
      code_.Move(code_.NewTemporaries(), constants_.Number(static_cast<double>(i)));
      EvaluateWindow(run);
      code_.CallRuntime(top, RuntimeFunction::kDefineElement, top,
                        static_cast<int32_t>(run.size()) + 2);
      code_.Release(top);
    }
    i += std::max<size_t>(run.size(), 1);
  }
  if (elements.back()->empty()) {
    code_.EmitEffect(Opcode::kStoreNamed, array, constants_.Name("length"),
                     constants_.Number(static_cast<double>(elements.size())));
  }
}

int32_t FunctionCompiler::EvaluateObject(const Node* node, int32_t hint) {
  const std::span<Node* const> members = node->members();
  code_.set_position(node->position);
  const int32_t object =
      code_.Emit(Opcode::kCreateObject,
                 members.empty() ? AllocateResult(code_.top(), hint) : AllocateScratch(hint),
                 static_cast<int32_t>(std::ranges::count_if(members, IsNamedDataProperty)));
  const int32_t outer_top = code_.top();
  const Scope* scope = tree_.GetScope(node);
  EnterScope(scope);
  if (scope != nullptr) StoreVariable(scope->home_object, object);
  const int32_t top = code_.top();
  for (const Node* member : members) {
    if (member->kind == NodeKind::kSpread || SetsPrototype(member)) {
      const int32_t value = Evaluate(member->value());
      code_.set_position(member->position);
      CallRuntime(member->kind == NodeKind::kSpread ? RuntimeFunction::kCopyDataProperties
                                                    : RuntimeFunction::kSetLiteralPrototype,
                  {object, value});
    } else {
      DefineProperty(object, member, EvaluateKey(member->key(), object), true);
    }
    code_.Release(top);
  }
  LeaveScope(scope);
  code_.Release(outer_top);
  return object;
}

// Gives a constant or a temporary that holds a primitive. `object` is a register that is neither
// null nor undefined.
int32_t FunctionCompiler::EvaluateKey(const Node* key, int32_t object) {
  if (key->kind != NodeKind::kComputedKey) return Evaluate(key);
  const int32_t top = code_.top();
  const int32_t value = ToRegister(Evaluate(key->expression()));
  code_.set_position(key->position);
  return code_.Emit(Opcode::kToKey, AllocateResult(top, kNoRegister), object, value);
}

// Evaluates the value of `member` and defines it on `object`. `key` is its evaluated key.
void FunctionCompiler::DefineProperty(int32_t object, const Node* member, int32_t key,
                                      bool is_enumerable) {
  const int32_t value = EvaluateMemberValue(member, key);
  code_.set_position(member->position);
  if (is_enumerable && IsNamedDataProperty(member)) {
    code_.EmitEffect(Opcode::kDefineField, object, ConstantIndex(key), value);
    return;
  }
  RuntimeFunction define = RuntimeFunction::kDefineValue;
  if (member->kind == NodeKind::kGetter) define = RuntimeFunction::kDefineGetter;
  if (member->kind == NodeKind::kSetter) define = RuntimeFunction::kDefineSetter;
  CallRuntimeForEffect(define, {object, key, value, is_enumerable ? kTrueOperand : kFalseOperand});
}

Function* FunctionCompiler::FindAnonymousFunction(const Node* value) {
  if (!value->name.empty()) return nullptr;
  if (IsFunction(value->kind)) return &program_.functions[tree_.GetFunction(value)->id];
  if (IsClass(value->kind)) return &program_.functions[tree_.GetClass(value)->constructor->id];
  return nullptr;
}

// Names `value` after the assignment target or binding `target`, if the language does.
void FunctionCompiler::InferName(const Node* target, const Node* value) {
  if (target->kind != NodeKind::kIdentifier || target->parenthesized) return;
  if (Function* function = FindAnonymousFunction(value)) function->name = ToUtf16(target->name);
}

// Names an anonymous function after the member's key, of which `key` is the value.
int32_t FunctionCompiler::EvaluateMemberValue(const Node* member, int32_t key) {
  const Node* value = member->value();
  Function* function = FindAnonymousFunction(value);
  if (function == nullptr) return Evaluate(value);
  const std::u16string_view prefix = GetFunctionNamePrefix(member);
  if (!IsDynamicKey(member->key())) {
    function->name = std::u16string(prefix) + GetKeyText(member->key());
    return Evaluate(value);
  }
  if (IsClass(value->kind)) return EvaluateClass(value, kNoRegister, key);
  const int32_t closure = Evaluate(value);
  CallRuntimeForEffect(RuntimeFunction::kSetFunctionName,
                       {closure, key, constants_.String(prefix)});
  return closure;
}

int32_t FunctionCompiler::EvaluateTemplate(const Node* node) {
  const int32_t top = code_.top();
  const std::u16string_view head = node->text()->string;
  int32_t result = constants_.String(head);
  bool is_empty = head.empty();
  for (const Node* span : node->spans()) {
    const int32_t part_top = code_.top();
    const int32_t value = ToRegister(Evaluate(span->expression()));
    code_.set_position(span->expression()->position);
    const int32_t part =
        code_.Emit(Opcode::kToString, AllocateResult(part_top, kNoRegister), value);
    result = std::exchange(is_empty, false)
                 ? part
                 : code_.Emit(Opcode::kAdd, AllocateResult(top, kNoRegister), result, part);
    if (const std::u16string_view text = span->text()->string; !text.empty()) {
      code_.Emit(Opcode::kAdd, result, result, constants_.String(text));
    }
  }
  return result;
}

// The script creates the objects of all its tagged templates before its first statement.
void FunctionCompiler::CreateTemplateObject(const Node* node) {
  code_.set_position(node->position);
  const int32_t cooked = code_.Emit(Opcode::kCreateArray, code_.NewTemporaries());
  const int32_t raw = code_.Emit(Opcode::kCreateArray, code_.NewTemporaries());
  const auto append = [&](const Node* text) {
    CallRuntimeForEffect(
        RuntimeFunction::kAppendElement,
        {cooked, text->invalid_escape ? kUndefinedOperand : constants_.String(text->string)});
    CallRuntimeForEffect(RuntimeFunction::kAppendElement,
                         {raw, constants_.String(ToUtf16(text->name))});
  };
  append(node->quasi()->text());
  for (const Node* span : node->quasi()->spans()) append(span->text());
  StoreVariable(tree_.GetReference(node).variable,
                code_.CallRuntime(cooked, RuntimeFunction::kCreateTemplateObject, cooked, 2));
  code_.Release(cooked);
}

}  // namespace crankcase::lang
