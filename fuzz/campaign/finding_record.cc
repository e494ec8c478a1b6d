#include "fuzz/campaign/finding_record.h"

#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "support/files.h"
#include "support/json.h"
#include "support/process/shell.h"

namespace crankcase::fuzz {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Reproducer, file, arguments, hash)

namespace {

using Directory = CampaignDirectory;
using Json = nlohmann::json;
using Strings = std::vector<std::string>;

// By FindingStatus.
constexpr std::array<std::string_view, 4> kStatusNames = {"open", "fixed", "duplicate", "wont-fix"};

std::string KeepLetters(std::string_view text) {
  std::string letters = absl::AsciiStrToLower(text);
  std::erase_if(letters, [](char c) { return !absl::ascii_isalpha(c); });
  return letters;
}

Json EncodeSighting(const Sighting& sighting) {
  return {
      {"time", FormatTimestamp(sighting.time)}, {"build", sighting.build}, {"run", sighting.run}};
}

// Leaves `sighting` as it is where the record has no valid value.
void DecodeSighting(const Json& json, const char* key, Sighting& sighting) {
  if (!json.contains(key)) return;
  absl::Time time;
  if (absl::ParseTime(absl::RFC3339_sec, json[key].value("time", ""), &time, nullptr)) {
    sighting = {time, json[key].value("build", ""), json[key].value("run", "")};
  }
}

Sighting InferSighting(const std::string& path) {
  struct stat status = {};
  stat(path.c_str(), &status);
  return {.time = absl::FromTimeT(status.st_mtime), .build = "unknown"};
}

// The options in the last line of a command. Version 1 kept them nowhere else.
Strings ExtractArguments(std::string_view command) {
  command = absl::StripTrailingAsciiWhitespace(command);
  Strings words =
      SplitShellWords(std::string(command.substr(command.rfind('\n') + 1))).value_or(Strings());
  std::erase_if(words, [](const std::string& word) { return !word.starts_with("--"); });
  return words;
}

// Throws Json::exception. `migration_id` stands for the runs of a version 1 record.
void DecodeRecord(const Json& json, const std::string& migration_id, FindingRecord& record) {
  json.at("kind").get_to(record.kind);
  json.at("command").get_to(record.command);
  record.message = json.value("message", "");
  record.engine = json.value("engine", "");
  const std::string status = json.at("status");
  record.status = ParseStatus(status);
  if (record.status == FindingStatus::kOther) record.status_detail = status;
  record.duplicate_of = json.value("duplicate_of", "");
  record.notes = json.value("notes", Strings());
  record.counts_by_run = json.value("counts_by_run", record.counts_by_run);
  if (record.counts_by_run.empty()) record.counts_by_run[migration_id] = json.at("count");
  DecodeSighting(json, "first_seen", record.first_seen);
  DecodeSighting(json, "last_seen", record.last_seen);
  record.operations = json.value("operations", Strings());
  record.reproducers = json.value("reproducers", record.reproducers);
  record.program_hashes = json.value("program_hashes", Strings());
  // A record from another machine must not name files outside its directory.
  std::erase_if(record.reproducers,
                [](const Reproducer& reproducer) { return reproducer.file.contains('/'); });
}

// Adds the programs in the directory that the record does not list.
void AddUnlistedReproducers(const Directory& directory, FindingRecord& record) {
  const Strings arguments =
      record.reproducers.empty() ? ExtractArguments(record.command) : record.GetArguments();
  Strings names = ListDirectory(directory.GetFindingPath(record.signature));
  names.insert(names.begin(), Directory::kOriginalFile);
  for (const std::string& name : names) {
    if (Directory::IsReproducerName(name) &&
        !std::ranges::contains(record.reproducers, name, &Reproducer::file)) {
      record.reproducers.push_back({name, arguments});
    }
  }
}

}  // namespace

FindingStatus ParseStatus(std::string_view text) {
  const auto* name = std::ranges::find(kStatusNames, KeepLetters(text), KeepLetters);
  return static_cast<FindingStatus>(name - kStatusNames.begin());
}

uint64_t FindingRecord::GetCount() const {
  uint64_t total = 0;
  for (const auto& [run, count] : counts_by_run) total += count;
  return total;
}

std::string FindingRecord::GetStatusName() const {
  if (status == FindingStatus::kDamaged) return "damaged";
  if (status == FindingStatus::kOther) return status_detail;
  return std::string(kStatusNames[static_cast<size_t>(status)]);
}

bool FindingRecord::IsActive() const {
  return status == FindingStatus::kOpen || status == FindingStatus::kOther ||
         status == FindingStatus::kDamaged;
}

Strings FindingRecord::GetArguments() const {
  const auto original = std::ranges::find(reproducers, Directory::kOriginalFile, &Reproducer::file);
  return original == reproducers.end() ? Strings() : original->arguments;
}

FindingRecord ReadFindingRecord(const Directory& directory, const std::string& signature) {
  const auto get_path = [&](std::string_view file) {
    return directory.GetFindingPath(signature, file);
  };
  const std::string path = get_path(Directory::kRecordFile);
  const FindingRecord inferred = {
      .signature = signature,
      .first_seen = InferSighting(get_path(Directory::kOriginalFile)),
      .last_seen = InferSighting(Exists(path) ? path : get_path(Directory::kOriginalFile))};
  FindingRecord record = inferred;
  const std::string migration_id = "migrated-" + HashContents(GetAbsolutePath(path));
  const absl::StatusOr<Json> json = ReadJsonFile<Json>(path);
  std::string error(json.status().message());
  try {
    if (json.ok()) DecodeRecord(*json, migration_id, record);
  } catch (const Json::exception& exception) {
    error = absl::StrCat(path, " is damaged: ", exception.what());
  }
  if (!error.empty()) {
    record = inferred;
    record.kind = "unknown";
    record.status = FindingStatus::kDamaged;
    record.message = record.status_detail = error;
    record.command = ReadFile(get_path(Directory::kCommandFile)).value_or("");
    record.counts_by_run[migration_id] = 1;
  }
  AddUnlistedReproducers(directory, record);
  return record;
}

absl::Status WriteFindingRecord(const Directory& directory, FindingRecord record,
                                const std::string& program) {
  const auto get_path = [&](std::string_view file) {
    return directory.GetFindingPath(record.signature, file);
  };
  const std::string location =
      JoinShellWords({GetAbsolutePath(directory.GetFindingPath(record.signature))});
  Strings words = record.GetArguments();
  words.insert(words.begin(), "check");
  words.emplace_back(Directory::kOriginalFile);
  const std::string check = JoinShellWords(words);
  const std::string quoted_program = JoinShellWords({program});
  record.command = absl::StrCat("cd ", location, " && ", quoted_program, " ", check);
  // It runs as a script wherever the directory is moved, and also when pasted.
  const std::string script =
      absl::StrCat("cd \"$(dirname -- \"$0\")\" && [ -f ", Directory::kOriginalFile, " ] || cd ",
                   location, "\ncrankcase=$(command -v ", quoted_program, " || echo crankcase)\n",
                   "\"$crankcase\" ", check, "\n");
  if (ReadFile(get_path(Directory::kCommandFile)).value_or("") != script) {
    ABSL_RETURN_IF_ERROR(WriteFile(get_path(Directory::kCommandFile), script, Durability::kSynced));
  }

  const std::string path = get_path(Directory::kRecordFile);
  Json json = ReadJsonFile<Json>(path).value_or(Json());
  if (!json.is_object()) {
    std::rename(path.c_str(), get_path(Directory::kDamagedRecordFile).c_str());
    json = Json::object();
  }
  json.update(ToJson(record));
  json.update({{"counts_by_run", record.counts_by_run},
               {"operations", record.operations},
               {"reproducers", record.reproducers},
               {"program_hashes", record.program_hashes}});
  return WriteFile(path, FormatJson(json), Durability::kSynced);
}

Json ToJson(const FindingRecord& record) {
  return {{"signature", record.signature},
          {"kind", record.kind},
          {"message", record.message},
          {"engine", record.engine},
          {"command", record.command},
          {"status", record.GetStatusName()},
          {"duplicate_of", record.duplicate_of},
          {"notes", record.notes},
          {"count", record.GetCount()},
          {"first_seen", EncodeSighting(record.first_seen)},
          {"last_seen", EncodeSighting(record.last_seen)}};
}

std::string FormatTimestamp(absl::Time time) {
  return absl::FormatTime("%Y-%m-%dT%H:%M:%SZ", time, absl::UTCTimeZone());
}

}  // namespace crankcase::fuzz
