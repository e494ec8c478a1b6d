// Named properties and globals: finding the handler for a receiver, and the handlers themselves.
// The receiver is in eax and a stored value in edx; a handler may change ecx and edi.
#include "jit/ia32/cache_layout.h"
#include "jit/ia32/stub_assembler.h"

namespace crankcase::jit::ia32 {
namespace {

using lang::Opcode;

// edi = ReceiverMap(eax).
void LoadReceiverMap(StubAssembler& a) {
  const Label done = a.newLabel();
  a.mov(edi, Word(roots::kHeapNumberMap));
  a.JumpIfSmi(eax, done);
  a.mov(edi, MapWord(eax));
  a.cmp(edi, Word(roots::kConsStringMap));
  a.ja(done);
  a.mov(edi, Word(roots::kNameMap));
  a.bind(done);
}

void EmitDispatch(StubAssembler& a) {
  a.stubs.dispatch_keyed = a.Begin("KeyedIC");
  a.JumpIfNotSmi(edx, a.miss());

  const Label next = a.newLabel();
  const Label found = a.newLabel();
  a.stubs.dispatch_named = a.Begin("NamedIC");
  LoadReceiverMap(a);
  a.mov(esi, SiteField(SiteLayout::kCache));
  a.bind(next);
  a.cmp(edi, HandlerField(HandlerLayout::kMap));
  a.je(found);
  a.mov(esi, HandlerField(HandlerLayout::kLink));
  a.test(esi, esi);
  a.jnz(next);
  a.jmp(a.miss());
  a.bind(found);
  a.jmp(HandlerField(HandlerLayout::kCode));
}

// Tries one part of the stub cache, for the map in edi.
void EmitProbe(StubAssembler& a, Address part, uint32_t entries, asmjit::InstId combine) {
  const Label other = a.newLabel();
  a.mov(esi, edi);
  a.shr(esi, StubCacheLayout::kMapShift);
  a.mov(ecx, SiteField(SiteLayout::kB));
  a.shr(ecx, StubCacheLayout::kNameShift);
  a.emit(combine, esi, ecx);
  a.and_(esi, entries - 1);
  a.shl(esi, StubCacheLayout::kEntryShift);
  a.add(esi, Word(part));
  a.cmp(edi, HandlerField(HandlerLayout::kMap));
  a.jne(other);
  a.mov(ecx, SiteField(SiteLayout::kB));
  a.cmp(ecx, HandlerField(HandlerLayout::kLink));
  a.jne(other);
  a.jmp(HandlerField(HandlerLayout::kCode));
  a.bind(other);
}

void EmitStubCacheProbes(StubAssembler& a) {
  for (uint32_t table = 0; table < a.stubs.probe_stub_cache.size(); ++table) {
    a.stubs.probe_stub_cache[table] = a.Begin("MegamorphicIC");
    LoadReceiverMap(a);
    EmitProbe(a, StubCacheLayout::Primary(table), StubCacheLayout::kPrimaryEntries,
              x86::Inst::kIdXor);
    EmitProbe(a, StubCacheLayout::Secondary(table), StubCacheLayout::kSecondaryEntries,
              x86::Inst::kIdSub);
    a.jmp(a.miss());
  }
}

void EmitPrototypeCheck(StubAssembler& a) {
  const Label next = a.newLabel();
  a.stubs.check_prototypes = a.Begin("CheckPrototypes");
  a.lea(edi, HandlerField(HandlerLayout::kPrototypes));
  a.mov(ecx, x86::dword_ptr(edi));
  a.bind(next);
  a.mov(ecx, MapWord(ecx));
  a.cmp(ecx, x86::dword_ptr(edi, kWordSize));
  a.jne(a.miss());
  a.add(edi, 2 * kWordSize);
  a.mov(ecx, x86::dword_ptr(edi));
  a.test(ecx, ecx);
  a.jnz(next);
  a.jmp(HandlerField(HandlerLayout::kBody));
}

// The handler's field of the object in edi, which it changes.
x86::Mem LocateField(StubAssembler& a, bool in_object) {
  if (!in_object) a.mov(edi, Field(edi, ObjectLayout::kProperties));
  a.add(edi, HandlerField(HandlerLayout::kOffset));
  return Field(edi, 0);
}

Address EmitFieldLoad(StubAssembler& a, bool inherited, bool in_object, bool is_double) {
  const Address start = a.Begin("LoadField");
  if (inherited) {
    a.mov(edi, HandlerField(HandlerLayout::kValue));
  } else {
    a.mov(edi, eax);
  }
  const x86::Mem field = LocateField(a, in_object);
  if (is_double) {
    a.mov(edi, field);
    a.movsd(xmm0, NumberValue(edi));
    a.jmp(a.return_double);
  } else {
    a.mov(eax, field);
    a.ret();
  }
  return start;
}

Address EmitAccessorCall(StubAssembler& a, bool is_setter) {
  const Address start = a.Begin(is_setter ? "CallSetter" : "CallGetter");
  a.EnterStubFrame();
  a.push(eax);
  a.mov(ecx, esp);
  if (is_setter) a.push(edx);
  a.mov(eax, is_setter ? 1 : 0);
  a.mov(edi, HandlerField(HandlerLayout::kValue));
  a.Call(a.stubs.named[Stub::kCall]);
  a.leave();
  a.ret();
  return start;
}

void EmitLoadHandlers(StubAssembler& a) {
  a.stubs.load_constant = a.Begin("LoadConstant");
  a.mov(eax, HandlerField(HandlerLayout::kValue));
  a.ret();

  a.stubs.load_length = a.Begin("LoadLength");
  a.mov(eax, Field(eax, ArrayLayout::kLength));
  a.ret();

  a.stubs.load_string_length = a.Begin("LoadStringLength");
  a.mov(eax, Field(eax, StringLayout::kLength));
  a.ret();

  a.stubs.call_getter = EmitAccessorCall(a, false);
  for (const bool inherited : {false, true}) {
    for (const bool in_object : {false, true}) {
      for (const bool is_double : {false, true}) {
        a.stubs.load_field[inherited][in_object][is_double] =
            EmitFieldLoad(a, inherited, in_object, is_double);
      }
    }
  }
}

void CheckTransition(StubAssembler& a) {
  a.mov(edi, HandlerField(HandlerLayout::kTransition));
  a.cmp(Field(edi, MapLayout::kDeprecated, 1), 0);
  a.jne(a.miss());
}

void StoreTransition(StubAssembler& a) {
  a.mov(edi, HandlerField(HandlerLayout::kTransition));
  a.mov(MapWord(eax), edi);
}

Address EmitFieldStore(StubAssembler& a, bool adds, bool in_object,
                       FieldRepresentation representation) {
  const Address start = a.Begin(adds ? "AddField" : "StoreField");
  const bool is_double = representation == FieldRepresentation::kDouble;
  if (representation == FieldRepresentation::kSmi) a.JumpIfNotSmi(edx, a.miss());
  if (representation == FieldRepresentation::kHeapObject) a.JumpIfSmi(edx, a.miss());
  if (is_double) a.LoadNumber(xmm0, edx, ecx, a.miss());
  if (adds) {
    CheckTransition(a);
    if (is_double) a.AllocateDouble(ecx, roots::kDoubleBoxMap, a.slow());
    StoreTransition(a);
  }
  a.mov(edi, eax);
  const x86::Mem field = LocateField(a, in_object);
  if (is_double && !adds) {
    a.mov(edi, field);
    a.movsd(NumberValue(edi), xmm0);
  } else {
    a.mov(field, is_double ? ecx : edx);
    if (representation != FieldRepresentation::kSmi) a.RecordWrite(field, edi);
  }
  a.ret();
  return start;
}

void EmitStoreHandlers(StubAssembler& a) {
  a.stubs.call_setter = EmitAccessorCall(a, true);

  a.stubs.add_constant = a.Begin("AddConstant");
  a.cmp(edx, HandlerField(HandlerLayout::kValue));
  a.jne(a.miss());
  CheckTransition(a);
  StoreTransition(a);
  a.ret();

  for (const bool in_object : {false, true}) {
    for (const FieldRepresentation representation :
         {FieldRepresentation::kSmi, FieldRepresentation::kDouble, FieldRepresentation::kHeapObject,
          FieldRepresentation::kTagged}) {
      a.stubs.store_field[in_object][representation] =
          EmitFieldStore(a, false, in_object, representation);
      a.stubs.add_field[in_object][representation] =
          EmitFieldStore(a, true, in_object, representation);
    }
  }
}

// A global site's SiteLayout::kCache is its cell.
Address EmitCellStore(StubAssembler& a) {
  const Address start = a.Begin("StoreCell");
  a.mov(esi, SiteField(SiteLayout::kCache));
  a.cmp(Field(esi, CellLayout::kStoreBlocked), 0);
  a.jne(a.miss());
  Label deleted = a.miss();
  PLANT_FAULT(a.faults, kGlobalStoreSkipsHoleCheck) { deleted = a.newLabel(); };
  a.cmp(Field(esi, CellLayout::kValue), Word(roots::kHole));
  a.je(deleted);
  PLANT_FAULT(a.faults, kGlobalStoreSkipsHoleCheck) { a.bind(deleted); };
  a.mov(Field(esi, CellLayout::kValue), eax);
  a.ret();
  return start;
}

void EmitGlobalStubs(StubAssembler& a) {
  a.stubs.load_cell = a.Begin("LoadCell");
  a.mov(esi, SiteField(SiteLayout::kCache));
  a.mov(eax, Field(esi, CellLayout::kValue));
  a.cmp(eax, Word(roots::kHole));
  a.je(a.miss());
  a.ret();

  a.stubs.store_cell = EmitCellStore(a);
}

}  // namespace

void EmitPropertyStubs(StubAssembler& a) {
  const Address through_cache = a.Begin("InlineCache");
  a.jmp(SiteField(SiteLayout::kStub));
  for (const Opcode op :
       {Opcode::kLoadGlobal, Opcode::kStoreGlobal, Opcode::kLoadNamed, Opcode::kStoreNamed,
        Opcode::kDefineField, Opcode::kLoadKeyed, Opcode::kStoreKeyed}) {
    a.stubs.generic[op] = through_cache;
    a.stubs.baseline[op] = a.stubs.exits[RuntimeCall::kMiss];
  }
  EmitDispatch(a);
  EmitStubCacheProbes(a);
  EmitPrototypeCheck(a);
  EmitLoadHandlers(a);
  EmitStoreHandlers(a);
  EmitGlobalStubs(a);
}

}  // namespace crankcase::jit::ia32
