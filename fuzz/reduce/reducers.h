// The reducers, one to a file. Each makes one sweep; reduce.cc repeats them.
#pragma once

#include "fuzz/reduce/reduction.h"

namespace crankcase::fuzz {

// Drops settings and "use strict", and makes stress independent of counting.
void SimplifySettings(Reduction& reduction);
// Drops runs of statements, cases, declarators, elements, members and arguments.
void DropItems(Reduction& reduction);
// Drops a variable, function or class together with each statement that names it.
void DropNames(Reduction& reduction);
// Replaces a statement by what it holds: a branch, a loop's body, a value.
void UnwrapStatements(Reduction& reduction);
// Replaces an expression by a part of it or by a small constant.
void SimplifyExpressions(Reduction& reduction);
// Shrinks numbers, and so shortens loops; shrinks strings.
void SimplifyLiterals(Reduction& reduction);
// Replaces a construct by its nearest ES5 form: `let` by `var`, a pattern by property loads.
void SimplifySyntax(Reduction& reduction);
// Replaces a variable by the one value that it is given.
void PropagateValues(Reduction& reduction);
// Drops a parameter from a function and its calls, keeping one of its values.
void DropParameters(Reduction& reduction);
// Replaces calls by the function's body.
void InlineCalls(Reduction& reduction);
// Gives short names in order of appearance.
void Rename(Reduction& reduction);

}  // namespace crankcase::fuzz
