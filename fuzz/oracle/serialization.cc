#include "fuzz/oracle/serialization.h"

#include <tuple>
#include <type_traits>

#include "support/json.h"

namespace crankcase::lang {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Position, line, column)
}  // namespace crankcase::lang

namespace crankcase::fuzz {
namespace {

// Each check sends a result, and an array is several times cheaper than an object with keys.
auto TieFields(auto& value) {
  using Type = std::remove_cvref_t<decltype(value)>;
  if constexpr (std::is_same_v<Type, Finding>) {
    return std::tie(value.kind, value.rule, value.message, value.subject, value.expected,
                    value.actual, value.location, value.clock, value.function, value.offset,
                    value.function_name, value.operation, value.position, value.event,
                    value.verifier, value.pass);
  } else {
    auto& run = value.statistics;
    return std::tie(value.verdict, value.finding, value.inconclusive_reason, value.exception,
                    value.skipped.instruction, value.skipped.rule, value.skipped.position.line,
                    value.skipped.position.column, run.optimized, run.deoptimized, run.threw,
                    run.compiler_mask, run.ticks, run.optimized_ticks, run.compilations, run.deopts,
                    run.deopt_points, run.compile_seconds, run.engine_seconds,
                    run.reference_seconds);
  }
}

void WriteFields(nlohmann::json& json, const auto& value) {
  std::apply([&](const auto&... fields) { json = nlohmann::json::array({fields...}); },
             TieFields(value));
}

void ReadFields(const nlohmann::json& json, auto& value) {
  size_t index = 0;
  std::apply([&](auto&... fields) { (json.at(index++).get_to(fields), ...); }, TieFields(value));
}

}  // namespace

void to_json(nlohmann::json& json, const Finding& finding) { WriteFields(json, finding); }
void from_json(const nlohmann::json& json, Finding& finding) { ReadFields(json, finding); }
void to_json(nlohmann::json& json, const CheckResult& result) { WriteFields(json, result); }
void from_json(const nlohmann::json& json, CheckResult& result) { ReadFields(json, result); }

}  // namespace crankcase::fuzz
