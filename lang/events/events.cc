#include "lang/events/events.h"

namespace crankcase::lang {
namespace {

std::string Edge(std::string_view from, std::string_view to) {
  return std::string(from).append("->").append(to);
}

std::string Edge(IcState from, IcState to) { return {Letter(from), '-', '>', Letter(to)}; }

struct Describer {
  std::string AtSlot(const std::string& text) const {
    const Instruction& instruction = program.functions[site.function].code[site.offset];
    return std::string(NameOf(Info(instruction.op).slot)) + " " + text;
  }

  std::string operator()(const PropertyEvent& event) const {
    if (event.cause == MissCause::kElement) {
      return AtSlot(NameOfElementFlags(event.element_flags));
    }
    std::string text = Edge(event.from, event.to);
    text.append(" (")
        .append(NameOf(event.cause))
        .append(") map ")
        .append(std::to_string(event.map));
    if (event.handler != HandlerKind::kNone) text.append(", ").append(NameOf(event.handler));
    if (event.holder_depth != 0) text += " at depth " + std::to_string(event.holder_depth);
    return AtSlot(text);
  }
  std::string operator()(const GlobalEvent& event) const {
    return AtSlot(Edge(event.from, event.to) + (event.omits_hole_check ? " (no hole check)" : ""));
  }
  std::string operator()(const CallEvent& event) const {
    return AtSlot(Edge(event.from, event.to));
  }
  std::string operator()(const BinaryEvent& event) const {
    return AtSlot(Edge(NameOf(event.from), NameOf(event.to)));
  }
  std::string operator()(const CompareEvent& event) const {
    return AtSlot(Edge(NameOf(event.from), NameOf(event.to)));
  }
  std::string operator()(const TruthEvent& event) const {
    return AtSlot(Edge(NameOfTruth(event.from), NameOfTruth(event.to)));
  }
  std::string operator()(const CompileEvent& event) const {
    return "compile #" + std::to_string(event.compilation) + " " +
           program.functions[site.function].DebugName() + (event.osr_offset < 0 ? "" : " for OSR");
  }
  std::string operator()(const OsrEvent& event) const {
    return "OSR into #" + std::to_string(event.compilation);
  }
  std::string operator()(const DeoptEvent& event) const {
    std::string text(NameOf(event.kind));
    text.append(" deopt of #").append(std::to_string(event.compilation));
    text.append(" (").append(event.reason).append(")");
    if (event.frames.size() > 1) text += ", " + std::to_string(event.frames.size()) + " frames";
    return text;
  }

  const Program& program;
  Site site;
};

}  // namespace

std::string_view NameOf(DeoptKind kind) {
  static constexpr std::array kNames = {"eager", "soft", "lazy", "forced"};
  return kNames[static_cast<size_t>(kind)];
}

std::string_view NameOf(SlotKind kind) {
  static constexpr std::array kNames = {
      "none",         "load", "store",     "define", "keyed-load", "keyed-store", "global-load",
      "global-store", "call", "construct", "binary", "compare",    "to-boolean",  "array-literal"};
  return kNames[static_cast<size_t>(kind)];
}

std::string DescribeEvent(const Program& program, const Event& event) {
  return std::visit(Describer{.program = program, .site = event.moment.site}, event.detail);
}

}  // namespace crankcase::lang
