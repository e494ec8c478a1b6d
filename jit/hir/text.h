// HIR as text. What PrintGraph writes, ParseGraph reads, so a test of a pass is a small file.
//
//   b0:
//     t0 = Parameter offset=1
//     s1 = FrameState undefined r1=t0 @3
//     i2 = ToInt32 t0 +minus-zero state=s1 @3
//     i3 = Add i2 1 +overflow state=s1 @3
//
// A name is a representation's letter and an id. Constants stand in place: 1, 1.0, the Smi #1,
// true, 0x1235:object. `@3/7` is offset 7 of the function inlined at offset 3. In a frame state,
// `r2..r40=s1` stands for the registers of s1 in that range.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "jit/hir/graph.h"

namespace crankcase::jit::hir {

// Gives a comment on a tagged word, such as `"x"` or `function f`; empty if it has none.
using DescribeWord = std::function<std::string(uint32_t word)>;

struct TextLine {
  std::string text;
  const Instruction* instruction = nullptr;  // Null for the line that opens a block.
};

// How a value is written as an operand.
std::string PrintOperand(const Instruction& value);
std::string PrintInstruction(const Instruction& instruction, const DescribeWord& describe = {});
std::vector<TextLine> PrintLines(const Graph& graph, const DescribeWord& describe = {});
std::string PrintGraph(const Graph& graph, const DescribeWord& describe = {});

// Null, with `line N: cause` in `error`, if the text is malformed. Instructions keep the ids of
// their names.
std::unique_ptr<Graph> ParseGraph(std::string_view text, std::string& error);

}  // namespace crankcase::jit::hir
