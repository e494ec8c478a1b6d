// The JSON form of a check's result, for other processes and for the suspect queue.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "fuzz/oracle/finding.h"

namespace crankcase::fuzz {

// nlohmann::json finds these by their names.
void to_json(nlohmann::json& json, const Finding& finding);
void from_json(const nlohmann::json& json, Finding& finding);
void to_json(nlohmann::json& json, const CheckResult& result);
void from_json(const nlohmann::json& json, CheckResult& result);

}  // namespace crankcase::fuzz
