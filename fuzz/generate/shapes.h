// A program's objects form one family: the same few properties, in the usual
// order or a near miss of it. Caches and folded accesses go wrong between
// shapes that are almost alike.
#pragma once

#include "fuzz/generate/builder.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {

// An object literal of the family.
lang::Node* ShapeLiteral(Builder& builder);

// Statements that give `object` the properties of a member of the family.
lang::Node* ShapeAssignments(Builder& builder, const lang::Node* object);

}  // namespace crankcase::fuzz
