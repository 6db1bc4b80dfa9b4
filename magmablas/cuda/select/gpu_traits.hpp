#pragma once

namespace gabbro::cuda {

// What long products of cuBLAS and cuBLASLt reach, in operations for each nanosecond and SM.
struct GpuRates {
  double int8 = 9400;
  double fp32 = 400;
  double fp64 = 400;
  double bytes = 2900;       // that the whole GPU reads and writes in a nanosecond
  bool is_measured = false;  // on this GPU, by its owner

  bool operator==(const GpuRates&) const = default;
};

// What the choice of a kernel depends on. The defaults describe an H100 SXM.
struct GpuTraits {
  int architecture = 900;  // 100 major + 10 minor
  int sms = 132;
  int shared_bytes_per_block = 232448;
  bool fast_fp64 = true;  // false where double precision runs at a small fraction of single

  bool has_engine = true;    // whether the build has sm_90a code for it
  int largest_cluster = 16;  // of blocks that each fill an SM
  int lane_sms = 96;         // for an update beside a panel, or 0 if the SMs cannot be divided
  bool is_lane = false;
  GpuRates rates{};

  GpuTraits of_lane() const {
    GpuTraits lane = *this;
    lane.sms = lane_sms;
    lane.is_lane = true;
    return lane;
  }

  // Whether the tuning rows were measured on this kind of GPU.
  bool is_tuned() const { return architecture == 900 && fast_fp64; }

  bool operator==(const GpuTraits&) const = default;
};

}  // namespace gabbro::cuda
