// A file that the build compiled into the program; see embed_files in defs.bzl.
#pragma once

#include <span>
#include <string_view>

namespace crankcase {

struct EmbeddedFile {
  std::string_view name;  // Without its folder.
  std::string_view contents;
};

// The contents of the file called `name`; empty if there is none.
constexpr std::string_view EmbeddedContents(std::span<const EmbeddedFile> files,
                                            std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) return file.contents;
  }
  return {};
}

}  // namespace crankcase
