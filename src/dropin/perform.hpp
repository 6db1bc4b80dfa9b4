// Calls of the drop-ins, on the pipeline or on a queue.
#pragma once

#include <stdexcept>

#include "dropin/stream_call.hpp"
#include "dropin/with_type.hpp"
#include "host/pipeline.hpp"

namespace gabbro::dropin {

// The call is better left to the program's library, and its operands are whole.
struct Declined : std::runtime_error {
  using runtime_error::runtime_error;
};

// Both throw BadArgument, with its position in the Fortran routine, before they write anything.
// If the device fails once a result is partly written, level 3 is completed on the host, and LAPACK
// fills its results with NaN and throws. Unless `is_alone`, a spectral routine or an estimate
// that fails throws before it writes a matrix: versions of LAPACK differ in what they make of NaN.
void perform_level3(host::Pipeline& pipeline, const Call& call);
void perform_lapack(host::Pipeline& pipeline, const Call& call, bool is_alone);

inline void perform(host::Pipeline& pipeline, const Call& call, bool is_alone = true) {
  call.is_lapack() ? perform_lapack(pipeline, call, is_alone) : perform_level3(pipeline, call);
}

// For arrays on the device. These too throw BadArgument before they write.
void enqueue_level3(Queue& queue, const Call& call);
void enqueue(Queue& queue, const StreamCall& given);

}  // namespace gabbro::dropin
