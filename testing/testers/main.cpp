// Every tester in one program, which acts as the tester that it is named after. Where links are
// lost, `gabbro-tester testing_cgemm` does the same.
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <string>
#include <vector>

#include "framework/program.hpp"
#include "testers/gemm_tester.hpp"

int main(int argc, char** argv) {
  using namespace gabbro;
  using namespace gabbro::tester;
  const std::vector<Tester> testers{gemm_tester<float>(), gemm_tester<double>(),
                                    gemm_tester<ComplexFloat>(), gemm_tester<ComplexDouble>()};

  for (int word = 0; word < std::min(argc, 2); ++word) {
    const std::string name = std::filesystem::path(argv[word]).filename();
    const auto tester = std::ranges::find(testers, name, &Tester::name);
    if (tester != testers.end()) {
      return run_program(*tester, {argv + word + 1, argv + argc}, std::cout, std::cerr);
    }
  }
  std::cerr << "gabbro-tester: name a tester first, one of";
  for (const Tester& tester : testers) std::cerr << ' ' << tester.name;
  std::cerr << '\n';
  return EXIT_FAILURE;
}
