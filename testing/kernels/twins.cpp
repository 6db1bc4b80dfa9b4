#include "kernels/twins.hpp"

#include "cuda/pattern/each_type.hpp"

namespace gabbro::rig {

void* TestLauncher::try_take_bytes(std::size_t bytes) {
  was_asked_ = true;
  if (!has_scratch_) return nullptr;
  return taken_.emplace_back(std::vector<std::byte>(bytes, std::byte{0xff})).data();
}

template <class T>
T Operands<T>::digit(int largest) {
  std::uniform_int_distribution<int> digits(-largest, largest);
  const int re = digits(random_);
  return make_scalar<T>(re, digits(random_));
}

template <class T>
MatrixView<T> Operands<T>::matrix(Index rows, Index cols, Region region) {
  return matrix(rows, cols, [&](Index i, Index j) {
    return contains(region, i, j) ? digit() : not_a_number<T>();
  });
}

template <class T>
MatrixView<T> Operands<T>::matrix(Index rows, Index cols, const Entry& entry) {
  constexpr Index kParts = kIsComplex<T> ? 2 : 1;
  const Index offset = all_aligned_ ? 0 : std::ssize(host_) % 2;
  const Index ld = rows + 1;
  auto& parts = host_.emplace_back(offset + kParts * (ld * cols - 1), not_a_number<RealOf<T>>());
  MatrixView<T> view{reinterpret_cast<T*>(parts.data() + offset), rows, cols, ld};
  for (Index j = 0; j < cols; ++j) {
    for (Index i = 0; i < rows; ++i) view(i, j) = entry(i, j);
  }
  if (on_device_) view.data = reinterpret_cast<T*>(device_.emplace_back(parts).data() + offset);
  return view;
}

template <class T>
MatrixView<T> Operands<T>::uniform(Index rows, Index cols) {
  const std::vector<T> entries = uniform_entries<T>(rows * cols);
  return matrix(rows, cols, [&](Index i, Index j) { return entries[i + j * rows]; });
}

template <class T>
VectorView<T> Operands<T>::vector(Index size, Index step) {
  const Index gap = std::abs(step);
  const auto entry = [&](Index i, Index /*j*/) {
    return gap == 0 || i % gap == 0 ? digit() : not_a_number<T>();
  };
  return VectorView<T>::from_blas(matrix((size - 1) * gap + 1, 1, entry).data, size, step);
}

template <class T>
std::vector<T> Operands<T>::contents() const {
  std::vector<T> all;
  for (std::size_t operand = 0; operand < host_.size(); ++operand) {
    for (const RealOf<T> part : on_device_ ? device_[operand].download() : host_[operand]) {
      all.push_back(T(part));
    }
  }
  return all;
}

template <class T>
reference::PlainKernels<T>& plain_kernels() {
  static std::atomic<GemmPath> last_path;
  static reference::PlainKernels<T> kernels(last_path);
  return kernels;
}

#define GABBRO_INSTANTIATE(T) \
  template class Operands<T>; \
  template reference::PlainKernels<T>& plain_kernels();
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::rig
