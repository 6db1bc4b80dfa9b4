// What the process may use of the machine that it runs on.
#pragma once

#include <filesystem>

namespace gabbro::tester {

unsigned usable_processors();

// The bytes that can be filled without swapping or passing a container's limit. An allocation
// cannot tell: Linux grants more, and ends the process when it is used.
double available_host_bytes();

std::filesystem::path program_folder();

}  // namespace gabbro::tester
