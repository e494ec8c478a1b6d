#include "jit/runtime/tiering/listings.h"

#include <map>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "jit/hir/text.h"
#include "jit/ia32/disassembler.h"
#include "jit/lir/text.h"
#include "lang/operations/errors.h"
#include "lang/text/source_lines.h"

namespace crankcase::jit {
namespace {

// Collects lines, and puts each source line as a comment before the code that comes from it.
class ArtifactWriter {
 public:
  ArtifactWriter(const Compilation& compilation, Listing listing, std::string_view phase)
      : artifact_{.listing = listing,
                  .function = compilation.record->function().id,
                  .compilation = static_cast<int32_t>(compilation.id),
                  .title = compilation.record->function().DebugName(),
                  .phase = std::string(phase)} {}

  void Add(std::string_view text, const hir::Instruction* instruction) {
    const int32_t line = PositionOf(instruction).line;
    if (line != 0 && line != std::exchange(line_, line)) {
      const lang::Program* program = instruction->site.activation->function->program;
      const lang::SourceLines& lines = sources_.try_emplace(program, program->source).first->second;
      Append(absl::StrCat("  ; ", line, ": ", lines.Excerpt(line)), {.line = line});
    }
    Append(text, {.line = line, .value = instruction != nullptr ? instruction->id : -1});
  }

  Artifact Take() { return std::move(artifact_); }

 private:
  void Append(std::string_view text, Artifact::Origin origin) {
    absl::StrAppend(&artifact_.text, text, "\n");
    artifact_.origins.push_back(origin);
  }

  Artifact artifact_;
  int32_t line_ = 0;
  std::map<const lang::Program*, lang::SourceLines> sources_;
};

std::string DescribeWord(Runtime& runtime, uint32_t word) {
  const Tagged value = Tagged::FromBits(word);
  if (value.is_smi()) return {};
  Heap& heap = runtime.heap();
  const InstanceType type = heap.TypeOf(value);
  if (const FunctionRecord* record = runtime.functions().OfClosure(value)) {
    return "function " + record->function().DebugName();
  }
  if (type == InstanceType::kMap) return absl::StrCat("map ", heap.maps().Get(value).id());
  if (type == InstanceType::kCell)
    return "cell " + DescribeWord(runtime, heap.globals().Get(value).name.bits());
  if (type == InstanceType::kHole) return "hole";
  if (type > InstanceType::kHole && !IsObjectType(type)) return {};
  const HandleScope scope(heap.handles());
  return lang::DescribeValue(runtime.realm(), runtime.realm().ToValue(value));
}

}  // namespace

lang::Position PositionOf(const hir::Instruction* instruction) {
  if (instruction == nullptr || instruction->site.activation == nullptr) return {};
  return instruction->site.activation->function->positions[instruction->site.offset];
}

void ListHir(Runtime& runtime, const Compilation& compilation, std::string_view phase,
             const hir::Graph& graph) {
  ArtifactWriter writer(compilation, Listing::kHir, phase);
  const auto describe = [&runtime](uint32_t word) { return DescribeWord(runtime, word); };
  for (const hir::TextLine& line : hir::PrintLines(graph, describe))
    writer.Add(line.text, line.instruction);
  runtime.diagnostics().Add(writer.Take());
}

void ListLir(Runtime& runtime, const Compilation& compilation, const lir::Function& function) {
  ArtifactWriter writer(compilation, Listing::kLir, {});
  for (const hir::TextLine& line : lir::PrintLines(function))
    writer.Add(line.text, line.instruction);
  runtime.diagnostics().Add(writer.Take());
}

void ListMachineCode(Runtime& runtime, const Compilation& compilation,
                     std::span<const ia32::OptimizedCode::Origin> origins) {
  ArtifactWriter writer(compilation, Listing::kAsm, {});
  const ia32::OptimizedCode& code = compilation.code;
  const auto name_of = [&runtime](Address target) { return runtime.stubs().NameAt(target); };
  const hir::Instruction* origin = nullptr;
  for (const ia32::DisassembledLine& line : ia32::Disassemble(
           runtime.executor().ReadCode(code.entry, code.end - code.entry), code.entry, name_of)) {
    for (; !origins.empty() && origins.front().address <= line.address;
         origins = origins.subspan(1)) {
      origin = origins.front().instruction;
    }
    writer.Add(line.text, origin);
  }
  runtime.diagnostics().Add(writer.Take());
}

}  // namespace crankcase::jit
