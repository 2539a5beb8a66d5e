// Each file in calls/ defines one family of calls and jobs.
#pragma once

#include "call.h"
#include "job.h"

namespace tricrypt {

template <typename Row>
class Table {
 public:
  constexpr Table() = default;
  template <size_t kCount>
  constexpr Table(const Row (&rows)[kCount]) : begin_(rows), end_(rows + kCount) {}
  const Row *begin() const { return begin_; }
  const Row *end() const { return end_; }

 private:
  const Row *begin_ = nullptr;
  const Row *end_ = nullptr;
};

struct Family {
  Table<Call> calls;
  Table<Job> jobs;
  Table<Constant> constants;
  Table<Kernel> kernels;
};

extern const Family kCore, kHashes, kSignatures, kKeyExchange, kGroups, kOprf, kFields, kEquihash, kSlhDsa,
    kSlip10, kEcdsa, kSchnorr, kEcDropIns, kPairingGroups, kPoseidon, kGroth16, kBls, kBlsPoints;

inline constexpr const Family *kFamilies[] = {&kCore,    &kHashes,  &kSignatures, &kKeyExchange,   &kGroups,
                                              &kOprf,    &kFields,  &kEquihash,   &kSlhDsa,        &kSlip10,
                                              &kEcdsa,   &kSchnorr, &kEcDropIns,  &kPairingGroups, &kPoseidon,
                                              &kGroth16, &kBls,     &kBlsPoints};

// Visits the rows of one table of every family.
template <typename Row, typename Visit>
void ForEach(Table<Row> Family::*table, Visit visit) {
  for (const Family *family : kFamilies) {
    for (const Row &row : family->*table) visit(row);
  }
}

}  // namespace tricrypt
