#include "text/display.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <memory>

#include <fmt/format.h>
#include <utf8proc.h>

#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// Applies `utf8proc_map` with these options. Returns the text unchanged if that fails.
std::string unicode_mapped(std::string_view text, unsigned options) {
  utf8proc_uint8_t* result = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                             static_cast<utf8proc_ssize_t>(text.size()), &result,
                                             static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
  if (size < 0) return std::string(text);
  return {reinterpret_cast<const char*>(result), static_cast<std::size_t>(size)};
}

/// Whether the character must be escaped for a terminal: a control character, a line or paragraph
/// separator, a control of writing direction, U+FFFE or U+FFFF.
bool is_unprintable(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF;
}

/// The number of combining accents in the longest run of them.
std::size_t longest_accent_run(std::string_view text) {
  std::size_t longest = 0;
  std::size_t run = 0;
  for (std::size_t offset = 0; offset < text.size();) {
    const Character c = character_at(text, offset);
    run = utf8proc_get_property(static_cast<utf8proc_int32_t>(c.code))->combining_class != 0
              ? run + 1
              : 0;
    longest = std::max(longest, run);
    offset += c.size;
  }
  return longest;
}

// Text with more combining accents in a row than this is not normalised. Sorting the accents on one
// letter takes quadratic time, and no language needs more than a few.
constexpr std::size_t kMaxAccents = 30;

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  for (std::size_t offset = 0; offset < text.size();) {
    const Character c = checked_character_at(text, offset);
    const auto code = static_cast<unsigned>(c.code);
    if (!is_unprintable(c.code)) {
      append_utf8(result, c.code);
    } else if (code == '\n' || code == '\t') {
      result += code == '\n' ? "\\n" : "\\t";
    } else {
      result += code < 0x100 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
    }
    offset += c.size;
  }
  return result;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for (std::size_t offset = 0; offset < text.size();) {
    const Character c = checked_character_at(text, offset);
    width += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(c.code)));
    offset += c.size;
  }
  return width;
}

std::string padded(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(width, display_width(text)), ' ');
}

std::string shortened(std::string_view text, std::size_t characters) {
  std::size_t offset = 0;
  for (std::size_t i = 1; i < characters; ++i) offset += character_at(text, offset).size;
  if (offset + character_at(text, offset).size >= text.size()) return std::string(text);
  return std::string(text.substr(0, offset)).append("…");
}

bool has_combining_accent(std::string_view text) {
  return std::any_of(text.begin(), text.end(), [](char c) { return c == '\xCC' || c == '\xCD'; });
}

std::string composed(std::string_view text) {
  if (!has_combining_accent(text) || longest_accent_run(text) > kMaxAccents)
    return std::string(text);
  return unicode_mapped(text, unsigned{UTF8PROC_STABLE} | UTF8PROC_COMPOSE);
}

std::string case_folded(std::string_view text) {
  if (longest_accent_run(text) > kMaxAccents) return std::string(text);
  return unicode_mapped(
      text, unsigned{UTF8PROC_STABLE} | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
}

std::string without_accents(std::string_view text) {
  if (longest_accent_run(text) > kMaxAccents) return std::string(text);
  const unsigned options = unsigned{UTF8PROC_STABLE} | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                           UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK;
  // The Icelandic Ð is often typed for Đ.
  return replaced(replaced(unicode_mapped(text, options), "đ", "d"), "ð", "d");
}

std::string compatibility_form(char32_t code) {
  std::string text;
  append_utf8(text, code);
  return unicode_mapped(text, unsigned{UTF8PROC_STABLE} | UTF8PROC_COMPOSE | UTF8PROC_COMPAT);
}

bool is_format_character(char32_t code) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(code)) == UTF8PROC_CATEGORY_CF ||
         code == 0xFE0F;
}

bool has_accents(std::string_view text) {
  for (std::size_t offset = 0; offset < text.size();) {
    const Character c = character_at(text, offset);
    if ((c.code >= 0xC0 && c.code <= 0x36F) || (c.code >= 0x1E00 && c.code <= 0x1EFF)) return true;
    offset += c.size;
  }
  return false;
}

void append_json(std::string& out, std::string_view text) {
  out += '"';
  std::size_t plain = 0;
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    const unsigned byte = byte_at(text, offset);
    if (byte >= 0x20 && byte != '"' && byte != '\\' && byte != 0x7F) continue;
    out.append(text.substr(plain, offset - plain));
    plain = offset + 1;
    switch (byte) {
      case '"': out += "\\\""; break;
      case '\\': out += "\\\\"; break;
      case '\n': out += "\\n"; break;
      case '\t': out += "\\t"; break;
      default: fmt::format_to(std::back_inserter(out), "\\u{:04x}", byte);
    }
  }
  out.append(text.substr(plain)) += '"';
}

void append_json_member(std::string& out, std::string_view key, std::string_view value) {
  out.append(", \"").append(key).append("\": ");
  if (value.empty()) {
    out += "null";
  } else {
    append_json(out, value);
  }
}

std::string xml_escaped(std::string_view text) {
  std::string result;
  for (const char c : printable(text)) {
    switch (c) {
      case '&': result += "&amp;"; break;
      case '<': result += "&lt;"; break;
      case '>': result += "&gt;"; break;
      case '"': result += "&quot;"; break;
      default: result += c;
    }
  }
  return result;
}

}  // namespace xiangqi
