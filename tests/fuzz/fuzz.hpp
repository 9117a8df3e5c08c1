#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

namespace xiangqi::testing {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

inline void require(bool holds, const std::string& what) {
  if (holds) return;
  static_cast<void>(std::fputs(("broken property: " + what + "\n").c_str(), stderr));
  std::abort();
}

}  // namespace xiangqi::testing
