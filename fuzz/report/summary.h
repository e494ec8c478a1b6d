// The part of a report that the text and the page share: a headline and labelled facts.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "fuzz/targets/diagnosis.h"

namespace crankcase::fuzz {

struct Summary {
  std::string headline;
  std::vector<std::pair<std::string, std::string>> facts;
  int32_t line = 0;  // The source line to look at first, or 0.
};

// `wrong_frame` is the earliest frame that a forced deopt showed to be wrong.
Summary SummarizeDiagnosis(const Diagnosis& diagnosis, std::string_view source,
                           std::string_view file, const std::optional<Finding>& wrong_frame = {});

}  // namespace crankcase::fuzz
