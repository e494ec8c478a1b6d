// Where a tree's plain text would be read as another tree, so that the printer must add
// parentheses, braces or quotes.
#pragma once

#include <string_view>

#include "lang/syntax/ast.h"
#include "lang/syntax/operators.h"

namespace crankcase::lang {

// Whether it is a number that is written with a sign.
bool IsNegative(const Node* node);

Precedence GetPrecedence(const Node* node);
// The loosest operands of a kBinary node that need no parentheses.
Precedence GetLeftOperandPrecedence(const Node* binary);
Precedence GetRightOperandPrecedence(const Node* binary);

// The node whose text starts that of `node`, parentheses aside.
const Node* FindLeftmost(const Node* node);

bool StartsWithBrace(const Node* expression);

// Whether the text would read as a block, a declaration or a directive.
bool IsMisreadAsStatement(const Node* expression);

// Whether the text would read as a keyword after `for (`.
bool IsMisreadInForHead(const Node* expression);

// Whether `new` would take some of this callee's parentheses for its own.
bool HasCallInChain(const Node* callee);

// Whether an `else` after the statement would bind to an `if` inside it.
bool EndsInOpenIf(const Node* node);

// Whether a property key can do without quotes.
bool IsPlainKey(std::u16string_view key);

}  // namespace crankcase::lang
