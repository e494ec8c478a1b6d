#include "jit/machine/executor.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <string_view>

#include "absl/strings/str_format.h"
#include "jit/probe/check.h"

namespace crankcase::jit {
namespace {

std::string_view Name(StopReason reason) {
  switch (reason) {
    case StopReason::kExitGate:
      return "exit";
    case StopReason::kBadAccess:
      return "bad memory access";
    case StopReason::kBadInstruction:
      return "bad instruction";
    case StopReason::kDivideError:
      return "divide error";
    case StopReason::kWatchdog:
      return "no progress";
  }
  return {};
}

}  // namespace

std::string Describe(const Stop& stop) {
  return absl::StrFormat("%s at 0x%08x", Name(stop.reason), stop.pc);
}

std::span<const uint8_t> Executor::ReadCode(Address address, uint32_t size) const {
  ENGINE_CHECK(address >= kCodeStart && address <= kCodeEnd && size <= kCodeEnd - address);
  return {code_.data() + (address - kGatePage), size};
}

void Executor::WriteCode(Address address, std::span<const uint8_t> bytes) {
  if (std::ranges::equal(ReadCode(address, bytes.size()), bytes)) return;
  std::ranges::copy(bytes, code_.data() + (address - kGatePage));
  InvalidateCode(address, address + bytes.size());
}

void Executor::WriteCodeWord(Address address, uint32_t word) {
  WriteCode(address, std::bit_cast<std::array<uint8_t, sizeof word>>(word));
}

uint32_t Executor::ReadCodeWord(Address address) const {
  uint32_t word = 0;
  std::memcpy(&word, ReadCode(address, sizeof word).data(), sizeof word);
  return word;
}

}  // namespace crankcase::jit
