// The `ic` comparison against caches that are correct but useless, or that record wrong feedback.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "interp/reference.h"
#include "jit/ia32/internal_stubs.h"
#include "jit/runtime/engine.h"
#include "jit/runtime/runtime.h"
#include "lang/compiler/compile.h"

namespace crankcase {
namespace {

using jit::Address;
using jit::ia32::InternalStubs;
using lang::PropertyEvent;

class InlineCacheRulesTest : public testing::Test {
 protected:
  // Makes the stub at `address` miss at once.
  void ForceMiss(Address address) {
    constexpr uint8_t kJumpOpcode = 0xE9;
    constexpr uint32_t kJumpSize = 5;
    jit::Executor& executor = engine_->runtime().executor();
    executor.WriteCode(address, std::array{kJumpOpcode});
    executor.WriteCodeWord(address + 1,
                           GetStubs().exits[jit::RuntimeCall::kMiss] - address - kJumpSize);
  }

  const InternalStubs& GetStubs() { return engine_->runtime().stubs().internal(); }

  // The rule that the run breaks once `falsify` has seen each property event, or "agreed".
  std::string Check(std::string_view source,
                    const std::function<void(PropertyEvent&)>& falsify = nullptr) {
    const auto program = lang::Compile(source, "test.js").value();
    jit::RunResult run = engine_->Run(*program, {});
    for (lang::Event& event : run.events.events) {
      auto* miss = std::get_if<PropertyEvent>(&event.detail);
      if (miss != nullptr && falsify) falsify(*miss);
    }
    if (drops_element_events_) {
      std::erase_if(run.events.events, [](const lang::Event& event) {
        const auto* miss = std::get_if<PropertyEvent>(&event.detail);
        return miss != nullptr && miss->cause == lang::MissCause::kElement;
      });
    }
    const interp::Replay replay = interp::Reference().RunAgainst(*program, {.log = run.events}, {});
    return replay.divergence ? replay.divergence->rule : "agreed";
  }

  std::unique_ptr<jit::Engine> engine_ = jit::Engine::Create(jit::ExecutorKind::kUnicorn).value();
  bool drops_element_events_ = false;
};

constexpr std::string_view kLoad = "var o = {x: 1}; for (var i = 0; i < 6; i++) o.x;";
constexpr std::string_view kStore = "var o = {x: 1}; for (var i = 0; i < 6; i++) o.x = i;";
constexpr std::string_view kTransition = "for (var i = 0; i < 6; i++) ({}).x = i;";
constexpr std::string_view kElement = "var a = [1, , 3]; for (var i = 0; i < 6; i++) a[i];";

TEST_F(InlineCacheRulesTest, CorrectCachesAgree) {
  for (const std::string_view source : {kLoad, kStore, kTransition, kElement}) {
    EXPECT_EQ(Check(source), "agreed") << source;
  }
}

TEST_F(InlineCacheRulesTest, MissesWithAReasonAgree) {
  EXPECT_EQ(Check(R"(
    function get(o) { return o.y; }
    function set(o, value) { o.x = value; }
    var base = {y: 1}, objects = [];
    for (var i = 0; i < 8; i++) { objects[i] = Object.create(base); set(objects[i], i); }
    objects.forEach(get);
    base.z = 1;
    objects.forEach(get);
    set(objects[0], 0.5);
    objects.forEach(get);
    objects.forEach(function (o, i) { set(o, i < 4 ? get : "text"); });)"),
            "agreed");
}

TEST_F(InlineCacheRulesTest, ANamedCacheThatNeverHitsIsAFinding) {
  ForceMiss(GetStubs().dispatch_named);
  EXPECT_EQ(Check(kLoad), "load.miss");
  EXPECT_EQ(Check(kStore), "store.miss");
  EXPECT_EQ(Check(kTransition), "store.miss");
}

TEST_F(InlineCacheRulesTest, AKeyedCacheThatNeverHitsIsAFinding) {
  ForceMiss(GetStubs().dispatch_keyed);
  EXPECT_EQ(Check(kElement), "keyed-load.miss");
}

TEST_F(InlineCacheRulesTest, AGlobalStoreThatNeverHitsIsAFinding) {
  ForceMiss(GetStubs().store_cell);
  EXPECT_EQ(Check(kLoad), "global-store.miss");
}

TEST_F(InlineCacheRulesTest, ASlowHandlerNeedsAReason) {
  const auto slow_down = [](PropertyEvent& miss) { miss.handler = lang::HandlerKind::kSlow; };
  EXPECT_EQ(Check(kLoad, slow_down), "define.handler");
  EXPECT_EQ(Check(kElement, slow_down), "keyed-load.handler");
  EXPECT_EQ(Check("var a = []; a[5000] = 1; for (var i = 0; i < 6; i++) a[i];"), "agreed");
}

TEST_F(InlineCacheRulesTest, ADictionaryMapNeedsAReason) {
  EXPECT_EQ(Check(kLoad, [](PropertyEvent& miss) { miss.fast_map = false; }), "define.map");
}

TEST_F(InlineCacheRulesTest, ADeprecatedMapIsNotUsedAgain) {
  EXPECT_EQ(Check(kLoad, [](PropertyEvent& miss) { miss.migrated_from = miss.map; }),
            "define.deprecated");
}

TEST_F(InlineCacheRulesTest, KeyedFlagsArePredicted) {
  const auto add_flag = [](PropertyEvent& miss) { miss.element_flags |= lang::element::kGrows; };
  EXPECT_EQ(Check(kElement, add_flag), "keyed-load.flags");
  drops_element_events_ = true;
  EXPECT_EQ(Check(kElement), "keyed-load.flags");
}

TEST_F(InlineCacheRulesTest, NoLibraryObjectStartsAsADictionary) {
  engine_->Run(*lang::Compile("", "test.js").value(), {});
  jit::Runtime& runtime = engine_->runtime();
  for (size_t index = 0; index < lang::kBuiltinCount; ++index) {
    const auto id = static_cast<lang::Builtin>(index);
    EXPECT_EQ(runtime.heap().MapOf(runtime.realm().builtin(id)).is_dictionary(),
              id == lang::Builtin::kGlobal)
        << lang::QualifiedName(id);
  }
}

}  // namespace
}  // namespace crankcase
