#include <magma_auxiliary.h>
#include <magma_call_site.h>

extern "C" void magma_queue_create_internal(magma_device_t device, magma_queue_t* queue,
                                            const char*, const char*, int) {
  magma_queue_create(device, queue);
}

extern "C" void magma_queue_create_from_cuda_internal(magma_device_t device, CUstream_st* stream,
                                                      cublasContext* cublas,
                                                      cusparseContext* cusparse,
                                                      magma_queue_t* queue, const char*,
                                                      const char*, int) {
  magma_queue_create_from_cuda(device, stream, cublas, cusparse, queue);
}

extern "C" void magma_queue_destroy_internal(magma_queue_t queue, const char*, const char*, int) {
  magma_queue_destroy(queue);
}

extern "C" void magma_queue_sync_internal(magma_queue_t queue, const char*, const char*, int) {
  magma_queue_sync(queue);
}

extern "C" magma_int_t magma_free_internal(magma_ptr memory, const char*, const char*, int) {
  return magma_free(memory);
}

extern "C" magma_int_t magma_free_pinned_internal(void* memory, const char*, const char*, int) {
  return magma_free_pinned(memory);
}
