#include "text/encoding.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>
#include <stdexcept>
#include <utility>

#include <iconv.h>

#include "text/compiler.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// Owns an iconv descriptor.
class IconvConverter {
 public:
  IconvConverter(const char* to, const char* from) : handle_(iconv_open(to, from)) {
    if (reinterpret_cast<std::intptr_t>(handle_) == -1) {
      throw std::runtime_error(std::string("this system's iconv cannot convert ") + from + " to " +
                               to);
    }
  }
  IconvConverter(const IconvConverter&) = delete;
  IconvConverter& operator=(const IconvConverter&) = delete;
  ~IconvConverter() { iconv_close(handle_); }

  /// Appends the converted bytes to `out`, stopping at the first invalid character. Returns the
  /// number of input bytes that were converted.
  std::size_t convert(std::string_view bytes, std::string& out) {
    char* in = const_cast<char*>(bytes.data());  // iconv does not write to its input.
    std::size_t in_left = bytes.size();
    constexpr std::size_t kRoomForAnyCharacter = 16;
    std::array<char, 4096> buffer;  // NOLINT(*-member-init): clearing it would be felt.
    for (bool is_full = true; is_full;) {
      char* end = buffer.data();
      std::size_t out_left = buffer.size();
      iconv(handle_, &in, &in_left, &end, &out_left);
      // On Windows iconv has its own C runtime, whose errno we cannot see.
      is_full = out_left < kRoomForAnyCharacter;
      // Some converters hold a letter back in case an accent follows.
      if (!is_full) iconv(handle_, nullptr, nullptr, &end, &out_left);
      out.append(buffer.data(), end);
    }
    return bytes.size() - in_left;
  }

 private:
  iconv_t handle_;
};

/// This thread's iconv converter between UTF-8 and the encoding, opened on first use.
IconvConverter& iconv_converter_for(Encoding encoding, bool decoding) {
  constexpr std::array kIconvNames{"UTF-8", "UTF-16LE", "UTF-16BE", "GB18030",
                                   "CP950", "GBK",      "CP1252",   "CP1258"};
  thread_local std::array<std::array<std::optional<IconvConverter>, 2>, kIconvNames.size()>
      converters;
  const auto index = static_cast<std::size_t>(encoding);
  std::optional<IconvConverter>& slot = converters[index][decoding ? 1 : 0];
  if (!slot)
    slot.emplace(decoding ? "UTF-8" : kIconvNames[index], decoding ? kIconvNames[index] : "UTF-8");
  return *slot;
}

/// Whether a Big5 character is in a range that only the Hong Kong extension (HKSCS) uses. CP950
/// lacks these characters, or maps them to private-use code points.
bool is_hong_kong_pair(std::string_view bytes) {
  if (bytes.size() != 2) return false;
  const unsigned pair = byte_at(bytes, 0) << 8U | byte_at(bytes, 1);
  return pair < 0xA140 || pair >= 0xFA40 || (pair >= 0xC6A1 && pair <= 0xC8FE);
}

/// How many bytes from the start may be given to iconv in one call: those before the first Hong
/// Kong character for Big5, one for Windows-1258, and otherwise all.
std::size_t size_for_iconv(std::string_view bytes, Encoding encoding) {
  // The converter for Windows-1258 would merge a letter and its accent into one character.
  if (encoding == Encoding::kWindows1258) return 1;
  if (encoding != Encoding::kBig5) return bytes.size();
  std::size_t at = 0;
  for (std::size_t size = 0; at < bytes.size(); at += size) {
    size = character_size(bytes, at, encoding);
    if (is_hong_kong_pair(bytes.substr(at, size))) break;
  }
  return at;
}

/// Decodes up to the first invalid character and appends the UTF-8 to `text`. Returns the number of
/// input bytes that were decoded.
std::size_t append_valid(std::string& text, std::string_view bytes, Encoding encoding) {
  if (encoding != Encoding::kUtf8) return iconv_converter_for(encoding, true).convert(bytes, text);
  std::size_t used = 0;
  while (used < bytes.size() && checked_character_at(bytes, used).valid)
    used += checked_character_at(bytes, used).size;
  text += bytes.substr(0, used);
  return used;
}

/// Decodes one character that the main converter lacks: Windows' € in GBK, or a Hong Kong character
/// in Big5. Returns an empty string for any other bytes.
std::string decode_extension_character(std::string_view bytes, Encoding encoding) {
  if (encoding == Encoding::kGb18030 && bytes == "\x80") return "€";
  std::string text;
  if (encoding == Encoding::kBig5 && is_hong_kong_pair(bytes)) {
    thread_local IconvConverter hong_kong("UTF-8", "BIG5-HKSCS");
    hong_kong.convert(bytes, text);
  }
  return count_characters(text) == 1 ? text : "";
}

/// Whether two bytes suggest that the text is not in `encoding` after all. They do if they spell
/// 进, 進, 退 or 平 in the other double-byte encoding, or are two of the three bytes of such a
/// character in UTF-8.
bool is_direction_in_other_encoding(std::string_view bytes, Encoding encoding) {
  const unsigned pair = byte_at(bytes, 0) << 8U | byte_at(bytes, 1);
  constexpr std::array kGbk{0xBDF8U, 0xDF4DU, 0xCDCBU, 0xC6BDU};
  constexpr std::array kBig5{0xB669U, 0xB068U, 0xA5ADU};
  constexpr std::array kUtf8{0xE8BFU, 0xBF9BU, 0xE980U, 0x80B2U, 0x8080U, 0xE5B9U, 0xB9B3U};
  const auto holds = [&](const auto& list) {
    return std::find(list.begin(), list.end(), pair) != list.end();
  };
  return holds(kUtf8) || (encoding == Encoding::kBig5 ? holds(kGbk) : holds(kBig5));
}

/// A cache of decoded double-byte characters, indexed by the two bytes as a little-endian number.
/// An entry is the character's three bytes of UTF-8 followed by 0xFF, or 0 if it is not cached.
using DecodedPairCache = std::array<std::atomic<std::uint32_t>, 0x10000>;

/// Decodes ASCII and cached characters, advancing `in` and `out`. It stops at the end of the input,
/// or at the first character that is not in the cache.
XIANGQI_ALWAYS_INLINE inline void decode_cached(const DecodedPairCache& plain, const char*& in,
                                                const char* end, char*& out) {
  const auto known = [&](const char* pair) {
    return plain[load<std::uint16_t>(pair)].load(std::memory_order_relaxed);
  };
  // Nearly every word is a move of four characters, so four lookups are made together.
  const auto take_move = [&]() XIANGQI_ALWAYS_INLINE_LAMBDA {
    const std::array word{known(in), known(in + 2), known(in + 4), known(in + 6)};
    if ((word[0] & word[1] & word[2] & word[3]) >> 24U == 0) return false;
    for (std::size_t i = 0; i < word.size(); ++i) std::memcpy(out + 3 * i, &word[i], 4);
    in += 8;
    out += 12;
    return true;
  };
  while (end - in >= 48) {
    // Copy sixteen bytes, but advance only past those before the first byte that is not ASCII.
    std::memcpy(out, in, SimdBlock::kSize);
    const std::size_t ascii = first_marked(SimdBlock(in).not_ascii() | 1U << SimdBlock::kSize);
    in += ascii;
    out += ascii;
    if (take_move()) [[likely]] {
      // Black's move usually follows Red's after one space. Trying that at once is quicker than
      // searching for the next byte that is not ASCII.
      if (*in == ' ') {
        *out++ = *in++;
        take_move();
      }
      continue;
    }
    if (known(in) == 0 && ascii < SimdBlock::kSize) return;
    for (std::uint32_t pair = known(in); pair != 0 && end - in >= 16; pair = known(in)) {
      std::memcpy(out, &pair, 4);
      in += 2;
      out += 3;
    }
  }
  while (in < end) {
    if (static_cast<unsigned char>(*in) < 0x80) {
      *out++ = *in++;
      continue;
    }
    const std::uint32_t pair = end - in < 2 ? 0 : known(in);
    if (pair == 0) return;
    std::memcpy(out, &pair, 4);
    in += 2;
    out += 3;
  }
}

/// Asks iconv for the encoded bytes of a character that is not ASCII, and packs them into a number
/// with the first byte lowest. No byte is 0. The result is '?' if the bytes would not decode to the
/// same character: iconv drops some characters, and gives others the same bytes.
std::uint32_t encode_with_iconv(char32_t code, Encoding encoding) {
  if (code == U'€' && encoding == Encoding::kGbk) return 0x80;  // Not every iconv has it.
  std::string text;
  append_utf8(text, code);
  std::string bytes;
  iconv_converter_for(encoding, false).convert(text, bytes);
  if (bytes.empty() || bytes.size() > 4) return '?';
  if (decode(bytes, encoding) != text) return '?';
  bytes.resize(4);
  return load<std::uint32_t>(bytes.data());
}

/// A cached form of `encode_with_iconv`.
std::uint32_t encode_cached(char32_t code, Encoding encoding) {
  constexpr auto kFirst = static_cast<std::size_t>(Encoding::kGb18030);
  constexpr auto kLast = static_cast<std::size_t>(Encoding::kWindows1258);
  static std::array<std::array<std::atomic<std::uint32_t>, 0x10000>, kLast - kFirst + 1> tables;
  if (code > 0xFFFF) return encode_with_iconv(code, encoding);
  std::atomic<std::uint32_t>& known = tables[static_cast<std::size_t>(encoding) - kFirst][code];
  if (known.load(std::memory_order_relaxed) == 0)
    known.store(encode_with_iconv(code, encoding), std::memory_order_relaxed);
  return known.load(std::memory_order_relaxed);
}

/// Appends the text in the encoding, with "?" for each character that the encoding lacks. Returns
/// false if there was such a character.
bool encode_by_table(std::string_view text, Encoding encoding, std::string& out) {
  bool whole = true;
  for (std::size_t offset = 0; offset < text.size();) {
    if (byte_at(text, offset) < 0x80) {
      out += text[offset++];
      continue;
    }
    const Character character = checked_character_at(text, offset);
    offset += character.size;
    std::uint32_t bytes = character.valid ? encode_cached(character.code, encoding) : '?';
    whole = whole && bytes != '?';
    for (; bytes != 0; bytes >>= 8U) out += static_cast<char>(bytes);
  }
  return whole;
}

}  // namespace

std::string_view name(Encoding encoding) {
  constexpr std::array<std::string_view, 8> kNames{
      "utf-8", "utf-16le", "utf-16be", "gb18030", "big5", "gbk", "windows-1252", "windows-1258"};
  return kNames[static_cast<std::size_t>(encoding)];
}

std::optional<Encoding> encoding_named(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, Encoding>, 18> kNames{{
      {"utf8", Encoding::kUtf8},
      {"utf16", Encoding::kUtf16Le},
      {"utf16le", Encoding::kUtf16Le},
      {"utf16be", Encoding::kUtf16Be},
      {"gb18030", Encoding::kGb18030},
      {"gbk", Encoding::kGbk},
      {"gb2312", Encoding::kGbk},
      {"cp936", Encoding::kGbk},
      {"big5", Encoding::kBig5},
      {"cp950", Encoding::kBig5},
      {"big5hkscs", Encoding::kBig5},
      {"windows1252", Encoding::kWindows1252},
      {"cp1252", Encoding::kWindows1252},
      {"latin1", Encoding::kWindows1252},
      {"iso88591", Encoding::kWindows1252},
      {"windows1258", Encoding::kWindows1258},
      {"cp1258", Encoding::kWindows1258},
      {"win1252", Encoding::kWindows1252},
  }};
  const std::string plain = replaced(replaced(lower_case(text), "-", ""), "_", "");
  for (const auto& [known, encoding] : kNames) {
    if (plain == known) return encoding;
  }
  return std::nullopt;
}

std::size_t character_size(std::string_view bytes, std::size_t offset, Encoding encoding) {
  if (encoding == Encoding::kUtf8) return checked_character_at(bytes, offset).size;
  const auto has = [&](std::size_t i, unsigned lowest, unsigned highest) {
    return offset + i < bytes.size() && byte_at(bytes, offset + i) - lowest <= highest - lowest;
  };
  if (is_utf16(encoding)) {
    const std::size_t high = encoding == Encoding::kUtf16Le ? 1 : 0;
    const std::size_t size = has(high, 0xD8, 0xDB) && has(2 + high, 0xDC, 0xDF) ? 4 : 2;
    return std::min(size, bytes.size() - offset);
  }
  // This library's writers of binary formats store FF FF for one character that could not be read.
  if (is_double_byte(encoding) && bytes.substr(offset).starts_with("\xFF\xFF")) return 2;
  if (!is_double_byte(encoding) || !has(0, 0x81, 0xFE)) return 1;
  if (has(1, 0x40, 0xFE)) return 2;
  const bool has_four = has(1, '0', '9') && has(2, 0x81, 0xFE) && has(3, '0', '9');
  return has_four && encoding != Encoding::kBig5 ? 4 : 1;
}

void append_decoded(std::string& text, std::string_view bytes, Encoding encoding,
                    std::vector<std::size_t>* bad) {
  if (encoding == Encoding::kGbk) encoding = Encoding::kGb18030;
  // The size of `text` when the last invalid character was met.
  std::size_t last_bad_offset = kNotFound;
  for (std::size_t stretch = 0; !bytes.empty();) {
    if (stretch == 0) stretch = size_for_iconv(bytes, encoding);
    std::size_t used = append_valid(text, bytes.substr(0, stretch), encoding);
    if (used < stretch || stretch == 0) {
      const std::size_t size = character_size(bytes, used, encoding);
      const std::string added = decode_extension_character(bytes.substr(used, size), encoding);
      if (added.empty() && bad != nullptr) {
        if (last_bad_offset == kNotFound || line_end(text, last_bad_offset) < text.size())
          bad->push_back(text.size());
        last_bad_offset = text.size();
      }
      text += added.empty() ? "\uFFFD" : added;
      used += size;
    }
    bytes.remove_prefix(used);
    stretch -= std::min(stretch, used);
  }
}

std::string decode(std::string_view bytes, Encoding encoding) {
  std::string text;
  if (is_double_byte(encoding)) {
    text.resize(bytes.size() * 3 / 2 + 8);
    const char* const end = decode_plain(bytes, encoding, text.data());
    text.resize(end != nullptr ? static_cast<std::size_t>(end - text.data()) : 0);
  }
  if (text.empty()) append_decoded(text, bytes, encoding);
  return text;
}

char* decode_plain(std::string_view bytes, Encoding encoding, char* out) {
  static std::array<DecodedPairCache, 2> tables;
  DecodedPairCache& plain = tables[encoding == Encoding::kBig5 ? 1 : 0];
  const char* in = bytes.data();
  const char* const end = in + bytes.size();
  while (in < end) {
    decode_cached(plain, in, end, out);
    if (in == end) break;
    if (static_cast<unsigned char>(*in) < 0x80) {
      *out++ = *in++;
      continue;
    }
    if (end - in < 2) return nullptr;
    const std::string_view pair(in, 2);
    std::string text;
    append_decoded(text, pair, encoding);
    if (count_characters(text) != 1 || text.size() > 3 || text == "\uFFFD" ||
        is_direction_in_other_encoding(pair, encoding))
      return nullptr;
    out += text.copy(out, text.size());
    if (text.size() == 3)
      plain[load<std::uint16_t>(in)].store(load<std::uint32_t>((text + '\xFF').data()),
                                           std::memory_order_relaxed);
    in += 2;
  }
  return out;
}

bool encode(std::string_view text, Encoding encoding, std::string& out) {
  if (encoding == Encoding::kUtf8) {
    out += text;
    return true;
  }
  if (!is_utf16(encoding)) return encode_by_table(text, encoding, out);
  // The text goes to iconv in pieces, to bound the work that is repeated after an invalid
  // character.
  constexpr std::size_t kPiece = 4096;
  bool whole = true;
  while (!text.empty()) {
    const std::size_t used =
        iconv_converter_for(encoding, false).convert(text.substr(0, kPiece), out);
    text.remove_prefix(used);
    if (used > 0) continue;
    iconv_converter_for(encoding, false).convert("?", out);
    text.remove_prefix(checked_character_at(text, 0).size);
    whole = false;
  }
  return whole;
}

}  // namespace xiangqi
