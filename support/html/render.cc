#include "support/html/render.h"

#include <inja/inja.hpp>

namespace crankcase {

std::string Render(std::string_view page, const nlohmann::json& values) {
  inja::Environment environment;
  environment.set_html_autoescape(true);
  environment.set_lstrip_blocks(true);
  environment.set_trim_blocks(true);
  return environment.render(page, values);
}

}  // namespace crankcase
