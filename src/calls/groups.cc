// Scalars, and points of both groups.
#include "family.h"
#include "tricrypt/ristretto255.h"
#include "tricrypt/scalar25519.h"

namespace tricrypt {
namespace {

using Edwards = tc_edwards25519_point;
using Ristretto = tc_ristretto255_point;

// Single operations find their operands in two slots of the scratch area, and leave the result in the left
// one (lib/groups/slots.js).
constexpr size_t kSlotSize = sizeof(Edwards);

template <typename T = uint8_t>
T *Left(Scratch scratch) {
  return reinterpret_cast<T *>(scratch.data);
}

template <typename T = uint8_t>
T *Right(Scratch scratch) {
  return reinterpret_cast<T *>(scratch.data + kSlotSize);
}

template <typename To, void (*kFunction)(To *)>
Result Constantly(Scratch scratch) {
  kFunction(Left<To>(scratch));
  return TC_OK;
}

template <typename To, typename From, void (*kFunction)(To *, const From *)>
Result Convert(Scratch scratch) {
  kFunction(Left<To>(scratch), Right<From>(scratch));
  return TC_OK;
}

template <typename To, tc_status (*kFunction)(To *, const uint8_t *)>
Result Decode(Scratch scratch) {
  return kFunction(Left<To>(scratch), Right(scratch));
}

template <void (*kFunction)(Edwards *, const Edwards *, const Edwards *)>
Result Combine(Scratch scratch) {
  kFunction(Left<Edwards>(scratch), Left<Edwards>(scratch), Right<Edwards>(scratch));
  return TC_OK;
}

template <typename Point, bool (*kFunction)(const Point *, const Point *)>
Result Equal(Scratch scratch) {
  return kFunction(Left<Point>(scratch), Right<Point>(scratch));
}

template <bool (*kFunction)(const Edwards *)>
Result Ask(Scratch scratch) {
  return kFunction(Right<Edwards>(scratch));
}

Result FromAffine(Scratch scratch) {
  Edwards point;
  tc_status status = tc_edwards25519_from_affine(&point, Left(scratch), Right(scratch));
  *Left<Edwards>(scratch) = point;
  tc_wipe(&point, sizeof point);
  return status;
}

Result ToAffine(Scratch scratch) {
  tc_edwards25519_to_affine(Left(scratch), Left(scratch) + 32, Right<Edwards>(scratch));
  return TC_OK;
}

Result HashToGroup(Scratch scratch, Stream message, In<> dst) {
  return tc_ristretto255_hash_to_group(Left<Ristretto>(scratch), message.data, message.size, dst.data,
                                       dst.size);
}

Result Multiply(Scratch scratch) {
  if (!tc_scalar25519_is_canonical(Right(scratch))) return TC_ERR_ENCODING;
  tc_edwards25519_multiply(Left<Edwards>(scratch), Left<Edwards>(scratch), Right(scratch));
  return TC_OK;
}

Result MultiplyBase(Scratch scratch) {
  if (!tc_scalar25519_is_canonical(Right(scratch))) return TC_ERR_ENCODING;
  tc_edwards25519_multiply_base(Left<Edwards>(scratch), Right(scratch));
  return TC_OK;
}

Result MultiplyTable(Scratch scratch, State<const tc_edwards25519_table> table) {
  if (!tc_scalar25519_is_canonical(Right(scratch))) return TC_ERR_ENCODING;
  tc_edwards25519_multiply_table(Left<Edwards>(scratch), table.data, Right(scratch));
  return TC_OK;
}

Result Precompute(Scratch scratch, State<tc_edwards25519_table> table) {
  tc_edwards25519_precompute(table.data, Right<Edwards>(scratch));
  return TC_OK;
}

Result IsScalar(Scratch scratch) { return tc_scalar25519_is_canonical(Right(scratch)); }

template <void (*kFunction)(uint8_t *, const uint8_t *, const uint8_t *)>
Result CombineScalars(Scratch scratch) {
  if (!tc_scalar25519_is_canonical(Left(scratch)) || !IsScalar(scratch)) return TC_ERR_ENCODING;
  kFunction(Left(scratch), Left(scratch), Right(scratch));
  return TC_OK;
}

Result InvertScalar(Scratch scratch) {
  return IsScalar(scratch) ? tc_scalar25519_invert(Left(scratch), Right(scratch)) : TC_ERR_ENCODING;
}

// Decoded points, back to back.
struct Points {
  static constexpr Param kParam{Access::kRead, kAnySize, alignof(Edwards)};
  explicit Points(const Arg &arg)
      : data(reinterpret_cast<const Edwards *>(arg.data)),
        count(static_cast<size_t>(arg.size / sizeof(Edwards))) {}
  const Edwards *data;
  size_t count;
};

// This job is synchronous and wants only a workspace, so it does all of its work while it plans.
struct Msm {
  State<Edwards> sum;
  Points points;
  In<> scalars;

  Result Measure(uint32_t) const {
    if (scalars.size != 32 * points.count) return TC_ERR_ARGUMENT;
    return static_cast<Result>(tc_edwards25519_msm_workspace(points.count));
  }

  Result Plan(const Resources &resources, uint32_t) const {
    for (size_t i = 0; i < points.count; i++) {
      if (!tc_scalar25519_is_canonical(scalars.data + 32 * i)) return TC_ERR_ENCODING;
    }
    tc_edwards25519_msm_vartime(sum.data, points.data, scalars.data, points.count, resources.workspace);
    return TC_OK;
  }

  void Run(const Resources &, const Piece &) const {}
};

constexpr Call kCalls[] = {
    Bind<IsScalar>("scalarIsCanonical"),
    Bind<Convert<uint8_t, uint8_t, tc_scalar25519_reduce>>("scalarReduce"),
    Bind<CombineScalars<tc_scalar25519_add>>("scalarAdd"),
    Bind<CombineScalars<tc_scalar25519_subtract>>("scalarSubtract"),
    Bind<CombineScalars<tc_scalar25519_multiply>>("scalarMultiply"),
    Bind<InvertScalar>("scalarInvert"),

    // The group law, which ristretto255 shares with edwards25519.
    Bind<Constantly<Edwards, tc_edwards25519_zero>>("pointZero"),
    Bind<Constantly<Edwards, tc_edwards25519_base>>("pointBase"),
    Bind<Combine<tc_edwards25519_add>>("pointAdd"),
    Bind<Combine<tc_edwards25519_subtract>>("pointSubtract"),
    Bind<Convert<Edwards, Edwards, tc_edwards25519_negate>>("pointNegate"),
    Bind<Multiply>("pointMultiply"),
    Bind<MultiplyBase>("pointMultiplyBase"),
    Bind<MultiplyTable>("pointMultiplyTable"),
    Bind<Precompute>("pointPrecompute"),

    Bind<Decode<Edwards, tc_edwards25519_decode_vartime>>("edwardsDecode"),
    Bind<Convert<uint8_t, Edwards, tc_edwards25519_encode>>("edwardsEncode"),
    Bind<Equal<Edwards, tc_edwards25519_equal>>("edwardsEqual"),
    Bind<FromAffine>("edwardsFromAffine"),
    Bind<ToAffine>("edwardsToAffine"),
    Bind<Convert<Edwards, Edwards, tc_edwards25519_clear_cofactor>>("edwardsClearCofactor"),
    Bind<Ask<tc_edwards25519_is_small_order>>("edwardsIsSmallOrder"),
    Bind<Ask<tc_edwards25519_is_torsion_free>>("edwardsIsTorsionFree"),

    Bind<Decode<Ristretto, tc_ristretto255_decode>>("ristrettoDecode"),
    Bind<Convert<uint8_t, Ristretto, tc_ristretto255_encode>>("ristrettoEncode"),
    Bind<Equal<Ristretto, tc_ristretto255_equal>>("ristrettoEqual"),
    Bind<Convert<Ristretto, uint8_t, tc_ristretto255_from_uniform>>("ristrettoFromUniform"),
    Bind<HashToGroup>("ristrettoHashToGroup"),
};

constexpr Job kJobs[] = {
    BindJob<Msm, State<Edwards>, Points, In<>>("pointMsm"),
};

constexpr Constant kConstants[] = {
    {"POINT_SIZE", kSlotSize},
    {"POINT_TABLE_SIZE", sizeof(tc_edwards25519_table)},
};

constexpr Kernel kKernels[] = {{"ristretto255", tc_ristretto255_kernel}};

}  // namespace

const Family kGroups{kCalls, kJobs, kConstants, kKernels};

}  // namespace tricrypt
