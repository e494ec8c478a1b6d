#include "tests/jit/hir/file_case.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "jit/hir/pipeline.h"
#include "jit/hir/text.h"

namespace crankcase::jit::hir {
namespace {

constexpr std::string_view kFolder = "tests/jit/hir/files/";

}  // namespace

std::vector<std::string> FileCase::Names() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(kFolder)) {
    std::ranges::replace(names.emplace_back(entry.path().stem()), '-', '_');
  }
  std::ranges::sort(names);
  return names;
}

FileCase::FileCase(std::string name) {
  std::ranges::replace(name, '_', '-');
  std::getline(std::ifstream(std::string(kFolder) + name + ".hir"), text_, '\0');
  pass_ = Marked("; pass: ").at(0).first;
  for (const auto& [fault, word] : Marked("; fault: ")) fault_ = FindFault(fault).value();
}

std::vector<std::pair<std::string, std::string>> FileCase::Marked(std::string_view marker) const {
  std::vector<std::pair<std::string, std::string>> found;
  std::istringstream lines(text_);
  for (std::string line; std::getline(lines, line);) {
    const size_t at = line.find(marker);
    if (at == std::string::npos) continue;
    std::istringstream(line) >> found.emplace_back(line.substr(at + marker.size()), "").second;
  }
  return found;
}

std::unique_ptr<Graph> FileCase::Before() const {
  std::string error;
  std::unique_ptr<Graph> graph = ParseGraph(text_, error);
  if (graph == nullptr) throw std::invalid_argument(error);
  return graph;
}

std::unique_ptr<Graph> FileCase::After(Fault fault) const {
  std::unique_ptr<Graph> graph = Before();
  if (!RunPass(pass_, *graph, {.faults = Faults(fault), .verify = fault == Fault::kNone})) {
    throw std::invalid_argument("no pass is named " + pass_);
  }
  return graph;
}

}  // namespace crankcase::jit::hir
