// What the engine keeps for each function, shared by all its closures: feedback, failed
// speculations, and the addresses of its record and sites in the guest.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "jit/feedback/feedback.h"
#include "jit/feedback/record_layout.h"
#include "jit/heap/heap.h"
#include "lang/bytecode/bytecode.h"

namespace crankcase::jit {

class FunctionRecord {
 public:
  FunctionRecord(const lang::Function& function, uint32_t index, Address address)
      : function_(&function), index_(index), address_(address) {}

  [[nodiscard]] const lang::Function& function() const { return *function_; }
  // Dense over all programs of a run. For the first program it equals Function::id.
  [[nodiscard]] uint32_t index() const { return index_; }
  [[nodiscard]] Address address() const { return address_; }

  // Sites exist once the function has baseline code.
  [[nodiscard]] bool has_sites() const { return sites_ != 0; }
  [[nodiscard]] Address site(int32_t offset) const { return sites_ + (offset * SiteLayout::kSize); }
  void set_sites(Address sites) { sites_ = sites; }

  // Empty feedback if the instruction has no slot or has never run.
  [[nodiscard]] const Feedback& feedback(int32_t offset) const;
  Feedback& MutableFeedback(int32_t offset);

  // A bit for each reason why optimized code has failed at the instruction. Any offset will do.
  [[nodiscard]] uint64_t failed_speculations(int32_t offset) const {
    return failed_.empty() ? 0 : failed_[offset];
  }
  void AddFailedSpeculations(int32_t offset, uint64_t reasons);
  void ClearFailedSpeculations() { failed_.clear(); }

  // How many in-object fields its instances get: the argument for InitialMapOf.
  [[nodiscard]] uint32_t expected_fields() const;

  void VisitRoots(RootVisitor& visitor);

 private:
  const lang::Function* function_;
  uint32_t index_;
  Address address_;
  Address sites_ = 0;
  mutable uint32_t expected_fields_ = 0;
  std::vector<Feedback> feedback_;  // By slot.
  std::vector<uint64_t> failed_;    // By offset.
};

// One instruction of one function.
struct Site {
  FunctionRecord* record = nullptr;
  int32_t offset = 0;

  [[nodiscard]] const lang::Function& function() const { return record->function(); }
  [[nodiscard]] const lang::Instruction& instruction() const { return function().code[offset]; }
  [[nodiscard]] Address address() const { return record->site(offset); }
};

// The records of one run. References last until Clear. Nothing here collects garbage.
class FunctionTable {
 public:
  explicit FunctionTable(Heap& heap) : heap_(heap) {}

  // Gives each function a host record; their guest records are consecutive from `first`.
  void AddProgram(const lang::Program& program, Address first);
  void Clear();

  [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(records_.size()); }
  [[nodiscard]] FunctionRecord& At(uint32_t index) const;
  [[nodiscard]] FunctionRecord& Of(const lang::Function& function) const;
  // Null if `value` is not a closure.
  [[nodiscard]] FunctionRecord* OfClosure(Tagged value) const;
  // Fails the run unless `address` is a site.
  [[nodiscard]] Site SiteAt(Address address) const;

  // Program::constants[index], which never moves or dies.
  [[nodiscard]] Tagged Constant(const lang::Program& program, int32_t index) const;

  // Undefined if the program has no top-level lexical declaration.
  [[nodiscard]] Tagged GetScriptContext(const lang::Program& program) const {
    return Loaded(program).script_context;
  }
  // The callee of a monomorphic call or construct site, which may be any callable and may move.
  // Smi 0 in every other state, and for `Array`, which has Feedback::allocation_site instead.
  [[nodiscard]] Tagged CallTarget(const FunctionRecord& record, int32_t offset) const;

  // Changes whenever the function's feedback or failed speculations do, or a map in its feedback
  // is deprecated, or one of its allocation sites widens.
  [[nodiscard]] uint64_t Fingerprint(const FunctionRecord& record) const;

  void VisitRoots(RootVisitor& visitor);

 private:
  struct LoadedProgram {
    const lang::Program* program;
    uint32_t first_index;
    Tagged script_context;
    mutable std::vector<Tagged> constants;  // The hole until first used.
  };

  [[nodiscard]] const LoadedProgram& Loaded(const lang::Program& program) const;

  Heap& heap_;
  std::vector<LoadedProgram> programs_;
  mutable std::deque<FunctionRecord> records_;
};

}  // namespace crankcase::jit
