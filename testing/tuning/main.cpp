#include <charconv>
#include <exception>
#include <iostream>
#include <string_view>

#include "tuning/rates.hpp"
#include "tuning/sample.hpp"

namespace {

// 0 unless it is a multiple of 256 from 1024 to 32768.
int order_of(std::string_view text) {
  int order = 0;
  const auto [stop, fault] = std::from_chars(text.data(), text.data() + text.size(), order);
  const bool is_number = fault == std::errc{} && stop == text.data() + text.size();
  return is_number && order >= 1024 && order <= 32768 && order % 256 == 0 ? order : 0;
}

}  // namespace

int main(int argc, char** argv) {
  constexpr int kRandomProblems = 300;
  const std::string_view command = argc >= 2 ? argv[1] : "";
  const int order = argc == 2 ? 8192 : argc == 3 ? order_of(argv[2]) : 0;
  try {
    if (command == "rates" && order > 0) {
      gabbro::tuning::report_rates(order, std::cout);
    } else if (command == "measure" && argc == 2) {
      gabbro::tuning::measure(kRandomProblems, std::cout);
    } else if (command == "fit" && argc == 2) {
      gabbro::tuning::fit(std::cin, std::cout, std::cerr);
    } else {
      std::cerr
          << "usage: tune_gemm rates [ORDER]    a multiple of 256 from 1024 to 32768, or 8192\n"
             "       tune_gemm measure > samples\n"
             "       tune_gemm fit < samples > tuning_rows.cpp\n";
      return 2;
    }
  } catch (const std::exception& error) {
    std::cerr << "tune_gemm: " << error.what() << '\n';
    return 1;
  }
  return 0;
}
