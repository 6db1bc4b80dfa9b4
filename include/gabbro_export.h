/// \file
/// How the C interface is marked for each compiler.
#ifndef GABBRO_EXPORT_H
#define GABBRO_EXPORT_H

/// \def GABBRO_API
/// Marks a symbol of the shared library.
/// \def GABBRO_CALL
/// The calling convention, which does not follow the caller's compiler options.
#ifdef _WIN32
#ifdef GABBRO_BUILDING_LIBRARY
#define GABBRO_API __declspec(dllexport)
#else
#define GABBRO_API __declspec(dllimport)
#endif
#define GABBRO_CALL __cdecl
#else
#define GABBRO_API __attribute__((visibility("default")))
#define GABBRO_CALL
#endif

/// Marks a helper that is defined in a header and also works in CUDA kernels.
#ifdef __CUDACC__
#define GABBRO_INLINE static inline __host__ __device__
#else
#define GABBRO_INLINE static inline
#endif

/// Lets a C++ enumeration hold any int, as in C, so that a wrong value can be reported.
#ifdef __cplusplus
#define GABBRO_ENUM_BASE : int
#else
#define GABBRO_ENUM_BASE
#endif

#ifdef _MSC_VER
#define GABBRO_ALIGNED(bytes) __declspec(align(bytes))
#else
#define GABBRO_ALIGNED(bytes) __attribute__((aligned(bytes)))
#endif

#endif
