// Chooses the variables that rules ask for, and makes those that are missing.
// Each function gives the variable's path, or null if none can be had.
#pragma once

#include "fuzz/generate/builder.h"
#include "fuzz/generate/scope.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {

Variable NewVariable(const lang::Node* path, Type type);

// A visible variable, most likely a recent one.
lang::Node* OldVariable(Builder& builder, Type type);
// The same, or now and then a new parameter or global.
lang::Node* AnyVariable(Builder& builder, Type type);
// The same, to be assigned to.
lang::Node* AssignableVariable(Builder& builder, Type type);
// A new parameter if there is room for one: what the driver may pass an alias for.
lang::Node* AnotherVariable(Builder& builder, Type type);
// A global, new or old.
lang::Node* GlobalVariable(Builder& builder, Type type);
// A new global, which `$define_TYPE` defines in the prelude.
lang::Node* FreshGlobal(Builder& builder, Type type);
// The same, but AssignableVariable never picks it.
lang::Node* FixedGlobal(Builder& builder, Type type);

}  // namespace crankcase::fuzz
