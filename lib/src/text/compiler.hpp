// Macros that control inlining, which standard C++ cannot do. No other file uses an attribute that
// belongs to one compiler.
#pragma once

// The macros only affect speed, so they are empty for a compiler that is not known here.
#if defined(__GNUC__)
/// Forces a function to be inlined. It is for a function in a hot loop that the optimiser would
/// otherwise find too large.
#define XIANGQI_ALWAYS_INLINE [[gnu::always_inline]]
/// Forces a lambda to be inlined. It goes after the lambda's parameter list.
#define XIANGQI_ALWAYS_INLINE_LAMBDA __attribute__((always_inline))
/// Keeps a function from being inlined. It is for the rare path of a hot function.
#define XIANGQI_NEVER_INLINE [[gnu::noinline]]
#else
#define XIANGQI_ALWAYS_INLINE
#define XIANGQI_ALWAYS_INLINE_LAMBDA
#define XIANGQI_NEVER_INLINE
#endif
