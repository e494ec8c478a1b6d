// Fills an HTML or SVG template. Every value is escaped, so users' text stays text.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace crankcase {

// `page` is in the syntax of inja, a subset of Jinja's.
std::string Render(std::string_view page, const nlohmann::json& values);

}  // namespace crankcase
