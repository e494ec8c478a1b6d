#include "support/json.h"

namespace crankcase {

std::string FormatJson(const nlohmann::json& json) {
  return json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

}  // namespace crankcase
