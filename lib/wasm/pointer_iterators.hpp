// The build includes this header ahead of every source that emscripten compiles. It makes the
// iterators of std::array and std::string_view plain pointers, as they are on our other platforms.
// Emscripten's C++ library would wrap them in a class, which breaks the `auto*` declarations that
// clang-tidy asks for.
#pragma once

#include <version>

#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW
