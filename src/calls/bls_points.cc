// Points of BLS12-381, as JavaScript keeps parsed keys and signatures. A group is 1 or 2.
#include "core/bytes.h"
#include "family.h"
#include "schemes/bls/points.h"

namespace tricrypt {
namespace {

const tc_group *GroupOf(uint32_t number) { return number == 1 ? tc_bls12_381_g1() : tc_bls12_381_g2(); }

// The length tells the form, if it is right for either.
tc_point_form FormOf(const tc_group *group, size_t size) {
  return size == tc_compressed_size(group) ? TC_FORM_COMPRESSED : TC_FORM_UNCOMPRESSED;
}

// Answers with a tc_point_fault.
Result DecodeOne(Scratch parsed, U32 number, In<> encoding, U32 checks) {
  const tc_group *group = GroupOf(number);
  const tc_point_form form = FormOf(group, encoding.size);
  if (encoding.size != group->encoded_size[form]) return TC_POINT_BAD_ENCODING;
  return tc_bls_decode(group, parsed.data, encoding.data, 1, form, checks).fault;
}

Result Encode(U32 number, Out<> encoding, In<> parsed) {
  const tc_group *group = GroupOf(number);
  const tc_point_form form = FormOf(group, encoding.size);
  if (encoding.size != group->encoded_size[form] || parsed.size != tc_parsed_size(group))
    return TC_ERR_ARGUMENT;
  tc_bls_point point;
  memcpy(point, parsed.data, parsed.size);
  group->encode(encoding.data, point, form);
  return TC_OK;
}

constexpr size_t kTestedPerPiece = 16;

// Finds the first tc_point_fault among parsed points. A phase is one piece.
struct Check {
  U32 number;
  Out<1> fault;
  In<> parsed;
  U32 checks;

  size_t PointSize() const { return tc_parsed_size(GroupOf(number)); }
  size_t Count() const { return parsed.size / PointSize(); }

  Result Measure(uint32_t) const { return parsed.size % PointSize() == 0 ? 0 : TC_ERR_ARGUMENT; }

  Result Plan(const Resources &, uint32_t phase) const {
    if (phase == 0) *fault.data = TC_POINT_VALID;
    return *fault.data == TC_POINT_VALID && phase * kTestedPerPiece < Count();
  }

  void Run(const Resources &, const Piece &piece) const {
    const size_t first = piece.phase * kTestedPerPiece, count = tc_min(kTestedPerPiece, Count() - first);
    *fault.data = static_cast<uint8_t>(
        tc_bls_check_parsed(GroupOf(number), parsed.data + first * PointSize(), count, checks));
  }
};

// Decodes compressed points that lie back to back. The first fault is sure to be written; later ones may not
// be.
struct Decode {
  U32 number;
  Out<> parsed, faults;
  In<> encodings;
  U32 checks;

  Result Measure(uint32_t) const {
    const tc_group *group = GroupOf(number);
    const bool fits = encodings.size == uint64_t{faults.size} * tc_compressed_size(group) &&
                      parsed.size == uint64_t{faults.size} * tc_parsed_size(group);
    return fits ? 0 : TC_ERR_ARGUMENT;
  }

  Result Plan(const Resources &, uint32_t phase) const {
    return phase == 0 ? static_cast<Result>((faults.size + kTestedPerPiece - 1) / kTestedPerPiece) : 0;
  }

  void Run(const Resources &, const Piece &piece) const {
    const tc_group *group = GroupOf(number);
    const size_t first = piece.index * kTestedPerPiece, count = tc_min(kTestedPerPiece, faults.size - first);
    const tc_bls_refusal refusal =
        tc_bls_decode(group, parsed.data + first * tc_parsed_size(group),
                      encodings.data + first * tc_compressed_size(group), count, TC_FORM_COMPRESSED, checks);
    memset(faults.data + first, TC_POINT_VALID, count);
    if (refusal.index < count) faults.data[first + refusal.index] = static_cast<uint8_t>(refusal.fault);
  }
};

// Adds parsed points. Given a seed, it weights them at random, alike in both groups. A phase is one piece.
struct Sum {
  U32 number;
  Out<> sum;
  In<> parsed, seed;

  size_t PieceSize() const { return (seed.size ? TC_BLS_SUM_POINTS / 4 : TC_BLS_SUM_POINTS) * sum.size; }

  Result Measure(uint32_t) const {
    const tc_group *group = GroupOf(number);
    if (sum.size != tc_parsed_size(group) || parsed.size % sum.size != 0) return TC_ERR_ARGUMENT;
    if (seed.size != 0 && seed.size != TC_BATCH_SEED_SIZE) return TC_ERR_ARGUMENT;
    return static_cast<Result>(tc_bls_sum_workspace(group, seed.size != 0));
  }

  Result Plan(const Resources &, uint32_t phase) const {
    if (phase == 0) memset(sum.data, 0, sum.size);
    return uint64_t{phase} * PieceSize() < parsed.size;
  }

  void Run(const Resources &resources, const Piece &piece) const {
    const size_t start = piece.phase * PieceSize(),
                 count = tc_min(PieceSize(), parsed.size - start) / sum.size;
    tc_bls_point point;
    memcpy(point, sum.data, sum.size);
    if (seed.size) {
      tc_bls_add_weighted(GroupOf(number), point, parsed.data + start, count, piece.phase, seed.data,
                          resources.workspace);
    } else {
      tc_bls_add_parsed(GroupOf(number), point, parsed.data + start, count, resources.workspace);
    }
    memcpy(sum.data, point, sum.size);
  }
};

constexpr Call kCalls[] = {Bind<DecodeOne>("blsDecodePoint"), Bind<Encode>("blsEncodePoint")};
constexpr Job kJobs[] = {BindJob<Check, U32, Out<1>, In<>, U32>("blsCheckPoints"),
                         BindJob<Decode, U32, Out<>, Out<>, In<>, U32>("blsDecodePoints"),
                         BindJob<Sum, U32, Out<>, In<>, In<>>("blsSumPoints")};

}  // namespace

const Family kBlsPoints{kCalls, kJobs, {}, {}};

}  // namespace tricrypt
