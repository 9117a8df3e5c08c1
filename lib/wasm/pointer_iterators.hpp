// Comes ahead of every source that emscripten compiles. Its C++ library wraps the iterators of
// std::array and std::string_view, which everywhere else that we build are pointers, and which
// clang-tidy therefore has us declare as `auto*`.
#pragma once

#include <version>

#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW
