// The one form of every error in a source file: an InvalidArgument status with the message
// `file:line:column: error: ...`, which also carries the kind of the error.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/cord.h"
#include "absl/strings/str_cat.h"
#include "lang/base/position.h"

namespace crankcase::lang {

enum class SourceErrorKind : uint8_t {
  kSyntax,       // Not JavaScript: every engine throws a SyntaxError.
  kUnsupported,  // Valid JavaScript that Crankcase does not execute.
  kLimit,        // Above one of the limits in limits.h.
};

inline constexpr std::string_view kSourceErrorKindUrl = "crankcase/source-error-kind";

inline absl::Status SourceError(SourceErrorKind kind, std::string_view file, Position position,
                                std::string_view message) {
  absl::Status status = absl::InvalidArgumentError(
      absl::StrCat(file, ":", position.line, ":", position.column, ": error: ", message));
  const auto code = static_cast<char>(kind);
  status.SetPayload(kSourceErrorKindUrl, absl::Cord(std::string_view(&code, 1)));
  return status;
}

// Nothing if `status` did not come from SourceError.
inline std::optional<SourceErrorKind> GetSourceErrorKind(const absl::Status& status) {
  const std::optional<absl::Cord> payload = status.GetPayload(kSourceErrorKindUrl);
  if (!payload) return std::nullopt;
  return static_cast<SourceErrorKind>((*payload)[0]);
}

}  // namespace crankcase::lang
