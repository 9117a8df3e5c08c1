// Include this in place of libarchive's own headers. On Windows they include windows.h, which
// defines `near` and `far` as macros, and we use both words as variable names.
#pragma once

#include <archive.h>
#include <archive_entry.h>

#undef near
#undef far
