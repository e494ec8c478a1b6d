#include "cli/command.h"

#include <CLI/CLI.hpp>
#include <iostream>
#include <map>
#include <new>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/strip.h"
#include "absl/time/time.h"
#include "support/process/resources.h"

namespace crankcase::cli {
namespace {

constexpr uint64_t kMaxJobs = 1024;
constexpr absl::Duration kMaxTime = absl::Hours(24 * 3650);

uint64_t ParseNumber(const std::string& name, const std::string& text, uint64_t min, uint64_t max) {
  uint64_t number = 0;
  if (absl::SimpleAtoi(text, &number) && min <= number && number <= max) return number;
  throw CLI::ValidationError(
      name, absl::StrCat("'", text, "' is not a whole number from ", min, " to ", max));
}

Arguments::Duration ParseTime(const std::string& name, const std::string& text) {
  std::string_view count_text = text;
  const absl::Duration unit =
      absl::ConsumeSuffix(&count_text, "d") ? absl::Hours(24) : absl::Seconds(1);
  absl::Duration time;
  if (double count = 0; absl::SimpleAtod(count_text, &count)) {
    time = count * unit;
  } else if (!absl::ParseDuration(text, &time)) {
    time = absl::ZeroDuration();
  }
  if (time <= absl::ZeroDuration() || time > kMaxTime) {
    throw CLI::ValidationError(name,
                               absl::StrCat("'", text, "' is not a time such as 90s, 2h or 7d"));
  }
  return Arguments::Duration(absl::ToDoubleSeconds(time));
}

// Messages about a position in a program come with their own prefix.
void PrintError(std::string_view message) {
  std::cerr << (message.contains(": error: ") ? "" : "crankcase: error: ") << message << "\n";
}

absl::StatusOr<ExitCode> RunWithinMemory(Command& command) {
  try {
    return command.Run();
  } catch (const std::bad_alloc&) {
    return absl::InternalError(DescribeAllocationFailure());
  }
}

ExitCode RunAndReport(Command& command) {
  const absl::StatusOr<ExitCode> code = RunWithinMemory(command);
  if (!std::cout.flush()) {
    PrintError("cannot write to standard output");
    return ExitCode::kBadInput;
  }
  if (code.ok()) return *code;
  PrintError(code.status().message());
  return absl::IsInternal(code.status()) ? ExitCode::kInconclusive : ExitCode::kBadInput;
}

}  // namespace

void Arguments::Flag(const std::string& name, bool& value, const std::string& help) {
  app_.add_flag(name, value, help);
}

void Arguments::Text(const std::string& name, const std::string& kind, std::string& value,
                     const std::string& help) {
  app_.add_option(name, value, help)->type_name(kind)->capture_default_str();
}

void Arguments::Number(const std::string& name, uint64_t& value, uint64_t min, uint64_t max,
                       const std::string& help) {
  const auto parse = [=, &value](const std::string& text) {
    value = ParseNumber(name, text, min, max);
  };
  app_.add_option_function<std::string>(name, parse, help)
      ->type_name("N")
      ->default_str(absl::StrCat(value));
}

void Arguments::Number(const std::string& name, std::optional<uint64_t>& value, uint64_t min,
                       uint64_t max, const std::string& help) {
  const auto parse = [=, &value](const std::string& text) {
    value = ParseNumber(name, text, min, max);
  };
  app_.add_option_function<std::string>(name, parse, help)->type_name("N");
}

void Arguments::Time(const std::string& name, std::optional<Duration>& value, bool endless,
                     const std::string& help) {
  const auto parse = [=, &value](const std::string& text) {
    value = endless && text == "forever" ? std::nullopt : std::optional(ParseTime(name, text));
  };
  app_.add_option_function<std::string>(name, parse, help)
      ->type_name("TIME")
      ->default_str(value ? absl::StrCat(value->count(), "s") : "forever");
}

void Arguments::Choice(const std::string& name, std::string& value,
                       const std::vector<std::string>& choices, const std::string& help) {
  app_.add_option(name, value, help)
      ->check(CLI::IsMember(choices).description(""))
      ->type_name(absl::StrJoin(choices, "|"))
      ->capture_default_str();
}

void Arguments::List(const std::string& name, std::vector<std::string>& values,
                     const std::vector<std::string>& choices, const std::string& help) {
  CLI::Option* option =
      app_.add_option(name, values, help)->allow_extra_args(false)->delimiter(',');
  option->type_name(choices.empty() ? "NAME" : absl::StrJoin(choices, ","));
  if (!choices.empty()) option->check(CLI::IsMember(choices).description(""));
}

void Arguments::File(std::string& path, const std::string& help) {
  app_.add_option("FILE", path, help)->type_name("")->required();
}

void Arguments::Paths(const std::string& kind, std::vector<std::string>& paths, bool required,
                      const std::string& help) {
  app_.add_option(kind, paths, help)->type_name("")->required(required);
}

void Arguments::Prelude(std::string& name) {
  Text("--prelude", "FILE|mjsunit", name, "A script that runs before each program");
}

void Arguments::Json(bool& value) { Flag("--json", value, "Print one JSON value"); }

void Arguments::Jobs(uint64_t& value) {
  static const uint64_t kDefaultJobCount = ComputeDefaultJobCount(GetAvailableResources());
  value = kDefaultJobCount;
  Number("--jobs", value, 1, kMaxJobs, "Processes that work side by side");
}

absl::Status ParseArguments(const std::vector<std::string>& words,
                            const std::function<void(Arguments&)>& declare) {
  CLI::App app;
  Arguments arguments(app);
  declare(arguments);
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError& error) {
    return absl::InvalidArgumentError(error.what());
  }
  return absl::OkStatus();
}

ExitCode Dispatch(std::span<const CommandRow> rows, int argc, const char* const* argv) {
  CLI::App app("Finds miscompilations in a JavaScript JIT.", "crankcase");
  app.footer(
      "Exit codes: 0 all well; 1 a finding; 2 bad usage or input; 3 nothing could be concluded.");
  app.require_subcommand(0, 1);
  app.allow_windows_style_options(false);
  std::map<const CLI::App*, std::unique_ptr<Command>> commands;
  for (const CommandRow& row : rows) {
    CLI::App* subcommand = app.add_subcommand(row.name, row.help);
    Arguments arguments(*subcommand);
    commands.emplace(subcommand, row.make()).first->second->Declare(arguments);
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return ExitCode::kAllWell;
  } catch (const CLI::ParseError& error) {
    PrintError(absl::StrCat(error.what(), " (see --help)"));
    return ExitCode::kBadInput;
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return ExitCode::kBadInput;
  }
  return RunAndReport(*commands[app.get_subcommands().front()]);
}

}  // namespace crankcase::cli
