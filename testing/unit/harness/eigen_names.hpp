// Every name of the eigensolver, behind one set of arguments.
#pragma once

#include <functional>
#include <string>

#include "support/algebra.hpp"
#include "support/device_matrix.hpp"

namespace gabbro::test {

// A matrix with a row of padding, which passes for a pointer to any type.
class PaddedArray {
 public:
  PaddedArray(const ElementType& type, const Matrix& values, magma_queue_t queue,
              Residence residence)
      : placed_(type, {&values}, {{values.rows, values.cols, 0, values.rows + 1}}, queue,
                std::size_t{1} * (values.rows + 1) * (values.cols + 1) * type.size, kFiniteFiller,
                residence) {}

  template <class T>
  operator T*() const {
    return reinterpret_cast<T*>(placed_.block());
  }
  Matrix read() const { return placed_.download()[0]; }
  int integer() const { return static_cast<int>(read()(0, 0).real()); }

 private:
  DeviceMatrices placed_;
};

struct EigenRequest {
  int itype = 0;  // 0 for a standard problem
  magma_vec_t jobz = MagmaVec;
  magma_range_t range = MagmaRangeAll;
  magma_uplo_t uplo = MagmaLower;
  Matrix a{0, 0};
  Matrix b{0, 0};
  double vl = 0;
  double vu = 0;
  int il = 0;
  int iu = 0;
  int mmax = 1 << 30;
};

enum class Interface : std::uint8_t { host, device, queue };

// The arguments of one call.
struct EigenArguments : EigenRequest {
  EigenArguments(const ElementType& element, const EigenRequest& request, Interface kind,
                 magma_queue_t on)
      : EigenRequest(request),
        type(element),
        queue(on),
        matrices(kind == Interface::host ? Residence::host : Residence::device),
        others(kind == Interface::queue ? Residence::device : Residence::host),
        A(type, only(a, {uplo}), on, matrices),
        B(type, only(b, {uplo}), on, matrices),
        Z(type, Matrix(n, n, 7), on, matrices),
        w(type.real_type(), Matrix(n, 1, 7), on, others),
        mout(integer_type(), Matrix(1, 1, n), on, others),
        info(integer_type(), Matrix(1, 1, -77), on, others),
        work(type, Matrix(1, 1), on, Residence::host),
        rwork(type.real_type(), Matrix(1, 1), on, Residence::host) {}

  const ElementType& type;
  magma_queue_t queue;
  int n = a.rows;
  int ld = n + 1;
  Residence matrices;
  Residence others;
  PaddedArray A, B, Z, w, mout, info, work, rwork;
  magma_int_t iwork = 0;
  std::vector<magma_int_t> integers = std::vector<magma_int_t>(2 * n + 1, -1);  // isuppz or ifail
};

enum EigenTrait : std::uint8_t { kRange = 1, kPencil = 2, kIsuppz = 4, kIfail = 8 };

struct EigenName {
  std::string text;
  Interface kind;
  int traits;
  std::function<void(EigenArguments&)> call;

  bool has(int trait) const { return (traits & trait) != 0; }
};

std::vector<EigenName> eigensolver_names(const ElementType& type);
std::vector<EigenName> sygst_names();

}  // namespace gabbro::test
