#include "fuzz/campaign/finding_store.h"

#include <algorithm>
#include <cstdio>
#include <variant>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "support/files.h"
#include "support/process/shell.h"

namespace crankcase::fuzz {
namespace {

using Directory = CampaignDirectory;

constexpr size_t kMaxProgramHashCount = 200;

bool NeedsNewReports(const FindingRecord& record) {
  return record.status == FindingStatus::kFixed || record.status == FindingStatus::kDamaged;
}

// Everything that a finding's directory holds, except its record and variants.
absl::StatusOr<Attachments> CreateFiles(const Target& target, const UnconfirmedFinding& input,
                                        const TriageResult& triaged) {
  Attachments files;
  if (triaged.IsUnstable()) {
    files[kTextReportFile] = triaged.Format().message + "\n";
    for (size_t i = 0; i < input.previous_inputs.size(); ++i) {
      files[Directory::GetPreviousInputName(i + 1)] = input.previous_inputs[i];
    }
  } else {
    std::vector<std::string> command = {"crankcase", "check"};
    command.append_range(target.GetInvocation().arguments);
    command.emplace_back(Directory::kReducedFile);
    ABSL_ASSIGN_OR_RETURN(files, target.CreateReport({triaged.reduced, Directory::kReducedFile,
                                                      triaged.diagnosis, JoinShellWords(command),
                                                      /*is_stored=*/true}));
    files[Directory::kReducedFile] = triaged.reduced;
  }
  files[Directory::kOriginalFile] = input.source;
  return files;
}

// Returns false if the program has been counted before.
bool NoteProgram(FindingRecord& record, const std::string& hash) {
  if (std::ranges::contains(record.program_hashes, hash)) return false;
  if (record.program_hashes.size() >= kMaxProgramHashCount) {
    record.program_hashes.erase(record.program_hashes.begin());
  }
  record.program_hashes.push_back(hash);
  return true;
}

// A decision outranks an open finding, and an open finding a fixed one.
int RankStatus(FindingStatus status) {
  if (status == FindingStatus::kFixed) return 0;
  if (status == FindingStatus::kDamaged) return 1;
  return status == FindingStatus::kOpen ? 2 : 3;
}

void MergeFields(const FindingRecord& imported, FindingRecord& record) {
  if (record.status == FindingStatus::kDamaged) {
    record.kind = imported.kind;
    record.message = imported.message;
    record.engine = imported.engine;
  }
  if (RankStatus(imported.status) > RankStatus(record.status)) {
    record.status = imported.status;
    record.status_detail = imported.status_detail;
    record.duplicate_of = imported.duplicate_of;
  }
  for (const std::string& note : imported.notes) {
    if (!std::ranges::contains(record.notes, note)) record.notes.push_back(note);
  }
  for (const auto& [run, count] : imported.counts_by_run) {
    record.counts_by_run[run] = std::max(record.counts_by_run[run], count);
  }
  for (const std::string& hash : imported.program_hashes) NoteProgram(record, hash);
  if (imported.first_seen.time < record.first_seen.time) record.first_seen = imported.first_seen;
  if (imported.last_seen.time > record.last_seen.time) record.last_seen = imported.last_seen;
}

}  // namespace

std::vector<FindingRecord> FindingStore::ListRecords() const {
  const FileLock lock(directory_.GetFindingsPath());
  std::vector<FindingRecord> records;
  for (const std::string& signature : directory_.ListSignatures()) {
    records.push_back(ReadFindingRecord(directory_, signature));
  }
  return records;
}

absl::Status FindingStore::WriteAttachments(const std::string& signature,
                                            const Attachments& files) const {
  ABSL_RETURN_IF_ERROR(
      CreateDirectories(directory_.GetFindingPath(signature), Durability::kSynced));
  for (const auto& [name, contents] : files) {
    const std::string path = directory_.GetFindingPath(signature, name);
    if (const auto present = ReadFile(path); present.ok() && *present == contents) continue;
    ABSL_RETURN_IF_ERROR(WriteFile(path, contents, Durability::kSynced));
  }
  return absl::OkStatus();
}

// Two bugs may share a signature, and the second must not be lost. The first program under new
// `arguments` is kept even beyond `max_count`.
absl::Status FindingStore::AddVariant(FindingRecord& record, const std::string& source,
                                      const std::vector<std::string>& arguments,
                                      size_t max_count) const {
  const auto get_path = [&](std::string_view file) {
    return directory_.GetFindingPath(record.signature, file);
  };
  std::string name;
  for (const Reproducer& reproducer : record.reproducers) {
    if (ReadFile(get_path(reproducer.file)).value_or("") != source) continue;
    if (reproducer.arguments == arguments) return absl::OkStatus();
    name = reproducer.file;
  }
  if (name.empty()) {
    uint64_t number = 1;
    while (Exists(get_path(Directory::GetVariantName(number)))) ++number;
    if (number > max_count &&
        std::ranges::contains(record.reproducers, arguments, &Reproducer::arguments)) {
      return absl::OkStatus();
    }
    name = Directory::GetVariantName(number);
    ABSL_RETURN_IF_ERROR(WriteFile(get_path(name), source, Durability::kSynced));
  }
  record.reproducers.push_back({name, arguments, HashContents(source)});
  return absl::OkStatus();
}

// Renames the original and the reduced program, to make room for new ones.
absl::Status FindingStore::RetirePrograms(FindingRecord& record) const {
  const auto get_path = [&](std::string_view file) {
    return directory_.GetFindingPath(record.signature, file);
  };
  for (const std::string_view file : {Directory::kOriginalFile, Directory::kReducedFile}) {
    if (ReadFile(get_path(file)).value_or("").empty()) {
      std::erase_if(record.reproducers, [&](const Reproducer& old) { return old.file == file; });
      continue;
    }
    uint64_t number = 1;
    while (Exists(get_path(Directory::GetEarlierOriginalName(number)))) ++number;
    const std::string name = Directory::GetEarlierOriginalName(number);
    if (std::rename(get_path(file).c_str(), get_path(name).c_str()) != 0) {
      return absl::ErrnoToStatus(errno, "cannot rename " + get_path(file));
    }
    for (Reproducer& reproducer : record.reproducers) {
      if (reproducer.file == file) reproducer.file = name;
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<FindingRecord> FindingStore::AddFinding(const Target& target,
                                                       const UnconfirmedFinding& input,
                                                       const TriageResult& triaged) const {
  const ReportedFinding reported = triaged.Format();
  const std::string& signature = reported.signature;
  const Invocation invocation = target.GetInvocation();
  // Reports take long and start processes, so they are made before the lock is taken.
  Attachments files;
  if (NeedsNewReports(ReadFindingRecord(directory_, signature))) {
    ABSL_ASSIGN_OR_RETURN(files, CreateFiles(target, input, triaged));
  }

  const FileLock lock(directory_.GetFindingsPath());
  FindingRecord record = ReadFindingRecord(directory_, signature);
  const std::string original =
      ReadFile(directory_.GetFindingPath(signature, Directory::kOriginalFile)).value_or("");
  if (original.empty() && record.status == FindingStatus::kDamaged) {
    record.counts_by_run.clear();
    record.first_seen = CreateSighting();
  }
  ABSL_RETURN_IF_ERROR(WriteAttachments(signature, invocation.files));
  if (NeedsNewReports(record) && !files.empty()) {
    ABSL_RETURN_IF_ERROR(RetirePrograms(record));
    ABSL_RETURN_IF_ERROR(WriteAttachments(signature, files));
    for (const char* name : {Directory::kOriginalFile, Directory::kReducedFile}) {
      if (!files.contains(name)) continue;
      record.reproducers.push_back({name, invocation.arguments, HashContents(files[name])});
    }
    record.kind = reported.kind;
    record.message = reported.message;
    record.engine = invocation.engine;
  } else if (!triaged.IsUnstable()) {
    ABSL_RETURN_IF_ERROR(
        AddVariant(record, triaged.reduced, invocation.arguments, kMaxVariantCount));
  }
  if (NeedsNewReports(record)) record.status = FindingStatus::kOpen;
  if (NoteProgram(record, HashContents(input.source)) && input.source != original) {
    ++record.counts_by_run[run_.id];
  }
  record.last_seen = CreateSighting();
  if (const auto* cause = std::get_if<Signature::EngineCause>(&triaged.diagnosis.signature.cause)) {
    record.operations = cause->operations;
  }
  ABSL_RETURN_IF_ERROR(WriteFindingRecord(directory_, record, run_.program));
  return record;
}

absl::StatusOr<FindingRecord> FindingStore::UpdateRecord(
    const std::string& signature, const std::function<void(FindingRecord&)>& change) const {
  const FileLock lock(directory_.GetFindingsPath());
  if (signature.contains('/') || ListDirectory(directory_.GetFindingPath(signature)).empty()) {
    return absl::NotFoundError(absl::StrCat("no finding '", signature, "' in ", directory_.root()));
  }
  FindingRecord record = ReadFindingRecord(directory_, signature);
  change(record);
  if (record.status == FindingStatus::kDamaged) return record;
  ABSL_RETURN_IF_ERROR(WriteFindingRecord(directory_, record, run_.program));
  return ReadFindingRecord(directory_, signature);
}

// Copies the files that `record` lacks, and adds the programs of `imported` to its variants.
absl::Status FindingStore::ImportFiles(const Directory& source, const FindingRecord& imported,
                                       FindingRecord& record) const {
  const std::string& signature = record.signature;
  const bool is_new = ListDirectory(directory_.GetFindingPath(signature)).empty();
  const std::string source_path = source.GetFindingPath(imported.signature);
  ABSL_ASSIGN_OR_RETURN(const std::vector<std::string> paths, ListFilesRecursively(source_path));
  for (const std::string& path : paths) {
    const std::string name = path.substr(path.rfind('/') + 1);
    if (!is_new && (Directory::IsReproducerName(name) || Directory::IsPreviousInputName(name) ||
                    Exists(directory_.GetFindingPath(signature, name)))) {
      continue;
    }
    ABSL_ASSIGN_OR_RETURN(const std::string contents, ReadFile(path));
    ABSL_RETURN_IF_ERROR(WriteAttachments(signature, {{name, contents}}));
  }
  if (is_new) {
    record = imported;
    return absl::OkStatus();
  }
  for (const Reproducer& reproducer : imported.reproducers) {
    const std::string program =
        ReadFile(source.GetFindingPath(imported.signature, reproducer.file)).value_or("");
    if (program.empty()) continue;
    ABSL_RETURN_IF_ERROR(AddVariant(record, program, reproducer.arguments, SIZE_MAX));
  }
  return absl::OkStatus();
}

absl::Status FindingStore::ImportFinding(const Directory& source,
                                         const FindingRecord& imported) const {
  const FileLock lock(directory_.GetFindingsPath());
  FindingRecord record = ReadFindingRecord(directory_, imported.signature);
  ABSL_RETURN_IF_ERROR(ImportFiles(source, imported, record));
  MergeFields(imported, record);
  if (record.status == FindingStatus::kDamaged) return absl::OkStatus();
  return WriteFindingRecord(directory_, record, run_.program);
}

}  // namespace crankcase::fuzz
