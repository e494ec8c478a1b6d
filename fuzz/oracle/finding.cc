#include "fuzz/oracle/finding.h"

#include <array>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"

namespace crankcase::fuzz {

std::string_view GetKindName(FindingKind kind) {
  static constexpr std::array kNames = {"result",         "ic",       "deopt-frame", "deopt-loop",
                                        "verifier",       "crash",    "hang",        "executor",
                                        "miscompilation", "semantics"};
  return kNames[static_cast<size_t>(kind)];
}

std::string GetStableRule(const Finding& finding) {
  const bool is_corruption =
      finding.kind == FindingKind::kCrash || finding.kind == FindingKind::kVerifier;
  return is_corruption ? "" : finding.rule;
}

std::string Summarize(const Finding& finding) {
  std::string text = finding.message;
  if (finding.position.line != 0) {
    text += " at " + std::to_string(finding.position.line) + ":" +
            std::to_string(finding.position.column);
  }
  if (!finding.function_name.empty()) text += " in " + finding.function_name;
  if (!finding.subject.empty()) text += ": " + finding.subject;
  if (!finding.location.empty()) text += " (" + finding.location + ")";
  if (!finding.expected.empty() || !finding.actual.empty()) {
    text += ": expected " + finding.expected + ", got " + finding.actual;
  }
  return text;
}

std::string NormalizeRule(std::string_view text, size_t max_size) {
  std::string rule;
  char separator = 0;
  for (const char c : text) {
    if (!absl::ascii_isalnum(c)) {
      if (separator == 0 && !rule.empty()) separator = c == '.' ? '.' : '-';
      continue;
    }
    if (rule.size() >= max_size) break;
    if (separator != 0) rule += separator;
    separator = 0;
    rule += absl::ascii_tolower(c);
  }
  return rule;
}

std::string NormalizeRule(FindingKind kind, std::string_view text) {
  constexpr size_t kMaxSymptomSize = 64;
  return NormalizeRule(text, kMaxSymptomSize - FormatSymptom(kind, "").size() - 1);
}

std::string FormatSymptom(FindingKind kind, std::string_view rule) {
  const bool is_wrong_value = kind == FindingKind::kResult || kind == FindingKind::kDeoptFrame;
  return absl::StrCat(is_wrong_value ? "wrong-value" : GetKindName(kind), rule.empty() ? "" : ".",
                      rule);
}

}  // namespace crankcase::fuzz
