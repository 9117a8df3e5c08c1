#include "text/utf8.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include <utf8proc.h>
#ifdef XIANGQI_SIMDJSON
#include <simdjson.h>
#endif

#include "text/block.hpp"

namespace xiangqi {
namespace {

// The states of a shift-based automaton that validates UTF-8. Each byte's row of `kTransitions`
// holds the next state for every state, in six bits each, so there is no branch to mispredict on
// text that alternates between ASCII and Chinese. `kOne` to `kThree` count the continuation bytes
// still due, and the last four states follow lead bytes that restrict the next byte.
enum State : unsigned {
  kBad = 0,
  kGood = 6,
  kOne = 12,
  kTwo = 18,
  kThree = 24,
  kE0 = 30,
  kEd = 36,
  kF0 = 42,
  kF4 = 48
};

/// The state of the UTF-8 validator after the first byte of a character.
constexpr State state_after_lead(unsigned byte) {
  if (byte < 0x80) return kGood;
  if (byte < 0xC2 || byte > 0xF4) return kBad;
  if (byte < 0xE0) return kOne;
  switch (byte) {
    case 0xE0: return kE0;
    case 0xED: return kEd;
    case 0xF0: return kF0;
    case 0xF4: return kF4;
    default: return byte < 0xF0 ? kTwo : kThree;
  }
}

/// For each byte, the next `State` of the UTF-8 validator from every state, in six bits each.
constexpr auto kTransitions = [] {
  std::array<std::uint64_t, 256> rows{};
  for (unsigned byte = 0; byte < 256; ++byte) {
    const auto allow = [&](State from, State to) { rows[byte] |= std::uint64_t{to} << from; };
    allow(kGood, state_after_lead(byte));
    if (!is_continuation(byte)) continue;
    allow(kOne, kGood);
    allow(kTwo, kOne);
    allow(kThree, kTwo);
    allow(byte < 0xA0 ? kEd : kE0, kOne);
    allow(byte < 0x90 ? kF4 : kF0, kTwo);
  }
  return rows;
}();

}  // namespace

Character checked_character_at(std::string_view bytes, std::size_t offset) {
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t size =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data() + offset),
                       static_cast<utf8proc_ssize_t>(bytes.size() - offset), &code);
  if (size <= 0) return {kReplacement, 1, false};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(size)};
}

bool is_utf8(std::string_view bytes) {
  constexpr std::size_t kBlock = SimdBlock::kSize;
  std::uint64_t state = kGood;
  std::size_t offset = 0;
  for (; offset + kBlock <= bytes.size() && (state & 63U) != kBad; offset += kBlock) {
    if ((state & 63U) == kGood && SimdBlock(bytes.data() + offset).not_ascii() == 0) continue;
#ifdef XIANGQI_SIMDJSON
    // simdjson is several times as fast, but always reads to the end. So it is used only after the
    // first bytes have passed, by which time text in another encoding has usually failed.
    if (constexpr std::size_t kTrial = 256; (state & 63U) == kGood && offset >= kTrial)
      return simdjson::validate_utf8(bytes.data() + offset, bytes.size() - offset);
#endif
    for (std::size_t i = 0; i < kBlock; ++i)
      state = kTransitions[byte_at(bytes, offset + i)] >> (state & 63U);
  }
  for (; offset < bytes.size() && (state & 63U) != kBad; ++offset) {
    state = kTransitions[byte_at(bytes, offset)] >> (state & 63U);
  }
  return (state & 63U) == kGood;
}

bool is_ascii(std::string_view bytes) {
  return find_marked(bytes, 0, [](SimdBlock block) { return block.not_ascii(); }) == bytes.size();
}

std::string to_valid_utf8(std::string_view bytes) {
  if (is_utf8(bytes)) return std::string(bytes);
  std::string text;
  for (std::size_t offset = 0; offset < bytes.size();) {
    const Character character = checked_character_at(bytes, offset);
    append_utf8(text, character.code);
    offset += character.size;
  }
  return text;
}

std::size_t count_characters(std::string_view text) {
  return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), [](char c) {
    return !is_continuation(static_cast<unsigned char>(c));
  }));
}

std::u32string code_points(std::string_view text) {
  std::u32string codes;
  for (std::size_t at = 0; at < text.size(); at += character_at(text, at).size)
    codes += character_at(text, at).code;
  return codes;
}

void append_utf8(std::string& text, char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const utf8proc_ssize_t size =
      utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(size));
}

std::string folded(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  std::string result;
  for (std::size_t offset = 0; offset < text.size();) {
    const Character character = folded_at(text, offset);
    append_utf8(result, character.code);
    offset += character.size;
  }
  return result;
}

}  // namespace xiangqi
