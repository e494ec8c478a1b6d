#include "interp/dictionary_rules.h"

#include <cstddef>

namespace crankcase::interp {

namespace {

constexpr size_t kMaxDescribedNames = 120;
constexpr uint32_t kMaxTransitions = 400;

}  // namespace

void DictionaryRules::Reset() {
  seen_attributes_.clear();
  transition_bound_ = 0;
}

void DictionaryRules::NoteNamedPut(Object& object, lang::PropertyKey name,
                                   lang::Attributes attributes,
                                   std::optional<lang::Attributes> replaced) {
  if (((attributes | replaced.value_or(0)) & lang::kAccessor) != 0) {
    object.may_have_name_dictionary = true;
    ++transition_bound_;
    return;
  }
  if (replaced == attributes || transition_bound_ > kMaxTransitions) return;
  const size_t index = name.is_symbol() ? (2 * name.symbol_number()) + 1 : 2 * name.name_id();
  if (index >= seen_attributes_.size()) seen_attributes_.resize(2 * (index + 1));
  if (((seen_attributes_[index] >> attributes) & 1) == 0) ++transition_bound_;
  seen_attributes_[index] |= 1U << attributes;
}

bool DictionaryRules::MayHaveNameDictionary(const Object& object) const {
  return object.may_have_name_dictionary || object.kind == lang::ObjectClass::kGlobal ||
         lang::IsProxy(object.kind) || object.named.size() > kMaxDescribedNames ||
         transition_bound_ > kMaxTransitions;
}

bool DictionaryRules::MayHaveElementDictionary(const Object& object) {
  if (object.kind == lang::ObjectClass::kTypedArray) return !object.extensible;
  return object.may_have_element_dictionary || !object.is_ordinary() || !object.extensible ||
         !object.length_writable || object.builtin.has_value();
}

}  // namespace crankcase::interp
