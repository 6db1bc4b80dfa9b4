#include <exception>
#include <iostream>
#include <string_view>

#include "tuning/sample.hpp"

int main(int argc, char** argv) {
  constexpr int kRandomProblems = 300;
  const std::string_view command = argc == 2 ? argv[1] : "";
  try {
    if (command == "measure") {
      gabbro::tuning::measure(kRandomProblems, std::cout);
    } else if (command == "fit") {
      gabbro::tuning::fit(std::cin, std::cout, std::cerr);
    } else {
      std::cerr << "usage: tune_gemm measure > samples\n"
                   "       tune_gemm fit < samples > tuning_rows.cpp\n";
      return 2;
    }
  } catch (const std::exception& error) {
    std::cerr << "tune_gemm: " << error.what() << '\n';
    return 1;
  }
  return 0;
}
