#include "jit/runtime/tiering/string_services.h"

#include "jit/heap/strings.h"
#include "lang/operations/operators.h"

namespace crankcase::jit {

void ServeStringOperation(Runtime& runtime, lir::Opcode opcode) {
  Heap& heap = runtime.heap();
  GuestMemory& memory = runtime.memory();
  const Handle left = heap.NewHandle(memory.Load<Tagged>(cells::kOperand));
  const Handle right = heap.NewHandle(memory.Load<Tagged>(cells::kSecondOperand));
  ENGINE_CHECK(heap.IsString(*left) && heap.IsString(*right));
  if (opcode == lir::Opcode::kStringAdd) {
    EngineRealm& realm = runtime.realm();
    const lang::Value sum = lang::ConcatStrings(realm, realm.ToValue(*left), realm.ToValue(*right));
    memory.Store(cells::kOperand, realm.ToTagged(sum));
    return;
  }
  ENGINE_CHECK(opcode == lir::Opcode::kCompareStrings);
  left.Set(FlattenString(heap, *left));
  right.Set(FlattenString(heap, *right));
  memory.Store<int32_t>(cells::kOperand, FlatText(heap, *left).compare(FlatText(heap, *right)));
}

}  // namespace crankcase::jit
