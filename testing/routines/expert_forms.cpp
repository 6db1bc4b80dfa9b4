// MAGMA's _expert_gpu_work forms. Each has the description of its _gpu form.
#include <algorithm>
#include <limits>

#include "routines/registry.hpp"

namespace gabbro::tester {
namespace {

// Every tester has it free.
constexpr int kExpertVersion = 5;

// A name that the description has set keeps that value.
void set_expert_parameters(Problem& p) {
  // Not const, since the routines write their lengths back after a query.
  static Integer ample = std::numeric_limits<int>::max();
  p.set("mode", 'N');
  for (const char* name : {"nb", "recnb"}) p.set(name, Argument(32));
  for (const char* name : {"host_work", "device_work", "events"}) p.set(name, Argument(nullptr));
  for (const char* name : {"lwork_host", "lwork_device"}) p.set(name, Argument(&ample));
}

void add(Registry& r, const char* stem, const Symbols& symbols, const char* tester,
         const char* parameters) {
  const Description plain = std::ranges::find(r.forms, stem, &Form::stem)->describe;
  const std::size_t first = r.forms.size();
  r.add({stem, Group::expert, nullptr}, {{symbols, parameters, kExpertVersion, tester}});
  for (Form& form : std::span(r.forms).subspan(first)) {
    form.describe = [plain](Problem& p) {
      plain(p);
      set_expert_parameters(p);
    };
  }
}

}  // namespace

void add_expert_forms(Registry& r) {
  add(r, "getrf", GABBRO_SDCZ(magma_, getrf_expert_gpu_work), "?getrf_gpu",
      "m n dA ldda ipiv info mode nb recnb host_work lwork_host device_work lwork_device events "
      "queues");
  add(r, "getrs", GABBRO_SDCZ(magma_, getrs_expert_gpu_work), "?gesv_gpu",
      "trans n nrhs dA ldda ipiv dB lddb info mode host_work lwork_host device_work lwork_device "
      "queue");
  add(r, "getri", GABBRO_SDCZ(magma_, getri_expert_gpu_work), "?getri_gpu",
      "n dA ldda ipiv info mode host_work lwork_host device_work lwork_device queues");
  add(r, "potrf", GABBRO_SDCZ(magma_, potrf_expert_gpu_work), "?potrf_gpu",
      "uplo n dA ldda info mode nb recnb host_work lwork_host device_work lwork_device events "
      "queues");
  add(r, "potrs", GABBRO_SDCZ(magma_, potrs_expert_gpu_work), "?posv_gpu",
      "uplo n nrhs dA ldda dB lddb info host_work lwork_host device_work lwork_device queue");
  add(r, "trtri", GABBRO_SDCZ(magma_, trtri_expert_gpu_work), "?trtri_gpu",
      "uplo diag n dA ldda info host_work lwork_host device_work lwork_device queues");
  add(r, "geqrf_blocks", GABBRO_SDCZ(magma_, geqrf_expert_gpu_work), "?geqrf_gpu",
      "m n dA ldda tau dT info mode nb host_work lwork_host device_work lwork_device queues");
  add(r, "geqp3", GABBRO_SDCZ(magma_, geqp3_expert_gpu_work), "?geqp3_gpu",
      "m n dA ldda jpvt dtau host_work lwork_host device_work lwork_device info queue");
  add(r, "gegqr", GABBRO_SDCZ(magma_, gegqr_expert_gpu_work), "?gegqr_gpu",
      "ikind m n dA ldda host_work lwork_host device_work lwork_device info queue");
}

}  // namespace gabbro::tester
