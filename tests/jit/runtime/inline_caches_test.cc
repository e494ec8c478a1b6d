#include <string>
#include <variant>

#include "jit/ia32/internal_stubs.h"
#include "tests/jit/runtime/fixture.h"

namespace crankcase::jit {
namespace {

using lang::Opcode;

class InlineCacheTest : public EngineTest {
 protected:
  // The states that the site has been in, such as "0.1P".
  template <typename Event>
  std::string History(Opcode op) {
    const Site site = SiteOf(op);
    std::string history = "0";
    for (const lang::Event& event : result.events.events) {
      if (event.moment.site == lang::Site{site.function().id, site.offset}) {
        history += lang::Letter(std::get<Event>(event.detail).to);
      }
    }
    return history;
  }

  static const Feedback& FeedbackOf(Opcode op) {
    return SiteOf(op).record->feedback(SiteOf(op).offset);
  }
};

struct HistoryCase {
  std::string calls;
  std::string history;
};

TEST_F(InlineCacheTest, CallTargetCacheFollowsItsTable) {
  const std::vector<HistoryCase> cases = {
      {"f(g)", "0."},
      {"f(g); f(g); f(g)", "0.1"},
      {"f(h); f(g); f(g)", "0.1"},
      {"f(g); f(g); f(h); f(g)", "0.1N"},
      {"f(Array); f(Array)", "0A"},
      {"f(g); f(Array)", "0.A"},
      {"f(g); f(g); f(Array)", "0.1N"},
      {"f(Array); f(g)", "0AN"},
      {"f(g); f(null)", "0.N"},
      {"f(undefined); f(g)", "0N"},
      {"f(g); f(g); gc(); f(g)", "0.1"},
      {"f(g); f(g); %ClearFunctionFeedback(f); f(g)", "0.1."},
      {"f(Array); %ClearFunctionFeedback(f); f(Array)", "0A"},
  };
  for (const auto& [calls, history] : cases) {
    for (const Opcode op : {Opcode::kCall, Opcode::kConstruct}) {
      Run(std::string("function g() {} function h() {} function f(c) { try { ") +
          (op == Opcode::kCall ? "" : "new ") + "c(); } catch (e) {} }" + calls);
      EXPECT_EQ(History<lang::CallEvent>(op), history) << calls;
    }
  }
}

TEST_F(InlineCacheTest, CallTargetSurvivesBeingMoved) {
  Run("function f(c) { c(); } var g = function () {}; f(g); f(g); gc();");
  const Site site = SiteOf(Opcode::kCall);
  EXPECT_EQ(engine().runtime().functions().CallTarget(*site.record, site.offset), Global(u"g"));
}

TEST_F(InlineCacheTest, ArraySiteRemembersTheElementsKind) {
  Run("function f() { return new Array(); } f().push(0.5); var later = f();");
  EXPECT_EQ(heap().SiteKind(FeedbackOf(Opcode::kConstruct).allocation_site),
            ElementsKind::kPackedDouble);
  EXPECT_EQ(heap().MapOf(Global(u"later")).elements_kind(), ElementsKind::kPackedDouble);
}

TEST_F(InlineCacheTest, LoadSiteFollowsItsTable) {
  const std::vector<HistoryCase> cases = {
      {"f({x: 1}); f({x: 2}); f({x: 3})", "0.1"},
      {"f({}); f({a: 0}); f({b: 0}); f({c: 0}); f({d: 0}); f({a: 0})", "0.1PPP"},
      {"f({}); f({a: 0}); f({b: 0}); f({c: 0}); f({d: 0}); f({e: 0}); f({})", "0.1PPPN"},
      {"f({x: 1}); f({x: 1}); f({x: 0.5})", "0.11"},
      {"f([1]); f([1]); f([0.5]); f(['a'])", "0.111"},
      {"f({}); f({}); Object.prototype.x = 1; f({})", "0.11"},
      {"f('a'); f('a'); f('long enough to be' + f('b')); f(1); f(0.5)", "0.1P"},
      {"f({}); f({}); %ClearFunctionFeedback(f); f({a: 0})", "0.11"},
  };
  for (const auto& [calls, history] : cases) {
    Run("function f(o) { return o.x; }" + calls);
    EXPECT_EQ(History<lang::PropertyEvent>(Opcode::kLoadNamed), history) << calls;
  }
}

TEST_F(InlineCacheTest, KeyedSiteNotesWhatItMeets) {
  const std::vector<std::pair<std::string, KeyedFlags>> cases = {
      {"f([1], 0, 1)", {}},
      {"f([1], 0, 1); f([1], 1, 1)", {.grows = true}},
      {"f([1], 0, 1); f([1], -1, 1)", {.out_of_bounds = true}},
      {"f([1, , 2], 0, 1); f([1, , 2], 1, 1)", {.hole = true}},
      {"f([1], 0, 1); f([1], 0, 0.5)", {.widens_to = ElementsKind::kPackedDouble}},
  };
  for (const auto& [calls, flags] : cases) {
    Run("function f(a, i, v) { a[i] = v; }" + calls);
    EXPECT_EQ(FeedbackOf(Opcode::kStoreKeyed).keyed, flags) << calls;
    // A new flag is an event of its own, which leaves the site monomorphic.
    const bool adds_flag = flags.grows || flags.out_of_bounds || flags.hole;
    EXPECT_EQ(History<lang::PropertyEvent>(Opcode::kStoreKeyed), adds_flag ? "011" : "01") << calls;
  }
}

TEST_F(InlineCacheTest, FingerprintFollowsFeedback) {
  const auto fingerprint = [&](const std::string& calls) {
    Run("function f(a) { return a + 1; }" + calls);
    return engine().runtime().functions().Fingerprint(*SiteOf(Opcode::kAdd).record);
  };
  EXPECT_EQ(fingerprint("f(1)"), fingerprint("f(1); f(2)"));
  const uint64_t before = fingerprint("f(1); f(0.5)");
  SiteOf(Opcode::kAdd).record->AddFailedSpeculations(0, 1);
  EXPECT_NE(engine().runtime().functions().Fingerprint(*SiteOf(Opcode::kAdd).record), before);
  EXPECT_NE(fingerprint("f(1)"), before);
}

// Reads the machine code of an inlined global load, or the site of one that has no code yet.
class GlobalLoadTest : public InlineCacheTest, public testing::WithParamInterface<lang::Tier> {
 protected:
  GlobalLoadTest() { options.settings.tier = GetParam(); }

  static uint32_t SiteWord(int32_t field) {
    return engine().runtime().memory().Load(SiteOf(Opcode::kLoadGlobal).address() + field);
  }
  static bool HasCode() { return SiteWord(SiteLayout::kC) != 0; }
  template <typename T>
  static T CodeAt(uint32_t offset) {
    return static_cast<T>(
        engine().runtime().executor().ReadCodeWord(SiteWord(SiteLayout::kC) + offset));
  }
  static bool RunsInPlace(bool omits_hole_check) {
    return SiteWord(SiteLayout::kEntry) ==
           engine().runtime().stubs().internal().run_global_load[omits_hole_check];
  }

  static bool ReadsCell() {
    const Tagged cell = heap().globals().CellFor(heap().Intern(u"g")).tagged;
    if (!HasCode()) {
      return (RunsInPlace(true) || RunsInPlace(false)) &&
             SiteWord(SiteLayout::kCache) == cell.bits();
    }
    // mov eax, [the value of g's cell]
    return CodeAt<uint8_t>(0) == 0xA1 && CodeAt<uint32_t>(1) == cell.address() + CellLayout::kValue;
  }
  static bool ChecksHole() {
    if (!HasCode()) return RunsInPlace(false);
    // cmp eax, the hole
    return CodeAt<uint8_t>(5) == 0x3D && CodeAt<uint32_t>(6) == roots::kHole.bits();
  }
};

TEST_P(GlobalLoadTest, DeclaredVariableNeedsNoHoleCheck) {
  EXPECT_EQ(Run("var g = 1; function f() { return g; } print(f()); g = 2; print(f());"), "1,2");
  EXPECT_EQ(HasCode(), GetParam() == lang::Tier::kBaseline);
  EXPECT_TRUE(ReadsCell());
  EXPECT_FALSE(ChecksHole());
  EXPECT_EQ(History<lang::GlobalEvent>(Opcode::kLoadGlobal), "01");
}

TEST_P(GlobalLoadTest, DeletableGlobalKeepsItsHoleCheck) {
  const std::string source = "g = 1; function f() { return typeof g; } print(f(), f());";
  Run(source);
  EXPECT_TRUE(ReadsCell());
  EXPECT_TRUE(ChecksHole());
  EXPECT_EQ(Run(source + "delete g; print(f());"), "number number,undefined");
  EXPECT_FALSE(ReadsCell());
  EXPECT_EQ(History<lang::GlobalEvent>(Opcode::kLoadGlobal), "01.");
}

TEST_P(GlobalLoadTest, SiteForAnAbsentNameRefusesADeletableCell) {
  EXPECT_EQ(Run("function f() { return typeof g; } f(); g = 1; print(f(), f());"), "number number");
  EXPECT_FALSE(ReadsCell());
  EXPECT_FALSE(ChecksHole());
  EXPECT_EQ(History<lang::GlobalEvent>(Opcode::kLoadGlobal), "0.");
}

TEST_P(GlobalLoadTest, SiteForAnAbsentNameAcceptsADontDeleteCell) {
  Run("function f() { return typeof g; } f(); Object.defineProperty(this, 'g', {value: 1}); f();");
  EXPECT_TRUE(ReadsCell());
  EXPECT_FALSE(ChecksHole());
}

TEST_P(GlobalLoadTest, ClearingUnpatchesTheSite) {
  Run("var g = 1; function f() { return g; } f(); %ClearFunctionFeedback(f);");
  EXPECT_FALSE(ReadsCell());
}

TEST_P(GlobalLoadTest, WarmCodeStaysPatched) {
  Run("var g = 1; function f() { return g; } %NeverOptimizeFunction(f);"
      "for (var i = 0; i < 600; i++) f();");
  EXPECT_TRUE(HasCode());
  EXPECT_TRUE(ReadsCell());
  EXPECT_EQ(History<lang::GlobalEvent>(Opcode::kLoadGlobal), "01");
}

TEST_P(GlobalLoadTest, WarmCodeKeepsTheHoleCheckThatTheSiteHad) {
  EXPECT_EQ(Run("g = 1; function f() { return typeof g; } %NeverOptimizeFunction(f);"
                "for (var i = 0; i < 600; i++) f(); delete g; print(f());"),
            "undefined");
  EXPECT_TRUE(HasCode());
  EXPECT_TRUE(ChecksHole());
  EXPECT_FALSE(ReadsCell());
}

INSTANTIATE_TEST_SUITE_P(Tiers, GlobalLoadTest,
                         testing::Values(lang::Tier::kBaseline, lang::Tier::kTiered),
                         [](const auto& info) { return std::string(lang::TierName(info.param)); });

}  // namespace
}  // namespace crankcase::jit
