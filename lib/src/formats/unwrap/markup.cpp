#include "formats/unwrap/markup.hpp"

#include <algorithm>
#include <charconv>
#include <string>
#include <unordered_map>

#include "formats/unwrap/rewriter.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

// `root_element` is called at many offsets, so each call examines only this many bytes.
constexpr std::size_t kLongestProlog = 1024;

/// The offset just after the next `mark`, or 0 if there is none.
std::size_t after(std::string_view text, std::string_view mark, std::size_t offset) {
  const std::size_t found = text.find(mark, offset);
  return found == kNotFound ? 0 : found + mark.size();
}

bool is_name_character(char32_t c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '-' || c == ':' || c == '.';
}

const std::unordered_map<std::string_view, std::string>& named_entities() {
  static const auto entities = [] {
    std::unordered_map<std::string_view, std::string> table;
    std::string_view rest = kEntityTable.substr(next_line(kEntityTable, 0));
    for (std::string_view entry = take_word(rest); !entry.empty(); entry = take_word(rest)) {
      std::string& text = table[entry.substr(0, entry.find('='))];
      for (std::size_t at = entry.find('='); at != kNotFound; at = entry.find(',', at + 1)) {
        std::uint32_t code = 0;
        std::from_chars(entry.data() + at + 1, entry.data() + entry.size(), code, 16);
        // Pages use no-break, en and em spaces to line up moves, so read them as ordinary spaces.
        append_utf8(text, is_one_of(U"\u00A0\u2002\u2003", code) ? U' ' : char32_t{code});
      }
    }
    return table;
  }();
  return entities;
}

// HTML element names, with a space on both sides of each. A block element starts a new line.
constexpr std::string_view kBlockElements =
    " html head title body div p br pre textarea table tbody tr ul ol li center h1 h2 h3 h4 h5 h6 "
    "hr article section main blockquote code form nav header footer dl dt dd ";
constexpr std::string_view kOtherElements =
    " meta link script style span font a b i strong td iframe ";

/// Whether `name`, in any case, is in a list such as " html head body ".
bool is_among(std::string_view names, std::string_view name) {
  return !name.empty() && contains(names, " " + lower_case(name) + " ");
}

/// The element name in the opening or closing tag at the offset.
std::string_view element_name_at(std::string_view text, std::size_t offset) {
  offset += text[offset + 1] == '/' ? 2U : 1U;
  std::size_t end = offset;
  while (end < text.size() && (is_letter(text[end]) || is_digit(text[end]))) ++end;
  return text.substr(offset, end - offset);
}

}  // namespace

RootElement root_element(std::string_view text, std::size_t offset) {
  RootElement root;
  const std::size_t limit = std::min(text.size(), offset + kLongestProlog);
  const std::string_view head = text.substr(0, limit);
  while (head.substr(offset).starts_with("<?") || head.substr(offset).starts_with("<!")) {
    root.has_prolog = root.has_prolog || !head.substr(offset).starts_with("<!--");
    offset = end_of_markup(head, offset);
    if (offset == 0) return root;
    while (offset < limit && is_space(head[offset])) ++offset;
  }
  if (offset + 1 >= limit || head[offset] != '<' || !is_letter(head[offset + 1])) return root;
  std::size_t end = offset + 1;
  while (end < limit && is_name_character(byte_at(head, end))) ++end;
  if (end < limit && !is_space(head[end]) && head[end] != '>' && head[end] != '/') return root;
  root.name = head.substr(offset + 1, end - offset - 1);
  root.begin = offset;
  return root;
}

std::size_t end_of_markup(std::string_view text, std::size_t offset) {
  const std::string_view rest = text.substr(offset);
  if (rest.size() < 3 || rest[0] != '<') return 0;
  if (rest.starts_with("<!--")) return after(text, "-->", offset + 4);
  if (rest.starts_with("<![CDATA[")) return after(text, "]]>", offset + 9);
  if (!is_letter(rest[1]) && rest[1] != '/' && rest[1] != '?' && rest[1] != '!') return 0;
  for (std::size_t at = offset + 1; at < text.size() && text[at] != '<'; ++at) {
    if (text[at] == '>') return at + 1;
    // Skip an attribute's value, which may hold < or >. Only a quote right after = opens a value.
    if ((text[at] == '"' || text[at] == '\'') && text[at - 1] == '=') {
      at = text.find(text[at], at + 1);
      if (at == kNotFound) break;
    }
  }
  return 0;
}

Entity entity_at(std::string_view text, std::size_t offset) {
  constexpr std::size_t kLongestEntity = 33;
  std::string_view word = text.substr(offset, kLongestEntity);
  const std::size_t end = word.find(';');
  if (!word.starts_with('&') || end == kNotFound) return {};
  word = word.substr(1, end - 1);
  if (!word.starts_with('#')) {
    const auto found = named_entities().find(word);
    return found == named_entities().end() ? Entity() : Entity{end + 1, found->second};
  }
  const bool hex = word.starts_with("#x") || word.starts_with("#X");
  word.remove_prefix(hex ? 2 : 1);
  std::uint32_t code = 0;
  const char* const last = word.data() + word.size();
  const bool whole = std::from_chars(word.data(), last, code, hex ? 16 : 10).ptr == last;
  const bool is_character = code != 0 && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
  if (!whole || !is_character) return {};
  Entity entity{end + 1};
  append_utf8(entity.text, code);
  return entity;
}

std::size_t find_in_any_case(std::string_view text, std::string_view wanted, std::size_t offset) {
  const char first = to_lower(wanted.front());
  for (; offset < text.size(); ++offset) {
    if (to_lower(text[offset]) == first &&
        same_but_for_case(text.substr(offset, wanted.size()), wanted))
      return offset;
  }
  return kNotFound;
}

bool page_begins(std::string_view text, std::size_t offset) {
  if (offset >= text.size() || text[offset] != '<') return false;
  const std::string_view name = root_element(text, offset).name;
  if (text.substr(offset).starts_with("<?xml")) return same_but_for_case(name, "html");
  return is_among(kBlockElements, name) || is_among(kOtherElements, name) ||
         (name.empty() && text.substr(offset).starts_with("<!--")) ||
         same_but_for_case(text.substr(offset, 14), "<!doctype html");
}

void unwrap_page(char* text, std::size_t begin, std::size_t end, const MarkupVisitor& visit) {
  const std::string_view page(text, end);
  for (InPlaceRewriter out(text, begin); out.at() < end;) {
    const std::size_t at = out.at();
    std::size_t stop = end_of_markup(page, at);
    if (stop == 0 && !page.substr(at).starts_with("<!")) {
      const Entity entity = page[at] == '&' ? entity_at(page, at) : Entity();
      const bool fits = entity.size != 0 && entity.text.size() <= entity.size;
      fits ? out.replace(entity.size, entity.text) : out.keep(1);
      continue;
    }
    const std::string_view name = stop == 0 ? "" : element_name_at(page, at);
    const bool breaks_line = is_among(kBlockElements, name);
    if (is_among(" script style ", name) && page[at + 1] != '/')
      stop = find_in_any_case(page, std::string("</").append(name), stop);
    if (stop == 0 || stop == kNotFound) stop = end;
    visit(at, stop);
    out.blank(stop - at);
    if (breaks_line && stop < end && !is_line_break(page[stop])) text[stop - 1] = '\n';
  }
}

}  // namespace xiangqi
