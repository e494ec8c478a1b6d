// A built-in that is not executed stops the run by name, whatever the program does around it.
#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <utility>

#include "interp/reference.h"
#include "lang/compiler/compile.h"

namespace crankcase::lang {
namespace {

// The built-in that stopped `statement`, which runs inside `try`. Empty if none did.
std::string GetRefusedBuiltin(std::string_view statement) {
  const auto program = Compile("try { " + std::string(statement) + " } catch (error) {}", "a.js");
  if (!program.ok()) return std::string(program.status().message());
  const Program* const programs[] = {program->get()};
  const Observation observation = interp::Run(programs, {});
  EXPECT_EQ(observation.completion == Completion::kStopped, !observation.unsupported.empty());
  return observation.unsupported;
}

TEST(UnsupportedBuiltins, AreRefusedByName) {
  const std::pair<std::string_view, std::string_view> kCases[] = {
      {"Date.now()", "Date"},
      {"typeof Promise", "Promise"},
      {"globalThis['Intl']", "Intl"},
      {"Object.create(globalThis).WeakRef", "WeakRef"},
      {"Object.getOwnPropertyDescriptor(globalThis, 'RegExp')", "RegExp"},
      {"Symbol.dispose", "Symbol.dispose"},
      {"'a'.normalize()", "String.prototype.normalize"},
      {"'a'.match('a')", "String.prototype.match"},
      {"[].keys().toArray()", "%IteratorPrototype%.toArray"},
      {"new Set().union(new Set())", "Set.prototype.union"},
      {"print.constructor('')", "the Function constructor"},
      {"new ArrayBuffer(1, {maxByteLength: 2})", "a resizable ArrayBuffer"},
      {"(function () {}).caller", "a function's legacy 'arguments' or 'caller' property"},
  };
  for (const auto& [statement, name] : kCases) EXPECT_EQ(GetRefusedBuiltin(statement), name);
}

TEST(UnsupportedBuiltins, DoNotStopProgramsThatOnlyShareTheirNames) {
  for (const std::string_view statement :
       {"var Date = 1; Date + 1", "Promise = 1; Promise + 1", "delete Intl; Intl",
        "'WeakRef' in globalThis", "Object.keys(globalThis)", "typeof ''.normalize",
        "(function () { 'use strict'; }).caller"}) {
    EXPECT_EQ(GetRefusedBuiltin(statement), "") << statement;
  }
}

}  // namespace
}  // namespace crankcase::lang
