// What the operating system says about this computer.
#pragma once

#include "core/backend.hpp"

namespace gabbro::reference {

// The memory is the smaller of the computer's and the container's.
DeviceInfo describe_host();

// The bytes that can be used without swapping.
std::size_t available_host_memory();

}  // namespace gabbro::reference
