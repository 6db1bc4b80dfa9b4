// Judges results against a Problem's formulas. docs/testers.md defines the measure.
#pragma once

#include <span>
#include <vector>

#include "framework/stored_operand.hpp"

namespace gabbro::tester {

// Each implementation has made one call on the operands, which gave it its entry of `numbers`.
// The outcomes are in the same order, Gabbro's first.
void check_results(Testbed& testbed, const Workload& workload, const StoredOperands& operands,
                   std::span<const ComplexDouble> numbers, std::vector<Outcome>& outcomes);

// About the host memory that this takes, for a batch of `count` like `problem`.
double check_bytes(const Problem& problem, Index count, std::size_t implementations);

}  // namespace gabbro::tester
