// Reads snapshots back, to describe them and to find where two differ.
#include <algorithm>
#include <array>
#include <cstring>
#include <map>
#include <vector>

#include "absl/strings/escaping.h"
#include "lang/observation/snapshot.h"
#include "lang/observation/snapshot_format.h"
#include "lang/operations/errors.h"
#include "lang/operations/exotic.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {
namespace {

using snapshot::Label;
using snapshot::Tag;

struct Entry {
  Label label = Label::kEnd;
  std::string step;  // As part of a path: ".a", "[3]", ".[[Prototype]]".
  Attributes attributes = kPlainData;
  Tag tag = Tag::kUndefined;
  std::string text;  // The value; for Tag::kBytes, the bytes themselves.
  uint32_t node = 0;

  bool operator==(const Entry&) const = default;
  bool is_property() const {
    return label == Label::kIndex || label == Label::kName || label == Label::kSymbol;
  }
};

using Node = std::vector<Entry>;

struct Graph {
  Node roots;
  std::map<std::string, Node> library;  // By qualified name.
  std::vector<Node> nodes;              // The walk may have ended before the last.
};

class Reader {
 public:
  explicit Reader(const Snapshot& snapshot) : rest_(snapshot.bytes) {}

  Graph ReadGraph() {
    Graph graph;
    graph.roots = ReadNode();
    while (!rest_.empty()) {
      Node node = ReadNode();
      if (node.front().label == Label::kLibraryObject) {
        graph.library[node.front().text].assign(node.begin() + 1, node.end());
      } else {
        graph.nodes.push_back(std::move(node));
      }
    }
    return graph;
  }

 private:
  std::string_view Take(size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  template <typename T>
  T Raw() {
    T value{};
    const std::string_view bytes = Take(sizeof value);
    if (!bytes.empty()) std::memcpy(&value, bytes.data(), bytes.size());
    return value;
  }

  std::string ReadTail(size_t length, size_t kept) {
    if (length <= kept) return {};
    return "... (length " + std::to_string(length) + ", hash " + std::to_string(Raw<uint64_t>()) +
           ")";
  }

  std::string ReadText() {
    const size_t length = Raw<uint32_t>();
    std::u16string text(std::min(length, snapshot::kKeptTextUnits), u' ');
    for (char16_t& unit : text) unit = Raw<char16_t>();
    return Quote(text) + ReadTail(length, snapshot::kKeptTextUnits);
  }

  std::string ReadSymbol() {
    const auto number = Raw<uint32_t>();
    const std::string quoted = ReadText();
    return quoted.substr(1, quoted.size() - 2) + "@" + std::to_string(number);
  }

  std::string ReadStep(Label label) {
    static constexpr std::array kInternalNames = {"",
                                                  "",
                                                  "",
                                                  "Setter",
                                                  "",
                                                  "UnchangedProperties",
                                                  "Class",
                                                  "Prototype",
                                                  "NotExtensible",
                                                  "Function",
                                                  "Context",
                                                  "Internal",
                                                  "ElementType",
                                                  "ByteOffset",
                                                  "Length",
                                                  "Bytes"};
    if (label == Label::kIndex) return "[" + std::to_string(Raw<uint32_t>()) + "]";
    if (label == Label::kSymbol) return "[" + ReadSymbol() + "]";
    if (label != Label::kName)
      return std::string(".[[") + kInternalNames[static_cast<size_t>(label)] + "]]";
    const std::string quoted = ReadText();
    const std::string bare = quoted.substr(1, quoted.size() - 2);
    const bool is_word = !bare.empty() && IsIdentifierStart(bare.front()) &&
                         std::ranges::all_of(bare, [](char c) { return IsIdentifierPart(c); });
    return is_word ? "." + bare : "[" + quoted + "]";
  }

  std::string ReadNumber(Label label) {
    const auto number = Raw<double>();
    if (label == Label::kClass)
      return std::string(kObjectClasses[static_cast<size_t>(number)].description);
    if (label != Label::kElementType) return DescribeNumber(number);
    return QualifiedName(ConstructorFor(static_cast<ElementType>(number)));
  }

  void ReadValue(Entry& entry) {
    static constexpr std::array kOddballs = {"undefined", "null", "false", "true"};
    entry.tag = Raw<Tag>();
    switch (entry.tag) {
      case Tag::kNumber:
        entry.text = ReadNumber(entry.label);
        break;
      case Tag::kText:
        entry.text = ReadText();
        break;
      case Tag::kNode:
        entry.node = Raw<uint32_t>();
        break;
      case Tag::kBuiltin:
        entry.text = QualifiedName(Raw<Builtin>());
        break;
      case Tag::kSymbol:
        entry.text = ReadSymbol();
        break;
      case Tag::kUninitialized:
        entry.text = "<uninitialized>";
        break;
      case Tag::kBigInt:
      case Tag::kBytes: {
        const size_t length = Raw<uint32_t>();
        entry.text = absl::BytesToHexString(Take(std::min(length, snapshot::kKeptBytes)));
        entry.text += ReadTail(length, snapshot::kKeptBytes);
        if (entry.tag == Tag::kBigInt) entry.text = "BigInt of the bytes [" + entry.text + "]";
        break;
      }
      default:
        entry.text = kOddballs[static_cast<size_t>(entry.tag)];
    }
  }

  Node ReadNode() {
    Node node;
    for (auto label = Raw<Label>(); label != Label::kEnd; label = Raw<Label>()) {
      Entry entry{.label = label, .step = ReadStep(label), .attributes = Raw<Attributes>()};
      ReadValue(entry);
      node.push_back(std::move(entry));
    }
    return node;
  }

  std::string_view rest_;
};

std::string Show(const Graph& graph, const Entry& entry, int depth) {
  constexpr int kShownProperties = 6;
  if (entry.tag != Tag::kNode) return entry.text;
  if (entry.node >= graph.nodes.size()) return "{...}";
  const Node& node = graph.nodes[entry.node];
  std::string kind = node.front().label == Label::kClass ? node.front().text : "context";
  const std::string prefix = kind == "object" ? "" : kind + " ";
  if (kind == "function") return kind;
  if (depth == 0) return prefix + "{...}";
  std::string parts;
  int shown = 0;
  for (const Entry& part : node) {
    if (!part.is_property() && part.label != Label::kInternal) continue;
    if (shown > 0) parts += ", ";
    if (++shown > kShownProperties) return prefix + "{" + parts + "...}";
    if (part.is_property()) parts += part.step.substr(part.step.front() == '.' ? 1 : 0) + ": ";
    parts += Show(graph, part, depth - 1);
  }
  return prefix + "{" + parts + "}";
}

std::string ShowAttributes(Attributes attributes) {
  std::string text = (attributes & kAccessor) != 0   ? "accessor"
                     : (attributes & kWritable) != 0 ? "writable"
                                                     : "read-only";
  text += (attributes & kEnumerable) != 0 ? ", enumerable" : ", not enumerable";
  return text + ((attributes & kConfigurable) != 0 ? ", configurable" : ", not configurable");
}

// Until two walks first differ they find the same nodes in the same order, so
// the graphs can be compared place by place.
class Differ {
 public:
  Differ(const Snapshot& expected, const Snapshot& actual)
      : expected_(Reader(expected).ReadGraph()), actual_(Reader(actual).ReadGraph()) {}

  SnapshotDifference Find() {
    if (auto found = Compare(expected_.roots, actual_.roots, Origin())) return *found;
    for (const auto& [name, node] : actual_.library) expected_.library.try_emplace(name);
    std::vector<std::string> order;
    for (size_t i = 0; i < kBuiltinCount; ++i)
      order.push_back(QualifiedName(static_cast<Builtin>(i)));
    for (const std::string& name : order) {
      if (!expected_.library.contains(name)) continue;
      if (auto found = CompareLibraryObject(name)) return *found;
    }
    for (uint32_t i = 0; i < std::min(expected_.nodes.size(), actual_.nodes.size()); ++i) {
      if (auto found = Compare(expected_.nodes[i], actual_.nodes[i], {.node = i})) return *found;
    }
    return {.expected = "one graph", .actual = "another"};
  }

 private:
  // How a node was first reached: by `step` from a node, a root or a library object.
  struct Origin {
    std::optional<uint32_t> node;
    std::optional<size_t> root;
    std::string step;
  };

  SnapshotDifference At(Origin origin, std::string expected, std::string actual) const {
    constexpr size_t kLongestPath = 400;
    std::string path = origin.step;
    while (origin.node) {
      origin = origins_[*origin.node];
      if (path.size() < kLongestPath || !origin.node) path.insert(0, origin.step);
    }
    return {.root = origin.root,
            .path = path,
            .expected = std::move(expected),
            .actual = std::move(actual)};
  }

  std::optional<SnapshotDifference> CompareLibraryObject(const std::string& name) {
    const Node& expected = expected_.library[name];
    const Node& actual = actual_.library[name];
    if (!expected.empty() && !actual.empty()) return Compare(expected, actual, {.step = name});
    const Node& changed = expected.empty() ? actual : expected;
    const auto property = std::ranges::find_if(changed, &Entry::is_property);
    return At({.step = name + (property == changed.end() ? "" : property->step)},
              expected.empty() ? "as at the start" : "changed",
              actual.empty() ? "as at the start" : "changed");
  }

  std::optional<SnapshotDifference> Compare(const Node& expected, const Node& actual,
                                            const Origin& base) {
    const bool is_roots = &expected == &expected_.roots;
    for (size_t i = 0; i < std::max(expected.size(), actual.size()); ++i) {
      const auto origin = [&](const Entry& entry) {
        return is_roots ? Origin{.root = i}
                        : Origin{.node = base.node, .step = base.step + entry.step};
      };
      const auto lacks = [i](const Node& node, const Entry& entry) {
        return std::none_of(node.begin() + static_cast<ptrdiff_t>(i), node.end(),
                            [&](const Entry& other) { return other.step == entry.step; });
      };
      if (i < expected.size() && lacks(actual, expected[i])) {
        return At(origin(expected[i]), Show(expected_, expected[i], 1), "absent");
      }
      if (lacks(expected, actual[i]))
        return At(origin(actual[i]), "absent", Show(actual_, actual[i], 1));
      if (expected[i] != actual[i]) return Contrast(origin(expected[i]), expected[i], actual[i]);
      if (expected[i].tag == Tag::kNode && expected[i].node == origins_.size()) {
        origins_.push_back(origin(expected[i]));
      }
    }
    return std::nullopt;
  }

  SnapshotDifference Contrast(Origin origin, const Entry& expected, const Entry& actual) const {
    if (expected.step != actual.step) return At(origin, "next in order", "after " + actual.step);
    if (expected.attributes != actual.attributes) {
      return At(origin, ShowAttributes(expected.attributes), ShowAttributes(actual.attributes));
    }
    if (expected.tag == Tag::kBytes && actual.tag == Tag::kBytes) {
      constexpr size_t kDigits = 16;
      size_t at = std::ranges::mismatch(expected.text, actual.text).in1 - expected.text.begin();
      at = std::min(at - (at % kDigits), 2 * snapshot::kKeptBytes);
      const size_t count = at == 2 * snapshot::kKeptBytes ? std::string::npos : kDigits;
      origin.step += "[" + std::to_string(at / 2) + "...]";
      return At(origin, expected.text.substr(at, count), actual.text.substr(at, count));
    }
    const auto show = [&](const Graph& graph, const Entry& entry) {
      if (expected.tag != Tag::kNode || actual.tag != Tag::kNode) return Show(graph, entry, 1);
      return Show(graph, entry, 1) + " (object " + std::to_string(entry.node + 1) + ")";
    };
    return At(origin, show(expected_, expected), show(actual_, actual));
  }

  Graph expected_;
  Graph actual_;
  std::vector<Origin> origins_;
};

}  // namespace

std::optional<SnapshotDifference> FirstDifference(const Snapshot& expected,
                                                  const Snapshot& actual) {
  if (expected == actual) return std::nullopt;
  return Differ(expected, actual).Find();
}

std::string DescribeRoot(const Snapshot& snapshot, size_t root) {
  const Graph graph = Reader(snapshot).ReadGraph();
  return root < graph.roots.size() ? Show(graph, graph.roots[root], 1) : "absent";
}

}  // namespace crankcase::lang
