// What standard C++ cannot ask of a compiler. No other file names an attribute of one compiler.
#pragma once

// Each is only a hint for speed, so a compiler that is not known here gets none.
#if defined(__GNUC__)
/// Before an inline function that a hot loop calls, and that the optimiser would find too large.
#define XIANGQI_ALWAYS_INLINE [[gnu::always_inline]]
/// The same for a lambda, after its parameters.
#define XIANGQI_ALWAYS_INLINE_LAMBDA __attribute__((always_inline))
/// Before the rare path of a hot function, to keep the common one small.
#define XIANGQI_NEVER_INLINE [[gnu::noinline]]
#else
#define XIANGQI_ALWAYS_INLINE
#define XIANGQI_ALWAYS_INLINE_LAMBDA
#define XIANGQI_NEVER_INLINE
#endif
