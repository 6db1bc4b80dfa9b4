#include "framework/run/options.hpp"

#include <gabbro.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <limits>
#include <stdexcept>

#include "framework/files/matrix_file.hpp"
#include "framework/support/host.hpp"
#include "framework/support/text.hpp"

namespace gabbro::tester {
namespace {

constexpr int kIntMax = std::numeric_limits<int>::max();

using Setter = std::function<void(Options&, std::string_view value)>;

struct Flag {
  std::string name;  // without dashes: one or two are accepted
  bool takes_value;
  Setter set;
};

// Other blanks stay and are refused: "0.3 5" must not become 0.35.
std::string without_blanks_beside_signs(std::string_view text) {
  std::string joined;
  for (const std::string_view piece : split(text, " ")) {
    if (piece.empty()) continue;
    const bool beside_sign = joined.ends_with('+') || joined.ends_with('-') ||
                             piece.starts_with('+') || piece.starts_with('-');
    joined.append(joined.empty() || beside_sign ? "" : " ").append(piece);
  }
  return joined;
}

// a, bi or a+bi. The limits keep every square in the error measures inside a double's range.
ComplexDouble parse_scalar(std::string_view typed) {
  std::string text = without_blanks_beside_signs(lower_case(typed));
  ComplexDouble z = 0;
  try {
    if (text.ends_with('i') || text.ends_with('j')) {
      text.pop_back();
      std::size_t sign = text.find_last_of("+-");
      if (sign != std::string::npos && sign > 1 && text[sign - 1] == 'e') {
        sign = text.find_last_of("+-", sign - 1);
      }
      if (sign == std::string::npos) sign = 0;
      const std::string imaginary = text.substr(sign);
      const bool bare = imaginary.empty() || imaginary == "+" || imaginary == "-";
      z.im = parse_real(bare ? imaginary + "1" : imaginary);
      if (sign > 0) z.re = parse_real(text.substr(0, sign));
    } else {
      z.re = parse_real(text);
    }
  } catch (const std::invalid_argument&) {
    throw std::invalid_argument("write a scalar such as 2, -0.5 or 0.29-0.86i");
  }
  const double size = std::hypot(z.re, z.im);
  if (size != 0 && (size < 1e-15 || size > 1e15)) {
    throw std::invalid_argument("a scalar is 0, or from 1e-15 to 1e15 in size");
  }
  return z;
}

void add_sizes(Options& options, std::string_view value) {
  for (const Size& size : parse_sizes(value)) options.sizes.push_back(size);
  if (options.sizes.size() > kMostSizes) {
    throw std::invalid_argument(formatted("a run takes at most {} sizes", kMostSizes));
  }
}

void set_tolerance(Options& options, std::string_view value) {
  const double tolerance = parse_real(value);
  if (tolerance <= 0 || tolerance > 1000) {
    throw std::invalid_argument("a tolerance is above 0 and at most 1000");
  }
  options.tolerance = tolerance;
}

// A mistyped name then stops a chain of testers before the first one runs.
std::string existing_path(std::string_view value) {
  std::string path(value);
  std::error_code error;
  if (!exists(std::filesystem::status(path_named(path), error))) {
    throw std::invalid_argument(error ? error.message() : "there is no such file");
  }
  return path;
}

void set_matrix(Options& options, std::string_view value) {
  options.matrix = matrix_kind_named(value).value_or(MatrixKind::file);
  options.path_a.clear();
  if (options.matrix != MatrixKind::file) return;
  try {
    options.path_a = existing_path(value);
  } catch (const std::invalid_argument&) {
    if (value.find_first_of("./\\") != std::string_view::npos) throw;
    throw std::invalid_argument("this kind of matrix is not offered; name a file, or choose from " +
                                matrix_kind_names());
  }
}

double parse_shift(std::string_view value) {
  const double shift = parse_real(value);
  if (shift < 0 || shift > 1e15) throw std::invalid_argument("a shift is from 0 to 1e15");
  return shift;
}

template <class Member, class Value>
Setter constant(Member Options::*member, Value value) {
  return [=](Options& options, std::string_view) { options.*member = value; };
}

template <class Member>
Setter integer(Member Options::*member, int least, int most) {
  return [=](Options& options, std::string_view value) {
    options.*member = static_cast<int>(parse_integer(value, least, most));
  };
}

template <class Member, class Parse>
Setter parsed(Member Options::*member, Parse parse) {
  return [=](Options& options, std::string_view value) { options.*member = parse(value); };
}

std::uint64_t parse_seed(std::string_view value) {
  return static_cast<std::uint64_t>(parse_integer(value, 0, std::numeric_limits<long long>::max()));
}

Math parse_math(std::string_view value) {
  if (lower_case(value) == "auto") return Math::automatic;
  if (lower_case(value) == "native") return Math::native;
  throw std::invalid_argument("choose auto or native");
}

// The library would refuse an unknown name too, but would blame GABBRO_BACKEND.
std::string parse_backend(std::string_view value) {
  std::string name = lower_case(value);
  std::string choices = "auto";
  bool known = name == choices;
  for (const char* const* backend = gabbro_known_backends(); *backend != nullptr; ++backend) {
    known = known || name == *backend;
    choices.append(", ").append(*backend);
  }
  if (!known) throw std::invalid_argument("choose from " + choices);
  return name;
}

double parse_zoom(std::string_view value) {
  const double zoom = parse_real(value);
  if (zoom < 1e-6 || zoom > 1e30) throw std::invalid_argument("a zoom is from 1e-6 to 1e30");
  return zoom;
}

// Single precision holds every count up to this limit.
int parse_iterations(std::string_view value) {
  return static_cast<int>(parse_integer(value, 1, 1 << 24));
}

Palette parse_palette(std::string_view value) {
  if (lower_case(value) == "classic") return Palette::classic;
  if (lower_case(value) == "smooth") return Palette::smooth;
  throw std::invalid_argument("choose classic or smooth");
}

char parse_jobz(std::string_view value) {
  if (value != "N" && value != "V") throw std::invalid_argument("choose N or V");
  return value.front();
}

EigenRangeOption parse_eigen_range(const std::string& flag, std::string_view value) {
  std::vector<double> ends;
  for (const std::string_view end : split(value, ",")) {
    ends.push_back(flag == "irange" ? static_cast<double>(parse_integer(end, 1, kIntMax))
                                    : parse_real(end));
  }
  if (flag == "vrange") {
    if (ends.size() == 2 && ends[0] < ends[1]) return {flag, ends[0], ends[1]};
    throw std::invalid_argument("write LOW,HIGH with LOW < HIGH");
  }
  if (ends.size() == 1) ends.insert(ends.begin(), flag == "irange" ? 1 : 0);
  if (ends.size() != 2 || ends[0] > ends[1]) {
    throw std::invalid_argument("write HIGH, or LOW,HIGH with LOW <= HIGH");
  }
  if (flag == "fraction" && (ends[0] < 0 || ends[1] > 1)) {
    throw std::invalid_argument("a fraction is from 0 to 1");
  }
  return {flag, ends[0], ends[1]};
}

class FlagTable {
 public:
  FlagTable() {
    add("h help", false, constant(&Options::help, true));
    add("n N range", true, add_sizes);
    add("alpha", true, parsed(&Options::alpha, parse_scalar));
    add("beta", true, parsed(&Options::beta, parse_scalar));
    add("matrix", true, set_matrix);
    add("matrix-b matrix_b", true, parsed(&Options::path_b, existing_path));
    add("shift", true, parsed(&Options::shift, parse_shift));
    add("seed", true, parsed(&Options::seed, parse_seed));
    add("align", true, integer(&Options::align, 1, 4096));
    add("offset", true, integer(&Options::offset, 0, kIntMax));
    add("version", true, integer(&Options::version, 1, kIntMax));
    add("math", true, parsed(&Options::math, parse_math));
    add("c check", false, constant(&Options::check, 1));
    add("c2 check2", false, constant(&Options::check, 2));
    add("nocheck", false, constant(&Options::check, 0));
    add("checkonly", false, constant(&Options::check_only, true));
    add("tol tolerance", true, set_tolerance);
    add("l lapack", false, constant(&Options::run_cpu, true));
    add("nolapack", false, constant(&Options::run_cpu, false));
    add("emulation", false, constant(&Options::run_emulation, true));
    add("backend", true, parsed(&Options::backend, parse_backend));
    add("dev", true, integer(&Options::device, 0, kIntMax));
    add("niter", true, integer(&Options::repeats, 1, kIntMax));
    add("samples", true, integer(&Options::samples, 1, 10000));
    add("warmup", false, constant(&Options::warm_up, true));
    add("nowarmup", false, constant(&Options::warm_up, false));
    add("csv", true, parsed(&Options::csv_path, std::identity()));
    add("batch", true, integer(&Options::batch, 0, kIntMax));
    add("nrhs", true, integer(&Options::right_hand_sides, 0, kIntMax));
    add("cond", true, parsed(&Options::condition, parse_real));
    add_ops();
    for (const char uplo : {'L', 'U', 'F'}) add({&uplo, 1}, false, constant(&Options::uplo, uplo));
    add("SL", false, constant(&Options::side, 'L'));
    add("SR", false, constant(&Options::side, 'R'));
    add("DN", false, constant(&Options::diag, 'N'));
    add("DU", false, constant(&Options::diag, 'U'));
    add_eigen_flags();
    add("jobu", true, [](Options& options, std::string_view value) { options.jobu = value; });
    add("jobv jobvt", true, [](Options& options, std::string_view value) { options.jobv = value; });
    add_picture_flags();
    add_unused();
  }

  const std::vector<Flag>& flags() const { return flags_; }

 private:
  void add(std::string_view names, bool takes_value, const Setter& set) {
    for (const std::string_view name : split(names, " ")) {
      flags_.push_back({std::string(name), takes_value, set});
    }
  }

  void add_ops() {
    add("T", false, constant(&Options::op_a, 'T'));
    add("C", false, constant(&Options::op_a, 'C'));
    for (const char a : {'N', 'T', 'C'}) {
      for (const char b : {'N', 'T', 'C'}) {
        const std::string pair{a, b};
        add(pair + " " + lower_case(pair), false, [a, b](Options& options, std::string_view) {
          options.op_a = a;
          options.op_b = b;
        });
      }
    }
  }

  void add_eigen_flags() {
    add("JN", false, constant(&Options::jobz, 'N'));
    add("JV", false, constant(&Options::jobz, 'V'));
    add("jobz", true, parsed(&Options::jobz, parse_jobz));
    for (const char job : {'N', 'V'}) {
      add(std::string{'L', job}, false, constant(&Options::jobvl, job));
      add(std::string{'R', job}, false, constant(&Options::jobvr, job));
    }
    add("itype", true, integer(&Options::itype, 1, 3));
    for (const char* flag : {"irange", "fraction", "vrange"}) {
      add(flag, true, parsed(&Options::eigen_range, [flag](std::string_view value) {
            return parse_eigen_range(flag, value);
          }));
    }
  }

  void add_picture_flags() {
    const auto add_one = [this](const std::string& name, bool takes_value, auto member,
                                auto parse) {
      add(name, takes_value, [=](Options& options, std::string_view value) {
        options.picture.*member = parse(value);
        options.picture.last_flag = "--" + name;
      });
    };
    add_one("mandelbrot", false, &PictureOptions::mandelbrot,
            [](std::string_view) { return true; });
    add_one("constant", true, &PictureOptions::constant, parse_scalar);
    add_one("center", true, &PictureOptions::center, parse_scalar);
    add_one("zoom", true, &PictureOptions::zoom, parse_zoom);
    add_one("iterations", true, &PictureOptions::iterations, parse_iterations);
    add_one("palette", true, &PictureOptions::palette, parse_palette);
    add_one("png", true, &PictureOptions::png_path, std::identity());
  }

  // The rest of MAGMA's flags, so that scripts written for its testers run unchanged.
  void add_unused() {
    const auto ignore = [](Options&, std::string_view) {};
    const auto whole_number_from = [](int least) {
      return [least](Options&, std::string_view value) { parse_integer(value, least, kIntMax); };
    };
    add("magma nomagma v verbose", false, ignore);
    add("nb kl ku nqueue nsub nthread cache", true, whole_number_from(0));
    add("ngpu", true, whole_number_from(-kIntMax));
    add("condD", true, [](Options&, std::string_view value) { parse_real(value); });
    add("svd-work", true, ignore);
  }

  std::vector<Flag> flags_;
};

// "--align=4" gives "align".
std::string_view name_in(std::string_view word) {
  word.remove_prefix(word.starts_with("--") ? 2 : 1);
  return word.substr(0, word.find('='));
}

const Flag& flag_named_in(const std::string& word, const std::vector<Flag>& flags) {
  if (!word.starts_with('-')) {
    throw std::invalid_argument("unexpected argument '" + word +
                                "'; an option takes one value, and each size its own -n");
  }
  const auto known = std::ranges::find(flags, name_in(word), &Flag::name);
  if (known == flags.end()) {
    throw std::invalid_argument("unknown option '" + word + "'; --help lists the options");
  }
  return *known;
}

void apply(const Flag& flag, const std::string& value, Options& options) {
  const std::string typed = (flag.name.size() == 1 ? "-" : "--") + flag.name;
  // "--csv -l" must not write a file named "-l".
  const bool is_next_flag = (flag.name == "csv" || flag.name == "png") && value.starts_with('-');
  if (flag.takes_value && (value.empty() || is_next_flag)) {
    throw std::invalid_argument(typed + " needs a value");
  }
  try {
    flag.set(options, value);
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(printable(typed + " " + value + ": " + error.what()));
  }
}

}  // namespace

Options parse_options(const std::vector<std::string>& words) {
  Options options;
  if (std::getenv("MAGMA_RUN_LAPACK") != nullptr) options.run_cpu = true;

  const FlagTable table;
  for (auto word = words.begin(); word != words.end(); ++word) {
    const Flag& flag = flag_named_in(*word, table.flags());
    if (const std::size_t equals = word->find('='); equals != std::string::npos) {
      if (!flag.takes_value) throw std::invalid_argument(*word + " takes no value");
      apply(flag, word->substr(equals + 1), options);
    } else if (flag.takes_value) {
      if (word + 1 == words.end()) throw std::invalid_argument(*word + " needs a value");
      apply(flag, *++word, options);
    } else {
      apply(flag, "", options);
    }
  }
  if (!options.path_b.empty() && options.path_a.empty()) {
    throw std::invalid_argument("--matrix-b needs a file for A too, in --matrix");
  }
  if (options.shift && options.matrix != MatrixKind::kernel) {
    throw std::invalid_argument("--shift is an option of --matrix kernel");
  }
  if (options.check_only) {
    if (options.check == 0) throw std::invalid_argument("--checkonly contradicts --nocheck");
    if (!options.csv_path.empty()) {
      throw std::invalid_argument("--checkonly takes no times for --csv to save");
    }
    options.run_cpu = false;
    options.run_emulation = false;
  }
  return options;
}

void read_files(Options& options) {
  const auto read = [](const std::string& path) {
    return path.empty() ? nullptr : std::make_shared<const MatrixFile>(read_matrix_file(path));
  };
  options.file_a = read(options.path_a);
  options.file_b = read(options.path_b);
}

void refuse_gemm_options(const Options& options) {
  if (options.run_emulation) {
    throw std::invalid_argument("--emulation is an option of testing_dgemm and testing_zgemm");
  }
  if (options.file_b) throw std::invalid_argument("--matrix-b is only for testing_Xgemm");
}

void refuse_picture_options(const Options& options) {
  if (const std::string& flag = options.picture.last_flag; !flag.empty()) {
    throw std::invalid_argument(flag + " is an option of testing_cjulia and testing_zjulia");
  }
}

std::string run_options_help() {
  return R"(Run:
  --backend NAME             auto, cuda, opencl, cpu or reference  [GABBRO_BACKEND, else auto]
  --dev N                    device  [0]
  --niter N                  rows for each size  [1]
  --samples N                timing samples in each row  [3 to 51, fewer for long calls]
  --nowarmup                 skip the warm-up, and time single calls
  --checkonly                check one call, with no timing and no baselines
  --csv FILE                 add the results to FILE
  --then TESTER [options]    afterwards, run another tester in the same process
The other options of MAGMA's testers are accepted and ignored.
)";
}

std::string scalar_text(ComplexDouble z) {
  if (z.im == 0) return exact_text(z.re);
  return exact_text(z.re) + (z.im > 0 ? "+" : "") + exact_text(z.im) + "i";
}

}  // namespace gabbro::tester
