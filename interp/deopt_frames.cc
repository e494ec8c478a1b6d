#include "interp/deopt_frames.h"

#include <algorithm>
#include <string>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "interp/divergence.h"

namespace crankcase::interp {
namespace {

constexpr size_t kUsualRegisters = 32;

struct LiveRegister {
  const Frame* frame;
  int32_t index;
  const std::string* location;  // May be null.
};

std::string Place(const lang::Program& program, lang::Site site) {
  return program.functions.at(site.function).DebugName() + " at offset " +
         std::to_string(site.offset);
}

// Outermost first.
std::vector<Frame*> MatchFrames(Frame& top, const lang::DeoptEvent& event) {
  std::vector<Frame*> frames(event.frames.size());
  Frame* frame = &top;
  for (size_t i = frames.size(); i-- > 0; frame = frame->caller) {
    const lang::Site site = event.frames[i].site;
    if (frame == nullptr || site != lang::Site{frame->function->id, frame->offset}) {
      const lang::Program& program = *top.script->program;
      throw Divergence{
          .kind = Divergence::Kind::kDeoptFrame,
          .message = "a deopt rebuilt the wrong frame",
          .expected = frame ? Place(program, {frame->function->id, frame->offset}) : "no frame",
          .actual = Place(program, site)};
    }
    frames[i] = frame;
  }
  return frames;
}

}  // namespace

void CheckRebuiltFrames(lang::Realm& realm, Frame& top, const lang::DeoptEvent& event,
                        lang::Phase phase) {
  const std::vector<Frame*> frames = MatchFrames(top, event);
  absl::InlinedVector<lang::Value, kUsualRegisters> values;
  absl::InlinedVector<LiveRegister, kUsualRegisters> registers;
  for (size_t i = 0; i < frames.size(); ++i) {
    Frame& frame = *frames[i];
    frame.in_baseline = true;
    const std::vector<std::string>& locations = event.frames[i].locations;
    size_t rank = 0;
    lang::LiveRegisters(*frame.function, frame.offset, &frame == &top, phase)
        .ForEach([&](int32_t index) {
          values.push_back(frame.registers[index]);
          registers.push_back(
              {&frame, index, rank < locations.size() ? &locations[rank] : nullptr});
          ++rank;
        });
  }

  lang::Snapshot expected = lang::SnapshotValues(realm, values);
  const std::optional<lang::SnapshotDifference> difference =
      lang::FirstDifference(expected, event.values);
  if (!difference) return;
  Divergence divergence{
      .kind = Divergence::Kind::kDeoptFrame,
      .message = "a live register differs after a deopt (" + std::string(event.reason) + ")",
      .expected = difference->expected,
      .actual = difference->actual,
      .frames = std::move(expected)};
  if (difference->root && *difference->root < registers.size()) {
    const LiveRegister& live = registers[*difference->root];
    divergence.subject = live.frame->function->RegisterName(live.index) + difference->path;
    if (live.frame != &top) divergence.subject += " in " + live.frame->function->DebugName();
    if (live.location != nullptr) divergence.location = *live.location;
  }
  throw std::move(divergence);
}

}  // namespace crankcase::interp
