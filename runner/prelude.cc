#include "runner/prelude.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "lang/bytecode/bytecode.h"
#include "lang/compiler/compile.h"
#include "lang/settings.h"
#include "lang/syntax/parser.h"
#include "runner/prelude_files.h"
#include "support/files.h"

namespace crankcase::runner {
namespace {

// Ends in a newline. The semicolons end the directive prologue and the prelude's last statement.
std::string FormatPrefix(const Prelude& prelude, bool is_strict) {
  return absl::StrCat(is_strict ? "\"use strict\";" : "", ";", prelude.source, "\n;\n");
}

// Moves `prefix` from the start of the program's source to its end, so that line N of the source is
// again line N of the user's file.
void MovePrefixToEnd(std::string_view prefix, lang::Program& program) {
  const auto line_count = static_cast<int32_t>(std::ranges::count(prefix, '\n'));
  const auto adjust = [&](lang::Position& position) {
    position.line -= line_count;
    if (position.line <= 0) position = {};
  };
  const size_t user_size = program.source.size() - prefix.size();
  std::string source = absl::StrCat(program.source.substr(prefix.size()), "\n", prefix);
  std::swap(source, program.source);
  for (lang::Function& function : program.functions) {
    adjust(function.position);
    std::ranges::for_each(function.positions, adjust);
    if (function.source.empty()) continue;
    const size_t offset = function.source.data() - source.data();
    const size_t new_offset =
        offset < prefix.size() ? user_size + 1 + offset : offset - prefix.size();
    function.source = std::string_view(program.source).substr(new_offset, function.source.size());
  }
  program.functions.front().source = program.source;
}

}  // namespace

absl::StatusOr<Prelude> LoadPrelude(const std::string& name) {
  if (name.empty()) return Prelude();
  if (name == kMjsunitPrelude) {
    // The natives are passed in, which keeps the file standard JavaScript.
    return Prelude{name, absl::StrCat("(", EmbeddedContents(GetPreludeFiles(), "mjsunit.js"),
                                      ")(this, function (f) { %NeverOptimizeFunction(f); });\n")};
  }
  ABSL_ASSIGN_OR_RETURN(const std::string source, ReadFile(name));
  return Prelude{name, lang::NormalizeSource(lang::WithoutSettings(source))};
}

absl::Status CheckPrelude(const Prelude& prelude) {
  return lang::Compile(prelude.source, prelude.name).status();
}

std::string PrependPrelude(const Prelude& prelude, std::string_view source, bool is_strict) {
  return FormatPrefix(prelude, is_strict) + lang::WithoutSettings(source);
}

absl::StatusOr<std::unique_ptr<lang::Program>> CompileWithPrelude(const Prelude& prelude,
                                                                  std::string_view source,
                                                                  std::string_view file) {
  absl::StatusOr<std::unique_ptr<lang::Program>> alone = lang::Compile(source, file);
  if (!alone.ok() || prelude.name.empty()) return alone;
  const bool is_strict = (*alone)->script().strict;
  absl::StatusOr<std::unique_ptr<lang::Program>> linked =
      lang::Compile(PrependPrelude(prelude, source, is_strict), file);
  if (!linked.ok()) {
    ABSL_RETURN_IF_ERROR(CheckPrelude(prelude));
    const std::string description = absl::StrCat(file, " preceded by ", prelude.name);
    return lang::Compile(PrependPrelude(prelude, source, is_strict), description);
  }
  MovePrefixToEnd(FormatPrefix(prelude, is_strict), **linked);
  return linked;
}

}  // namespace crankcase::runner
