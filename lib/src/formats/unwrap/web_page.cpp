#include "formats/unwrap/web_page.hpp"

#include <string>

#include "formats/unwrap/markup.hpp"
#include "formats/unwrap/rewriter.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

// HTML element names, with a space on both sides of each. A block element starts a new line.
constexpr std::string_view kBlocks =
    " html head title body div p br pre textarea table tbody tr ul ol li center h1 h2 h3 h4 h5 h6 "
    "hr article section main blockquote code form nav header footer dl dt dd ";
constexpr std::string_view kOthers = " meta link script style span font a b i strong td iframe ";

bool is_among(std::string_view names, std::string_view name) {
  return !name.empty() && contains(names, " " + lower_case(name) + " ");
}

/// The element name in the opening or closing tag at the offset.
std::string_view name_at(std::string_view text, std::size_t offset) {
  offset += text[offset + 1] == '/' ? 2U : 1U;
  std::size_t end = offset;
  while (end < text.size() && (is_letter(text[end]) || is_digit(text[end]))) ++end;
  return text.substr(offset, end - offset);
}

}  // namespace

bool page_begins(std::string_view text, std::size_t offset) {
  if (offset >= text.size() || text[offset] != '<') return false;
  const std::string_view name = root_element(text, offset).name;
  if (text.substr(offset).starts_with("<?xml")) return same_but_for_case(name, "html");
  return is_among(kBlocks, name) || is_among(kOthers, name) ||
         (name.empty() && text.substr(offset).starts_with("<!--")) ||
         same_but_for_case(text.substr(offset, 14), "<!doctype html");
}

void unwrap_page(char* text, std::size_t begin, std::size_t end, const MarkupVisitor& visit) {
  const std::string_view page(text, end);
  for (Rewriter out(text, begin); out.at() < end;) {
    const std::size_t at = out.at();
    std::size_t stop = end_of_markup(page, at);
    if (stop == 0 && !page.substr(at).starts_with("<!")) {
      const Entity entity = page[at] == '&' ? entity_at(page, at) : Entity();
      const bool fits = entity.size != 0 && entity.text.size() <= entity.size;
      fits ? out.replace(entity.size, entity.text) : out.keep(1);
      continue;
    }
    const std::string_view name = stop == 0 ? "" : name_at(page, at);
    const bool breaks_line = is_among(kBlocks, name);
    if (is_among(" script style ", name) && page[at + 1] != '/')
      stop = find_in_any_case(page, std::string("</").append(name), stop);
    if (stop == 0 || stop == kNotFound) stop = end;
    visit(at, stop);
    out.blank(stop - at);
    if (breaks_line && stop < end && !is_line_break(page[stop])) text[stop - 1] = '\n';
  }
}

}  // namespace xiangqi
