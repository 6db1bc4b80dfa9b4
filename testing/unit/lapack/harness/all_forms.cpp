// The list of exported forms. Their parameters have the headers' names.
#include <algorithm>
#include <array>
#include <sstream>

#include "lapack/harness/models.hpp"

// Routines for s, d, c and z, of which the complex ones may have another stem.
#define FOUR_WITH(prefix, real, complex)                                       \
  Routines {                                                                   \
    GABBRO_ROUTINE(prefix##s##real), GABBRO_ROUTINE(prefix##d##real),          \
        GABBRO_ROUTINE(prefix##c##complex), GABBRO_ROUTINE(prefix##z##complex) \
  }
#define FOUR(prefix, stem) FOUR_WITH(prefix, stem, stem)
#define MIXED(stem) \
  Routines { Routine(), GABBRO_ROUTINE(magma_ds##stem), Routine(), GABBRO_ROUTINE(magma_zc##stem) }

namespace gabbro::test::lapack {
namespace {

using Routines = std::array<Routine, 4>;

class FormList {
 public:
  void family(std::string_view name, const Model& model) {
    family_ = name;
    model_ = &model;
  }

  void add(const Routines& routines, const char* parameters) {
    std::istringstream text(parameters);
    std::vector<std::string> names;
    for (std::string name; text >> name;) names.push_back(name);
    for (std::size_t i = 0; i < routines.size(); ++i) {
      if (routines[i].name == nullptr) continue;
      forms.push_back({routines[i], &element_types()[i], family_, model_, names});
    }
  }

  std::vector<Form> forms;

 private:
  std::string_view family_;
  const Model* model_ = nullptr;
};

void add_lu(FormList& list) {
  list.family("getrf", kGetrf);
  list.add(FOUR(magma_, getrf), "m n A lda ipiv info");
  list.add(FOUR(magma_, getrf_gpu), "m n dA ldda ipiv info");
  list.add(FOUR(magma_, getrf_native), "m n dA ldda ipiv info");
  list.add(FOUR(gabbro_, getrf), "m n dA ldda dipiv dinfo queue");
  list.add(FOUR(magma_, getrf_batched), "m n dA_array ldda ipiv_array info_array batchCount queue");
  list.family("getrf_nopiv", kGetrfNopiv);
  list.add(FOUR(magma_, getrf_nopiv), "m n A lda info");
  list.add(FOUR(magma_, getrf_nopiv_gpu), "m n dA ldda info");
  list.add(FOUR(magma_, getrf_nopiv_batched), "m n dA_array ldda info_array batchCount queue");
  list.family("getrs", kGetrs);
  list.add(FOUR(magma_, getrs_gpu), "trans n nrhs dA ldda ipiv dB lddb info");
  list.add(FOUR(gabbro_, getrs), "trans n nrhs dA ldda dipiv dB lddb queue");
  list.add(FOUR(magma_, getrs_batched),
           "trans n nrhs dA_array ldda dipiv_array dB_array lddb batchCount queue");
  list.family("gesv", kGesv);
  list.add(FOUR(magma_, gesv), "n nrhs A lda ipiv B ldb info");
  list.add(FOUR(magma_, gesv_gpu), "n nrhs dA ldda ipiv dB lddb info");
  list.add(FOUR(magma_, gesv_batched),
           "n nrhs dA_array ldda dipiv_array dB_array lddb dinfo_array batchCount queue");
  list.family("getri", kGetri);
  list.add(FOUR(magma_, getri_gpu), "n dA ldda ipiv dwork lwork info");
  list.family("getri_outofplace", kGetriOutOfPlace);
  list.add(FOUR(magma_, getri_outofplace_batched),
           "n dA_array ldda dipiv_array dinvA_array lddia info_array batchCount queue");
  list.family("mixed_gesv", kMixedGesv);
  list.add(MIXED(gesv_gpu),
           "trans n nrhs dA ldda ipiv dipiv dB lddb dX lddx dworkd dworks iter info");
}

void add_cholesky(FormList& list) {
  list.family("potrf", kPotrf);
  list.add(FOUR(magma_, potrf), "uplo n A lda info");
  list.add(FOUR(magma_, potrf_gpu), "uplo n dA ldda info");
  list.add(FOUR(magma_, potrf_native), "uplo n dA ldda info");
  list.add(FOUR(gabbro_, potrf), "uplo n dA ldda dinfo queue");
  list.add(FOUR(magma_, potrf_batched), "uplo n dA_array ldda info_array batchCount queue");
  list.family("potrs", kPotrs);
  list.add(FOUR(magma_, potrs_gpu), "uplo n nrhs dA ldda dB lddb info");
  list.add(FOUR(gabbro_, potrs), "uplo n nrhs dA ldda dB lddb queue");
  list.add(FOUR(magma_, potrs_batched), "uplo n nrhs dA_array ldda dB_array lddb batchCount queue");
  list.family("posv", kPosv);
  list.add(FOUR(magma_, posv), "uplo n nrhs A lda B ldb info");
  list.add(FOUR(magma_, posv_gpu), "uplo n nrhs dA ldda dB lddb info");
  list.add(FOUR(magma_, posv_batched),
           "uplo n nrhs dA_array ldda dB_array lddb dinfo_array batchCount queue");
  list.family("potri", kPotri);
  list.add(FOUR(magma_, potri_gpu), "uplo n dA ldda info");
  list.family("trtri", kTrtri);
  list.add(FOUR(magma_, trtri_gpu), "uplo diag n dA ldda info");
  list.family("mixed_posv", kMixedPosv);
  list.add(MIXED(posv_gpu), "uplo n nrhs dA ldda dB lddb dX lddx dworkd dworks iter info");
}

void add_qr(FormList& list) {
  list.family("geqrf", kGeqrf);
  list.add(FOUR(magma_, geqrf), "m n A lda tau work lwork info");
  list.add(FOUR(magma_, geqrf2_gpu), "m n dA ldda tau info");
  list.add(FOUR(gabbro_, geqrf), "m n dA ldda dtau queue");
  list.add(FOUR(magma_, geqrf_batched), "m n dA_array ldda dtau_array info_array batchCount queue");
  list.family("geqrf_blocks", kGeqrfBlocks);
  list.add(FOUR(magma_, geqrf_gpu), "m n dA ldda tau dT info");
  list.family("geqrs", kGeqrs);
  list.add(FOUR(magma_, geqrs_gpu), "m n nrhs dA ldda tau dT dB lddb hwork lwork info");
  list.family("orgqr", kOrgqr);
  list.add(FOUR_WITH(magma_, orgqr, ungqr), "m n k A lda tau dT nb info");
  list.add(FOUR_WITH(magma_, orgqr_gpu, ungqr_gpu), "m n k dA ldda tau dT nb info");
  list.family("ormqr", kOrmqr);
  list.add(FOUR_WITH(magma_, ormqr, unmqr), "side trans m n k A lda tau C ldc work lwork info");
  list.add(FOUR_WITH(magma_, ormqr_gpu, unmqr_gpu),
           "side trans m n k dA ldda tau dC lddc hwork lwork dT nb info");
  list.family("gels", kGels);
  list.add(FOUR(magma_, gels), "trans m n nrhs A lda B ldb hwork lwork info");
  list.add(FOUR(magma_, gels_gpu), "trans m n nrhs dA ldda dB lddb hwork lwork info");
}

}  // namespace

const std::vector<Form>& all_forms() {
  static const std::vector<Form> forms = [] {
    FormList list;
    add_lu(list);
    add_cholesky(list);
    add_qr(list);
    return list.forms;
  }();
  return forms;
}

int block_size(const ElementType& type, std::string_view family, int m, int n) {
  const auto call = [&](const Routines& routines, std::initializer_list<Argument> arguments) {
    return static_cast<int>(routines.at(&type - element_types().data())(arguments).real());
  };
  if (family == "getrf") return call(FOUR(magma_get_, getrf_nb), {m, n});
  if (family == "getri") return call(FOUR(magma_get_, getri_nb), {n});
  if (family == "potrf") return call(FOUR(magma_get_, potrf_nb), {n});
  return call(FOUR(magma_get_, geqrf_nb), {m, n});
}

}  // namespace gabbro::test::lapack
