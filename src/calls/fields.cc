// A field is named by the size of its elements.
#include "tricrypt/field.h"

#include "family.h"
#include "field/arrays/arrays.h"

namespace tricrypt {
namespace {

// The count of elements in each of some arrays, or a status unless they all hold the same whole number.
template <typename First, typename... Others>
Result CountOf(uint32_t field, First array, Others... others) {
  if (field != TC_FIELD_25519 && field != TC_FIELD_448) return TC_ERR_ARGUMENT;
  if (array.size % field != 0 || ((others.size != array.size) || ...)) return TC_ERR_ARGUMENT;
  return array.size / field;
}

template <auto kOperation>
Result Unary(U32 field, Out<> out, In<> a) {
  Result count = CountOf(field, a, out);
  if (count > 0) kOperation(tc_field(field.value), out.data, a.data, size_t(count));
  return count;
}

template <auto kOperation>
Result Binary(U32 field, Out<> out, In<> a, In<> b) {
  Result count = CountOf(field, a, b, out);
  if (count > 0) kOperation(tc_field(field.value), out.data, a.data, b.data, size_t(count));
  return count;
}

Result Reduce(U32 field, InOut<> array) {
  Result count = CountOf(field, array);
  if (count > 0) tc_field_reduce(tc_field(field.value), array.data, array.data, size_t(count));
  return count;
}

Result Sqrt(U32 field, Out<> roots, Out<> is_square, In<> a) {
  Result count = CountOf(field, a, roots);
  if (count != Result(is_square.size)) return TC_ERR_ARGUMENT;
  tc_field_sqrt(tc_field(field.value), roots.data, is_square.data, a.data, size_t(count));
  return count;
}

Result Equal(U32 field, In<> a, In<> b) {
  Result count = CountOf(field, a, b);
  return count < 0 ? count : tc_field_equal(tc_field(field.value), a.data, b.data, size_t(count));
}

constexpr Call kCalls[] = {
    Bind<Reduce>("fieldReduce"),
    Bind<Binary<tc_field_add>>("fieldAdd"),
    Bind<Binary<tc_field_subtract>>("fieldSubtract"),
    Bind<Binary<tc_field_multiply>>("fieldMultiply"),
    Bind<Unary<tc_field_square>>("fieldSquare"),
    Bind<Unary<tc_field_invert>>("fieldInvert"),
    Bind<Sqrt>("fieldSqrt"),
    Bind<Equal>("fieldEqual"),
};
constexpr Kernel kKernels[] = {{"field25519", tc_field25519_kernel}, {"field448", tc_field448_kernel}};

}  // namespace

const Family kFields{kCalls, {}, {}, kKernels};

}  // namespace tricrypt
