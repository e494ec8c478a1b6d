#include "runner/test262/metadata.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"

namespace crankcase::runner {
namespace {

// `text` is one line of a YAML list: `[a, b]` or `- a`.
void AppendItems(std::string_view text, std::vector<std::string>& items) {
  for (const std::string_view item :
       absl::StrSplit(text, absl::ByAnyChar("[], \t"), absl::SkipEmpty())) {
    if (item != "-") items.emplace_back(item);
  }
}

}  // namespace

bool TestMetadata::HasFlag(std::string_view flag) const {
  return std::ranges::contains(flags, flag);
}

TestMetadata ReadMetadata(std::string_view source) {
  TestMetadata metadata;
  const size_t start = source.find("/*---");
  if (start == std::string_view::npos) return metadata;
  std::string_view key;
  for (std::string_view line :
       absl::StrSplit(source.substr(start, source.find("---*/", start) - start),
                      absl::ByAnyChar("\r\n"), absl::SkipWhitespace())) {
    if (absl::ascii_isalpha(line.front())) {
      key = line.substr(0, line.find(':'));
      line.remove_prefix(std::min(key.size() + 1, line.size()));
    }
    std::string_view text = absl::StripAsciiWhitespace(line);
    if (key == "flags") {
      AppendItems(text, metadata.flags);
    } else if (key == "includes") {
      AppendItems(text, metadata.includes);
    } else if (key == "negative" && absl::ConsumePrefix(&text, "type: ")) {
      metadata.expected_error = text;
    } else if (key == "negative" && text == "phase: parse") {
      metadata.must_not_parse = true;
    }
  }
  return metadata;
}

}  // namespace crankcase::runner
