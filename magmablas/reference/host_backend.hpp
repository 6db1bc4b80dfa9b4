// The runtime of the back ends that compute on the calling thread.
#pragma once

#include <memory>
#include <string>

#include "core/backend.hpp"

namespace gabbro::reference {

using StreamFactory = std::unique_ptr<Stream> (*)(Device& device);

template <class StreamType>
std::unique_ptr<Stream> new_stream(Device& device) {
  return std::make_unique<StreamType>(device);
}

// One device, whose memory is the host's.
std::unique_ptr<Backend> make_host_backend(std::string versions, StreamFactory make_stream);

}  // namespace gabbro::reference
