// Runs IA-32 code in guest memory. No register passes between host and guest:
// the code at the entry point loads what it needs, esp included, and saves what
// the host should see before it jumps to kExitGate. Runs therefore never nest.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <utility>

#include "jit/machine/address_map.h"
#include "jit/machine/guest_memory.h"
#include "jit/machine/mapping.h"
#include "jit/machine/watchdog.h"

namespace crankcase::jit {

enum class StopReason : uint8_t {
  kExitGate,
  kBadAccess,
  // An invalid or privileged instruction, a trap or a system call.
  kBadInstruction,
  kDivideError,
  kWatchdog,
};

struct Stop {
  StopReason reason;
  // Where the guest was. After a fault on Unicorn, this may be the start of the
  // basic block.
  Address pc;
};

// For example "bad memory access at 0x100a1234".
std::string Describe(const Stop& stop);

// An executor is used by the thread that made it.
class Executor {
 public:
  Executor(const Executor&) = delete;
  Executor& operator=(const Executor&) = delete;
  virtual ~Executor() = default;

  // The executor stays usable after a fault, but that run cannot be resumed.
  virtual Stop Run(Address pc) = 0;

  GuestMemory& memory() { return memory_; }
  Watchdog& watchdog() { return watchdog_; }

  // Installs or patches code, also code with activations on the stack. Writing
  // the bytes that are already there keeps their translation. Both functions
  // throw EngineFailure outside [kCodeStart, kCodeEnd).
  void WriteCode(Address address, std::span<const uint8_t> bytes);
  [[nodiscard]] std::span<const uint8_t> ReadCode(Address address, uint32_t size) const;

  void WriteCodeWord(Address address, uint32_t word);
  [[nodiscard]] uint32_t ReadCodeWord(Address address) const;

 protected:
  static constexpr uint32_t kCodeRegionSize = kCodeEnd - kGatePage;

  // `code` is a writable view of [kGatePage, kCodeEnd).
  Executor(Mapping data, Mapping code) : memory_(std::move(data)), code_(std::move(code)) {}

  [[nodiscard]] uint8_t* code_view() const { return code_.data(); }

 private:
  virtual void InvalidateCode(Address start, Address end) = 0;

  GuestMemory memory_;
  Mapping code_;
  Watchdog watchdog_;
};

}  // namespace crankcase::jit
