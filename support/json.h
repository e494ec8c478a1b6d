// The one serialization: nlohmann::json, as text in files and as CBOR between processes. This
// header is slow to compile; other headers use <nlohmann/json_fwd.hpp>.
#pragma once

#include <nlohmann/json.hpp>  // IWYU pragma: export
#include <optional>
#include <string>

#include "absl/status/status_macros.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "support/files.h"

// The library's own conversion to std::optional is disabled where implicit conversions are on.
template <typename T>
struct nlohmann::adl_serializer<std::optional<T>> {
  static void to_json(json& encoded, const std::optional<T>& value) {
    encoded = value ? json(*value) : json();
  }
  static void from_json(const json& encoded, std::optional<T>& value) {
    value = encoded.is_null() ? std::nullopt : std::optional<T>(encoded.get<T>());
  }
};

namespace crankcase {

// Indented, with a final newline. Bytes that are not UTF-8 become U+FFFD.
std::string FormatJson(const nlohmann::json& json);

// Fails as ReadFile does, and with DataLoss if the file does not hold a T.
template <typename T>
absl::StatusOr<T> ReadJsonFile(const std::string& path) {
  ABSL_ASSIGN_OR_RETURN(const std::string text, ReadFile(path));
  try {
    return absl::StatusOr<T>(std::in_place, nlohmann::json::parse(text).get<T>());
  } catch (const nlohmann::json::exception& exception) {
    return absl::DataLossError(
        absl::StrCat(path, " is damaged: ", text.empty() ? "it is empty" : exception.what()));
  }
}

}  // namespace crankcase
