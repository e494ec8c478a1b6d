#include "lang/compiler/callee_text.h"

#include <cstddef>
#include <string>

#include "lang/syntax/ast.h"
#include "lang/text/numbers.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {

namespace {

constexpr int kMaxLinkCount = 6;
constexpr size_t kMaxKeyLength = 40;

bool AppendExpression(const Node* node, int link_count, std::string& text);

void AppendIndex(const Node* key, std::string& text) {
  text += '[';
  if (key->kind == NodeKind::kNumber) {
    text += NumberToString(key->number);
  } else if (key->kind == NodeKind::kString && key->string.size() <= kMaxKeyLength) {
    text += Quote(key->string);
  } else if (key->kind == NodeKind::kIdentifier || key->kind == NodeKind::kMember) {
    const size_t length = text.size();
    if (!AppendExpression(key, kMaxLinkCount - 1, text)) text.replace(length, text.size(), "...");
  } else {
    text += "...";
  }
  text += ']';
}

// Returns false if `node` has no short form. `link_count` links enclose it.
bool AppendExpression(const Node* node, int link_count, std::string& text) {
  if (link_count > kMaxLinkCount) return false;
  switch (node->kind) {
    case NodeKind::kIdentifier:
      text += node->name;
      return true;
    case NodeKind::kThis:
      text += "this";
      return true;
    case NodeKind::kSuperMember:
      text += "super";
      if (node->key()->kind == NodeKind::kString) {
        text += '.';
        text += ToUtf8(node->key()->string);
      } else {
        AppendIndex(node->key(), text);
      }
      return true;
    case NodeKind::kOptionalChain:
      return AppendExpression(node->expression(), link_count + 1, text);
    case NodeKind::kMember:
    case NodeKind::kPrivateMember:
      if (!AppendExpression(node->object(), link_count + 1, text)) return false;
      text += node->optional ? "?." : ".";
      text += node->name;
      return true;
    case NodeKind::kIndex:
      if (!AppendExpression(node->object(), link_count + 1, text)) return false;
      AppendIndex(node->key(), text);
      return true;
    case NodeKind::kCall:
      if (!AppendExpression(node->callee(), link_count + 1, text)) return false;
      text += "(...)";
      return true;
    default:
      return false;
  }
}

}  // namespace

std::string FormatCallee(const Node* callee) {
  std::string text;
  if (!AppendExpression(callee, 0, text)) text.clear();
  return text;
}

}  // namespace crankcase::lang
