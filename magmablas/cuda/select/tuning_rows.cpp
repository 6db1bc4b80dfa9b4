#include "cuda/select/cost_model.hpp"

namespace gabbro::cuda {

template <>
std::span<const TuningRow> tuning_rows<float>() {
  static constexpr TuningRow kRows[kShapeCount<float>] = {
      {2564, 3077, 1938, 3000, 0.36, 2000, 81.9}, {712, 855, 710, 3000, 0.36, 2000, 20.5},
      {356, 427, 710, 3000, 0.36, 2000, 20.5},    {427, 513, 402, 3000, 0.36, 2000, 5.1},
      {285, 342, 326, 3000, 0.36, 2000, 1.3},     {463, 556, 402, 3000, 0.36, 2000, 5.1},
      {223, 267, 505, 3000, 0.36, 2000, 10.2},    {223, 267, 505, 3000, 0.36, 2000, 10.2},
  };
  return kRows;
}

template <>
std::span<const TuningRow> tuning_rows<double>() {
  static constexpr TuningRow kRows[kShapeCount<double>] = {
      {2564, 3077, 1938, 3000, 0.36, 2000, 81.9}, {677, 812, 1119, 3000, 0.36, 2000, 41.0},
      {356, 427, 710, 3000, 0.36, 2000, 20.5},    {392, 470, 505, 3000, 0.36, 2000, 10.2},
      {214, 256, 402, 3000, 0.36, 2000, 5.1},     {142, 171, 326, 3000, 0.36, 2000, 1.3},
      {223, 267, 505, 3000, 0.36, 2000, 10.2},    {223, 267, 505, 3000, 0.36, 2000, 10.2},
  };
  return kRows;
}

template <>
std::span<const TuningRow> tuning_rows<ComplexFloat>() {
  static constexpr TuningRow kRows[kShapeCount<ComplexFloat>] = {
      {784, 940, 505, 3000, 0.36, 2000, 10.2},  {427, 513, 402, 3000, 0.36, 2000, 5.1},
      {570, 684, 326, 3000, 0.36, 2000, 1.3},   {499, 598, 351, 3000, 0.36, 2000, 2.6},
      {890, 1069, 505, 3000, 0.36, 2000, 10.2}, {463, 556, 402, 3000, 0.36, 2000, 5.1},
  };
  return kRows;
}

template <>
std::span<const TuningRow> tuning_rows<ComplexDouble>() {
  static constexpr TuningRow kRows[kShapeCount<ComplexDouble>] = {
      {712, 855, 710, 3000, 0.36, 2000, 20.5}, {392, 470, 505, 3000, 0.36, 2000, 10.2},
      {427, 513, 402, 3000, 0.36, 2000, 5.1},  {285, 342, 326, 3000, 0.36, 2000, 1.3},
      {249, 299, 351, 3000, 0.36, 2000, 2.6},  {463, 556, 402, 3000, 0.36, 2000, 5.1},
      {232, 278, 402, 3000, 0.36, 2000, 5.1},
  };
  return kRows;
}

}  // namespace gabbro::cuda
