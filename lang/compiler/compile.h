// From source text to bytecode.
#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "lang/bytecode/bytecode.h"

namespace crankcase::lang {

struct ScriptSource {
  std::string_view text;
  std::string_view file;
};

// Compiles a script that runs after `earlier_scripts` in their global scope, and so sees their
// top-level let, const and class declarations. Fails with a SourceError.
absl::StatusOr<std::unique_ptr<Program>> Compile(
    std::string_view source, std::string_view file,
    std::span<const Program* const> earlier_scripts = {});

// Compiles scripts that run in one global scope, after `earlier_scripts`. The functions of each
// also see the top-level declarations of later ones.
absl::StatusOr<std::vector<std::unique_ptr<Program>>> CompileScripts(
    std::span<const ScriptSource> sources, std::span<const Program* const> earlier_scripts = {});

}  // namespace crankcase::lang
