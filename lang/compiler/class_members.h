// Classifies the members of a class by the code that evaluates them.
#pragma once

#include "lang/syntax/ast.h"

namespace crankcase::lang {

inline bool IsPrivateMethodOrAccessor(const Node* member) {
  return IsMethodOrAccessor(member->kind) && member->key()->kind == NodeKind::kPrivateName;
}

// Whether the class's static initializer (if `is_static`) or its instance initializer evaluates
// `member`.
inline bool BelongsToInitializer(const Node* member, bool is_static) {
  if (member->kind == NodeKind::kStaticBlock) return is_static;
  return member->is_static == is_static &&
         (member->kind == NodeKind::kField || IsPrivateMethodOrAccessor(member));
}

}  // namespace crankcase::lang
