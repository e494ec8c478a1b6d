#include "jit/ia32/disassembler.h"

#include <Zydis/Zydis.h>

#include "absl/strings/str_format.h"

namespace crankcase::jit::ia32 {

std::vector<DisassembledLine> Disassemble(std::span<const uint8_t> code, Address start,
                                          const std::function<std::string(Address)>& name_of) {
  std::vector<DisassembledLine> lines;
  for (size_t offset = 0; offset < code.size();) {
    const Address address = start + offset;
    ZydisDisassembledInstruction decoded;
    if (ZYAN_FAILED(ZydisDisassembleIntel(ZYDIS_MACHINE_MODE_LEGACY_32, address, &code[offset],
                                          code.size() - offset, &decoded))) {
      lines.push_back({address, absl::StrFormat("%08x  db 0x%02x", address, code[offset++])});
      continue;
    }
    std::string text = absl::StrFormat("%08x  %s", address, &decoded.text[0]);
    ZyanU64 target = 0;
    if (ZYAN_SUCCESS(
            ZydisCalcAbsoluteAddress(&decoded.info, &decoded.operands[0], address, &target))) {
      if (const std::string name = name_of(target); !name.empty()) text += "  ; " + name;
    }
    lines.push_back({address, std::move(text)});
    offset += decoded.info.length;
  }
  return lines;
}

}  // namespace crankcase::jit::ia32
