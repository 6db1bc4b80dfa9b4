#include "framework/replacement_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <utility>

namespace gabbro::tester {
namespace {

mode_t new_file_mode() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

// Both can go to /dev/null, which keeps neither.
bool receives_the_table(const struct stat& file) {
  struct stat output {};
  return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file.st_dev &&
         output.st_ino == file.st_ino && (!S_ISCHR(file.st_mode) || isatty(STDOUT_FILENO) != 0);
}

}  // namespace

ReplacementFile::ReplacementFile(std::string path) : path_(std::move(path)), target_(path_) {
  struct stat old {};
  const bool exists = stat(path_.c_str(), &old) == 0;
  require(exists || errno == ENOENT);
  if (exists && receives_the_table(old)) {
    throw std::runtime_error("cannot write " + path_ +
                             ": it is standard output, where the table goes");
  }
  if (exists && !S_ISREG(old.st_mode)) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
    require(descriptor_ >= 0);
    return;
  }
  // Renaming would override a file's protection, and would replace a link itself.
  require(!exists || access(path_.c_str(), W_OK) == 0);
  while (std::filesystem::is_symlink(target_)) {
    target_ = target_.parent_path() / std::filesystem::read_symlink(target_);
  }
  partial_ = target_.parent_path() / "gabbro-partial-XXXXXX";
  descriptor_ = mkstemp(partial_.data());
  require(descriptor_ >= 0);
  removal_.emplace(partial_);
  // Some file systems have no modes, which is no reason to fail.
  fchmod(descriptor_, exists ? old.st_mode & 0777 : new_file_mode());
}

ReplacementFile::~ReplacementFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!partial_.empty()) unlink(partial_.c_str());
}

void ReplacementFile::write(std::span<const unsigned char> bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno == EINTR) continue;
    require(written >= 0);
    bytes = bytes.subspan(static_cast<std::size_t>(written));
  }
}

void ReplacementFile::commit() {
  // A full disk may show only now.
  require(partial_.empty() || fsync(descriptor_) == 0);
  require(close(std::exchange(descriptor_, -1)) == 0);
  require(partial_.empty() || std::rename(partial_.c_str(), target_.c_str()) == 0);
  partial_.clear();
  removal_.reset();
}

void ReplacementFile::require(bool succeeded) const {
  if (succeeded) return;
  const char* const cause = errno == ENOENT ? "its folder does not exist" : std::strerror(errno);
  throw std::runtime_error("cannot write " + path_ + ": " + cause);
}

}  // namespace gabbro::tester
