// libarchive's headers. On Windows they bring in windows.h, whose macros take two of our words.
#pragma once

#include <archive.h>
#include <archive_entry.h>

#undef near
#undef far
