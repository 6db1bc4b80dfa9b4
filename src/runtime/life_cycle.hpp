// Which back end is in use, between initialize() and finalize().
#pragma once

#include "runtime/backends.hpp"

namespace gabbro {

// Counted. The first call reads GABBRO_BACKEND.
void initialize();
void finalize();

// Null when the library is not initialized.
const OpenedBackend* backend_in_use();

// These throw when the library is not initialized.
const OpenedBackend& active_opened_backend();
Backend& active_backend();
Device& current_device();

// The back end in use, or else the last one that was: for releasing things after finalize().
Backend& latest_backend();

}  // namespace gabbro
