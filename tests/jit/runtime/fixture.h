// Runs JavaScript on one engine that all tests of a binary share, and looks at what it left.
#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "jit/runtime/engine.h"
#include "jit/runtime/runtime.h"
#include "lang/compiler/compile.h"
#include "lang/text/unicode.h"

namespace crankcase::jit {

class EngineTest : public testing::Test {
 protected:
  static Engine& engine() {
    static const std::unique_ptr<Engine> kEngine = Engine::Create(ExecutorKind::kUnicorn).value();
    return *kEngine;
  }
  static Heap& heap() { return engine().runtime().heap(); }

  // Returns the printed lines, joined by commas.
  std::string Run(std::string_view source) {
    program = lang::Compile(source, "test.js").value();
    result = engine().Run(*program, options);
    EXPECT_FALSE(result.failure) << result.failure->rule() << ": " << result.failure->detail();
    std::string printed;
    for (const lang::PrintedLine& line : result.observation.printed) {
      printed += (printed.empty() ? "" : ",") + lang::ToUtf8(line.text);
    }
    return printed;
  }

  static Tagged Global(std::u16string_view name) {
    return heap().globals().ValueOf(heap().globals().CellFor(heap().Intern(name)));
  }

  // The first instruction of this kind in the global function `f`.
  static Site SiteOf(lang::Opcode op) {
    Site site = {engine().runtime().functions().OfClosure(Global(u"f")), 0};
    while (site.function().code.at(site.offset).op != op) ++site.offset;
    return site;
  }

  std::unique_ptr<lang::Program> program;
  RunOptions options = {.settings = {.tier = lang::Tier::kBaseline}};
  RunResult result;
};

}  // namespace crankcase::jit
