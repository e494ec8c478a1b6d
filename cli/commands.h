// The list of subcommands. Each is defined in the file of its name.
#pragma once

#include <memory>

#include "cli/command.h"

namespace crankcase::cli {

std::unique_ptr<Command> MakeRun();
std::unique_ptr<Command> MakeCheck();
std::unique_ptr<Command> MakeFuzz();
std::unique_ptr<Command> MakeGen();
std::unique_ptr<Command> MakeReduce();
std::unique_ptr<Command> MakeExplain();
std::unique_ptr<Command> MakeFindings();
std::unique_ptr<Command> MakeMerge();
std::unique_ptr<Command> MakeBisect();
std::unique_ptr<Command> MakeFaults();
std::unique_ptr<Command> MakeScore();
std::unique_ptr<Command> MakeProve();
std::unique_ptr<Command> MakeReach();
std::unique_ptr<Command> MakeTest262();

inline constexpr CommandRow kCommands[] = {
    {"run", "Run scripts in one global scope", MakeRun},
    {"check", "Compare the JIT with the reference on programs", MakeCheck},
    {"fuzz", "Run or resume a campaign", MakeFuzz},
    {"gen", "Write the programs that the generator makes", MakeGen},
    {"reduce", "Find the smallest program with the same finding", MakeReduce},
    {"explain", "Show what diverged first, and which stage did it", MakeExplain},
    {"findings", "List a campaign's findings, run them again, or record a decision", MakeFindings},
    {"merge", "Join campaigns", MakeMerge},
    {"bisect", "Find the commit that introduced a finding", MakeBisect},
    {"faults", "List the planted faults", MakeFaults},
    {"score", "Measure how fast the fuzzer finds the planted faults", MakeScore},
    {"prove", "Prove the optimizer's rules, or the compilations of programs", MakeProve},
    {"reach", "Show the parts of the JIT that a campaign has reached", MakeReach},
    {"test262", "Run tests of the ECMAScript conformance suite on each tier", MakeTest262},
};

}  // namespace crankcase::cli
