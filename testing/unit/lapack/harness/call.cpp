#include "lapack/harness/call.hpp"

#include <algorithm>
#include <cstring>

namespace gabbro::test::lapack {
namespace {

std::string role_of(std::string_view parameter) {
  if (parameter.ends_with("_array")) parameter.remove_suffix(std::strlen("_array"));
  if (parameter.starts_with('d') || parameter.starts_with('h')) parameter.remove_prefix(1);
  return std::string(parameter == "invA" ? "X" : parameter);
}

const ElementType& type_of(const std::string& role, const ElementType& type) {
  if (role == "ipiv" || role == "permutation" || role == "info" || role == "iter") {
    return integer_type();
  }
  return role == "works" ? type.other_precision() : type;
}

Index leading_dimension(int rows, Spacing spacing) {
  if (spacing == Spacing::packed) return std::max(rows, 1);
  if (spacing == Spacing::huge) return kHugeLd;
  return spacing == Spacing::aligned ? round_up(rows + 1, 32) : rows + 1 + rows % 2;
}

// The bytes before the first item. Arrays and cases take turns at the offsets.
Index lead_of(Spacing spacing, const ElementType& type, int turn) {
  if (spacing == Spacing::odd) return Index{1 + turn % 3} * type.size;
  return spacing == Spacing::half_aligned && type.is_complex ? type.size / 2 : 0;
}

bool has_same_bits(const Matrix& a, const Matrix& b) {
  return std::ranges::equal(std::as_bytes(std::span(a.values)), std::as_bytes(std::span(b.values)));
}

}  // namespace

bool is_array(std::string_view parameter) {
  constexpr std::string_view kRoles[] = {"A",    "B",    "C",     "X",     "T",    "tau",
                                         "ipiv", "work", "workd", "works", "iter", "info"};
  return std::ranges::count(kRoles, role_of(parameter)) > 0;
}

Items items_of(const Form& form, const Case& c, std::vector<Matrix> matrices, Random& random,
               magma_queue_t queue) {
  Items items;
  for (Matrix& a : matrices) {
    items.push_back(form.model->prepare({form, c, random, queue}, std::move(a)));
    items.back().insert_or_assign("info", column({kJunk}));
  }
  return items;
}

Items draw_items(const Form& form, const Case& c, Random& random, magma_queue_t queue) {
  // Repeats of a prime number of items meet every place in a GPU's blocks.
  constexpr int kDifferentItems = 3;
  std::vector<Matrix> matrices;
  for (int i = 0; i < std::clamp(c.count, 1, kDifferentItems); ++i) {
    matrices.push_back(
        draw_matrix(*form.type, c.m, c.n, form.model->structure, c.conditioning, random));
  }
  return items_of(form, c, std::move(matrices), random, queue);
}

Arrays Draft::factored_by(const char* name, const Matrix& a) const {
  const Form& other = form_named(type(), name);
  const Case plain{.m = a.rows, .n = a.cols, .uplo = c.uplo};
  Call call(other, plain, items_of(other, plain, {a}, random, queue), queue);
  EXPECT_GE(call.run(), 0) << call.description();
  Arrays arrays = call.inputs();
  for (const auto& [role, items] : call.results()) arrays.at(role) = items[0];
  return with(std::move(arrays), "original", a);
}

Call::Call(const Form& form, const Case& c, Items items, magma_queue_t queue, std::byte* huge_block)
    : form_(form), case_(c), items_(std::move(items)), queue_(queue) {
  while (arguments_.size() < form.parameters.size()) {
    const std::string& parameter = form.parameters[arguments_.size()];
    if (is_array(parameter)) {
      add_array(parameter, huge_block);
    } else {
      arguments_.push_back(plain_argument(parameter));
    }
  }
}

Argument Call::plain_argument(const std::string& parameter) const {
  const Case& c = case_;
  if (parameter == "queue") return queue_;
  if (parameter == "lwork") return inputs().at("work").rows;
  if (parameter == "nb") {
    const Matrix& a = inputs().at("A");
    return block_size(*form_.type, "geqrf", a.rows, a.cols);
  }
  const std::map<std::string_view, int> numbers = {{"m", c.m},
                                                   {"n", c.n},
                                                   {"k", c.k},
                                                   {"nrhs", c.nrhs},
                                                   {"batchCount", c.count},
                                                   {"uplo", c.uplo},
                                                   {"trans", c.trans},
                                                   {"side", c.side},
                                                   {"diag", c.diag}};
  return numbers.at(parameter);
}

// Adds the array's address, then any leading dimension.
void Call::add_array(const std::string& parameter, std::byte* huge_block) {
  const bool is_permutation = parameter == "dipiv" && form_.has("ipiv");
  const std::string role = is_permutation ? "permutation" : role_of(parameter);
  const ElementType& type = type_of(role, *form_.type);
  const bool on_device = parameter.starts_with('d') || parameter.ends_with("_array");
  const bool is_listed = parameter.ends_with("_array") && role != "info";
  const std::size_t next = arguments_.size() + 1;
  const bool has_ld = next < form_.parameters.size() && form_.parameters[next].starts_with("ld");
  const bool is_huge = has_ld && case_.spacing == Spacing::huge;

  DeviceMatrices::Values values;
  for (const Arrays& item : items_) values.push_back(&item.at(role));
  const int rows = values[0]->rows;
  const int cols = values[0]->cols;
  const Index ld =
      has_ld || is_listed ? leading_dimension(rows, has_ld ? case_.spacing : Spacing::odd) : rows;

  // The items of a pointer array lie in reverse order, so that no stride describes them.
  const Index turn = std::ssize(arrays_);
  const Index step = (is_huge ? rows : ld * cols) * type.size;
  const Index lead =
      is_huge ? turn * 4096 : lead_of(case_.spacing, type, static_cast<int>(turn) + rows);
  std::vector<Slot> slots(case_.count);
  for (int i = 0; i < case_.count; ++i) {
    slots[i] = {rows, cols, lead + (is_listed ? case_.count - 1 - i : i) * step, ld};
  }
  const Residence residence = on_device ? Residence::device : Residence::host;
  const DeviceMatrices& placed =
      arrays_
          .emplace_back(role,
                        is_huge ? DeviceMatrices(type, values, slots, queue_, huge_block, residence)
                                : DeviceMatrices(type, values, slots, queue_,
                                                 lead + case_.count * step + 3 * Index{type.size},
                                                 kNanFiller, residence))
          .second;

  std::vector<const void*> addresses(case_.count);
  for (int i = 0; i < case_.count && rows > 0 && cols > 0; ++i) {
    addresses[i] = placed.block() + slots[i].offset;
  }
  if (case_.count == 0) {
    arguments_.emplace_back(nullptr);
  } else if (is_listed) {
    arguments_.emplace_back(tables_.emplace_back(upload(addresses, queue_)).get());
  } else {
    arguments_.emplace_back(addresses[0]);
  }
  if (has_ld) arguments_.emplace_back(static_cast<int>(ld));
}

Argument& Call::operator[](std::string_view parameter) {
  return arguments_.at(std::ranges::find(form_.parameters, parameter) - form_.parameters.begin());
}

int Call::run() {
  results_.clear();
  return returned_ = static_cast<int>(form_.routine(arguments_).real());
}

const Results& Call::results() {
  if (results_.empty()) {
    SCOPED_TRACE(description());
    for (const auto& [role, placed] : arrays_) results_.emplace(role, placed.download());
  }
  return results_;
}

bool Call::is_output(const std::string& role) const {
  return role == "info" || std::ranges::count(form_.model->outputs, role) > 0;
}

Verdict Call::described(Verdict verdict, int item) const {
  if (form_.is_batched()) verdict << "\n  in item " << item;
  return verdict << "\n  after " << description();
}

Verdict Call::kept(const std::string& role) {
  for (int i = 0; i < case_.count; ++i) {
    if (Verdict verdict = same(result(role, i), inputs(i).at(role)); !verdict) {
      return described(verdict << " in " << role << ", which must not change", i);
    }
  }
  return testing::AssertionSuccess();
}

Verdict Call::reports(const std::vector<int>& infos) {
  if (returned_ != (form_.has("info") ? infos[0] : 0)) {
    Verdict failure = testing::AssertionFailure() << "the routine returned " << returned_;
    return described(failure << (returned_ < 0 ? gabbro_last_error_message() : ""), 0);
  }
  for (int i = 0; i < case_.count && results().contains("info"); ++i) {
    const int wanted = infos[i % infos.size()];
    if (info(i) == wanted) continue;
    return described(testing::AssertionFailure() << "info is " << info(i) << ", not " << wanted, i);
  }
  return kept_its_inputs();
}

Verdict Call::kept_its_inputs() {
  for (const auto& [role, items] : results()) {
    if (is_output(role) || role.starts_with("work")) continue;
    if (Verdict verdict = kept(role); !verdict) return verdict;
  }
  return testing::AssertionSuccess();
}

Verdict Call::is_right(const std::vector<int>& infos) {
  if (Verdict verdict = reports(infos); !verdict) return verdict;
  for (int i = 0; i < case_.count; ++i) {
    const std::size_t first = i % items_.size();
    const bool repeats =
        i >= std::ssize(items_) && std::ranges::all_of(results_, [&](const auto& array) {
          return has_same_bits(array.second[i], array.second[first]);
        });
    if (repeats || (infos[i % infos.size()] > 0 && !form_.family.starts_with("getrf"))) continue;
    const Verdict verdict = form_.model->check({*form_.type, case_, inputs(i), results_, i});
    if (!verdict) return described(verdict, i);
  }
  return testing::AssertionSuccess();
}

Verdict Call::changed_nothing() {
  for (const auto& [role, items] : results()) {
    if (role == "iter" || role == "work" || (role == "info" && form_.has("info"))) continue;
    if (Verdict verdict = kept(role); !verdict) return verdict;
  }
  return testing::AssertionSuccess();
}

Verdict Call::has_outputs_of(Call& other) {
  for (const auto& [role, items] : results()) {
    for (int i = 0; i < case_.count && is_output(role); ++i) {
      if (has_same_bits(items[i], other.result(role, i))) continue;
      return described(testing::AssertionFailure() << "the bits of " << role << " differ", i);
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace gabbro::test::lapack
