#include "jit/faults/faults.h"

#include <iostream>

#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "cli/commands.h"
#include "support/json.h"

namespace crankcase::cli {
namespace {

class FaultsCommand : public Command {
 public:
  void Declare(Arguments& arguments) override { arguments.Json(json_); }

  absl::StatusOr<ExitCode> Run() override {
    nlohmann::json rows = nlohmann::json::array();
    std::string table;
    for (const jit::FaultInfo& fault : jit::AllFaults()) {
      const std::vector<std::string> stages = absl::StrSplit(fault.stages, ',');
      rows.push_back({{"name", fault.name}, {"component", fault.component}, {"stages", stages}});
      absl::StrAppendFormat(&table, "%-40s %-14s %s\n", fault.name, fault.component, fault.stages);
    }
    std::cout << (json_ ? FormatJson(rows) : table);
    return ExitCode::kAllWell;
  }

 private:
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeFaults() { return std::make_unique<FaultsCommand>(); }

}  // namespace crankcase::cli
