// The steps beneath BLS signatures, which lib/ never calls. They let the tests run each stage of the
// standards' vectors on every back end. Points come back in TC_FORM_COORDINATES.
#include "family.h"
#include "hash/expand_message.h"
#include "weierstrass/pairing/groups.h"

namespace tricrypt {
namespace {

// Enough to fill the lanes, with some left over.
constexpr size_t kMostPoints = 11;

const tc_group *GroupOf(uint32_t number) { return number == 1 ? tc_bls12_381_g1() : tc_bls12_381_g2(); }

// The count of points that `out` has room for, or 0 if it will not do.
size_t CountOf(const tc_group *group, Out<> out) {
  const size_t size = group->encoded_size[TC_FORM_COORDINATES];
  return out.size % size == 0 && out.size / size <= kMostPoints ? out.size / size : 0;
}

void Write(const tc_group *group, Out<> out, const uint64_t *points) {
  for (size_t at = 0; at < out.size;
       at += group->encoded_size[TC_FORM_COORDINATES], points += group->point_words)
    group->encode(out.data + at, points, TC_FORM_COORDINATES);
}

Result Expand(Out<> uniform, In<> message, In<> tag) {
  if (uniform.size > 255 * 32) return TC_ERR_ARGUMENT;
  tc_hasher hasher;
  tc_expand_begin(&hasher, TC_HASH_SHA256);
  tc_hasher_update(&hasher, message.data, message.size);
  tc_expand_finish(&hasher, TC_HASH_SHA256, uniform.data, uniform.size, {tag.data, tag.size});
  return TC_OK;
}

Result Map(U32 number, U32 map, Out<> out, In<> uniform) {
  const tc_group *group = GroupOf(number);
  const size_t count = CountOf(group, out), each = group->uniform_size / (map == TC_HASH_TO_CURVE ? 1 : 2);
  if (count == 0 || map > TC_MAP_TO_CURVE || uniform.size != count * each) return TC_ERR_ARGUMENT;
  uint64_t points[kMostPoints * TC_G2_MAX_WORDS];
  group->map_vartime(points, uniform.data, count, tc_curve_map(map.value));
  Write(group, out, points);
  return TC_OK;
}

Result Decode(U32 number, U32 form, Out<> out, Out<> faults, List list) {
  const tc_group *group = GroupOf(number);
  const size_t count = CountOf(group, out);
  if (count == 0 || form >= TC_FORM_COUNT || faults.size != count || list.count() != count)
    return TC_ERR_ARGUMENT;
  uint64_t points[kMostPoints * TC_G2_MAX_WORDS];
  tc_span encodings[kMostPoints];
  uint8_t found[kMostPoints];
  for (size_t i = 0; i < count; i++) encodings[i] = list[i];
  group->decode_vartime(points, found, encodings, count, tc_point_form(form.value), TC_REQUIRE_SUBGROUP);
  for (size_t i = 0; i < count; i++) faults.data[i] = found[i];
  Write(group, out, points);
  return TC_OK;
}

constexpr Call kCalls[] = {Bind<Expand>("stageExpand"), Bind<Map>("stageMap"), Bind<Decode>("stageDecode")};
constexpr Kernel kKernels[] = {{"pairingGroups", tc_pairing_groups_kernel}};

}  // namespace

const Family kPairingGroups{kCalls, {}, {}, kKernels};

}  // namespace tricrypt
