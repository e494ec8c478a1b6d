// The handlers of keyed sites, one for each kind of elements. The receiver is in eax, a Smi key in
// edx and a stored value in ecx. Holes, missing elements and changes of kind go to the runtime.
#include "jit/ia32/cache_layout.h"
#include "jit/ia32/stub_assembler.h"

namespace crankcase::jit::ia32 {
namespace {

constexpr int32_t kData = FixedArrayLayout::kData - kHeapObjectTag;

class ElementHandler {
 public:
  ElementHandler(StubAssembler& a, ElementsKind kind, bool is_array)
      : a_(a), kind_(kind), is_array_(is_array), odd_(a.exit(RuntimeCall::kOddElement)) {}

  Address EmitLoad() {
    const Address start = a_.Begin("LoadElement " + std::string(NameOf(kind_)));
    if (IsTypedKind(kind_)) {
      EmitTypedLoad(LocateTyped());
      return start;
    }
    CheckFastBounds(odd_);
    if (IsHoleyKind(kind_)) JumpIfHole(odd_);
    if (IsDoubleKind(kind_)) {
      a_.movsd(xmm0, FastElement());
      a_.jmp(a_.return_double);
    } else {
      a_.mov(eax, FastElement());
      a_.ret();
    }
    return start;
  }

  Address EmitStore() {
    const Address start = a_.Begin("StoreElement " + std::string(NameOf(kind_)));
    if (IsTypedKind(kind_)) {
      EmitTypedStore();
    } else {
      EmitFastStore();
    }
    return start;
  }

 private:
  // Of the store in edi.
  [[nodiscard]] x86::Mem FastElement() const {
    return x86::ptr(edi, edx, ElementShift(kind_) - kSmiShift, kData, 1U << ElementShift(kind_));
  }

  // Loads the store into edi. A negative key is large when unsigned.
  void CheckFastBounds(const Label& outside) {
    a_.mov(edi, Field(eax, ObjectLayout::kElements));
    a_.cmp(edx,
           is_array_ ? Field(eax, ArrayLayout::kLength) : Field(edi, FixedArrayLayout::kLength));
    a_.jae(outside);
  }

  void JumpIfHole(const Label& target) {
    if (IsDoubleKind(kind_)) {
      a_.cmp(x86::dword_ptr(edi, edx, 2, kData + kWordSize), Word(kHoleNanUpper));
    } else {
      a_.cmp(FastElement(), Word(roots::kHole));
    }
    a_.je(target);
  }

  // xmm0 = the value. The runtime makes NaNs canonical.
  void LoadOrdinaryNumber() {
    a_.LoadNumber(xmm0, ecx, edi, odd_);
    a_.ucomisd(xmm0, xmm0);
    a_.jp(odd_);
  }

  void EmitFastStore() {
    const Label store = a_.newLabel();
    const Label append = a_.newLabel();
    const Label fill = a_.newLabel();
    if (IsSmiKind(kind_)) a_.JumpIfNotSmi(ecx, odd_);
    if (IsDoubleKind(kind_)) LoadOrdinaryNumber();
    CheckFastBounds(is_array_ ? append : odd_);
    if (IsHoleyKind(kind_)) JumpIfHole(fill);
    a_.bind(store);
    if (IsDoubleKind(kind_)) {
      a_.movsd(FastElement(), xmm0);
    } else {
      a_.mov(FastElement(), ecx);
      if (!IsSmiKind(kind_)) a_.RecordWrite(FastElement(), edi);
    }
    a_.ret();

    a_.bind(fill);
    a_.test(HandlerField(HandlerLayout::kOffset), kMayFillHole);
    CheckAddition(store);

    a_.bind(append);
    a_.jne(odd_);
    a_.cmp(edx, Field(edi, FixedArrayLayout::kLength));
    a_.jae(odd_);
    const Label lengthen = a_.newLabel();
    a_.test(HandlerField(HandlerLayout::kOffset), kMayAppend);
    CheckAddition(lengthen);
    a_.bind(lengthen);
    a_.add(Field(eax, ArrayLayout::kLength), Word(Tagged::Smi(1)));
    a_.jmp(store);
  }

  // Follows a test of the handler's permission.
  void CheckAddition(const Label& allowed) {
    a_.jz(odd_);
    a_.cmp(Absolute(roots::kElementStoresIntercepted), 0);
    a_.je(allowed);
    a_.jmp(odd_);
  }

  // The element, by way of edi and esi.
  x86::Mem LocateTyped() {
    a_.cmp(edx, Field(eax, TypedArrayLayout::kLength));
    a_.jae(odd_);
    a_.mov(edi, Field(eax, ObjectLayout::kElements));
    a_.mov(esi, Field(eax, TypedArrayLayout::kStart));
    a_.add(esi, edx);
    a_.shr(esi, kSmiShift);
    return x86::ptr(edi, esi, ElementShift(kind_), kData, 1U << ElementShift(kind_));
  }

  void EmitTypedLoad(const x86::Mem& element) {
    if (ElementShift(kind_) < 2) {
      const bool is_signed = kind_ == ElementsKind::kInt8 || kind_ == ElementsKind::kInt16;
      a_.emit(is_signed ? x86::Inst::kIdMovsx : x86::Inst::kIdMovzx, eax, element);
      a_.add(eax, eax);
      a_.ret();
      return;
    }
    switch (kind_) {
      case ElementsKind::kInt32:
        a_.cvtsi2sd(xmm0, element);
        break;
      case ElementsKind::kFloat32:
        a_.cvtss2sd(xmm0, element);
        break;
      case ElementsKind::kFloat64:
        a_.movsd(xmm0, element);
        break;
      default:
        a_.mov(edi, element);
        a_.Uint32ToDouble(xmm0, edi);
    }
    a_.jmp(a_.return_double);
  }

  void EmitTypedStore() {
    if (kind_ == ElementsKind::kUint8Clamped) {
      a_.test(ecx, Word(~Tagged::Smi(0xFF).bits()));
      a_.jnz(odd_);
    }
    LoadOrdinaryNumber();
    const bool is_float = kind_ >= ElementsKind::kFloat32;
    if (!is_float) a_.Truncate(edi, xmm0, odd_);
    const x86::Mem element = LocateTyped();
    if (kind_ == ElementsKind::kFloat64) {
      a_.movsd(element, xmm0);
    } else if (is_float) {
      a_.cvtsd2ss(xmm0, xmm0);
      a_.movss(element, xmm0);
    } else {
      const std::array<x86::Gp, 3> by_size = {x86::cl, x86::cx, ecx};
      a_.cvttsd2si(ecx, xmm0);
      a_.mov(element, by_size[ElementShift(kind_)]);
    }
    a_.ret();
  }

  StubAssembler& a_;
  ElementsKind kind_;
  bool is_array_;
  Label odd_;
};

void EmitCharacterLoad(StubAssembler& a) {
  const Label& odd = a.exit(RuntimeCall::kOddElement);
  const Label flat = a.newLabel();
  a.stubs.load_character = a.Begin("LoadCharacter");
  a.cmp(edx, Field(eax, StringLayout::kLength));
  a.jae(odd);
  a.mov(edi, eax);
  a.cmp(MapWord(edi), Word(roots::kConsStringMap));
  a.jne(flat);
  a.cmp(Field(edi, StringLayout::kSecond), Word(roots::kEmptyString));
  a.jne(odd);
  a.mov(edi, Field(edi, StringLayout::kFirst));
  a.bind(flat);
  a.movzx(ecx, x86::word_ptr(edi, edx, 0, StringLayout::kChars - kHeapObjectTag));
  a.cmp(ecx, roots::kCharacterCount);
  a.jae(odd);
  a.mov(eax, x86::dword_ptr(roots::kCharacters.bits() + kData, ecx, 2));
  a.ret();
}

}  // namespace

void EmitElementStubs(StubAssembler& a) {
  EmitCharacterLoad(a);
  for (size_t index = 0; index <= static_cast<size_t>(ElementsKind::kFloat64); ++index) {
    const auto kind = static_cast<ElementsKind>(index);
    for (const bool is_array : {false, true}) {
      if (is_array ? !IsFastKind(kind) : kind != ElementsKind::kHoley && !IsTypedKind(kind)) {
        continue;
      }
      ElementHandler handler(a, kind, is_array);
      a.stubs.load_element[is_array][kind] = handler.EmitLoad();
      a.stubs.store_element[is_array][kind] = handler.EmitStore();
    }
  }
}

}  // namespace crankcase::jit::ia32
