#include "jit/feedback/property_access.h"

#include <string>
#include <vector>

#include "jit/heap/elements.h"
#include "tests/jit/runtime/fixture.h"

namespace crankcase::jit {
namespace {

using enum AccessKind;
using enum AccessMode;

class PropertyAccessTest : public EngineTest {
 protected:
  // Analyses an access to each of the comma-separated `receivers`.
  std::vector<PropertyAccess> Analyze(const std::string& receivers, AccessMode mode,
                                      std::u16string_view name = u"x") {
    Run("function m() {} var p = {x: 1}, accessor = {get x() {}, set x(v) {}};"
        "function heir(parent, key) { var o = Object.create(parent); if (key) o[key] = 0; return "
        "o; }"
        "function dictionary() { var o = {a: 0, b: 0, c: 0}; delete o.a; return o; }"
        "var all = [" +
        receivers + ", null];");
    std::vector<PropertyAccess> accesses;
    for (uint32_t i = 0; i + 1 < ArrayLength(heap(), Global(u"all")); ++i) {
      const Map& map = ReceiverMap(heap(), FindElement(heap(), Global(u"all"), i)->value);
      accesses.push_back(AnalyzeAccess(heap(), map, heap().Intern(name), mode));
    }
    return accesses;
  }
};

TEST_F(PropertyAccessTest, ClassifiesAccesses) {
  struct Case {
    std::string receiver;
    AccessMode mode;
    AccessKind kind;
    size_t prototypes = 0;
    std::u16string name = u"x";
  };
  const std::vector<Case> cases = {
      {"p", kLoad, kField},
      {"{f: 0, x: m}", kLoad, kConstant},
      {"accessor", kLoad, kAccessor},
      {"heir(heir(p))", kLoad, kField, 2},
      {"heir({})", kLoad, kAbsent, 2},
      {"1.5", kLoad, kAbsent, 2},
      {"[1]", kLoad, kArrayLength, 0, u"length"},
      {"'a' + p.x", kLoad, kStringLength, 0, u"length"},
      {"new Int8Array(1)", kLoad, kTypedArrayLength, 2, u"length"},
      {"new Int8Array(1)", kLoad, kGeneric, 0, u"-0"},
      {"heir([1])", kLoad, kGeneric, 0, u"length"},
      {"dictionary()", kLoad, kGeneric},
      {"heir(dictionary())", kLoad, kGeneric},
      {"undefined", kLoad, kGeneric},
      {"p", kStore, kField},
      {"Object.freeze({x: 1})", kStore, kGeneric},
      {"{f: 0, x: m}", kStore, kGeneric},
      {"heir(accessor)", kStore, kAccessor, 1},
      {"heir(p), heir(p, 'x')", kStore, kTransition, 1},
      {"heir(Object.freeze({x: 1}))", kStore, kGeneric, 1},
      {"heir(globalThis), heir(globalThis, 'x')", kStore, kGeneric},
      {"'text'", kStore, kGeneric},
      {"heir(p), heir(p, 'x')", kDefine, kTransition},
      {"accessor", kDefine, kGeneric},
  };
  for (const Case& test : cases) {
    const PropertyAccess access = Analyze(test.receiver, test.mode, test.name).front();
    EXPECT_EQ(access.kind, test.kind) << test.receiver;
    EXPECT_EQ(access.prototypes.size(), test.prototypes) << test.receiver;
  }
}

TEST_F(PropertyAccessTest, FoldsOnlyAccessesThatAgree) {
  struct Case {
    std::string receivers;
    AccessMode mode;
    bool folds;
  };
  const std::vector<Case> cases = {
      {"{a: 0, x: 1}, {b: 0, x: 'a'}, {c: 0, x: 1}, {d: 0, x: 1}", kLoad, true},
      {"{a: 0, x: 1}, {b: 0, x: 1}, {c: 0, x: 1}, {d: 0, x: 1}, {e: 0, x: 1}", kLoad, false},
      {"{a: 0, x: 1}, {b: 0, x: 0.5}", kLoad, false},
      {"{a: 0, x: 1}, p", kLoad, false},
      {"{a: 0, x: m}, {b: 0, x: m}", kLoad, true},
      {"{a: 0, x: m}, {b: 0, x: heir}", kLoad, false},
      {"heir(p, 'a'), heir(p, 'b')", kLoad, true},
      {"heir(p), heir({x: 2})", kLoad, false},
      {"heir(p), {x: 2}", kLoad, false},
      {"{x: 2}, heir(p)", kLoad, false},
      {"heir(accessor), accessor", kLoad, false},
      {"{a: 0}, {b: 0}", kLoad, true},
      {"{a: 0, x: 1}, {b: 0, x: 1}", kStore, true},
      {"{a: 0, x: 1}, {b: 0, x: 'a'}", kStore, false},
  };
  for (const Case& test : cases) {
    const std::vector<PropertyAccess> accesses = Analyze(test.receivers, test.mode);
    EXPECT_EQ(FoldAccesses(heap(), accesses, test.mode, {}).has_value(), test.folds)
        << test.receivers;
  }
}

TEST_F(PropertyAccessTest, FoldGeneralizesTheRepresentation) {
  const std::vector<PropertyAccess> accesses = Analyze("{a: 0, x: 1}, {b: 0, x: 'a'}", kLoad);
  EXPECT_EQ(FoldAccesses(heap(), accesses, kLoad, {})->representation,
            FieldRepresentation::kTagged);
}

}  // namespace
}  // namespace crankcase::jit
