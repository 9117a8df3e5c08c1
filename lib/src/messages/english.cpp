// Putting a message into English.
#include <cassert>

#include <fmt/args.h>
#include <fmt/format.h>

#include "messages/arguments.hpp"
#include "messages/words.hpp"
#include "text/strings.hpp"
#include "xiangqi/referee.hpp"

// NOLINTBEGIN(misc-no-recursion): messages nest only as deep as the catalogue's entries do.
namespace xiangqi {
namespace {

using detail::Argument;
using detail::MessageAccess;

std::string in_english(const Message& message, bool ranks_from_one);

/// Words one argument, in the style that its placeholder asks for.
class ArgumentWords {
 public:
  ArgumentWords(std::string_view style, bool ranks_from_one)
      : style_(style), ranks_from_one_(ranks_from_one) {}

  std::string operator()(Number number) const {
    return style_ == "commas" ? with_commas(static_cast<std::uint64_t>(number.value()))
                              : std::to_string(number.value());
  }
  std::string operator()(const std::string& text) const { return text; }
  std::string operator()(Kind kind) const {
    return std::string(name(kind)).append(style_ == "plural" ? "s" : "");
  }
  std::string operator()(Piece piece) const {
    return fmt::format("{}'s {}", name(piece.side()), name(piece.kind()));
  }
  std::string operator()(Point point) const {
    return static_cast<char>('a' + point.file()) +
           std::to_string(point.rank() + (ranks_from_one_ ? 1 : 0));
  }
  std::string operator()(Move move) const { return (*this)(move.from) + (*this)(move.to); }
  std::string operator()(const PlacedPiece& placed) const {
    if (!placed.piece) return "the piece";
    const std::string piece =
        placed.side_is_understood ? "the " + (*this)(placed.piece.kind()) : (*this)(placed.piece);
    return piece + " on " + (*this)(placed.point);
  }
  std::string operator()(const SpelledMove& move) const { return move.text; }
  std::string operator()(const Message& inner) const { return in_english(inner, ranks_from_one_); }
  std::string operator()(const std::vector<Argument>& items) const {
    std::vector<std::string> words;
    words.reserve(items.size());
    for (const Argument& item : items) words.push_back(std::visit(*this, item.value));
    if (style_ == "and" || style_ == "or") return list_of(words, style_);
    assert(style_ == "spaces" || style_ == "semicolons");
    return fmt::format("{}", fmt::join(words, style_ == "spaces" ? " " : "; "));
  }
  /// Sides, results, reasons and notations.
  template <class Enumeration>
  std::string operator()(Enumeration value) const {
    return std::string(name(value));
  }

 private:
  std::string_view style_;
  bool ranks_from_one_;
};

/// An argument on its way through fmt.
struct Shown {
  const Argument* argument;
  bool ranks_from_one;
};

}  // namespace
}  // namespace xiangqi

template <>
struct fmt::formatter<xiangqi::Shown> {
  std::string_view style;

  auto parse(format_parse_context& context) {
    const auto* const end = std::find(context.begin(), context.end(), '}');
    style = std::string_view(context.begin(), end);
    return end;
  }
  auto format(xiangqi::Shown shown, format_context& context) const {
    const std::string words =
        std::visit(xiangqi::ArgumentWords(style, shown.ranks_from_one), shown.argument->value);
    return std::copy(words.begin(), words.end(), context.out());
  }
};

namespace xiangqi {
namespace {

std::string in_english(const Message& message, bool ranks_from_one) {
  const detail::Wording* const wording = MessageAccess::wording(message);
  if (wording == nullptr) return {};
  const detail::Arguments& arguments = MessageAccess::arguments(message);
  std::string_view pattern = wording->english;
  fmt::dynamic_format_arg_store<fmt::format_context> shown;
  for (std::size_t i = 0; i < wording->name_count; ++i) {
    const Argument& argument = arguments.values[i];
    const std::string placeholder(wording->names[i]);
    // The store copies the name.
    shown.push_back(fmt::arg(placeholder.c_str(),
                             Shown{&argument, ranks_from_one || arguments.ranks_from_one}));
    if (!wording->english_for_one.empty() && placeholder == "count" &&
        std::get<Number>(argument.value) == 1)
      pattern = wording->english_for_one;
  }
  return fmt::vformat(pattern, shown);
}

}  // namespace

std::string Message::text() const { return in_english(*this, false); }

}  // namespace xiangqi
// NOLINTEND(misc-no-recursion)
