#include "lang/syntax/node_kinds.h"

#include <array>
#include <cstddef>
#include <initializer_list>

namespace crankcase::lang {
namespace {

using enum NodeKind;

constexpr SlotInfo Evaluated(Slot slot) { return {slot, Category::kExpression}; }
constexpr SlotInfo Optional(Slot slot) { return {slot, Category::kOptionalExpression}; }
constexpr SlotInfo Fixed(Slot slot) { return {slot, Category::kFixed}; }

constexpr SlotInfo kArgumentList = {Slot::kArguments, Category::kArgument};
constexpr SlotInfo kStatementList = {Slot::kStatements, Category::kStatementListItem};
constexpr SlotInfo kStatementBody = {Slot::kBody, Category::kStatement};
constexpr SlotInfo kAssignedTarget = {Slot::kTarget, Category::kAssignmentTarget};
constexpr SlotInfo kPatternTarget = {Slot::kTarget, Category::kPatternPart};
constexpr SlotInfo kPropertyKey = {Slot::kKey, Category::kKey};

// Kinds without a row have no children.
consteval std::array<KindInfo, kNodeKindCount> BuildKindInfos() {
  std::array<KindInfo, kNodeKindCount> table;
  const auto row = [&table](std::initializer_list<NodeKind> kinds, const KindInfo& info) {
    for (const NodeKind kind : kinds) table[static_cast<size_t>(kind)] = info;
  };
  row({kTemplate}, {Fixed(Slot::kText), Fixed(Slot::kSpans)});
  row({kTaggedTemplate}, {Evaluated(Slot::kCallee), Fixed(Slot::kQuasi)});
  row({kArray}, {{Slot::kElements, Category::kElement}});
  row({kObject, kObjectPattern}, {Fixed(Slot::kMembers)});
  row({kFunction, kArrow, kFunctionDeclaration}, {Fixed(Slot::kParameters), Fixed(Slot::kBody)});
  row({kClass, kClassDeclaration}, {Optional(Slot::kSuperclass), Fixed(Slot::kMembers)});
  row({kMember, kPrivateMember, kPrivateIn}, {Evaluated(Slot::kObject)});
  row({kIndex}, {Evaluated(Slot::kObject), Evaluated(Slot::kKey)});
  row({kSuperMember}, {Evaluated(Slot::kKey)});
  row({kCall, kNew}, {Evaluated(Slot::kCallee), kArgumentList});
  row({kSuperCall, kNative}, {kArgumentList});
  row({kImport}, {Evaluated(Slot::kSpecifier), Optional(Slot::kOptions)});
  row({kOptionalChain}, {Fixed(Slot::kExpression)});
  row({kYield, kReturn}, {Optional(Slot::kValue)});
  row({kYieldAll, kAwait, kThrow, kSpread}, {Evaluated(Slot::kValue)});
  row({kUnary}, {Evaluated(Slot::kOperand)});
  row({kPrefix, kPostfix}, {kAssignedTarget});
  row({kBinary}, {Evaluated(Slot::kLeft), Evaluated(Slot::kRight)});
  row({kConditional},
      {Evaluated(Slot::kTest), Evaluated(Slot::kConsequent), Evaluated(Slot::kAlternate)});
  row({kAssign}, {kAssignedTarget, Evaluated(Slot::kValue)});
  row({kSequence}, {Evaluated(Slot::kElements)});

  row({kExpression, kComputedKey}, {Evaluated(Slot::kExpression)});
  row({kVar, kLet, kConst}, {Fixed(Slot::kDeclarators)});
  row({kProgram, kBlock}, {kStatementList});
  row({kIf}, {Evaluated(Slot::kTest),
              {Slot::kConsequent, Category::kStatement},
              {Slot::kAlternate, Category::kStatement}});
  row({kFor}, {{Slot::kInit, Category::kForInit},
               Optional(Slot::kTest),
               Optional(Slot::kUpdate),
               kStatementBody});
  row({kForIn, kForOf},
      {{Slot::kTarget, Category::kForTarget}, Evaluated(Slot::kObject), kStatementBody});
  row({kWhile}, {Evaluated(Slot::kTest), kStatementBody});
  row({kDoWhile}, {kStatementBody, Evaluated(Slot::kTest)});
  row({kTry}, {Fixed(Slot::kBody), Fixed(Slot::kHandler), Fixed(Slot::kFinalizer)});
  row({kSwitch}, {Evaluated(Slot::kValue), Fixed(Slot::kCases)});
  row({kLabeled}, {kStatementBody});
  row({kWith}, {Evaluated(Slot::kObject), kStatementBody});

  row({kArrayPattern}, {{Slot::kElements, Category::kPatternPart}});
  row({kPatternProperty}, {kPropertyKey, kPatternTarget});
  row({kDefault}, {kPatternTarget, Evaluated(Slot::kValue)});
  row({kRest}, {kPatternTarget});

  row({kProperty}, {kPropertyKey, Evaluated(Slot::kValue)});
  row({kMethod, kGetter, kSetter}, {kPropertyKey, Fixed(Slot::kValue)});
  row({kField}, {kPropertyKey, Optional(Slot::kValue)});
  row({kStaticBlock}, {Fixed(Slot::kBody)});

  row({kParameters}, {{Slot::kElements, Category::kBinding}});
  row({kDeclarator}, {{Slot::kTarget, Category::kBinding}, Optional(Slot::kValue)});
  row({kTemplateSpan}, {Evaluated(Slot::kExpression), Fixed(Slot::kText)});
  row({kCatch}, {{Slot::kTarget, Category::kBinding}, Fixed(Slot::kBody)});
  row({kCase}, {Optional(Slot::kTest), kStatementList});
  return table;
}

}  // namespace

constinit const std::array<KindInfo, kNodeKindCount> kKindInfos = BuildKindInfos();

}  // namespace crankcase::lang
