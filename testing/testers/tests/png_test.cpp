// PNG files, decoded here without libpng.
#include <gtest/gtest.h>
#include <zlib.h>

#include <csignal>
#include <filesystem>
#include <stdexcept>

#include "framework/tests/file_size_limit.hpp"
#include "framework/tests/scratch_file.hpp"
#include "testers/julia_palette.hpp"
#include "testers/julia_plain_loop.hpp"
#include "testers/julia_tester.hpp"
#include "testers/tests/transcript.hpp"

namespace gabbro::tester {
namespace {

namespace fs = std::filesystem;

struct Decoded {
  Index width = 0;
  std::vector<Rgb16> pixels;
};

Index big_endian(const unsigned char* bytes, int count) {
  Index value = 0;
  for (int i = 0; i < count; ++i) value = value << 8 | bytes[i];
  return value;
}

// Knows the filters None and Sub, which are all that the writer allows.
Decoded decode(const std::string& path) {
  const std::string file = ScratchFile::read(path);
  const auto* const bytes = reinterpret_cast<const unsigned char*>(file.data());
  EXPECT_TRUE(file.starts_with("\x89PNG\r\n\x1a\n"));
  EXPECT_EQ(file.substr(file.size() - 8, 4), "IEND");
  EXPECT_EQ(file.substr(24, 5), std::string("\x10\x02\0\0\0", 5)) << "16 bits, RGB, not interlaced";
  Decoded picture{big_endian(bytes + 16, 4), {}};

  std::vector<unsigned char> packed;
  for (Index at = 8; at < std::ssize(file); at += 12 + big_endian(bytes + at, 4)) {
    if (file.substr(at + 4, 4) != "IDAT") continue;
    packed.insert(packed.end(), bytes + at + 8, bytes + at + 8 + big_endian(bytes + at, 4));
  }
  const Index row_bytes = 1 + 6 * picture.width;
  std::vector<unsigned char> rows(row_bytes * big_endian(bytes + 20, 4));
  uLongf unpacked = rows.size();
  EXPECT_EQ(uncompress(rows.data(), &unpacked, packed.data(), packed.size()), Z_OK);
  EXPECT_EQ(unpacked, rows.size());

  for (unsigned char* row = rows.data(); row != rows.data() + rows.size(); row += row_bytes) {
    EXPECT_LE(row[0], 1);
    for (Index at = 7; at < row_bytes && row[0] == 1; ++at) row[at] += row[at - 6];
    const auto sample = [&](Index at) {
      return static_cast<std::uint16_t>(big_endian(row + at, 2));
    };
    for (Index at = 1; at < row_bytes; at += 6) {
      picture.pixels.push_back({sample(at), sample(at + 2), sample(at + 4)});
    }
  }
  return picture;
}

class Png : public testing::Test {
 protected:
  void SetUp() override { fs::create_directory(folder); }
  void TearDown() override { fs::remove_all(folder); }

  Transcript save(const std::string& arguments) const {
    return run(julia_tester<double>(gabbro_zjulia), arguments + " --png " + path);
  }

  void expect_only_the_old_file() const {
    EXPECT_EQ(ScratchFile::read(path), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
  }

  const fs::path folder = fs::temp_directory_path() / ("gabbro-png-" + std::to_string(getpid()));
  const std::string path = folder / "picture.png";
};

TEST_F(Png, SamplesAreBigEndianUpToTheLastPixel) {
  for (const auto& [width, height] : {std::pair(1, 1), std::pair(5, 3), std::pair(1, 7)}) {
    std::vector<Rgb16> pixels(width * height);
    std::uint16_t next = 0x0102;
    for (Rgb16& pixel : pixels) pixel = {next++, next++, next++};
    const auto png = create_png(path, width, height);
    png->add_rows(std::span(pixels).first(width));
    png->add_rows(std::span(pixels).subspan(width));
    png->finish();
    EXPECT_EQ(decode(path).width, width);
    EXPECT_EQ(decode(path).pixels, pixels);
  }
}

TEST_F(Png, TheDefaultPictureHasItsKnownPixels) {
  ASSERT_TRUE(passes(save("--nolapack"), "Wrote " + path));
  const Decoded picture = decode(path);
  ASSERT_EQ(picture.pixels.size(), 2048U * 2048);
  EXPECT_EQ(picture.pixels[0], (Rgb16{2521, 5042, 720}));
  EXPECT_EQ(picture.pixels[1024 * 2048 + 1024], (Rgb16{36853, 8171, 10529}));
}

TEST_F(Png, EveryPixelOfSeveralStripsIsInItsPlace) {
  ASSERT_TRUE(
      passes(save("-n 1501,701 --mandelbrot --center 0.1i --iterations 9 --palette smooth")));
  const Options options = parse_options({"--mandelbrot", "--center", "0.1i", "--iterations", "9"});
  const JuliaPicture picture(options.picture, {1501, 701, 701});
  const Decoded saved = decode(path);
  ASSERT_EQ(saved.width, picture.width);
  ASSERT_EQ(std::ssize(saved.pixels), picture.pixels());
  for (Index at = 0; at < picture.pixels(); ++at) {
    const double smooth = plain_pixel<double>(picture, at % saved.width, at / saved.width).smooth;
    const Rgb16 expected = colour_of(smooth, Palette::smooth);
    // The last bit of a logarithm can tip a sample over a whole number.
    ASSERT_NEAR(saved.pixels[at].red, expected.red, 1) << at;
    ASSERT_NEAR(saved.pixels[at].blue, expected.blue, 1) << at;
  }
  EXPECT_EQ(saved.pixels[350 * 1501 + 750], Rgb16{}) << "the centre never escapes";
}

TEST_F(Png, AFailedWriteLeavesTheOldFile) {
  std::ofstream(path) << "old";
  for (const rlim_t room : {10, 5000}) {
    const Transcript ran = [&] {
      const FileSizeLimit limit(room);
      return save("-n 100");
    }();
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.errors, "testing_zjulia: cannot write " + path + ": File too large\n");
    expect_only_the_old_file();
  }
}

TEST_F(Png, AnErrorInLibpngOrAMissingRowLeavesTheOldFile) {
  std::ofstream(path) << "old";
  EXPECT_THROW(create_png(path, 0, 1), std::runtime_error);
  EXPECT_THROW(create_png(path, 1, 1)->finish(), std::runtime_error);
  expect_only_the_old_file();
}

TEST_F(Png, AnInterruptedWriteLeavesOnlyTheOldFile) {
  std::ofstream(path) << "old";
  const auto write_until = [this](int signal) {
    std::signal(signal, SIG_DFL);
    const auto png = create_png(path, 1, 1);
    std::raise(signal);
  };
  for (const int signal : {SIGINT, SIGTERM}) {
    EXPECT_EXIT(write_until(signal), testing::KilledBySignal(signal), "");
    expect_only_the_old_file();
  }
}

TEST_F(Png, AnIgnoredSignalStaysIgnored) {
  const auto previous = std::signal(SIGHUP, SIG_IGN);
  const auto png = create_png(path, 1, 1);
  std::raise(SIGHUP);
  png->add_rows(std::vector<Rgb16>(1));
  png->finish();
  EXPECT_EQ(std::signal(SIGHUP, previous), SIG_IGN);
  EXPECT_EQ(decode(path).width, 1);
}

TEST_F(Png, ALinkAndTheModeOfItsTargetSurvive) {
  const fs::path target = folder / "target.png";
  const fs::perms mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
  std::ofstream(target) << "old";
  fs::permissions(target, mode);
  fs::create_symlink("target.png", path);
  ASSERT_TRUE(passes(save("-n 3")));
  EXPECT_TRUE(fs::is_symlink(path));
  EXPECT_EQ(fs::status(target).permissions(), mode);
  EXPECT_EQ(decode(target).width, 3);
}

}  // namespace
}  // namespace gabbro::tester
