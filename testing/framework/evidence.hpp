// What a Procedure's judge sees: one item, as it was given and as one implementation left it.
#pragma once

#include <string>
#include <vector>

#include "framework/stored_operand.hpp"
#include "framework/wide_matrix.hpp"

namespace gabbro::tester {

// In units of roundoff, as in MAGMA's testers.
inline constexpr double kResidualTolerance = 30;

class Evidence {
 public:
  Evidence(Testbed& testbed, const Workload& workload, const StoredOperands& operands,
           std::size_t implementation, Index item)
      : testbed_(testbed),
        workload_(workload),
        operands_(operands),
        implementation_(implementation),
        item_(item) {}

  bool is_gabbros() const { return implementation_ == 0; }

  // A definite matrix has both of its triangles.
  WideMatrix given(OperandId id) const;
  WideMatrix computed(OperandId id) const;
  std::vector<int> integers(OperandId id) const;
  std::vector<ComplexDouble> computed_diagonal(OperandId id) const;

  // Vectors X for which the Frobenius norm of E X is that of E: exactly if they are short or with
  // -c2, and else on average.
  Vectors probes(Index length) const;

  // The judge's findings.
  std::vector<std::pair<std::string, double>> errors;
  std::vector<std::string> faults;
  std::vector<std::pair<std::string, std::string>> notes;
  int expected_info = 0;

 private:
  Testbed& testbed_;
  const Workload& workload_;
  const StoredOperands& operands_;
  std::size_t implementation_;
  Index item_;
};

// Each implementation has gone through the procedure once. Gabbro's outcome is the first.
void check_procedure(Testbed& testbed, const Workload& workload, const StoredOperands& operands,
                     std::vector<Outcome>& outcomes);

}  // namespace gabbro::tester
