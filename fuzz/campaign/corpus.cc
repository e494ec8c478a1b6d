#include "fuzz/campaign/corpus.h"

#include <filesystem>
#include <system_error>
#include <vector>

#include "absl/status/status_macros.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "fuzz/campaign/seeds.h"
#include "fuzz/schedule/scheduler.h"
#include "runner/program_files.h"
#include "support/files.h"

namespace crankcase::fuzz {

namespace fs = std::filesystem;

absl::Status Corpus::Import(std::string_view source, const Entry& entry) {
  if (absl::StripAsciiWhitespace(source).empty()) return absl::OkStatus();
  const std::string hash = HashContents(source);
  if (!pending_.try_emplace(hash, entry).second) return absl::OkStatus();
  return WriteFile(absl::StrCat(libfuzzer_directory_, "/", hash), source);
}

absl::Status Corpus::ImportNewFiles() {
  std::error_code ignored;
  // libFuzzer keeps the inputs that it wrote in memory too.
  for (const std::string& name : ListDirectory(libfuzzer_directory_)) {
    if (!pending_.contains(name)) fs::remove(fs::path(libfuzzer_directory_) / name, ignored);
  }
  if (!campaign_) return absl::OkStatus();
  const std::string corpus_path = campaign_->GetCorpusPath();
  const bool is_initial = std::exchange(is_first_import_, false);
  ABSL_ASSIGN_OR_RETURN(const std::vector<std::string> paths,
                        runner::ListPrograms({&corpus_path, 1}));
  for (const std::string& path : paths) {
    if (!seen_paths_.insert(path).second) continue;
    const absl::StatusOr<std::string> source = ReadFile(path);
    if (absl::IsNotFound(source.status())) continue;  // Another process pruned it.
    if (!source.ok()) {
      on_skipped_(source.status().message());
    } else if (source->size() > kMaxInputSize) {
      on_skipped_(absl::StrCat(path, ": a seed may have at most ", kMaxInputSize, " bytes"));
    } else {
      ABSL_RETURN_IF_ERROR(Import(
          *source, {.path = path,
                    .is_in_corpus = true,
                    .is_prunable = is_initial && path == campaign_->GetCorpusFilePath(*source)}));
    }
  }
  // libFuzzer rereads the directory only if its time has advanced by a whole second.
  if (!pending_.empty()) {
    fs::last_write_time(libfuzzer_directory_, fs::file_time_type::clock::now(), ignored);
  }
  return absl::OkStatus();
}

absl::Status Corpus::ImportBuiltInSeeds() {
  for (const EmbeddedFile& seed : GetBuiltInSeeds()) {
    ABSL_RETURN_IF_ERROR(Import(seed.contents, {.path = std::string(seed.name)}));
  }
  return absl::OkStatus();
}

std::optional<Corpus::Entry> Corpus::TakeEntry(std::string_view source) {
  if (pending_.empty()) return std::nullopt;
  auto node = pending_.extract(HashContents(source));
  if (node.empty()) return std::nullopt;
  std::error_code ignored;
  fs::remove(fs::path(libfuzzer_directory_) / node.key(), ignored);
  return std::move(node.mapped());
}

absl::Status Corpus::SaveProgram(std::string_view source) {
  if (!campaign_) return absl::OkStatus();
  return WriteFile(*seen_paths_.insert(campaign_->GetCorpusFilePath(source)).first, source);
}

}  // namespace crankcase::fuzz
