#pragma once

#include <stdexcept>
#include <string>

namespace gabbro {

// Kinds of failure. The values are the MAGMA_ERR_ codes that the C edge returns.
enum class Status : int {
  not_initialized = -101,
  not_supported = -103,
  illegal_value = -104,
  not_found = -105,
  unexpected = -110,
  host_alloc = -112,
  device_alloc = -113,
  invalid_pointer = -115,
  unknown = -116,
};

// What everything below the C edge throws. The message names the cause in one line.
class Error : public std::runtime_error {
 public:
  Error(Status status, const std::string& message) : std::runtime_error(message), status_(status) {}
  Status status() const { return status_; }

 private:
  Status status_;
};

}  // namespace gabbro
