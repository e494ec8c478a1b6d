#include "jit/runtime/baseline_listing.h"

#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "jit/ia32/disassembler.h"
#include "jit/runtime/runtime.h"
#include "lang/bytecode/listing.h"
#include "lang/text/source_lines.h"

namespace crankcase::jit {
namespace {

void AddLine(Artifact& artifact, std::string_view text, int32_t source_line) {
  absl::StrAppend(&artifact.text, text, "\n");
  artifact.origins.push_back({.line = source_line});
}

void AddCode(Runtime& runtime, Artifact& artifact, Address start, Address end,
             int32_t source_line) {
  const auto name_of = [&](Address target) { return runtime.stubs().NameAt(target); };
  for (const ia32::DisassembledLine& line :
       ia32::Disassemble(runtime.executor().ReadCode(start, end - start), start, name_of)) {
    AddLine(artifact, line.text, source_line);
  }
}

}  // namespace

Artifact ListBaseline(Runtime& runtime, const FunctionRecord& record,
                      const ia32::BaselineCode& code) {
  const lang::Function& function = record.function();
  const lang::SourceLines source(function.program->source);
  Artifact artifact = {.listing = Listing::kAsm,
                       .function = function.id,
                       .title = function.DebugName(),
                       .phase = "baseline"};
  const auto count = static_cast<int32_t>(function.code.size());
  const bool has_code = !code.compiled.empty();
  int32_t line = 0;
  for (int32_t offset = 0; offset < count; ++offset) {
    if (function.positions[offset].line != line) {
      line = function.positions[offset].line;
      AddLine(artifact, absl::StrCat(";; ", line, ": ", source.Excerpt(line)), line);
    }
    std::string heading = absl::StrCat("; ", lang::ListInstruction(function, offset));
    if (!has_code || !code.compiled[offset]) {
      const Address stub = runtime.memory().Load(record.site(offset) + SiteLayout::kStub);
      absl::StrAppend(&heading, "  (shared runner, ", runtime.stubs().NameAt(stub), ")");
    }
    AddLine(artifact, heading, line);
    if (!has_code) continue;
    AddCode(runtime, artifact, code.boundaries[offset], code.boundaries[offset + 1], line);
  }
  if (has_code && code.boundaries[count] != code.boundaries.back()) {
    AddLine(artifact, "; global loads that are not patched", 0);
    AddCode(runtime, artifact, code.boundaries[count], code.boundaries.back(), 0);
  }
  return artifact;
}

}  // namespace crankcase::jit
