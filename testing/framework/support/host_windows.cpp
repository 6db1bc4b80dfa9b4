#include <windows.h>

#include <algorithm>
#include <array>

#include "framework/support/host.hpp"

namespace gabbro::tester {

double available_host_bytes() {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof status;
  GlobalMemoryStatusEx(&status);
  return static_cast<double>(std::min(status.ullAvailPhys, status.ullAvailVirtual));
}

std::string host_processor() {
  std::array<char, 128> name{};
  DWORD size = sizeof name;
  if (RegGetValueA(HKEY_LOCAL_MACHINE, R"(HARDWARE\DESCRIPTION\System\CentralProcessor\0)",
                   "ProcessorNameString", RRF_RT_REG_SZ, nullptr, name.data(),
                   &size) != ERROR_SUCCESS) {
    return {};
  }
  const std::string model = name.data();
  return model.substr(0, model.find_last_not_of(' ') + 1);
}

std::filesystem::path path_named(const std::string& name) {
  std::wstring wide(name.size(), L'\0');
  const auto size = static_cast<int>(name.size());
  wide.resize(MultiByteToWideChar(CP_ACP, 0, name.data(), size, wide.data(), size));
  return wide;
}

// std::tmpfile() would use the root of the drive, which few may write to.
std::FILE* open_temporary_file() {
  std::array<wchar_t, MAX_PATH + 1> folder{};
  std::array<wchar_t, MAX_PATH> file{};
  GetTempPathW(static_cast<DWORD>(folder.size()), folder.data());
  if (GetTempFileNameW(folder.data(), L"gab", 0, file.data()) == 0) return nullptr;
  return _wfopen(file.data(), L"w+bD");
}

}  // namespace gabbro::tester
