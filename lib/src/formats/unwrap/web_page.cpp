#include "formats/unwrap/web_page.hpp"

#include <algorithm>
#include <cassert>
#include <string>

#include "formats/unwrap/markup.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

// Each list has a space on both sides of every name.
constexpr std::string_view kBlocks =
    " html head title body div p br pre textarea table tbody tr ul ol li center h1 h2 h3 h4 h5 h6 "
    "hr article section main blockquote code form nav header footer dl dt dd ";
constexpr std::string_view kOthers = " meta link script style span font a b i strong td iframe ";

bool is_among(std::string_view names, std::string_view name) {
  return !name.empty() && contains(names, " " + lower_case(name) + " ");
}

/// The name of the tag that begins here, whether it opens or closes.
std::string_view name_at(std::string_view text, std::size_t offset) {
  offset += text[offset + 1] == '/' ? 2U : 1U;
  std::size_t end = offset;
  while (end < text.size() && (is_letter(text[end]) || is_digit(text[end]))) ++end;
  return text.substr(offset, end - offset);
}

/// Overwrites markup with white space, and references with their characters.
class Blanker {
 public:
  Blanker(char* text, std::size_t begin, std::size_t end, const MarkupVisitor& visit)
      : out_(text), text_(text, end), at_(begin), visit_(visit) {}

  void blank() {
    while (at_ < text_.size()) {
      if (text_[at_] == '<') {
        blank_markup();
      } else if (text_[at_] == '&') {
        replace_entity();
      } else {
        ++at_;
      }
    }
  }

 private:
  void blank_markup() {
    const bool is_comment = text_.substr(at_).starts_with("<!");
    std::size_t end = end_of_markup(text_, at_);
    if (end == 0 && !is_comment) {
      ++at_;
      return;
    }
    const std::string_view name = end == 0 ? "" : name_at(text_, at_);
    const bool breaks_line = is_among(kBlocks, name);
    if (is_among(" script style ", name) && text_[at_ + 1] != '/')
      end = find_in_any_case(text_, std::string("</").append(name), end);
    if (end == 0 || end == kNotFound) end = text_.size();
    visit_(at_, end);
    std::fill(out_ + at_, out_ + end, ' ');
    if (breaks_line && end < text_.size() && !is_line_break(text_[end])) out_[end - 1] = '\n';
    at_ = end;
  }

  void replace_entity() {
    const Entity entity = entity_at(text_, at_);
    std::string plain;
    append_utf8(plain, entity.code);
    assert(entity.size == 0 || plain.size() <= entity.size);  // So no offset changes.
    if (entity.size != 0)
      plain.append(entity.size - plain.size(), ' ').copy(out_ + at_, entity.size);
    at_ += std::max<std::size_t>(entity.size, 1);
  }

  char* out_;
  std::string_view text_;
  std::size_t at_;
  const MarkupVisitor& visit_;
};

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
  Blanker(text, begin, end, visit).blank();
}

}  // namespace xiangqi
