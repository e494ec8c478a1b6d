#include "fuzz/targets/diagnosis.h"

#include <algorithm>
#include <array>

#include "absl/functional/overload.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"

namespace crankcase::fuzz {
namespace {

constexpr size_t kMaxSignatureSize = 160;
constexpr size_t kMaxOperationCount = 6;
constexpr size_t kMaxFlagCount = 3;

std::string ReplacePunctuation(std::string text, std::string_view kept_characters) {
  std::ranges::replace_if(
      text, [&](char c) { return !absl::ascii_isalnum(c) && !kept_characters.contains(c); }, '-');
  return text;
}

std::string JoinWords(const std::vector<std::string>& words, size_t max_count,
                      std::string_view if_empty) {
  if (words.size() > max_count) return "many";
  return words.empty() ? std::string(if_empty) : absl::StrJoin(words, "+");
}

// SYMPTOM.STAGE.INSTRUCTION.TRANSFORMATION
std::string AppendCause(std::string text, const Signature::JitCause& cause) {
  for (const std::string& part : {cause.stage, cause.instruction, cause.transformation}) {
    if (!part.empty()) absl::StrAppend(&text, ".", part);
  }
  if (cause.needs_collections) text += ".under-gc";
  return ReplacePunctuation(absl::AsciiStrToLower(text), ".");
}

// SYMPTOM.FLAGS.OPERATIONS.VALUE-CHANGE
std::string AppendCause(const std::string& text, const Signature::EngineCause& cause) {
  std::vector<std::string> flags;
  for (const std::string& flag : cause.curing_flags) {
    flags.push_back(
        ReplacePunctuation(flag.substr(std::min(flag.find_first_not_of('-'), flag.size())), ""));
  }
  return ReplacePunctuation(absl::StrCat(text, ".", JoinWords(flags, kMaxFlagCount, "no-cure"), ".",
                                         JoinWords(cause.operations, kMaxOperationCount, "plain"),
                                         cause.value_change.empty() ? "" : ".", cause.value_change),
                            "._+");
}

}  // namespace

std::string GetStageName(const Blame& blame) {
  static constexpr std::array kNames = {"unknown",     "",    "builder",   "lowering", "regalloc",
                                        "deoptimizer", "osr", "collector", "baseline", "ic",
                                        "executor",    "jit", "runtime"};
  return blame.stage == Stage::kPass ? blame.pass : kNames[static_cast<size_t>(blame.stage)];
}

std::string FormatSignature(const Signature& signature) {
  const std::string symptom = FormatSymptom(signature.kind, signature.rule);
  const auto format = absl::Overload{
      [&](std::monostate) { return std::string(symptom); },
      [&](Signature::NotRepeated) { return "unstable." + symptom; },
      [&](Signature::NotReduced) { return symptom + ".not-reduced"; },
      [&](const auto& cause) { return AppendCause(symptom, cause); },
  };
  return std::visit(format, signature.cause).substr(0, kMaxSignatureSize);
}

}  // namespace crankcase::fuzz
