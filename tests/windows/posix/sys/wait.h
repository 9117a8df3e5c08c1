// Provides the POSIX names that tests/support uses and mingw-w64 lacks.
#pragma once

#include <direct.h>
#include <io.h>

#define WEXITSTATUS(status) (status)

inline char* mkdtemp(char* pattern) {
  return _mktemp(pattern) != nullptr && _mkdir(pattern) == 0 ? pattern : nullptr;
}
