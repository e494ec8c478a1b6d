#include "tests/fuzz/generate/census.h"

#include "lang/syntax/parser.h"

namespace crankcase::fuzz {

int CountStatements(const std::string& source) {
  lang::Ast ast;
  const auto program = lang::Parse(source, "program.js", ast);
  if (!program.ok()) return -1;
  int count = 0;
  lang::Walk(*program, [&](const lang::Node* node) {
    if (lang::IsStatement(node->kind) && !node->empty() && node->kind != lang::NodeKind::kBlock)
      ++count;
    return true;
  });
  return count;
}

Census::Census() : checker_(MakeChecker({.fuel = 100'000}).value()) {}

void Census::Add(const std::string& source) {
  ++programs;
  const auto result = checker_->Check(source, "program.js");
  if (!result.ok()) {
    problems.push_back(result.status().ToString() + "\n" + source);
    return;
  }
  if (result->finding) problems.push_back(Summarize(*result->finding) + "\n" + source);
  if (result->verdict == Verdict::kInconclusive) {
    ++inconclusive;
  } else if (!result->statistics.threw) {
    ++completed;
  }
  if (result->statistics.optimized) ++optimized;
  if (result->statistics.deoptimized) ++deoptimized;
}

}  // namespace crankcase::fuzz
