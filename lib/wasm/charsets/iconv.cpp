// Replaces emscripten's iconv, which cannot write Chinese encodings and misreads some of them. This
// implements only what text/encoding.cpp needs: converting the encodings of tables.hpp and UTF-16
// from and to UTF-8, a whole character at a time.
#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <iconv.h>
#include <utf8proc.h>

#include "tables.hpp"

namespace xiangqi::charsets {
namespace {

std::uint32_t byte_at(std::string_view bytes, std::size_t offset) {
  return static_cast<unsigned char>(bytes[offset]);
}

struct Character {
  std::uint32_t code;
  std::size_t size;  ///< In bytes of UTF-8.
};

/// The character that begins the bytes, or nothing if they do not begin with valid UTF-8.
std::optional<Character> first_character(std::string_view bytes) {
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t size =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                       static_cast<utf8proc_ssize_t>(bytes.size()), &code);
  if (size <= 0) return std::nullopt;
  return Character{static_cast<std::uint32_t>(code), static_cast<std::size_t>(size)};
}

void append_utf8(std::string& out, std::uint32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const utf8proc_ssize_t size =
      utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  out.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(size));
}

/// A table of `kTables`, unpacked for searching in one direction: from keys to Unicode characters
/// (`kRead`), or from characters to keys (`kWritten`).
class RunTable {
 public:
  RunTable(std::string_view table, std::uint32_t direction) {
    Key key = 0;
    std::uint32_t code = 0;
    while (!table.empty()) {
      key += take_varint(table);
      const std::uint32_t code_delta = take_varint(table);
      code = code_delta % 2 == 0 ? code + code_delta / 2 : code - (code_delta + 1) / 2;
      const std::uint32_t rest = take_varint(table);
      if ((rest & direction) != 0)
        runs_.push_back(direction == kRead ? Run{key, code, rest / 4} : Run{code, key, rest / 4});
    }
    std::sort(runs_.begin(), runs_.end(),
              [](const Run& a, const Run& b) { return a.from < b.from; });
  }

  [[nodiscard]] std::optional<std::uint32_t> find(std::uint32_t from) const {
    const auto run = std::partition_point(runs_.begin(), runs_.end(), [&](const Run& each) {
      return each.from + each.length <= from;
    });
    if (run == runs_.end() || run->from > from) return std::nullopt;
    return run->to + (from - run->from);
  }

 private:
  struct Run {
    std::uint32_t from;
    std::uint32_t to;
    std::uint32_t length;
  };

  static std::uint32_t take_varint(std::string_view& table) {
    std::uint32_t number = 0;
    for (unsigned shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = byte_at(table, 0);
      table.remove_prefix(1);
      number |= (byte & 0x7FU) << shift;
    }
    return number;
  }

  std::vector<Run> runs_;
};

/// A converter from one encoding to another. An `iconv_t` points to one of these.
class Conversion {
 public:
  Conversion() = default;
  Conversion(const Conversion&) = delete;
  Conversion& operator=(const Conversion&) = delete;
  virtual ~Conversion() = default;

  /// Converts the first character of `bytes` and appends it to `out`. Returns the number of bytes
  /// consumed, or 0 if the character is invalid or cannot be converted.
  virtual std::size_t convert_first(std::string_view bytes, std::string& out) const = 0;
};

class TableDecoder final : public Conversion {
 public:
  explicit TableDecoder(std::string_view table) : table_(table, kRead) {}

  std::size_t convert_first(std::string_view bytes, std::string& out) const override {
    for (std::size_t size = 1; size <= std::min<std::size_t>(4, bytes.size()); size *= 2) {
      if (const std::optional<std::uint32_t> code = table_.find(key_of(bytes.substr(0, size)))) {
        append_utf8(out, *code);
        return size;
      }
    }
    return 0;
  }

 private:
  RunTable table_;
};

class TableEncoder final : public Conversion {
 public:
  explicit TableEncoder(std::string_view table) : table_(table, kWritten) {}

  std::size_t convert_first(std::string_view bytes, std::string& out) const override {
    const std::optional<Character> character = first_character(bytes);
    const std::optional<Key> key = character ? table_.find(character->code) : std::nullopt;
    if (!key) return 0;
    out += bytes_of(*key);
    return character->size;
  }

 private:
  RunTable table_;
};

class Utf16Encoder final : public Conversion {
 public:
  explicit Utf16Encoder(bool big_endian) : big_endian_(big_endian) {}

  std::size_t convert_first(std::string_view bytes, std::string& out) const override {
    const std::optional<Character> character = first_character(bytes);
    if (!character) return 0;
    const auto append_unit = [&](std::uint32_t unit) {
      out += static_cast<char>(big_endian_ ? unit >> 8U : unit);
      out += static_cast<char>(big_endian_ ? unit : unit >> 8U);
    };
    const std::uint32_t code = character->code;
    if (code > 0xFFFF) append_unit(0xD800 + ((code - 0x10000) >> 10U));
    append_unit(code > 0xFFFF ? 0xDC00 + (code & 0x3FFU) : code);
    return character->size;
  }

 private:
  bool big_endian_;
};

class Utf16Decoder final : public Conversion {
 public:
  explicit Utf16Decoder(bool big_endian) : high_byte_offset_(big_endian ? 0 : 1) {}

  std::size_t convert_first(std::string_view bytes, std::string& out) const override {
    const auto unit = [&](std::size_t at) {
      return byte_at(bytes, at + high_byte_offset_) << 8U |
             byte_at(bytes, at + 1 - high_byte_offset_);
    };
    if (bytes.size() < 2) return 0;
    if ((unit(0) & 0xF800U) != 0xD800) {
      append_utf8(out, unit(0));
      return 2;
    }
    if (unit(0) > 0xDBFF || bytes.size() < 4 || (unit(2) & 0xFC00U) != 0xDC00) return 0;
    append_utf8(out, 0x10000 + ((unit(0) & 0x3FFU) << 10U | (unit(2) & 0x3FFU)));
    return 4;
  }

 private:
  // The offset, 0 or 1, of the high byte within a 16-bit code unit.
  std::size_t high_byte_offset_;
};

/// Returns the conversion between two encodings, or null if that pair is not supported.
std::unique_ptr<Conversion> conversion_for(std::string_view to, std::string_view from) {
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    if (from == kNames[i] && to == "UTF-8") return std::make_unique<TableDecoder>(kTables[i]);
    if (from == "UTF-8" && to == kNames[i]) return std::make_unique<TableEncoder>(kTables[i]);
  }
  if (from == "UTF-8" && (to == "UTF-16LE" || to == "UTF-16BE"))
    return std::make_unique<Utf16Encoder>(to == "UTF-16BE");
  if (to == "UTF-8" && (from == "UTF-16LE" || from == "UTF-16BE"))
    return std::make_unique<Utf16Decoder>(from == "UTF-16BE");
  return nullptr;
}

}  // namespace
}  // namespace xiangqi::charsets

using xiangqi::charsets::Conversion;

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved.
iconv_t iconv_open(const char* to, const char* from) {
  if (auto conversion = xiangqi::charsets::conversion_for(to, from)) return conversion.release();
  errno = EINVAL;
  return reinterpret_cast<iconv_t>(-1);  // NOLINT(performance-no-int-to-ptr): as POSIX requires.
}

std::size_t iconv(iconv_t handle, char** in, std::size_t* in_left, char** out,
                  std::size_t* out_left) {
  while (in != nullptr && *in_left > 0) {
    std::string converted;
    const std::size_t used =
        static_cast<const Conversion*>(handle)->convert_first({*in, *in_left}, converted);
    if (used == 0 || converted.size() > *out_left) {
      errno = used == 0 ? EILSEQ : E2BIG;
      return static_cast<std::size_t>(-1);
    }
    *in += used;
    *in_left -= used;
    *out = std::copy(converted.begin(), converted.end(), *out);
    *out_left -= converted.size();
  }
  return 0;
}

int iconv_close(iconv_t handle) {
  delete static_cast<Conversion*>(handle);
  return 0;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
