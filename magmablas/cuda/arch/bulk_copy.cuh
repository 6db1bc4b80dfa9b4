// Copies by the tensor memory accelerator, which report their bytes to a barrier. For sm_90a only.
#pragma once

#include "cuda/arch/cluster.cuh"

namespace gabbro::arch {

struct BulkTarget {
  std::uint32_t address;
  std::uint32_t barrier;
  bool in_both_blocks;  // of a pair, at the same addresses
};

GABBRO_DEVICE std::uint16_t both_blocks() { return 0b11 << first_of_pair(); }

GABBRO_DEVICE void copy_bulk(BulkTarget target, const void* global, int bytes) {
  if (target.in_both_blocks) {
    asm volatile(
        "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster"
        " [%0], [%1], %2, [%3], %4;" ::"r"(target.address),
        "l"(global), "r"(bytes), "r"(target.barrier), "h"(both_blocks())
        : "memory");
  } else {
    asm volatile(
        "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1], %2, [%3];" ::
            "r"(target.address),
        "l"(global), "r"(bytes), "r"(target.barrier)
        : "memory");
  }
}

// The box of a tensor map that starts at (row, col). What lies outside the matrix arrives as zeros.
GABBRO_DEVICE void copy_box(BulkTarget target, const void* map, int row, int col) {
  if (target.in_both_blocks) {
    asm volatile(
        "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes"
        ".multicast::cluster [%0], [%1, {%2, %3}], [%4], %5;" ::"r"(target.address),
        "l"(map), "r"(row), "r"(col), "r"(target.barrier), "h"(both_blocks())
        : "memory");
  } else {
    asm volatile(
        "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes"
        " [%0], [%1, {%2, %3}], [%4];" ::"r"(target.address),
        "l"(map), "r"(row), "r"(col), "r"(target.barrier)
        : "memory");
  }
}

}  // namespace gabbro::arch
