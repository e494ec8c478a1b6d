#include "jit/machine/mapping.h"

#include <sys/mman.h>

#include <new>

namespace crankcase::jit {

Mapping Mapping::Anonymous(size_t size) {
  Mapping mapping(mmap(nullptr, size, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0),
                  size);
  if (mapping.empty()) throw std::bad_alloc();
  return mapping;
}

Mapping::Mapping(void* start, size_t size)
    : data_(start == MAP_FAILED ? nullptr : static_cast<uint8_t*>(start)), size_(size) {}

Mapping::~Mapping() {
  if (!empty()) munmap(data_, size_);
}

}  // namespace crankcase::jit
