// The mutators, one to a file in mutators/. Each makes one edit and says
// whether it found a place for it.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "fuzz/mutate/mutation.h"

namespace crankcase::fuzz {

bool AddHook(Mutation& mutation);
bool AddInputs(Mutation& mutation);
bool AddPressure(Mutation& mutation);
bool AliasArguments(Mutation& mutation);
bool ApplyIdiom(Mutation& mutation);
bool BoundaryConstant(Mutation& mutation);
bool ChangeSettings(Mutation& mutation);
bool ExtractCall(Mutation& mutation);
bool InsertStatement(Mutation& mutation);
bool LateChange(Mutation& mutation);
bool ModernizeSyntax(Mutation& mutation);
bool Recompile(Mutation& mutation);
bool RemoveStatement(Mutation& mutation);
bool RepeatExpression(Mutation& mutation);
bool ReplaceOperand(Mutation& mutation);
bool ReplaceOperation(Mutation& mutation);
bool SiblingShape(Mutation& mutation);
bool SimplifyExpression(Mutation& mutation);
bool SpliceStatement(Mutation& mutation);
bool WrapStatement(Mutation& mutation);
bool WrongType(Mutation& mutation);

struct Mutator {
  std::string_view name;
  bool (*apply)(Mutation&);
  uint64_t weight;
  bool shrinks = false;
};

inline constexpr auto kMutators = std::to_array<Mutator>({
    {"add-hook", AddHook, 3},
    {"add-inputs", AddInputs, 8},
    {"add-pressure", AddPressure, 2},
    {"alias-arguments", AliasArguments, 3},
    {"apply-idiom", ApplyIdiom, 8},
    {"boundary-constant", BoundaryConstant, 10},
    {"change-settings", ChangeSettings, 4},
    {"extract-call", ExtractCall, 3},
    {"insert-statement", InsertStatement, 10},
    {"late-change", LateChange, 6},
    {"modernize-syntax", ModernizeSyntax, 3},
    {"recompile", Recompile, 3},
    {"remove-statement", RemoveStatement, 10, true},
    {"repeat-expression", RepeatExpression, 7},
    {"replace-operand", ReplaceOperand, 8},
    {"replace-operation", ReplaceOperation, 7},
    {"sibling-shape", SiblingShape, 6},
    {"simplify-expression", SimplifyExpression, 5, true},
    {"splice-statement", SpliceStatement, 3},
    {"wrap-statement", WrapStatement, 6},
    {"wrong-type", WrongType, 3},
});

}  // namespace crankcase::fuzz
