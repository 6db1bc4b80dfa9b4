#pragma once

#include <string>
#include <string_view>

namespace gabbro {

// Lower case, without surrounding blanks, whatever the locale.
std::string normalized(std::string_view text);

// The normalized value of an environment variable. Empty if it is not set.
std::string environment_setting(const char* name);

}  // namespace gabbro
