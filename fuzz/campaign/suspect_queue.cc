#include "fuzz/campaign/suspect_queue.h"

#include <algorithm>
#include <cstdio>
#include <tuple>

#include "absl/status/status_macros.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "fuzz/oracle/serialization.h"
#include "support/json.h"

namespace crankcase::fuzz {

struct SuspectDetails {
  Finding finding;
  std::vector<std::string> arguments;
  std::vector<std::string> previous_inputs;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SuspectDetails, finding, arguments, previous_inputs)

namespace {

// The reducer renames variables to names shorter than this.
constexpr size_t kMinNameLength = 3;

bool IsOperatorCharacter(char c) { return std::string_view("+-*/%<>=!&|^~?").contains(c); }
bool IsLetter(char c) { return absl::ascii_isalpha(c); }

std::vector<size_t> Tokenize(std::string_view source) {
  std::vector<size_t> tokens;
  while (!source.empty()) {
    const bool is_name = IsLetter(source.front());
    const size_t length =
        std::ranges::find_if_not(source, is_name ? IsLetter : IsOperatorCharacter) - source.begin();
    if (length >= (is_name ? kMinNameLength : 1)) {
      tokens.push_back(std::hash<std::string_view>()(source.substr(0, length)));
    }
    source.remove_prefix(std::max<size_t>(length, 1));
  }
  std::ranges::sort(tokens);
  tokens.erase(std::ranges::unique(tokens).begin(), tokens.end());
  return tokens;
}

// Special values stay as they are; strings, objects and other numbers become one character.
std::string_view AbstractValue(std::string_view value) {
  constexpr std::string_view kSpecialValues[] = {"-0", "NaN", "undefined", "null", "true", "false"};
  if (value.empty() || std::ranges::contains(kSpecialValues, value)) return value;
  if (value.front() == '"') return "s";
  return value.front() == '-' || absl::ascii_isdigit(value.front()) ? "n" : "o";
}

}  // namespace

SuspectQueue::Entry SuspectQueue::CreateEntry(const UnconfirmedFinding& suspect) const {
  const Finding& finding = suspect.finding;
  Entry entry = {.symptom = FormatSymptom(finding.kind, finding.rule),
                 .tokens = Tokenize(suspect.source)};
  entry.fingerprint =
      absl::StrCat(entry.symptom, " ", finding.pass, " ", finding.operation, " ",
                   AbstractValue(finding.expected), " ", AbstractValue(finding.actual));
  entry.resembles_known = std::ranges::any_of(known_programs_, [&](const Tokens& known) {
    return std::ranges::includes(entry.tokens, known);
  });
  return entry;
}

void SuspectQueue::AddKnownProgram(std::string_view reduced) {
  const auto [known, is_new] = known_programs_.insert(Tokenize(reduced));
  if (!is_new) return;
  for (auto& [id, entry] : entries_) {
    entry.resembles_known |= std::ranges::includes(entry.tokens, *known);
  }
}

std::optional<SuspectQueue::Claim> SuspectQueue::TryClaim(const std::string& id) const {
  std::optional<FileLock> lock = FileLock::TryAcquire(directory_.GetSuspectProgramPath(id));
  absl::StatusOr<std::string> source = ReadFile(directory_.GetSuspectProgramPath(id));
  if (!lock || !source.ok()) return std::nullopt;
  Claim claim = {.id = id, .suspect = {*std::move(source)}, .lock = *std::move(lock)};
  if (auto details = ReadJsonFile<SuspectDetails>(directory_.GetSuspectDetailsPath(id));
      details.ok()) {
    claim.suspect.finding = std::move(details->finding);
    claim.suspect.previous_inputs = std::move(details->previous_inputs);
    claim.arguments = std::move(details->arguments);
  }
  return claim;
}

void SuspectQueue::Refresh() {
  const std::vector<std::string> ids = directory_.ListSuspectIds();
  std::erase_if(entries_,
                [&](const auto& entry) { return !std::ranges::binary_search(ids, entry.first); });
  for (const std::string& id : ids) {
    if (entries_.contains(id)) continue;
    if (const std::optional<Claim> claim = TryClaim(id)) entries_[id] = CreateEntry(claim->suspect);
  }
}

std::string SuspectQueue::ChooseVictim() const {
  struct Group {
    size_t size = 0;
    std::string last_id;
  };
  std::map<std::pair<std::string_view, bool>, Group> groups;
  for (const auto& [id, entry] : entries_) {
    Group& group = groups[{entry.fingerprint, entry.resembles_known}];
    group = {group.size + 1, id};
  }
  return std::ranges::max_element(groups, {}, [](const auto& group) { return group.second.size; })
      ->second.last_id;
}

absl::StatusOr<size_t> SuspectQueue::Add(const UnconfirmedFinding& suspect,
                                         const Invocation& invocation) {
  Refresh();
  const std::string id = HashContents(absl::StrJoin(invocation.arguments, " ") + suspect.source);
  if (Exists(directory_.GetSuspectProgramPath(id))) return 0;
  const Entry& entry = entries_[id] = CreateEntry(suspect);
  // Syncing each of a thousand alike suspects would stall the job.
  const bool is_first = std::ranges::count_if(entries_, [&](const auto& other) {
                          return other.second.fingerprint == entry.fingerprint;
                        }) == 1;
  const Durability durability = is_first ? Durability::kSynced : Durability::kCached;
  size_t discarded_count = 0;
  if (entries_.size() > capacity_) {
    const std::string victim = ChooseVictim();
    Remove(victim);
    if (victim == id) return 1;
    discarded_count = 1;
  }
  for (const auto& [name, contents] : invocation.files) {
    const std::string path = absl::StrCat(directory_.GetSuspectsPath(), "/", name);
    if (!Exists(path)) ABSL_RETURN_IF_ERROR(WriteFile(path, contents, Durability::kSynced));
  }
  const SuspectDetails details = {suspect.finding, invocation.arguments, suspect.previous_inputs};
  ABSL_RETURN_IF_ERROR(
      WriteFile(directory_.GetSuspectDetailsPath(id), FormatJson(details), durability));
  ABSL_RETURN_IF_ERROR(WriteFile(directory_.GetSuspectProgramPath(id), suspect.source, durability));
  return discarded_count;
}

std::optional<SuspectQueue::Claim> SuspectQueue::ClaimNext(uint64_t max_symptom_count) {
  Refresh();
  // A fingerprint never served comes first, then what resembles no known program, then the
  // fingerprint served least.
  std::vector<std::tuple<bool, bool, uint64_t, std::string_view>> candidates;
  for (const auto& [id, entry] : entries_) {
    if (skipped_ids_.contains(id) || served_by_symptom_[entry.symptom] >= max_symptom_count)
      continue;
    const uint64_t served_count = served_by_fingerprint_[entry.fingerprint];
    candidates.emplace_back(served_count > 0, entry.resembles_known, served_count, id);
  }
  std::ranges::sort(candidates);
  for (const auto& candidate : candidates) {
    std::optional<Claim> claim = TryClaim(std::string(std::get<std::string_view>(candidate)));
    if (!claim) continue;
    const Entry& entry = entries_[claim->id];
    ++served_by_symptom_[entry.symptom];
    ++served_by_fingerprint_[entry.fingerprint];
    return claim;
  }
  return std::nullopt;
}

void SuspectQueue::Remove(const std::string& id) {
  std::remove(directory_.GetSuspectProgramPath(id).c_str());
  std::remove(directory_.GetSuspectDetailsPath(id).c_str());
  entries_.erase(id);
}

}  // namespace crankcase::fuzz
