/// \file
/// Gabbro's additions to MAGMA's interface.
#ifndef GABBRO_H
#define GABBRO_H

#include "magma_v2.h"

#ifdef __cplusplus
extern "C" {
#endif

/// \name Versions
/// @{

/// The version of the library that is loaded, such as "0.1.0".
GABBRO_API const char* GABBRO_CALL gabbro_version(void);

/// The git commit that it was built from, with "-dirty" after local changes, or "unknown".
GABBRO_API const char* GABBRO_CALL gabbro_commit(void);

/// @}
/// \name Back ends and devices
/// The strings last until the process ends.
/// @{

/// The names that GABBRO_BACKEND takes besides "auto", best first, followed by null.
GABBRO_API const char* const* GABBRO_CALL gabbro_known_backends(void);

/// Why a back end cannot be used here, or null if it can. Needs no magma_init().
GABBRO_API const char* GABBRO_CALL gabbro_backend_unavailable_reason(const char* name);

/// The name of the back end in use, or null outside magma_init() and magma_finalize().
GABBRO_API const char* GABBRO_CALL gabbro_backend_name(void);

/// The libraries under the back end in use, with their versions, or null likewise.
GABBRO_API const char* GABBRO_CALL gabbro_backend_versions(void);

typedef struct gabbro_device_properties {
  const char* name;
  size_t memory;             ///< In bytes.
  double clock_mhz;          ///< 0 when unknown.
  magma_int_t architecture;  ///< As magma_getdevice_arch().
  magma_int_t processors;    ///< Multiprocessors of a GPU, hardware threads of a CPU.
} gabbro_device_properties_t;

/// Describes a device of the back end in use.
GABBRO_API magma_int_t GABBRO_CALL
gabbro_get_device_properties(magma_device_t device, gabbro_device_properties_t* properties);

/// @}
/// \name Errors
/// A call that fails sets the last error message and the status of its queue, calls the error
/// handler, and returns. The library never ends the process.
/// @{

/// Called on the failing thread. `status` is a MAGMA_ERR_ code, or minus the position of a bad
/// argument. `message` is one line that names the routine and the cause. A handler must return.
typedef void(GABBRO_CALL* gabbro_error_handler_t)(const char* routine, magma_int_t status,
                                                  const char* message, void* context);

/// Replaces the handler for all threads. Null restores the default, which prints the message to
/// standard error.
GABBRO_API void GABBRO_CALL gabbro_set_error_handler(gabbro_error_handler_t handler, void* context);

/// The message of the calling thread's latest error, or "". Its next error replaces the text.
GABBRO_API const char* GABBRO_CALL gabbro_last_error_message(void);

/// The status of the first call that failed on the queue since it was made or cleared, else
/// MAGMA_SUCCESS. Does not wait: call magma_queue_sync() first to include work under way.
GABBRO_API magma_int_t GABBRO_CALL gabbro_queue_get_status(magma_queue_t queue);

/// Sets the queue's status back to MAGMA_SUCCESS.
GABBRO_API void GABBRO_CALL gabbro_queue_clear_status(magma_queue_t queue);

/// @}
/// \name Workspace
/// A queue keeps the device memory that its routines use as scratch, for the next call.
/// @{

/// The most that the queue may keep, in bytes. It starts at an eighth of the device's memory.
GABBRO_API size_t GABBRO_CALL gabbro_queue_get_workspace_limit(magma_queue_t queue);

/// Sets the limit. A routine that finds no room takes a route that needs none.
GABBRO_API magma_int_t GABBRO_CALL gabbro_queue_set_workspace_limit(magma_queue_t queue,
                                                                    size_t bytes);

/// Releases the scratch memory, except what a captured CUDA graph uses.
GABBRO_API magma_int_t GABBRO_CALL gabbro_queue_trim_workspace(magma_queue_t queue);

/// @}

#ifdef __cplusplus
}
#endif

#endif
