#include "fuzz/campaign/run_identity.h"

#include <cerrno>
#include <filesystem>
#include <random>

#include "absl/strings/str_cat.h"
#include "support/files.h"
#include "support/process/subprocess.h"

namespace crankcase::fuzz {
namespace {

constexpr size_t kBuildHashSize = 8;

std::string GetProgramPath() {
  const std::filesystem::path program = program_invocation_name;
  return program.has_parent_path() ? GetAbsolutePath(program) : program.string();
}

}  // namespace

RunIdentity CreateRunIdentity() {
  std::random_device random;
  RunIdentity identity = {
      .id = absl::StrCat(absl::Hex((uint64_t{random()} << 32) | random(), absl::kZeroPad16)),
      .build = HashContents(ReadFile("/proc/self/exe").value_or("")).substr(0, kBuildHashSize),
      .program = GetProgramPath()};
  if (const std::string checkout = FindCheckout(); !checkout.empty()) {
    const auto revision = RunCommand({"git", "describe", "--always", "--dirty"}, checkout);
    if (revision.ok()) identity.build = absl::StrCat(*revision, "/", identity.build);
  }
  return identity;
}

std::string FindCheckout() {
  const std::string directory = std::filesystem::path(GetProgramPath()).parent_path();
  return !directory.empty() && Exists(directory + "/WORKSPACE") ? directory : "";
}

}  // namespace crankcase::fuzz
