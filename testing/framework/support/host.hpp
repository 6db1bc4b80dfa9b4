// What the process may use of the machine that it runs on.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>

namespace gabbro::tester {

// The bytes that can be filled without swapping or passing a container's limit. An allocation
// cannot tell: Linux grants more, and ends the process when it is used.
double available_host_bytes();

// The name of its model, or an empty one if the system does not say.
std::string host_processor();

// The file that std::fopen() opens by this name. MinGW's paths would assume another encoding.
std::filesystem::path path_named(const std::string& name);

// A file that is removed when it is closed, or null.
std::FILE* open_temporary_file();

}  // namespace gabbro::tester
