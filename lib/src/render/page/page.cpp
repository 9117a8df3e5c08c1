#include "render/page/page.hpp"

#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "formats/own_page.hpp"
#include "messages/catalogue/pages.hpp"
#include "render/picture/svg.hpp"
#include "text/display.hpp"
#include "xiangqi/writing.hpp"

namespace xiangqi {

std::size_t detail::PagePart::bytes() const {
  return title.size() + details.size() + diagram.size() + moves.size() + viewer.members.size() +
         viewer.steps.size() + viewer.opening.size() + quiz.size();
}

std::string PageLayout::add(PagePart part) {
  std::string html;
  if (++games_ == 1) {
    first_ = std::move(part);
    return html;
  }
  if (games_ == 2) append_head(html);
  append_game(html, part, games_);
  return html;
}

std::string PageLayout::finish() {
  std::string html;
  if (games_ < 2) append_head(html);
  append_end(html);
  return html + "</body>\n</html>\n";
}

void PageLayout::append_head(std::string& html) {
  title_ = style_.title;
  // A problem's title may give its answer away, and so may the name of a file with one problem.
  const bool has_problems = style_.handout || style_.quiz;
  if (title_.empty() && games_ == 1 && !has_problems) {
    title_ = first_->title;
  } else if (title_.empty() && !(games_ == 1 && style_.quiz)) {
    title_ = collection_name(style_.inputs);
  }
  if (title_.empty())
    title_ = (has_problems ? msg::kUntitledHandout() : msg::kUntitledPage()).text(style_.language);
  fmt::format_to(std::back_inserter(html),
                 R"(<!doctype html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta {}>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{}</title>
{}</head>
<body>
<main id=plain>
{})",
                 name(style_.language), kOwnPageMark, xml_escaped(title_), head_elements(),
                 svg_definitions(style_.board));
  append_start(html);
  if (first_) append_game(html, *first_, 1);
  first_.reset();
}

}  // namespace xiangqi
