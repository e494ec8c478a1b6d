#include "interp/value_sites.h"

#include "interp/cells.h"
#include "interp/ic_tables.h"

namespace crankcase::interp {
namespace {

template <typename Logged, typename State, typename Name>
void Advance(State& state, State next, const lang::Event* event, Name name) {
  const Logged* logged = event == nullptr ? nullptr : std::get_if<Logged>(&event->detail);
  CheckTransition(state, next, logged ? logged->from : state, logged ? logged->to : state, name);
  state = next;
}

Callee Classify(const SiteState& site, lang::Value callee) {
  if (!callee.IsObject() || !lang::IsCallable(As<Object>(callee).kind))
    return Callee::kNotAFunction;
  if (As<Object>(callee).builtin == lang::Builtin::kArray) return Callee::kArray;
  return As<Object>(callee).serial == site.callee ? Callee::kCached : Callee::kOtherFunction;
}

}  // namespace

void CheckValueSite(const Frame& frame, SiteState& site, const lang::Event* event) {
  const lang::Instruction& instruction = frame.instruction();
  const lang::Opcode op = instruction.op;
  const lang::Value first = frame.Read(instruction.a);
  switch (lang::Info(op).slot) {
    case lang::SlotKind::kBinary: {
      const std::optional<lang::NumericForm> form = lang::GetNumericForm(op);
      const lang::BinaryState next =
          form ? NextBinaryState(site.binary, form->op, first, lang::Value::Number(form->constant))
               : NextBinaryState(site.binary, op, first, frame.Read(instruction.b));
      Advance<lang::BinaryEvent>(site.binary, next, event, kNameOfState);
      break;
    }
    case lang::SlotKind::kCompare:
      Advance<lang::CompareEvent>(
          site.compare, NextCompareState(site.compare, op, first, frame.Read(instruction.b)), event,
          kNameOfState);
      break;
    case lang::SlotKind::kToBoolean:
      Advance<lang::TruthEvent>(site.truth,
                                static_cast<lang::TruthTypes>(site.truth | TruthTypeOf(first)),
                                event, lang::NameOfTruth);
      break;
    default:
      Advance<lang::CallEvent>(site.state, NextCallState(site.state, Classify(site, first)), event,
                               kNameOfState);
      if (site.state == lang::IcState::kMonomorphic) site.callee = As<Object>(first).serial;
  }
}

}  // namespace crankcase::interp
