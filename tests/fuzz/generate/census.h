// Checks programs and counts what becomes of them.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "fuzz/oracle/checker.h"

namespace crankcase::fuzz {

// Statements at any depth, not counting blocks; -1 if `source` does not parse.
int CountStatements(const std::string& source);

class Census {
 public:
  Census();

  void Add(const std::string& source);

  // The share of the programs that `count` is.
  double Share(int count) const { return static_cast<double>(count) / programs; }

  int programs = 0;
  int completed = 0;  // Conclusive, and with no uncaught exception.
  int inconclusive = 0;
  int optimized = 0;
  int deoptimized = 0;
  // Each program that was refused or gave a finding, after the reason.
  std::vector<std::string> problems;

 private:
  std::unique_ptr<Checker> checker_;
};

}  // namespace crankcase::fuzz
