// The part of a test262 file's front matter that says how to run it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace crankcase::runner {

struct TestMetadata {
  std::vector<std::string> flags;
  std::vector<std::string> includes;  // Files of the suite's harness directory.
  std::string expected_error;         // The type of the error that it must end in, if any.
  bool must_not_parse = false;

  [[nodiscard]] bool HasFlag(std::string_view flag) const;
};

TestMetadata ReadMetadata(std::string_view source);

}  // namespace crankcase::runner
