// What the exported functions share.
//
// Only numbers cross to JavaScript, so text and bytes go through the buffers `argument`, `answer`
// and `output` below, and objects go as addresses that the caller frees. No exception gets out: a
// negative result is a `Failure`, and its message is left in `answer`.
#pragma once

#include <cstdint>
#include <new>
#include <stdexcept>
#include <string>
#include <utility>

/// Emscripten exports what is marked as used.
#define XIANGQI_EXPORT extern "C" __attribute__((used))

namespace xiangqi::wasm {

/// What an exported function returns: a count, an address, 0 or a `Failure`.
using Outcome = std::intptr_t;
enum Failure : Outcome { kFailed = -1, kWrongArgument = -2, kNoMemory = -3, kUnreadable = -4 };

inline std::string argument;  // Text from JavaScript, which fills it before a call.
inline std::string answer;    // Text for JavaScript, most often JSON.
inline std::string output;    // Bytes for JavaScript, such as a written file.

/// The base of every object whose address JavaScript holds, so that one function can free them all.
struct Object {
  Object() = default;
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  virtual ~Object() = default;
};

/// A library value whose address JavaScript holds.
template <class Value>
struct Held final : Object {
  template <class Source>
  Held(std::in_place_t /*tag*/, Source&& source) : value(std::forward<Source>(source)) {}
  Value value;
};

/// Makes a `Held<Value>` and returns its address, which JavaScript must pass to `xiangqi_free`.
template <class Value, class Source>
Outcome hand_out(Source&& source) {
  return reinterpret_cast<Outcome>(new Held<Value>(std::in_place, std::forward<Source>(source)));
}

inline Outcome answer_with(std::string text) {
  answer = std::move(text);
  return 0;
}

/// Runs `work`, and turns an exception into a `Failure` with its message as the answer.
template <class Work>
Outcome guarded(const Work& work) noexcept {
  try {
    try {
      return work();
    } catch (const std::bad_alloc&) {
      throw;
    } catch (const std::length_error&) {
      return kNoMemory;
    } catch (const std::invalid_argument& error) {
      answer = error.what();
      return kWrongArgument;
    } catch (const std::exception& error) {
      answer = error.what();
      return kFailed;
    }
  } catch (const std::bad_alloc&) {  // Storing an error's message may also run out of memory.
    return kNoMemory;
  }
}

}  // namespace xiangqi::wasm
