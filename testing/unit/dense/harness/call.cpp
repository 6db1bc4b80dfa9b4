#include "dense/harness/call.hpp"

#include <algorithm>
#include <cstring>

namespace gabbro::test {
namespace {

constexpr int kJunkInfo = 77;
constexpr int kDifferentItems = 7;
// Between the arrays and items that share a huge block.
constexpr Index kBandBytes = 512;
// Larger inputs are not read back, to save time.
constexpr Index kMostEntriesOfACheckedInput = 1 << 18;

// A matrix, or with an increment a vector, whose lowest address is at offset 0.
Slot shape_of(const Matrix& values, Spacing spacing, const int* increment, int element_size) {
  Slot slot{.rows = values.rows, .cols = values.cols, .ld = values.rows};
  if (increment != nullptr) {
    slot.step = *increment;
    slot.offset = std::max(-slot.step, Index{0}) * std::max(slot.rows - 1, 0) * element_size;
  } else if (spacing == Spacing::aligned) {
    slot.ld = round_up(slot.rows + 1, 32);
  } else if (spacing == Spacing::odd || spacing == Spacing::half_aligned) {
    slot.ld += 1 + slot.rows % 2;
  } else if (spacing == Spacing::huge_columns) {
    slot.ld = kHugeStep;
  }
  return slot;
}

// In elements, from the lowest address to just past the highest.
Index extent_of(const Slot& slot) {
  if (slot.rows == 0 || slot.cols == 0) return 0;
  return (slot.rows - 1) * std::abs(slot.step) + (slot.cols - 1) * slot.ld + 1;
}

// The bytes before the first item. Arrays and cases take turns at the offsets.
Index lead_of(Spacing spacing, const ElementType& type, int turn) {
  if (spacing == Spacing::odd) return Index{1 + turn % 3} * type.size;
  return spacing == Spacing::half_aligned && type.is_complex ? type.size / 2 : 0;
}

// In elements, from one item to the next.
Index stride_of(Spacing spacing, Index extent) {
  if (spacing == Spacing::huge_items) return kHugeStep;
  if (spacing == Spacing::packed) return std::max(extent, Index{1});
  return spacing == Spacing::aligned ? round_up<Index>(extent + 1, 32) : extent + 1 + extent % 2;
}

}  // namespace

std::vector<Item> draw_items(const Form& form, const Case& c, Random& random) {
  const int count = form.batching == Batching::none ? 1 : std::clamp(c.count, 1, kDifferentItems);
  std::vector<Item> items;
  for (int i = 0; i < count; ++i) {
    Case own = c;
    if (form.batching == Batching::variable && i != count / 2) {
      for (int* size : {&own.m, &own.n, &own.k}) {
        const bool is_empty = *size == 0 || random_int(random, 0, 7) == 0;
        *size = is_empty ? 0 : random_int(random, 1, *size);
      }
      if (i % 2 == 0) own.incx = -own.incx;
      if (i % 3 == 0) own.incy = -own.incy;
    }
    Draft draft(form, own, random);
    items.push_back({own, form.model(draft)});
  }
  return items;
}

Call::Call(const Form& form, const Case& c, std::vector<Item> items, magma_queue_t queue,
           std::byte* huge_block)
    : form_(form), case_(c), items_(std::move(items)), queue_(queue), info_(kJunkInfo) {
  while (arguments_.size() < form.parameters.size()) {
    const std::string& parameter = form.parameters[arguments_.size()];
    if (is_device_array(parameter)) {
      add_array(huge_block);
    } else {
      arguments_.push_back(plain_argument(parameter));
    }
  }
}

Argument Call::plain_argument(const std::string& parameter) {
  if (parameter == "queue") return queue_;
  if (parameter == "info") return &info_;
  if (parameter == "param" || parameter == "ipiv") return problem().host_array.data();

  Argument argument = 0;
  if (parameter.starts_with("max_")) {
    find_argument(case_, parameter.substr(4), argument);
  } else if (!find_argument(case_, parameter, argument)) {
    return problem().numbers.at(parameter);
  } else if (form_.batching == Batching::variable && parameter.size() == 1) {
    return add_sizes([&](int i) {
      const Case& own = item(i).c;
      return parameter == "m" ? own.m : parameter == "n" ? own.n : own.k;
    });
  }
  return argument;
}

// Adds the array's address, then its leading dimension or increment, then any stride.
void Call::add_array(std::byte* huge_block) {
  const auto array = static_cast<int>(arrays_.size());
  const Array& first = items_[0].problem.arrays.at(array);
  const ElementType& type = first.type != nullptr ? *first.type : *form_.type;
  const Spacing spacing = case_.spacing;
  const std::string& next = form_.parameters[arguments_.size() + 1];
  const bool is_vector = next.starts_with("inc");

  DeviceMatrices::Values values;
  std::vector<Slot> shapes;
  for (const auto& [own, own_problem] : items_) {
    values.push_back(own_problem.arrays[array].values.get());
    const int* increment = next == "incx" ? &own.incx : is_vector ? &own.incy : nullptr;
    shapes.push_back(shape_of(*values.back(), spacing, increment, type.size));
  }

  // The items of a pointer array lie in reverse order, so that no stride describes them.
  const bool is_listed =
      form_.batching == Batching::pointers || form_.batching == Batching::variable;
  const int turn = array + case_.m + case_.n;
  const Index lead =
      huge_block != nullptr ? array * kDifferentItems * kBandBytes : lead_of(spacing, type, turn);
  const auto step_after = [&](const Slot& shape) {
    return spacing == Spacing::huge_columns ? kBandBytes
                                            : stride_of(spacing, extent_of(shape)) * type.size;
  };
  std::vector<Slot> slots(count());
  std::vector<Index> lowest(count());
  Index end = lead;
  for (int position = 0; position < count(); ++position) {
    const int i = is_listed ? count() - 1 - position : position;
    slots[i] = shapes[i % shapes.size()];
    slots[i].offset += end;
    lowest[i] = end;
    end += step_after(slots[i]);
  }
  const std::byte filler = case_.data == Data::integers && first.check ? kFiniteFiller : kNanFiller;
  std::byte* block = huge_block != nullptr
                         ? arrays_.emplace_back(type, values, slots, queue_, huge_block).block()
                         : arrays_.emplace_back(type, values, slots, queue_, end, filler).block();
  array_names_.push_back(form_.parameters[arguments_.size()]);

  std::vector<const void*> addresses(count());
  for (int i = 0; i < count(); ++i) {
    if (extent_of(slots[i]) > 0) addresses[i] = block + lowest[i];
  }
  if (count() == 0 || (first.is_unused && case_.null_if_unused)) {
    arguments_.emplace_back(nullptr);
  } else {
    arguments_.push_back(is_listed ? add_table(std::as_bytes(std::span(addresses))) : addresses[0]);
  }
  const auto spacing_of = [&](int i) {
    const Slot& shape = shapes[i % shapes.size()];
    return static_cast<int>(is_vector ? shape.step : shape.ld);
  };
  arguments_.push_back(form_.batching == Batching::variable ? add_sizes(spacing_of)
                                                            : spacing_of(0));
  if (form_.batching == Batching::strided) {
    arguments_.emplace_back(static_cast<int>(step_after(shapes[0]) / type.size));
  }
}

Argument Call::add_table(std::span<const std::byte> bytes) {
  if (bytes.empty()) return nullptr;
  tables_.push_back({{bytes.begin(), bytes.end()}, upload(bytes.data(), bytes.size(), queue_)});
  return tables_.back().memory.get();
}

Argument Call::add_sizes(const std::function<int(int)>& size_of) {
  std::vector<magma_int_t> sizes(count());
  for (int i = 0; i < count(); ++i) sizes[i] = size_of(i);
  return add_table(std::as_bytes(std::span(sizes)));
}

Argument& Call::operator[](std::string_view parameter) {
  return arguments_.at(std::ranges::find(form_.parameters, parameter) - form_.parameters.begin());
}

int Call::exchange_last_size(std::string_view parameter, int value) {
  const void* address = (*this)[parameter].pointer;
  auto& [bytes, memory] = *std::ranges::find_if(
      tables_, [&](const Table& table) { return table.memory.get() == address; });
  std::swap_ranges(bytes.end() - sizeof value, bytes.end(), reinterpret_cast<std::byte*>(&value));
  magma_setvector(static_cast<int>(bytes.size()), 1, bytes.data(), 1, memory.get(), 1, queue_);
  return value;
}

Value Call::run() { return returned_ = form_.routine(arguments_); }

Matrix Call::download(int array) const { return std::move(arrays_.at(array).download().back()); }

testing::AssertionResult Call::check_arrays(Results results) const {
  for (std::size_t array = 0; array < arrays_.size(); ++array) {
    const Array& first = items_[0].problem.arrays[array];
    if (!first.check && std::ssize(first.values->values) > kMostEntriesOfACheckedInput) continue;
    if (first.check && results == Results::ignored) continue;
    const testing::ScopedTrace trace(__FILE__, __LINE__,
                                     array_names_[array] + " of " + description());
    const std::vector<Matrix> actual = arrays_[array].download();
    for (int i = 0; i < count(); ++i) {
      const Array& own = item(i).problem.arrays[array];
      const bool changes = results == Results::right && own.check;
      const bool repeats = i >= std::ssize(items_) && case_.data == Data::integers;
      auto result = !changes  ? same(actual[i], *own.values)
                    : repeats ? same(actual[i], actual[i % items_.size()])
                              : own.check(actual[i]);
      if (result) continue;
      result << "\n  in " << array_names_[array] << (changes ? "" : ", which must not change,");
      if (count() > 1)
        result << " of item " << i << ", " << actual[i].rows << " by " << actual[i].cols << ",";
      return result << " after " << description();
    }
  }
  for (const auto& [bytes, memory] : tables_) {
    std::vector<std::byte> now(bytes.size());
    magma_getvector(static_cast<int>(now.size()), 1, memory.get(), 1, now.data(), 1, queue_);
    if (std::memcmp(now.data(), bytes.data(), now.size()) != 0) {
      return testing::AssertionFailure() << "pointers or sizes were written by " << description();
    }
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult Call::is_right() const {
  if (auto arrays = check_arrays(Results::right); !arrays) return arrays;
  if (const magma_int_t status = gabbro_queue_get_status(queue_); status != MAGMA_SUCCESS) {
    gabbro_queue_clear_status(queue_);
    return testing::AssertionFailure() << gabbro_last_error_message() << "\n  in " << description();
  }
  if (form_.has("info") && info_ != 0) {
    return testing::AssertionFailure() << "info is " << info_ << " after " << description();
  }
  if (!problem().returned) return testing::AssertionSuccess();
  return problem().returned(Matrix(1, 1, returned_)) << "\n  in the result of " << description();
}

testing::AssertionResult Call::changed_nothing() const { return check_arrays(Results::untouched); }

testing::AssertionResult Call::kept_its_inputs() const { return check_arrays(Results::ignored); }

}  // namespace gabbro::test
