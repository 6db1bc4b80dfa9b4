#include "framework/files/png_file.hpp"

#include <png.h>

#include <csetjmp>
#include <exception>
#include <stdexcept>
#include <vector>

#include "framework/files/replacement_file.hpp"

namespace gabbro::tester {
namespace {

// Compression takes longer than rendering, and higher levels gain little on 16-bit samples.
constexpr int kCompressionLevel = 2;
constexpr std::size_t kBytesPerWrite = std::size_t{256} << 10;

struct Handles {
  png_structp png = nullptr;
  png_infop info = nullptr;

  Handles() = default;
  ~Handles() { png_destroy_write_struct(&png, &info); }
  Handles(const Handles&) = delete;
  Handles& operator=(const Handles&) = delete;
};

class LibpngFile final : public PngFile {
 public:
  LibpngFile(const std::string& path, Index width, Index height)
      : path_(path), file_(path), width_(width), rows_left_(height) {
    png_structp& png = handles_.png;
    png = png_create_write_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning);
    handles_.info = png_create_info_struct(png);
    if (handles_.info == nullptr) throw failure("libpng did not start");
    catching_errors([&] {
      // Never a FILE*, which libpng may take to another C runtime.
      png_set_write_fn(png, this, on_write, [](png_structp) {});
      png_set_compression_level(png, kCompressionLevel);
      png_set_compression_buffer_size(png, kBytesPerWrite);
      png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_SUB);
      png_set_IHDR(png, handles_.info, static_cast<png_uint_32>(width),
                   static_cast<png_uint_32>(height), 16, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                   PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
      png_write_info(png, handles_.info);
    });
    row_.resize(6 * width);
  }

  void add_rows(std::span<const Rgb16> pixels) override {
    for (; std::ssize(pixels) >= width_; pixels = pixels.subspan(width_), --rows_left_) {
      png_byte* next = row_.data();
      for (const Rgb16& pixel : pixels.first(width_)) {
        for (const std::uint16_t sample : {pixel.red, pixel.green, pixel.blue}) {
          *next++ = static_cast<png_byte>(sample >> 8);
          *next++ = static_cast<png_byte>(sample);
        }
      }
      catching_errors([this] { png_write_row(handles_.png, row_.data()); });
    }
  }

  void finish() override {
    if (rows_left_ != 0) throw failure("the picture has the wrong number of rows");
    catching_errors([this] { png_write_end(handles_.png, nullptr); });
    file_.commit();
  }

 private:
  std::runtime_error failure(const std::string& cause) const {
    return std::runtime_error("cannot write " + path_ + ": " + cause);
  }

  // libpng reports errors by longjmp, so `calls` must create nothing with a destructor.
  template <class Calls>
  void catching_errors(Calls calls) {
    if (setjmp(png_jmpbuf(handles_.png)) != 0) std::rethrow_exception(error_);
    calls();
  }

  // No exception may pass through libpng, so the first one waits in error_.
  template <class Step>
  void keep_error_of(Step step) noexcept {
    try {
      step();
    } catch (...) {
      if (!error_) error_ = std::current_exception();
    }
  }

  static void on_write(png_structp png, png_bytep bytes, std::size_t count) {
    auto& self = *static_cast<LibpngFile*>(png_get_io_ptr(png));
    self.keep_error_of([&] { self.file_.write({bytes, count}); });
    if (self.error_) png_longjmp(png, 1);
  }

  static void on_error(png_structp png, png_const_charp message) {
    auto& self = *static_cast<LibpngFile*>(png_get_error_ptr(png));
    self.keep_error_of([&] { throw self.failure(std::string("libpng: ") + message); });
    png_longjmp(png, 1);
  }

  static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

  std::string path_;
  ReplacementFile file_;
  Index width_;
  Index rows_left_;
  std::vector<png_byte> row_;
  std::exception_ptr error_;
  Handles handles_;
};

}  // namespace

std::unique_ptr<PngFile> create_png(const std::string& path, Index width, Index height) {
  return std::make_unique<LibpngFile>(path, width, height);
}

}  // namespace gabbro::tester
