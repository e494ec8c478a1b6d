// A libFuzzer target for the lexer, parser, printer and bytecode compiler.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>
#include <string_view>

#include "lang/settings.h"
#include "tests/parser_fuzzer/properties.h"

extern "C" int LLVMFuzzerRunDriver(int* argc, char*** argv,
                                   int (*callback)(const uint8_t* data, size_t size));

namespace {

int TestOneInput(const uint8_t* data, size_t size) {
  const std::string_view source(reinterpret_cast<const char*>(data), size);
  std::string violation = crankcase::fuzz::FrontEndViolation(source);
  if (const auto settings = crankcase::lang::ParseSettings(source, "input"); settings.ok()) {
    const auto again = crankcase::lang::ParseSettings(PrintSettings(*settings), "printed");
    if (!again.ok() || *again != *settings) violation = "the printed settings differ";
  }
  if (violation.empty()) return 0;
  std::cerr << "Check failed: " << violation << '\n';
  std::abort();
}

}  // namespace

int main(int argc, char** argv) { return LLVMFuzzerRunDriver(&argc, &argv, TestOneInput); }
