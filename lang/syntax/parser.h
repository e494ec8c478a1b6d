// From source text to a syntax tree, for every ES2025 script and with its early errors.
// Whether the tree can also be executed is for lang/compiler to say.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "lang/syntax/ast.h"

namespace crankcase::lang {

// Returns a kProgram node that `ast` owns and that does not refer to `source`.
// Fails with a SourceError (diagnostic.h) of the kind kSyntax or kLimit.
absl::StatusOr<Node*> Parse(std::string_view source, std::string_view file, Ast& ast);

// `source` without a byte-order mark, and with LF for each CRLF or CR.
std::string NormalizeSource(std::string_view source);

}  // namespace crankcase::lang
