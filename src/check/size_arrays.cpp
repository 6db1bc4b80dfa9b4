#include "check/size_arrays.hpp"

#include <vector>

#include "core/error.hpp"

namespace gabbro {
namespace {

// Null stands for zeros.
std::vector<int> fetch(Stream& stream, const int* array, Index count) {
  std::vector<int> values(count);
  if (array != nullptr) {
    const std::size_t bytes = values.size() * sizeof(int);
    stream.copy({Direction::to_host, array, bytes, values.data(), bytes, bytes, 1});
    stream.synchronize();
  }
  return values;
}

using ItemCheck = void (*)(Parameter parameter, Index value, Index floor);

// Finds the item that the device objected to, for which `check` throws.
[[noreturn]] void refuse_item(Stream& stream, Parameter parameter, SizeArray array, Index count,
                              ItemCheck check) {
  const std::vector<int> values = fetch(stream, array.values, count);
  const std::vector<int> floors = fetch(stream, array.floors, count);
  for (Index item = 0; item < count; ++item) {
    check({parameter.position, entry_name(parameter.name, item).c_str()}, values[item],
          floors[item]);
  }
  throw Error(Status::unexpected, std::string(parameter.name) + " changed during the call");
}

void require_item_increment(Parameter parameter, Index increment, Index /*floor*/) {
  require_increment(parameter, increment);
}

}  // namespace

Maxima checked_maxima(Stream& stream, SizeChecks checks, const std::vector<SizesArgument>& sizes,
                      const std::vector<StepsArgument>& steps, Index count, Maxima* minima) {
  const SizesArgument* const size = sizes.data();
  const bool stated = size->maximum.is_present();
  Maxima maxima{};
  for (std::size_t i = 0; stated && i < sizes.size(); ++i) {
    require_sizes(size[i].maximum);
    maxima[i] = size[i].maximum;
  }
  if (count == 0) return {};

  SizeArrays arrays{.arrays = {}, .count = count};
  std::size_t slot = 0;
  for (const SizesArgument& argument : sizes) {
    require_pointer(argument.sizes);
    arrays.arrays[slot++] = {argument.sizes.data};
  }
  for (const StepsArgument& argument : steps) {
    require_pointer(argument.parameter, argument.values);
    if (checks == SizeChecks::on) arrays.arrays[slot++] = {argument.values, argument.rows};
  }
  if (stated && checks == SizeChecks::off) return maxima;

  const SizeFindings findings = stream.inspect(arrays);
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    maxima[i] = findings.of_array[i].largest;
    if (minima != nullptr) (*minima)[i] = findings.of_array[i].smallest;
  }
  if (checks == SizeChecks::off) return maxima;

  for (slot = 0; slot < sizes.size(); ++slot) {
    if (findings.of_array[slot].has_one_too_small) {
      refuse_item(stream, size[slot].sizes, arrays.arrays[slot], count, require_at_least);
    }
  }
  for (const StepsArgument& argument : steps) {
    const SizeFinding& finding = findings.of_array[slot];
    const bool is_increment = argument.rows == nullptr;
    if (is_increment ? finding.has_zero : finding.has_one_too_small) {
      refuse_item(stream, argument.parameter, arrays.arrays[slot], count,
                  is_increment ? require_item_increment : require_leading_dimension);
    }
    ++slot;
  }
  for (std::size_t i = 0; stated && i < sizes.size(); ++i) {
    require_at_least(size[i].maximum, maxima[i]);
  }
  return maxima;
}

}  // namespace gabbro
