// Every routine against its formula: exact on small integers, and within a bound on random data.
#include <algorithm>
#include <cstdlib>

#include "harness/on_type.hpp"

namespace gabbro::test {
namespace {

// Around the ends of warps, tiles and leaves.
const std::vector<int> kOrders = {1,  2,  7,  8,   9,   15,  16,  17,  31,  32, 33,
                                  63, 64, 65, 127, 128, 129, 255, 256, 257, 389};

class DenseProperty : public OnType {
 protected:
  // Tries each form at each order. Its variants take turns, so that each meets about one order in
  // `thinning`, and the element types meet different ones.
  void try_orders(const Forms& chosen, const std::vector<int>& orders, int thinning) {
    for (const Form& form : chosen) {
      std::vector<Case> variants = form.variants();
      std::ranges::shuffle(variants, random);
      const int per_order = std::max(2, static_cast<int>(variants.size()) / thinning);
      bool passed = true;
      for (int turn = 0; turn < per_order * std::ssize(orders) && passed; ++turn) {
        const Case c = draw(form, variants[turn % variants.size()], orders[turn / per_order]);
        const testing::AssertionResult result = passes(form, c);
        EXPECT_TRUE(result);
        passed = result;
      }
    }
  }

 private:
  Case draw(const Form& form, const Case& variant, int order) {
    const bool is_batched = form.group == Group::batched;
    const bool is_cubic = is_batched || form.group == Group::level3;
    Shape shape{order, pick(kOrders)};
    if (random_int(random, 0, 2) == 0 && order <= (is_cubic ? 65 : 129)) {
      shape.other = order;
    } else if (order * shape.other > (is_batched ? 2500 : is_cubic ? 9000 : 40000)) {
      shape.other = random_int(random, 1, 35);
    }
    const bool has_two_sizes = form.has("n") && (form.has("m") || form.has("k"));
    if (has_two_sizes && !form.has("side") && random_int(random, 0, 2) == 0) {
      std::swap(shape.order, shape.other);
    }
    Case c = random_case(form, variant, shape, pick<Data>({Data::integers, Data::uniform}));
    if (form.has("m") && form.has("k") && c.m != c.n) c.k = random_int(random, 1, 70);
    if (random_int(random, 0, 4) == 0) c.beta = 0;
    if (is_batched) {
      const bool is_small = std::max(shape.order, shape.other) <= 17;
      c.count = is_small ? pick<int>({1, 5, 37, 259}) : pick<int>({1, 2, 3});
    }
    return c;
  }
};

TEST_P(DenseProperty, Level1) {
  std::vector<int> lengths = kOrders;
  lengths.insert(lengths.end(), {1023, 1024, 1025, 4099, 33001});
  try_orders(forms(Group::level1), lengths, 1);
}

TEST_P(DenseProperty, Level2) { try_orders(forms(Group::level2), kOrders, 4); }

TEST_P(DenseProperty, Level3) { try_orders(forms(Group::level3), kOrders, 6); }

TEST_P(DenseProperty, Auxiliary) { try_orders(forms(Group::auxiliary), kOrders, 4); }

TEST_P(DenseProperty, Batched) {
  Forms distinct;
  Forms twins;
  for (const Form& form : forms(Group::batched)) (is_twin(form) ? twins : distinct).push_back(form);
  try_orders(twins, {3, 33}, 8);
  try_orders(distinct,
             {1, 2, 3, 4, 5, 7, 8, 9, 12, 15, 16, 17, 24, 31, 32, 33, 48, 63, 64, 65, 128, 129}, 8);
}

GABBRO_ON_EVERY_TYPE(DenseProperty);

// Sizes at which a GPU takes other routes. The host back ends have none, and would be slow.
using DenseLarge = OnType;

TEST_P(DenseLarge, VectorsOfMillions) {
  for (const Form& form : forms(Group::level1)) {
    Case c = random_case(form, {2100003, 0}, Data::integers);
    c.incx = c.incy = 1;
    EXPECT_TRUE(passes(form, c));
  }
}

TEST_P(DenseLarge, MatricesOfOrder1100) {
  for (const Form& form : blas_forms()) {
    if (form.group == Group::level1 || form.group == Group::batched) continue;
    const Shape shape{pick<int>({1088, 1100, 1153}), form.group == Group::level3 ? 530 : 1030};
    EXPECT_TRUE(passes(form, random_case(form, shape, Data::uniform)));
  }
}

TEST_P(DenseLarge, SmallMatricesTakeManyVectors) {
  if (!on_cuda()) GTEST_SKIP() << "only CUDA has kernels for them";
  for (const Form& form : forms({"trsm", "trmm"})) {
    if (form.group != Group::level3) continue;
    for (const int order : {random_int(random, 1, 8), random_int(random, 9, 12)})
      EXPECT_TRUE(passes(form, random_case(form, {order, 24600}, Data::uniform)));
  }
}

// Elsewhere the routes depend on the GPU's rates.
bool has_engine() {
#ifdef MAGMA_CUDA_ARCH
  return magma_getdevice_arch() == 900 && std::getenv("GABBRO_CUDA_ACT_AS") == nullptr &&
         std::string_view(MAGMA_CUDA_ARCH).find("90a") != std::string_view::npos;
#else
  return false;
#endif
}

TEST_P(DenseLarge, Level3InheritsTheEmulatedGemm) {
  for (const Form& form : forms({"syrk", "symm", "trsm", "trmm"})) {
    const bool is_triangular = form.has("diag");
    if (form.group != Group::level3 || !form.is_named("magma_")) continue;
    if (type.is_complex && !is_triangular && !form.conjugates()) continue;
    EXPECT_TRUE(passes(form, random_case(form, {3001, 2500}, Data::uniform)));

    // A triangle's last product is a small one, and dgemm gains only at larger sizes.
    if (is_triangular || type.letter == 'd' || !has_engine()) continue;
    gabbro_gemm_path_t path = GABBRO_PATH_NONE;
    double fallback_share = 1;
    gabbro_queue_get_last_gemm(queue, &path, &fallback_share);
    EXPECT_EQ(path, type.is_complex ? GABBRO_PATH_INT8_RESIDUES : GABBRO_PATH_FP16_SPLIT)
        << form.name();
    EXPECT_EQ(fallback_share, 0) << form.name();
  }
}

GABBRO_ON_TYPES(DenseLarge, "sdcz", {"cuda", "opencl"});

}  // namespace
}  // namespace gabbro::test
