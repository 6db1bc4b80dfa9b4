#include "harness/call.hpp"

#include <algorithm>
#include <cstring>

namespace gabbro::test {
namespace {

using tester::OperandId;
using tester::Parameter;
using tester::Passing;
using tester::Use;

// Repeats of a prime number of items meet every place in a GPU's blocks.
constexpr int kDifferentItems = 7;
constexpr int kDifferentFactorizations = 3;
// Between the items that share a huge block.
constexpr Index kBandBytes = 512;
// Larger inputs of the BLAS are not read back, to save time.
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
Index lead_of(Spacing spacing, const ElementType& type, Index turn) {
  if (spacing == Spacing::odd) return (1 + turn % 3) * type.size;
  return spacing == Spacing::half_aligned && type.is_complex ? type.size / 2 : 0;
}

// In elements, from one item to the next.
Index distance_of(Spacing spacing, Index extent) {
  if (spacing == Spacing::huge_items) return kHugeStep;
  if (spacing == Spacing::packed) return std::max(extent, Index{1});
  return spacing == Spacing::aligned ? round_up<Index>(extent + 1, 32) : extent + 1 + extent % 2;
}

bool has_same_bits(const Matrix& a, const Matrix& b) {
  return a.values.size() == b.values.size() &&
         (a.values.empty() ||
          std::memcmp(a.values.data(), b.values.data(), a.values.size() * sizeof(Value)) == 0);
}

bool is_workspace(const tester::Operand& a) { return std::strstr(a.name, "work") != nullptr; }

std::vector<std::size_t> operands_of(const tester::Step& step) {
  std::vector<std::size_t> operands;
  for (const Parameter& parameter : step.parameters) {
    if (parameter.kind == Parameter::Kind::operand) operands.push_back(parameter.operand.index);
  }
  return operands;
}

Items item_with(const Form& form, const Case& c, const Given& given) {
  Item item{c, form.problem_for(c), {}};
  const std::vector<std::size_t> operands = operands_of(item.problem->own.back());
  item.arrays.assign(item.problem->operands.size(), Matrix(1, 1, kJunk));
  for (std::size_t i = 0; i < given.arrays.size(); ++i)
    item.arrays[operands.at(i)] = given.arrays[i].values;
  return {item};
}

}  // namespace

// Runs the steps before the call, and then hides what the call must not read.
void prepare(const Form& form, Items& items, magma_queue_t queue) {
  const auto problem = items.front().problem;
  Case plain = items.front().c;
  plain.count = static_cast<int>(items.size());
  plain.spacing = Spacing::odd;
  for (std::size_t step = 0; step + 1 < problem->own.size(); ++step) {
    const std::vector<std::size_t> operands = operands_of(problem->own[step]);
    if (problem->own[step].is_copy()) {
      for (Item& item : items) item.arrays[operands[1]] = item.arrays[operands[0]];
      continue;
    }
    Call call(form, plain, problem, Items(items), step, queue, {});
    EXPECT_GE(call.run_for_status(), 0)
        << problem->own[step].routine << " before " << call.description();
    for (const std::size_t operand : operands) {
      const tester::Operand& a = problem->operands[operand];
      for (std::size_t i = 0; i < items.size() && a.passing != Passing::whole; ++i) {
        if (a.is_read) items[i].originals.try_emplace(operand, items[i].arrays[operand]);
        items[i].arrays[operand] = call.results(operand)[i];
      }
    }
  }
  for (std::size_t operand = 0; operand < problem->operands.size() && problem->may_read;
       ++operand) {
    for (Item& item : items) {
      Matrix& x = item.arrays[operand];
      for (int j = 0; j < x.cols; ++j) {
        for (int i = 0; i < x.rows; ++i) {
          if (!problem->may_read({operand}, i, j)) x(i, j) = kNanValue;
        }
      }
    }
  }
}

Items draw_items(const Form& form, const Case& c, Random& random, magma_queue_t queue) {
  const int most = form.is_lapack() ? kDifferentFactorizations : kDifferentItems;
  const int count = form.is_batched() ? std::clamp(c.count, 1, most) : 1;
  Items items;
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
    items.push_back(draw_item(form, own, random));
  }
  prepare(form, items, queue);
  return items;
}

Items items_of(const Form& form, const Case& c, std::vector<Matrix> matrices, Random& random,
               magma_queue_t queue) {
  Items items;
  for (Matrix& a : matrices) items.push_back(draw_item(form, c, random, std::move(a)));
  prepare(form, items, queue);
  return items;
}

Call::Call(const Form& form, const Case& c, Items items, magma_queue_t queue,
           HugeBlocks huge_blocks)
    : Call(form, c,
           form.batching == Batching::variable ? form.problem_for(c) : items.front().problem,
           std::move(items), items.front().problem->own.size() - 1, queue, huge_blocks) {}

Call::Call(const Form& form, const Case& c, const Given& given, magma_queue_t queue)
    : Call(form, c, item_with(form, c, given), queue) {
  is_given_ = true;
  const std::vector<std::size_t> operands = operands_of(largest_->own.back());
  for (std::size_t i = 0; i < given.arrays.size(); ++i) {
    if (given.arrays[i].expected) expected_.emplace(operands[i], *given.arrays[i].expected);
  }
}

Call::Call(const Form& form, const Case& c, std::shared_ptr<const tester::Problem> largest,
           Items&& items, std::size_t step, magma_queue_t queue, HugeBlocks huge_blocks)
    : Binding(*largest, form.is_batched() ? c.count : 1, queue),
      form_(form),
      case_(c),
      largest_(std::move(largest)),
      items_(std::move(items)),
      function_(*largest_->own[step].function),
      queue_(queue) {
  for (const std::size_t operand : operands_of(largest_->own[step])) place({operand}, huge_blocks);
  bind({&tester::Problem::own, step}, function_, form.batching);
  if (&function_ != &form.function) return;
  // A description has one of the two transpositions of a real type.
  if (form.has("trans")) (*this)["trans"] = c.trans;
  for (const std::string& parameter : form.parameters) {
    const std::optional<OperandId> id = largest_->operand_for(parameter);
    if (!id || !c.null_if_unused) continue;
    if (const tester::Operand& a = (*largest_)[*id]; a.use == Use::input && !a.is_read) {
      (*this)[parameter] = nullptr;
    }
  }
}

void Call::place(OperandId id, HugeBlocks huge_blocks) {
  const tester::Operand& a = (*largest_)[id];
  const ElementType& type = element_type(*a.type);
  const bool has_step = a.passing == Passing::matrix || a.passing == Passing::vector;
  const Spacing spacing =
      has_step || case_.spacing == Spacing::half_aligned ? case_.spacing : Spacing::odd;
  const bool is_huge = spacing == Spacing::huge_columns || spacing == Spacing::huge_items;

  DeviceMatrices::Values values;
  std::vector<Slot> shapes;
  for (const Item& each : items_) {
    values.push_back(&each.arrays[id.index]);
    const int* increment = a.name == std::string_view("x") ? &each.c.incx : &each.c.incy;
    shapes.push_back(shape_of(*values.back(), spacing,
                              a.passing == Passing::vector ? increment : nullptr, type.size));
    if (form_.is_lapack()) shapes.back().ld = std::max<Index>(shapes.back().ld, 1);
  }
  const auto bytes_after = [&](const Slot& shape) {
    if (spacing == Spacing::huge_columns) return kBandBytes;
    return (a.passing == Passing::whole ? shape.rows : distance_of(spacing, extent_of(shape))) *
           type.size;
  };

  // The items of a pointer array lie in reverse order, so that no stride describes them.
  const bool is_listed = form_.batching != Batching::strided && a.passing != Passing::whole;
  const Index turn = std::ssize(placed_);
  Index end = is_huge ? turn * kDifferentItems * kBandBytes
                      : lead_of(spacing, type, turn + case_.m + case_.n);
  std::vector<Slot> slots(count());
  for (int position = 0; position < count(); ++position) {
    const int i = is_listed ? count() - 1 - position : position;
    slots[i] = shapes[i % shapes.size()];
    slots[i].offset += end;
    end += bytes_after(slots[i]);
  }
  // The packed arrays of the BLAS end with their last entries, where a sanitizer sees any read.
  if (form_.is_lapack() || !has_step) end += 3 * type.size;
  const bool shows_updates = items_[0].c.data == Data::integers && a.use == Use::result;
  const Residence residence = a.on_host_for_gabbro ? Residence::host : Residence::device;
  std::byte* const block = a.on_host_for_gabbro ? huge_blocks.on_host : huge_blocks.on_device;
  placed_.emplace(
      id.index,
      Placed{is_huge ? DeviceMatrices(type, values, slots, queue_, block, residence)
                     : DeviceMatrices(type, values, slots, queue_, end,
                                      shows_updates ? kFiniteFiller : kNanFiller, residence),
             shapes, bytes_after(shapes[0]) / type.size});
}

const tester::Problem& Call::problem_of(Index index) const {
  return *item(static_cast<int>(index)).problem;
}

const void* Call::address_of(OperandId id, Index index) const {
  const Placed& placed = placed_.at(id.index);
  const Slot& shape = placed.shapes[index % placed.shapes.size()];
  if (count() == 0 || extent_of(shape) == 0) return nullptr;
  return placed.matrices.block() + placed.matrices.slots()[index].offset - shape.offset;
}

Index Call::step_of(OperandId id, Index index) const {
  const std::vector<Slot>& shapes = placed_.at(id.index).shapes;
  const Slot& shape = shapes[index % shapes.size()];
  return (*largest_)[id].passing == Passing::vector ? shape.step : shape.ld;
}

const void* Call::upload(std::span<const std::byte> table) {
  if (table.empty()) return nullptr;
  tables_.push_back(
      {{table.begin(), table.end()}, test::upload(table.data(), table.size(), queue_)});
  return tables_.back().memory.get();
}

Argument& Call::operator[](std::string_view parameter) {
  if (!form_.has(parameter))
    throw std::invalid_argument("no parameter is named " + std::string(parameter));
  return arguments_[std::ranges::find(form_.parameters, parameter) - form_.parameters.begin()];
}

magma_int_t Call::exchange_last_size(std::string_view parameter, magma_int_t value) {
  const void* address = (*this)[parameter].address();
  auto& [bytes, memory] = *std::ranges::find_if(
      tables_, [&](const Table& table) { return table.memory.get() == address; });
  std::swap_ranges(bytes.end() - sizeof value, bytes.end(), reinterpret_cast<std::byte*>(&value));
  magma_setvector(static_cast<int>(bytes.size()), 1, bytes.data(), 1, memory.get(), 1, queue_);
  return value;
}

Value Call::run() {
  for (auto& [operand, placed] : placed_) placed.results.clear();
  function_.call(arguments_);
  return returned_ = function_.returns ? Value(number()) : 0;
}

const std::vector<Matrix>& Call::results(std::size_t operand) {
  Placed& placed = placed_.at(operand);
  if (placed.results.empty()) {
    SCOPED_TRACE(std::string(largest_->operands[operand].name) + " of " + description());
    placed.results = placed.matrices.download();
  }
  return placed.results;
}

const Matrix& Call::result(std::string_view operand, int index) {
  return results(item().index_of(operand)).at(index);
}

Verdict Call::described(Verdict verdict, int index) const {
  if (form_.is_batched()) verdict << "\n  in item " << index;
  return verdict << "\n  after " << description();
}

Verdict Call::kept(
    const std::function<bool(const tester::Operand&, std::size_t)>& must_not_change) {
  for (const auto& [operand, placed] : placed_) {
    const tester::Operand& a = largest_->operands[operand];
    if (!must_not_change(a, operand)) continue;
    if (!form_.is_lapack() && a.use == Use::input && a.rows * a.cols > kMostEntriesOfACheckedInput)
      continue;
    for (int i = 0; i < count(); ++i) {
      if (Verdict verdict = same(results(operand)[i], item(i).arrays[operand]); !verdict) {
        return described(verdict << " in " << a.name << ", which must not change", i);
      }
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

Verdict Call::kept_its_inputs() {
  return kept([this](const tester::Operand& a, std::size_t operand) {
    if (is_given_) return !expected_.contains(operand) && a.passing != Passing::whole;
    return a.use == Use::input || a.use == Use::prepared || a.left_alone;
  });
}

Verdict Call::changed_nothing() {
  return kept([this](const tester::Operand& a, std::size_t) {
    const std::string_view name = a.name;
    return name != "iter" && name != "work" && !(name == "info" && form_.has("info"));
  });
}

Verdict Call::reports(const std::vector<int>& infos) {
  if (const magma_int_t status = gabbro_queue_get_status(queue_);
      status != MAGMA_SUCCESS && !form_.is_lapack()) {
    gabbro_queue_clear_status(queue_);
    return testing::AssertionFailure() << gabbro_last_error_message() << "\n  in " << description();
  }
  if (!largest_->number && returned_.real() != (form_.has("info") ? infos[0] : 0)) {
    Verdict failure = testing::AssertionFailure()
                      << "the routine returned " << returned_.real() << " ";
    return described(failure << (returned_.real() < 0 ? gabbro_last_error_message() : ""), 0);
  }
  for (int i = 0; i < count() && largest_->info && placed_.contains(largest_->info->index); ++i) {
    const int wanted = infos[i % infos.size()];
    if (info(i) == wanted) continue;
    return described(testing::AssertionFailure() << "info is " << info(i) << ", not " << wanted, i);
  }
  // This looks around the workspaces.
  for (const auto& [operand, placed] : placed_) {
    if (largest_->operands[operand].use != Use::input) results(operand);
  }
  return kept_its_inputs();
}

Verdict Call::is_right(const std::vector<int>& infos) {
  if (Verdict verdict = reports(infos); !verdict) return verdict;
  for (int i = 0; i < count(); ++i) {
    for (const auto& [operand, expected] : expected_) {
      if (Verdict verdict = same(results(operand)[i], expected); !verdict) {
        return described(verdict << " in " << largest_->operands[operand].name, i);
      }
    }
    const int wanted = infos[i % infos.size()];
    if (is_given_ || (wanted > 0 && !form_.stem.starts_with("getrf"))) continue;
    const bool repeats =
        i >= std::ssize(items_) && std::ranges::all_of(placed_, [&](const auto& entry) {
          const std::vector<Matrix>& all = entry.second.results;
          return all.empty() || has_same_bits(all[i], all[i % items_.size()]);
        });
    if (repeats) continue;
    std::vector<const Matrix*> after;
    for (std::size_t operand = 0; operand < item(i).arrays.size(); ++operand) {
      const bool is_written =
          placed_.contains(operand) && largest_->operands[operand].use != Use::input;
      after.push_back(is_written ? &results(operand)[i] : &item(i).arrays[operand]);
    }
    if (Verdict verdict = item(i).accepts(after, returned_, wanted); !verdict)
      return described(verdict, i);
  }
  return testing::AssertionSuccess();
}

Verdict Call::has_outputs_of(Call& other) {
  for (const auto& [operand, placed] : placed_) {
    const tester::Operand& a = largest_->operands[operand];
    for (int i = 0; i < count() && a.use != Use::input && !is_workspace(a); ++i) {
      if (has_same_bits(results(operand)[i], other.results(operand)[i])) continue;
      return described(testing::AssertionFailure() << "the bits of " << a.name << " differ", i);
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace gabbro::test
