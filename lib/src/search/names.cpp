#include "search/names.hpp"

#include <mutex>
#include <unordered_map>

#include <SimpleConverter.hpp>

#include "text/display.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// One character at a time: by phrases, part of a name could be converted otherwise than the whole.
const std::string& simplified(char32_t code) {
  thread_local std::unordered_map<char32_t, std::string> known;
  const auto [entry, added] = known.try_emplace(code);
  if (added) {
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    // Taiwan's own variants first, then the traditional characters in general.
    static const opencc::SimpleConverter converter("tw2s.json");
    append_utf8(entry->second, code);
    entry->second = converter.Convert(entry->second);
  }
  return entry->second;
}

}  // namespace

std::string search_form(std::string_view text) {
  if (is_ascii(text)) return lower_case(text);
  const std::string plain = case_folded(text);
  std::string form;
  for (std::size_t offset = 0; offset < plain.size();) {
    const Character c = character_at(plain, offset);
    form += c.code >= 0x3400 ? std::string_view(simplified(c.code))
                             : std::string_view(plain).substr(offset, c.size);
    offset += c.size;
  }
  return form;
}

}  // namespace xiangqi
