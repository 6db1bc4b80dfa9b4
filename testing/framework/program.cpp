#include "framework/program.hpp"

#include <cstdlib>
#include <exception>
#include <new>

namespace gabbro::tester {

int run_program(const Tester& tester, const std::vector<std::string>& words, std::ostream& output,
                std::ostream& errors) {
  try {
    const Options options = parse_options(words);
    if (options.help) {
      output << "Usage: " << tester.name << " [options]\n" << options_help();
      return EXIT_SUCCESS;
    }
    Testbed testbed(options);
    Report report(output, options.csv_path, testbed.environment());
    tester.run(options, testbed, report);
    return report.failed() ? EXIT_FAILURE : EXIT_SUCCESS;
  } catch (const std::bad_alloc&) {
    errors << tester.name << ": out of host memory\n";
  } catch (const std::exception& error) {
    errors << tester.name << ": " << error.what() << '\n';
  }
  return EXIT_FAILURE;
}

}  // namespace gabbro::tester
