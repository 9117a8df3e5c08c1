// platform/ makes all of the project's system calls. The public headers xiangqi/files.hpp and
// xiangqi/system.hpp, and the headers in this folder, declare what we ask of an operating system.
// The folders posix/ and windows/ each implement all of it.
#pragma once

#include "platform/files.hpp"
#include "xiangqi/system.hpp"

namespace xiangqi {

/// Makes this thread's C library speak UTF-8 for a while; libarchive converts names to its locale.
class Utf8Locale {
 public:
  Utf8Locale();
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale();  // NOLINT(performance-trivially-destructible): only on Windows.

 private:
  void* previous_ = nullptr;
};

}  // namespace xiangqi
