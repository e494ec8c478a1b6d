// Reads HIR's text form in two sweeps: the first makes the blocks and the named instructions, so
// that the second can resolve operands and edges that point forward.
#include <algorithm>
#include <bit>
#include <charconv>
#include <map>
#include <string>
#include <utility>

#include "jit/hir/spelling.h"
#include "jit/hir/text.h"

namespace crankcase::jit::hir {
namespace {

constexpr int32_t kMaxId = 1 << 20;

std::vector<std::string_view> Split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const size_t end = text.find_first_of(separators, start);
    parts.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return parts;
}

// What stands before and after the first `separator`.
std::pair<std::string_view, std::string_view> Cut(std::string_view text,
                                                  std::string_view separator) {
  const size_t at = text.find(separator);
  if (at == std::string_view::npos) return {text, {}};
  return {text.substr(0, at), text.substr(at + separator.size())};
}

bool IsNumbered(std::string_view word, std::string_view prefixes) {
  return word.size() > 1 && prefixes.contains(word[0]) &&
         word.find_first_not_of("0123456789", 1) == std::string_view::npos;
}

bool IsName(std::string_view word) {
  return IsNumbered(word, spelling::kPrefixes) || IsNumbered(word, {&spelling::kStatePrefix, 1});
}

struct Line {
  int number = 0;
  std::vector<std::string_view> words;

  bool OpensBlock() const { return words[0].ends_with(':'); }
  bool IsNamed() const { return words.size() > 2 && words[1] == "="; }
};

// After an error the parser goes on with harmless values, and reports the first.
class Parser {
 public:
  explicit Parser(std::string_view text) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
    for (int number = 1; !text.empty(); ++number) {
      const auto [line, rest] = Cut(text, "\n");
      std::vector<std::string_view> words = Split(Cut(line, ";").first, " \t\r");
      if (!words.empty()) lines_.push_back({number, std::move(words)});
      text = rest;
    }
    graph_->outermost = graph_->NewActivation({});
  }

  std::unique_ptr<Graph> Run(std::string& error) {
    if (lines_.empty() || !lines_[0].OpensBlock()) Fail("expected b0:");
    ForEachLine(&Parser::Declare);
    ForEachLine(&Parser::Define);
    ForEachLine(&Parser::OrderPredecessors);
    error = error_;
    if (!error.empty()) return nullptr;
    graph_->AnalyzeControlFlow();
    return std::move(graph_);
  }

 private:
  void ForEachLine(void (Parser::*read)(const Line&)) {
    for (const Line& line : lines_) {
      if (!error_.empty()) return;
      line_number_ = line.number;
      (this->*read)(line);
    }
  }

  void Fail(std::string_view cause, std::string_view word = {}) {
    if (!error_.empty()) return;
    error_ = "line " + std::to_string(line_number_) + ": " + std::string(cause) +
             (word.empty() ? "" : " `" + std::string(word) + "`");
  }

  template <typename Number>
  Number Read(std::string_view word) {
    Number value = 0;
    const char* end = word.data() + word.size();
    std::from_chars_result result{};
    if constexpr (std::is_integral_v<Number>) {
      const bool hex = word.starts_with("0x");
      result = std::from_chars(word.begin() + (hex ? 2 : 0), end, value, hex ? 16 : 10);
    } else {
      result = std::from_chars(word.begin(), end, value);
    }
    if (result.ec != std::errc() || result.ptr != end) Fail("malformed number", word);
    return value;
  }

  template <typename Rows, typename Name = std::identity>
  size_t Find(const Rows& rows, std::string_view word, std::string_view what, Name name = {}) {
    const auto row = std::ranges::find(rows, word, name);
    if (row != std::end(rows)) return row - std::begin(rows);
    Fail("unknown " + std::string(what), word);
    return 0;
  }

  void Declare(const Line& line) {
    const std::string_view name = line.words[0];
    if (line.OpensBlock()) {
      const std::string expected = "b" + std::to_string(graph_->blocks().size()) + ":";
      if (name != expected) Fail("expected " + expected);
      graph_->Place(graph_->NewBlock());
    } else if (line.IsNamed()) {
      const int32_t id = IsName(name) ? Read<int32_t>(name.substr(1)) : kMaxId;
      if (id >= kMaxId) return Fail("malformed name", name);
      while (by_id_.size() <= id) by_id_.push_back(NewInstruction());
      if (!ids_.emplace(id, name).second) Fail("second use of the id of", name);
    }
  }

  Instruction* NewInstruction() {
    return graph_->New(Opcode::kUnreachable, Representation::kNone, {graph_->outermost});
  }

  void Define(const Line& line) {
    if (line.OpensBlock()) {
      block_ = BlockNamed(Cut(line.words[0], ":").first);
      return;
    }
    if (IsClosed(*block_)) return Fail("the block has ended");
    Instruction* instruction = line.IsNamed() ? Named(line.words[0]) : NewInstruction();
    const size_t prefix = line.IsNamed() ? spelling::kPrefixes.find(line.words[0][0]) : 0;
    if (prefix != std::string_view::npos) {
      instruction->representation = static_cast<Representation>(prefix);
    }
    if (instruction->representation == Representation::kInt32 ||
        instruction->representation == Representation::kDouble) {
      instruction->type = kNumberType;
    }
    auto word = line.words.begin() + (line.IsNamed() ? 2 : 0);
    ReadOpcode(*word++, instruction);
    block_->Append(instruction);
    list_.clear();
    for (; word != line.words.end() && *word != "->"; ++word) ReadWord(*word, instruction);
    instruction->payload.list = graph_->NewList(list_);
    if (word == line.words.end()) return;
    while (++word != line.words.end()) block_->AddSuccessor(BlockNamed(*word));
  }

  static bool IsClosed(const Block& block) {
    return block.last != nullptr && block.last->Has(Trait::kControl);
  }

  // Predecessors are in block order unless the block's line lists them.
  void OrderPredecessors(const Line& line) {
    if (!line.OpensBlock()) return;
    Block* block = BlockNamed(Cut(line.words[0], ":").first);
    if (!IsClosed(*block)) Fail("the block does not end with a control instruction");
    if (line.words.size() == 1) return;
    std::vector<Block*> listed;
    for (size_t i = 2; i < line.words.size(); ++i) listed.push_back(BlockNamed(line.words[i]));
    if (line.words[1] != "<-" || !std::ranges::is_permutation(listed, block->predecessors)) {
      return Fail("these are not the block's predecessors");
    }
    std::ranges::copy(listed, block->predecessors.begin());
  }

  Block* BlockNamed(std::string_view word) {
    const size_t id = IsNumbered(word, "b") ? Read<size_t>(word.substr(1)) : SIZE_MAX;
    if (id < graph_->blocks().size()) return graph_->blocks()[id];
    Fail("unknown block", word);
    return graph_->entry();
  }

  Instruction* Named(std::string_view word) {
    const auto entry = IsName(word) ? ids_.find(Read<int32_t>(word.substr(1))) : ids_.end();
    if (entry != ids_.end() && entry->second == word) return by_id_[entry->first];
    Fail("unknown value", word);
    return graph_->UndefinedConstant();
  }

  void ReadOpcode(std::string_view word, Instruction* instruction) {
    const auto [name, kind] = Cut(word, ".");
    instruction->opcode =
        static_cast<Opcode>(Find(opcode_table::kRows, name, "opcode", &OpcodeInfo::name));
    if (instruction->Is(Opcode::kConstant)) Fail("constants stand in place of operands");
    if (kind.empty()) return;
    instruction->payload.kind = kind[0] <= '9'
                                    ? Read<uint8_t>(kind)
                                    : Find(spelling::KindNames(instruction->opcode), kind, "kind");
  }

  void ReadWord(std::string_view word, Instruction* instruction) {
    const auto [key, value] = Cut(word, "=");
    if (word[0] == '+') {
      instruction->flags.Add(static_cast<Flag>(Find(spelling::kFlags, word.substr(1), "flag")));
    } else if (word[0] == '@') {
      instruction->site = ReadSite(word.substr(1));
    } else if (value.empty()) {
      graph_->AppendInput(instruction, ReadOperand(word));
    } else if (IsNumbered(key, "r")) {
      list_.push_back(Read<uint32_t>(key.substr(1)));
      graph_->AppendInput(instruction, ReadOperand(value));
    } else if (key[0] == 'r' && key.contains("..r")) {
      const auto [first, last] = Cut(key.substr(1), "..r");
      CopyRegisters(*Named(value), Read<uint32_t>(first), Read<uint32_t>(last), instruction);
    } else {
      ReadAttribute(key, value, instruction);
    }
  }

  void CopyRegisters(const Instruction& source, uint32_t first, uint32_t last, Instruction* state) {
    const std::span<const uint32_t> registers = source.payload.list;
    if (&source == state || !source.Is(Opcode::kFrameState) ||
        source.inputs().size() <= registers.size()) {
      return Fail("a register range must name an earlier frame state");
    }
    for (size_t i = 0; i < registers.size(); ++i) {
      if (registers[i] < first || registers[i] > last) continue;
      list_.push_back(registers[i]);
      graph_->AppendInput(state, source.inputs()[1 + i].value);
    }
  }

  void ReadAttribute(std::string_view key, std::string_view value, Instruction* instruction) {
    if (key == "offset") {
      instruction->payload.offset = Read<int32_t>(value);
    } else if (key == "bits") {
      instruction->payload.bits = Read<uint64_t>(value);
    } else if (key == "is") {
      instruction->payload.bits = ReadType(value).bits();
    } else if (key == "list") {
      for (const std::string_view item : Split(value, ",")) list_.push_back(Read<uint32_t>(item));
    } else if (key == "type") {
      instruction->type = ReadType(value);
    } else if (key == "range") {
      const auto [low, high] = Cut(value, "..");
      instruction->range = {.low = Read<int32_t>(low), .high = Read<int32_t>(high)};
    } else if (key == "reason") {
      instruction->reason =
          static_cast<DeoptReason>(Find(kDeoptReasons, value, "reason", &DeoptReasonInfo::name));
    } else if (key == "state") {
      instruction->SetState(Named(value));
    } else {
      Fail("unknown attribute", key);
    }
  }

  Type ReadType(std::string_view word) {
    Type type;
    for (const std::string_view name : Split(word, "|")) {
      type |=
          spelling::kTypes[Find(spelling::kTypes, name, "type", &spelling::NamedType::name)].type;
    }
    return type;
  }

  Site ReadSite(std::string_view word) {
    const Activation* activation = graph_->outermost;
    while (word.contains('/')) {
      const auto [call, rest] = Cut(word, "/");
      const auto offset = Read<int32_t>(call);
      const Activation*& callee = activations_[{activation, offset}];
      if (callee == nullptr) {
        callee = graph_->NewActivation(
            {.caller = activation, .call_offset = offset, .depth = activation->depth + 1});
      }
      activation = callee;
      word = rest;
    }
    return {.activation = activation, .offset = Read<int32_t>(word)};
  }

  Instruction* ReadOperand(std::string_view word) {
    if (IsName(word)) return Named(word);
    for (const spelling::NamedConstant& named : spelling::kConstants) {
      if (named.name == word) return graph_->TaggedConstant(named.word, named.type);
    }
    if (word[0] == '#') return graph_->SmiConstant(Read<int32_t>(word.substr(1)));
    const auto [head, tail] = Cut(word, ":");
    if (head == "nan") {
      const uint64_t bits = tail.empty() ? kCanonicalNanBits : Read<uint64_t>(tail);
      return graph_->DoubleConstant(std::bit_cast<double>(bits));
    }
    if (!tail.empty()) return graph_->TaggedConstant(Read<uint32_t>(head), ReadType(tail));
    return word.find_first_of(".ei") != std::string_view::npos
               ? graph_->DoubleConstant(Read<double>(word))
               : graph_->Int32Constant(Read<int32_t>(word));
  }

  std::unique_ptr<Graph> graph_ = std::make_unique<Graph>(Oddballs{
      .undefined = roots::kUndefined.bits(),
      .true_value = roots::kTrue.bits(),
      .false_value = roots::kFalse.bits(),
  });
  std::vector<Line> lines_;
  std::vector<Instruction*> by_id_;
  std::map<int32_t, std::string_view> ids_;  // The name that has each.
  std::map<std::pair<const Activation*, int32_t>, const Activation*> activations_;
  Block* block_ = nullptr;
  std::vector<uint32_t> list_;
  int line_number_ = 1;
  std::string error_;
};

}  // namespace

std::unique_ptr<Graph> ParseGraph(std::string_view text, std::string& error) {
  return Parser(text).Run(error);
}

}  // namespace crankcase::jit::hir
