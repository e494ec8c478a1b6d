#include "prove/lockstep.h"

#include <algorithm>

#include "jit/hir/passes/dominating_facts.h"
#include "jit/hir/rules/bounds.h"
#include "jit/hir/text.h"

namespace crankcase::prove {
namespace {

namespace hir = jit::hir;
using hir::Flag;
using hir::Opcode;

bool HaveSamePayload(const hir::Instruction& a, const hir::Instruction& b) {
  return a.opcode == b.opcode && a.input_count() == b.input_count() &&
         a.payload.kind == b.payload.kind && a.payload.offset == b.payload.offset &&
         a.payload.bits == b.payload.bits && std::ranges::equal(a.payload.list, b.payload.list);
}

bool HaveSameClaims(const hir::Instruction& a, const hir::Instruction& b) {
  return a.type == b.type && a.range == b.range &&
         std::ranges::equal(a.payload.list, b.payload.list);
}

// Where the old graph would deoptimize for a large uint32 and the new one need not, the old one is
// let run on with the number, as baseline code would.
bool BecameUnsigned(const hir::Instruction& old, const hir::Instruction& now) {
  return old.Has(Flag::kCheckOverflow) && now.Has(Flag::kUint32) &&
         (old.Is(Opcode::kShr) ||
          (old.Is(Opcode::kLoadElement) && old.element_type() == hir::ElementType::kUint32));
}

size_t CommonLength(const std::vector<Bool>& a, const std::vector<Bool>& b) {
  return std::ranges::mismatch(a, b, &Bool::SameAs).in1 - a.begin();
}

// What a bounds check, or the branch above a guard, compares an index with. Null if nothing does.
const hir::Instruction* LengthOf(const hir::Instruction& guard) {
  if (guard.Is(Opcode::kBoundsCheck)) return guard.input(1);
  const std::optional<hir::Relation> relation = hir::RelationAtEntry(*guard.block);
  return relation ? relation->right : nullptr;
}

bool IsSkipped(const hir::Instruction& instruction) {
  return instruction.Is(Opcode::kPhi) || instruction.Is(Opcode::kConstant) ||
         instruction.Is(Opcode::kGoto) || instruction.Is(Opcode::kBranch);
}

}  // namespace

Lockstep::Lockstep(const hir::Graph& before, const hir::Graph& after,
                   std::chrono::milliseconds limit)
    : before_(before),
      after_(after),
      pairing_(before, after),
      domain_(Theory::kDeferredWords),
      semantics_(domain_),
      solver_(domain_, limit) {}

Path Lockstep::Start() const {
  return {.before = std::vector<Int>(before_.instruction_count()),
          .after = std::vector<Int>(after_.instruction_count())};
}

Int Lockstep::ValueOf(const Instruction& instruction, const std::vector<Int>& values) {
  return instruction.Is(Opcode::kConstant) ? semantics_.Constant(instruction)
                                           : values[instruction.id];
}

std::vector<Int> Lockstep::OperandsOf(const Instruction& instruction,
                                      const std::vector<Int>& values) {
  std::vector<Int> operands;
  for (int i = 0; i < instruction.input_count(); ++i) {
    operands.push_back(semantics_.Read(instruction, i, ValueOf(*instruction.input(i), values)));
  }
  return operands;
}

// The new graph runs ahead, so that a check which it has moved up has passed when the old one
// comes.
void Lockstep::RunBlock(const Block& block, Path& path) {
  const Instruction* now = pairing_.After(block)->first;
  for (const Instruction* old : block.instructions()) {
    for (; now != nullptr && (IsSkipped(*now) || !pairing_.Stayed(*now)); now = now->next) {
      if (!IsSkipped(*now)) RunAdded(*now, path);
    }
    if (failure_ || path.is_dead) return;
    if (IsSkipped(*old)) continue;
    const Instruction* same = pairing_.After(*old);
    if (same == nullptr || !pairing_.Stayed(*same)) {
      RunRemoved(*old, path);
    } else if (same == now) {
      RunPair(*old, *now, path);
      now = now->next;
    } else {
      failure_ = {Verdict::kUnsupported, "`" + PrintInstruction(*old) + "` moved within its block"};
    }
  }
}

void Lockstep::RunAdded(const Instruction& now, Path& path) {
  const Evaluation result = semantics_.Evaluate(now, OperandsOf(now, path.after), path.memory);
  if (const Instruction* old = pairing_.Before(now)) RequireGuards(*old, now, path);
  Require(!result.acts, now, "has an effect where the old graph has none", path);
  RequireResumable(now, result.fails, path);
  path.Assume(!result.fails);
  path.after[now.id] = result.value;
}

void Lockstep::RunRemoved(const Instruction& old, Path& path) {
  // The model counts these as effects, though a correct pass may remove them.
  if (old.Is(Opcode::kFrameState) || old.Is(Opcode::kAllocate)) {
    failure_ = {Verdict::kUnsupported, "`" + PrintInstruction(old) + "` was removed or moved"};
    return;
  }
  const Evaluation result = semantics_.Evaluate(old, OperandsOf(old, path.before), path.memory);
  Require(!result.acts, old, "has an effect that the new graph lacks", path);
  Require(!result.fails, old, "fails where the new graph runs on", path);
  path.before[old.id] = result.value;
  path.Assume(result.given);
  path.Assume(semantics_.Claims(old, result.value, path.memory));
  const Instruction* moved = pairing_.After(old);
  if (const Instruction* now = moved != nullptr ? moved : pairing_.Replacement(old)) {
    Relate(old, *now, path);
  }
}

void Lockstep::RunPair(const Instruction& old, const Instruction& now, Path& path) {
  Evaluation result = semantics_.Evaluate(now, OperandsOf(now, path.after), path.memory);
  Evaluation expected = semantics_.Evaluate(old, OperandsOf(old, path.before), path.memory);
  if (BecameUnsigned(old, now)) {
    expected.value = hir::rules::Unsigned(expected.value);
    expected.fails = false;
  }
  if (old.state() == nullptr || now.state() == nullptr || old.state()->id != now.state()->id) {
    RequireResumable(now, result.fails, path);
  }
  Require(Implies(expected.fails, result.fails), old, "fails where the new graph runs on", path);
  path.Assume(!result.fails);
  path.Assume(expected.given);
  if (!result.acts.Is(false) || !expected.acts.Is(false)) {
    Require(Iff(result.acts, expected.acts), old, "differs in whether it has an effect", path);
    Act(old, now, result, path);
    expected.value = Select(result.acts, result.value, expected.value);
  }
  path.before[old.id] = expected.value;
  path.after[now.id] = result.value;
  CarryClaims(old, now, path);
}

void Lockstep::Act(const Instruction& old, const Instruction& now, Evaluation& evaluation,
                   Path& path) {
  Require(!evaluation.acts || HaveSamePayload(old, now), old, "does something else", path);
  if (failure_) return;
  const std::vector<Int> expected = OperandsOf(old, path.before);
  const std::vector<Int> operands = OperandsOf(now, path.after);
  for (int i = 0; i < now.input_count(); ++i) {
    const auto held_as = [&](const Instruction& user) {
      const hir::Representation required = user.RequiredRepresentation(i);
      return required != hir::Representation::kNone ? required : user.input(i)->representation;
    };
    const bool alike = held_as(old) == held_as(now);
    if (alike && expected[i].SameAs(operands[i])) continue;
    const Int was = semantics_.words().Tag(expected[i], held_as(old));
    const Int is = semantics_.words().Tag(operands[i], held_as(now));
    Require(!evaluation.acts || (alike ? expected[i] == operands[i] : was == is), old,
            "gets another value for " + PrintOperand(*old.input(i)), path, {was, is});
  }
  const Int result = semantics_.Perform(now, operands, evaluation, path.memory);
  evaluation.value = now.Is(Opcode::kFrameState) ? path.clock : result;
  if (IsObservable(now)) path.clock = Select(evaluation.acts, domain_.FreshInt32(), path.clock);
}

// Frame states are compared where they stand. One is still good if no effect has come since.
void Lockstep::RequireResumable(const Instruction& now, Bool fails, const Path& path) {
  const Bool is_current =
      now.state() != nullptr ? path.after[now.state()->id] == path.clock : false;
  Require(Implies(fails, is_current), now, "deoptimizes to a state that has passed", path);
}

// A load that has left its guard behind may read outside its object.
void Lockstep::RequireGuards(const Instruction& old, const Instruction& now, const Path& path) {
  if (!old.Is(Opcode::kLoadField) && !old.Is(Opcode::kLoadElement)) return;
  const Block* destination = pairing_.Before(*now.block->last)->block;
  for (int i = 0; i < old.input_count(); ++i) {
    const Int value = ValueOf(*now.input(i), path.after);
    for (const Instruction* guard = old.input(i);
         guard->Has(hir::Trait::kRedefines) && guard->id != now.input(i)->id;
         guard = guard->input(0)) {
      Bool holds = true;
      if (guard->representation == hir::Representation::kInt32) {
        const Instruction* length = LengthOf(*guard);
        const bool known = length != nullptr && length->block->Dominates(destination);
        holds = hir::rules::InBounds(value,
                                     known ? ValueOf(*length, path.before) : domain_.FreshInt32());
      } else if (!guard->payload.list.empty()) {
        holds = semantics_.HasMap(value, guard->payload.list, path.memory);
      }
      Require(holds, now, "runs where " + PrintOperand(*guard) + " does not vouch for it", path);
    }
  }
}

void Lockstep::Relate(const Instruction& old, const Instruction& now, Path& path) {
  if (old.representation == hir::Representation::kNone || failure_) return;
  Int value = ValueOf(now, path.after);
  if (old.representation != now.representation) {
    if (old.representation != hir::Representation::kTagged) return;
    value = semantics_.words().Tag(value, now.representation);
  }
  const Bool equal = path.before[old.id] == value;
  if (solver_.Prove(path.facts, equal) == Answer::kHolds) {
    path.before[old.id] = value;
  } else {
    suspects_.emplace_back(&old, equal);
  }
}

// The old graph's claims are taken as given; the new graph's must follow.
void Lockstep::CarryClaims(const Instruction& old, const Instruction& now, Path& path) {
  path.Assume(semantics_.Claims(old, path.before[old.id], path.memory));
  Relate(old, now, path);
  if (HaveSameClaims(old, now)) return;
  const Bool claims = semantics_.Claims(now, path.after[now.id], path.memory);
  Require(claims, now, "claims what is not so", path);
  path.Assume(claims);
}

Bool Lockstep::Takes(const Block& from, const Block* to, const std::vector<Int>& values) {
  if (!from.last->Is(Opcode::kBranch)) return from.successors[0] == to;
  const Bool test = Words::IsTrue(ValueOf(*from.last->input(0), values));
  return (test && from.successors[0] == to) || (!test && from.successors[1] == to);
}

void Lockstep::TakeEdge(const Block& from, const Block& to, Path& path) {
  const Block& new_from = *pairing_.After(from);
  const Block* new_to = pairing_.After(to);
  const Bool taken = Takes(new_from, new_to, path.after);
  Require(Implies(Takes(from, &to, path.before), taken), *from.last, "goes another way", path);
  path.Turn(taken);
  if (failure_ || path.is_dead) return;

  // All phis read before any is written.
  std::vector<std::tuple<const Instruction*, const Instruction*, Int, Int>> phis;
  const auto on_edge = [&](const Instruction& phi, const Block& block, const auto& values) {
    const int edge = phi.block->PredecessorIndex(&block);
    return semantics_.Read(phi, edge, ValueOf(*phi.input(edge), values));
  };
  for (const Instruction* old = to.first; old->Is(Opcode::kPhi); old = old->next) {
    const Instruction* now = pairing_.After(*old);
    phis.emplace_back(old, now, on_edge(*old, from, path.before),
                      on_edge(*now, new_from, path.after));
  }
  for (const auto& [old, now, expected, value] : phis) {
    path.before[old->id] = expected;
    path.after[now->id] = value;
    CarryClaims(*old, *now, path);
  }
}

// Facts that only one path has are kept one by one, each under that path's condition.
void Lockstep::Merge(const Block& block, const Path& other, Path& path) {
  const size_t turns = CommonLength(other.turns, path.turns);
  const size_t facts = CommonLength(other.facts, path.facts);
  const Bool by_other = All(std::span(other.turns).subspan(turns));
  const Bool by_this = All(std::span(path.turns).subspan(turns));
  for (Bool& fact : std::span(path.facts).subspan(facts)) fact = Implies(by_this, fact);
  for (const Bool fact : std::span(other.facts).subspan(facts))
    path.Assume(Implies(by_other, fact));
  path.turns.resize(turns, true);
  path.Turn(by_other || by_this);

  const auto merge = [&](const Block* live, const std::vector<Int>& from, std::vector<Int>& into) {
    for (; live != nullptr; live = live->dominator) {
      for (const Instruction* value : live->instructions()) {
        Int& term = into[value->id];
        if (term.SameAs(from[value->id])) continue;
        term = domain_.Abbreviate(Select(by_other, from[value->id], term));
      }
    }
  };
  merge(&block, other.before, path.before);
  merge(pairing_.After(block), other.after, path.after);
  path.memory = semantics_.memory().Merge(by_other, other.memory, path.memory);
  path.clock = Select(by_other, other.clock, path.clock);
}

void Lockstep::Generalize(const hir::Loop& loop, Path& path) {
  std::vector<Area> areas;
  for (int32_t id = loop.header->id; id <= loop.last->id; ++id) {
    const Block& block = *before_.blocks()[id];
    if (!loop.Contains(&block)) continue;
    for (const Instruction* instruction : block.instructions()) {
      Semantics::AddWrites(*instruction, areas);
    }
  }
  path.memory = semantics_.memory().Scramble(path.memory, std::move(areas));
  path.clock = domain_.FreshInt32();
  for (const Instruction* old = loop.header->first; old->Is(Opcode::kPhi); old = old->next) {
    const Instruction& now = *pairing_.After(*old);
    const Int value = semantics_.Arbitrary(now);
    path.before[old->id] = path.after[now.id] = value;
    path.Assume(semantics_.Claims(*old, value, path.memory));
    path.Assume(semantics_.Claims(now, value, path.memory));
  }
}

void Lockstep::RequireEqualPhis(const Block& header, const Path& path) {
  for (const Instruction* phi = header.first; phi->Is(Opcode::kPhi); phi = phi->next) {
    Require(path.before[phi->id] == path.after[phi->id], *phi, "gets another value", path);
  }
}

void Lockstep::Require(Bool claim, const Instruction& subject, const std::string& otherwise,
                       const Path& path, std::initializer_list<Int> shown) {
  if (failure_) return;
  const Answer answer = solver_.Prove(path.facts, claim);
  if (answer == Answer::kFails) Refute(claim, subject, otherwise, path, shown);
  if (answer == Answer::kUnknown) {
    failure_ = {Verdict::kUnknown, "out of time at `" + PrintInstruction(subject) + "`"};
  }
}

std::string Lockstep::Show(Int word) {
  const std::string literal = semantics_.words().Literal(word, solver_);
  return literal.empty() ? "object " + std::to_string(solver_.ValueOf(word) & UINT32_MAX) : literal;
}

void Lockstep::Refute(Bool claim, const Instruction& subject, const std::string& cause,
                      const Path& path, std::initializer_list<Int> shown) {
  // Ask again, so that the counterexample covers what is shown, and has literals if it can.
  std::map<int32_t, Int> parameters;
  Bool literals = true;
  before_.ForEachInstruction([&](const Instruction* value) {
    if (!value->Is(Opcode::kParameter) || value->payload.offset == 0) return;
    const Int word = semantics_.Parameter(value->payload.offset);
    parameters.emplace(value->payload.offset, word);
    literals = literals && semantics_.words().HasType(word, hir::kNumberType | hir::kOddballType);
  });
  Bool covered = true;
  for (const Int word : shown) covered = covered && semantics_.words().Mention(word);
  for (const auto& [index, word] : parameters)
    covered = covered && semantics_.words().Mention(word);
  const bool has_literals =
      solver_.Prove(path.facts, Implies(covered && literals, claim)) == Answer::kFails;
  if (!has_literals) solver_.Prove(path.facts, Implies(covered, claim));

  Result& result = failure_.emplace(Verdict::kRefuted);
  for (const auto& [suspect, equal] : suspects_) {
    if (solver_.ValueOf(equal)) continue;
    result.detail = "`" + PrintInstruction(*suspect) + "` has another value, so ";
    break;
  }
  result.detail += "`" + PrintInstruction(subject) + "` " + cause;
  if (shown.size() == 2) {
    result.detail += ": " + Show(shown.begin()[1]) + " instead of " + Show(shown.begin()[0]);
  }
  std::vector<std::string> arguments;
  for (const auto& [index, word] : parameters) {
    result.detail += (arguments.empty() ? ", with argument " : ", argument ") +
                     std::to_string(index) + " = " + Show(word);
    arguments.resize(index, "undefined");
    arguments.back() = Show(word);
  }
  std::vector<Term> relevant(path.turns.begin(), path.turns.end());
  relevant.push_back(claim);
  if (domain_.DependsOnApproximation(std::move(relevant))) {
    result.verdict = Verdict::kUnknown;
    result.detail =
        "if an operation that has no model can give the value assumed: " + result.detail;
  }
  if (has_literals) result.arguments = std::move(arguments);
}

}  // namespace crankcase::prove
