#include "interp/cells.h"

#include "interp/heap.h"

namespace crankcase::interp {

size_t String::Trace(Marker& marker) const {
  marker.Mark(left);
  marker.Mark(right);
  if (key) marker.Mark(*key);
  return sizeof *this + (text.capacity() * sizeof(char16_t));
}

// A rope may be as deep as it is long, so this keeps a stack of its own.
void String::AppendTo(std::u16string& out) const {
  if (is_flat()) {
    out += text;
    return;
  }
  out.reserve(out.size() + length);
  std::vector<const String*> pending = {this};
  while (!pending.empty()) {
    const String* part = pending.back();
    pending.pop_back();
    for (; !part->is_flat(); part = part->left) pending.push_back(part->right);
    out += part->text;
  }
}

size_t Context::Trace(Marker& marker) const {
  marker.Mark(parent);
  marker.Mark(slots);
  return sizeof *this + (slots.size() * sizeof(lang::Value));
}

size_t Object::Trace(Marker& marker) const {
  marker.Mark(prototype);
  named.ForEach([&](uint32_t name, const lang::Property& property) {
    marker.Mark(lang::PropertyKey::Name(name));
    marker.Mark(property.value);
    marker.Mark(property.setter);
  });
  elements.ForEachValue([&](lang::Value value) { marker.Mark(value); });
  return sizeof *this + named.Bytes() + elements.Bytes();
}

size_t SlottedObject::Trace(Marker& marker) const {
  marker.Mark(slots);
  return Object::Trace(marker);
}

size_t Closure::Trace(Marker& marker) const {
  marker.Mark(context);
  return Object::Trace(marker);
}

size_t Buffer::Trace(Marker& marker) const { return Object::Trace(marker) + bytes.size(); }

size_t TypedArray::Trace(Marker& marker) const {
  marker.Mark(view.buffer);
  return Object::Trace(marker);
}

}  // namespace crankcase::interp
