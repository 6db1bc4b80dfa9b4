// This program replaces operator new, for the library as well, so that a test can make it fail.
#pragma once

namespace gabbro::test {

struct AllocationCounts {
  long until_failure = -1;  // the allocation that finds zero here throws; negative for never
  long live = 0;            // allocations less deallocations
};

// Of the calling thread.
AllocationCounts& allocation_counts();

}  // namespace gabbro::test
