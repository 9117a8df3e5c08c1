// Putting a message into words, in any language.

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include <fmt/args.h>
#include <fmt/format.h>

#include "messages/arguments.hpp"
#include "messages/catalogue/words.hpp"
#include "messages/names.hpp"
#include "messages/translations.hpp"
#include "text/scripts.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "xiangqi/referee.hpp"

// NOLINTBEGIN(misc-no-recursion): messages nest only as deep as the catalogue's entries do.
namespace xiangqi {
namespace {

using detail::Argument;
using detail::MessageAccess;

/// What an argument's words depend on, besides its value.
struct WordingContext {
  Language language = Language::kEnglish;
  bool ranks_from_one = false;
  /// The side whose names for pieces and numbers for files are used. It is the side that the
  /// message named last, or else the owner of the message's first piece.
  std::optional<Side> side{};
  /// The entry for "front", "middle" or "rear", if the piece that is being named shares its file
  /// with a piece of the same side and kind.
  const Sentence<Kind>* tandem = nullptr;
};

constexpr std::string_view kChineseDigits = "一二三四五六七八九";

bool is_chinese(Language language) {
  return language == Language::kChinese || language == Language::kChineseTraditional;
}

// Chinese text puts spaces around a word in Latin letters, but a translator cannot know whether an
// argument will be such a word. So each Latin end of an argument is marked with this Unicode
// noncharacter. In the finished text, a mark becomes a space if it touches a Chinese character, and
// is removed otherwise.
constexpr std::string_view kLatinBoundary = "\uFDD0";

/// Puts `kLatinBoundary` before the text if it begins with a Latin letter, and after it if it ends
/// in a Latin word or move such as "h2".
std::string mark_latin_boundaries(std::string words) {
  std::size_t last = words.size();
  while (last > 0 && (is_digit(words[last - 1]) || contains("+-=.", words.substr(last - 1, 1))))
    --last;
  if (last > 0 && is_letter(words[last - 1])) words += kLatinBoundary;
  if (!words.empty() && is_letter(words.front())) words.insert(0, kLatinBoundary);
  return words;
}

/// Replaces each `kLatinBoundary` with a space if it touches a Chinese character, and removes it
/// otherwise.
std::string resolve_latin_boundaries(std::string text) {
  const auto is_han_at = [&](std::size_t at) {
    return at < text.size() && is_han(checked_character_at(text, at).code);
  };
  for (std::size_t at = text.find(kLatinBoundary); at != kNotFound;
       at = text.find(kLatinBoundary, at)) {
    const bool touches = (at >= 3 && is_han_at(at - 3)) || is_han_at(at + kLatinBoundary.size());
    text.replace(at, kLatinBoundary.size(), touches ? " " : "");
  }
  return text;
}

/// A number as Chinese writes it before a measure word, such as 两 or 十二. From 100 on it is in
/// digits.
std::string chinese_count(std::int64_t number, Language language) {
  if (number < 1 || number > 99) return std::to_string(number);
  if (number == 2) return language == Language::kChinese ? "两" : "兩";
  const auto digit = [](std::int64_t value) {
    return value == 0
               ? std::string()
               : std::string(kChineseDigits.substr(static_cast<std::size_t>(value - 1) * 3, 3));
  };
  return (number >= 20 ? digit(number / 10) : "") + (number >= 10 ? "十" : "") + digit(number % 10);
}

/// The text of a message in the context's language, with its placeholders filled in.
std::string in_words(const Message& message, WordingContext context);

/// The message that names each kind of piece, indexed by side and then by kind.
constexpr std::array kKindWords{
    std::array{&msg::kRedGeneral, &msg::kRedAdvisor, &msg::kRedElephant, &msg::kRedHorse,
               &msg::kRedChariot, &msg::kRedCannon, &msg::kRedSoldier},
    std::array{&msg::kBlackGeneral, &msg::kBlackAdvisor, &msg::kBlackElephant, &msg::kBlackHorse,
               &msg::kBlackChariot, &msg::kBlackCannon, &msg::kBlackSoldier}};
/// The message for each way in which a game ends, indexed by `Reason`.
constexpr std::array kReasonWords{
    &msg::kByCheckmate,  &msg::kByStalemate,           &msg::kByDeadPosition,
    &msg::kByRepetition, &msg::kByPerpetualCheck,      &msg::kByPerpetualChase,
    &msg::kByMoveLimit,  &msg::kByPerpetualMateThreat, &msg::kByPerpetualAttack};
/// The message that puts each result into words, indexed by `Result`.
constexpr std::array kResultWords{&msg::kUndecided, &msg::kRedWins, &msg::kBlackWins, &msg::kDrawn};

/// A visitor that turns one argument into text, in the style that its placeholder asks for.
class ArgumentWords {
 public:
  ArgumentWords(std::string_view style, WordingContext context)
      : style_(style), context_(context) {}

  std::string operator()(Number number) const {
    if (style_ == "numeral") return numeral(number.value());
    if (style_ == "words" && is_chinese(context_.language))
      return chinese_count(number.value(), context_.language);
    return style_ == "commas" ? with_commas(static_cast<std::uint64_t>(number.value()))
                              : std::to_string(number.value());
  }
  std::string operator()(const std::string& text) const { return text; }
  std::string operator()(Side side) const {
    return (*this)(side == Side::kRed ? msg::kRed() : msg::kBlack());
  }
  std::string operator()(Kind kind) const {
    if (kind < Kind::kGeneral) return "piece";
    if (context_.tandem != nullptr)
      return for_side(context_.side.value_or(Side::kRed))((*context_.tandem)(kind));
    const auto& words = kKindWords.at(static_cast<std::size_t>(context_.side.value_or(Side::kRed)));
    return (*this)((*words.at(static_cast<std::size_t>(kind) - 1))())
        .append(style_ == "plural" ? "s" : "");
  }
  std::string operator()(Piece piece) const {
    return style_ == "kind" ? for_side(piece.side())(piece.kind())
                            : (*this)(msg::kPiece(piece.side(), piece.kind()));
  }
  std::string operator()(Point point) const {
    if (!context_.side || (style_ != "own" && style_ != "file")) return coordinates(point);
    const bool red = context_.side == Side::kRed;
    const int file = red ? kFiles - point.file() : point.file() + 1;
    if (style_ == "file") return numeral(file);
    return (*this)(msg::kOwnPoint(file, red ? point.rank() + 1 : kRanks - point.rank()));
  }
  std::string operator()(Move move) const { return coordinates(move.from) + coordinates(move.to); }
  std::string operator()(const PlacedPiece& placed) const {
    const auto [piece, point, side_is_understood, ahead, behind] = placed;
    if (!piece) return (*this)(msg::kUnknownPiece());
    if (style_ == "kind" || style_ == "owned") return (*this)(piece);
    ArgumentWords words = for_side(piece.side());
    // English needs no "front" or "rear", because it tells pieces on one file apart by their
    // points.
    if (ahead + behind > 0 && context_.language != Language::kEnglish) {
      words.context_.tandem = ahead == 0 ? &msg::kFrontPiece : &msg::kRearPiece;
      if (ahead > 0 && behind > 0) words.context_.tandem = &msg::kMiddlePiece;
    }
    return words(side_is_understood && style_ != "full"
                     ? msg::kPlacedOwnPiece(piece.kind(), point)
                     : msg::kPlacedPiece(piece.side(), piece.kind(), point));
  }
  std::string operator()(const SpelledMove& move) const { return move.text; }
  std::string operator()(Result result) const {
    return style_ == "words" ? (*this)((*kResultWords.at(static_cast<std::size_t>(result)))())
                             : std::string(name(result));
  }
  std::string operator()(Reason reason) const {
    return (*this)((*kReasonWords.at(static_cast<std::size_t>(reason)))());
  }
  std::string operator()(Notation notation) const { return std::string(name(notation)); }
  std::string operator()(const Message& inner) const { return in_words(inner, context_); }

  /// A list's style says how to join the items. A style for the items themselves may follow after a
  /// comma, as in {points:and,own}.
  std::string operator()(const std::vector<Argument>& items) const {
    const std::size_t comma = std::min(style_.find(','), style_.size());
    const std::string_view join_style = style_.substr(0, comma);
    const ArgumentWords item_words(style_.substr(std::min(comma + 1, style_.size())), context_);
    std::string text;
    for (const Argument& item : items) {
      const std::string next = std::visit(item_words, item.value);
      text = &item == items.data() ? next : joined(text, next, join_style, &item == &items.back());
    }
    return text;
  }

 private:
  /// A visitor without a style that uses this side's names for pieces and numbers for files.
  [[nodiscard]] ArgumentWords for_side(Side side) const {
    return {"", {context_.language, context_.ranks_from_one, side}};
  }

  /// A point as text such as "h2", with its rank counted as the context says.
  [[nodiscard]] std::string coordinates(Point point) const {
    return static_cast<char>('a' + point.file()) +
           std::to_string(point.rank() + (context_.ranks_from_one ? 1 : 0));
  }

  /// The number as text. In Chinese, Red's 1 to 9 are written 一 to 九, and any other number is in
  /// digits.
  [[nodiscard]] std::string numeral(std::int64_t number) const {
    if (!is_chinese(context_.language) || context_.side != Side::kRed || number < 1 ||
        number > kFiles)
      return std::to_string(number);
    return std::string(kChineseDigits.substr(static_cast<std::size_t>(number - 1) * 3, 3));
  }

  /// Appends `next` to the text of a list's earlier items, with the separator that `join_style`
  /// asks for. `last` says that `next` ends the list.
  [[nodiscard]] std::string joined(const std::string& items, const std::string& next,
                                   std::string_view join_style, bool last) const {
    if (join_style == "spaces") return items + ' ' + next;
    if (join_style == "semicolons") return (*this)(msg::kListSentence(items, next));
    if (join_style == "commas") return (*this)(msg::kListClause(items, next));
    if (!last) return (*this)(msg::kListItem(items, next));
    return (*this)(join_style == "or" ? msg::kListOr(items, next) : msg::kListAnd(items, next));
  }

  std::string_view style_;
  WordingContext context_;
};

/// An argument with its context, in a type that fmt can format.
struct FormatArgument {
  const Argument* argument;
  WordingContext context;
};

}  // namespace
}  // namespace xiangqi

template <>
struct fmt::formatter<xiangqi::FormatArgument> {
  std::string_view style;

  auto parse(format_parse_context& fmt_context) {
    const auto* const end = std::find(fmt_context.begin(), fmt_context.end(), '}');
    style = std::string_view(fmt_context.begin(), end);
    return end;
  }
  auto format(xiangqi::FormatArgument shown, format_context& fmt_context) const {
    std::string words =
        std::visit(xiangqi::ArgumentWords(style, shown.context), shown.argument->value);
    if (xiangqi::is_chinese(shown.context.language))
      words = xiangqi::mark_latin_boundaries(std::move(words));
    return std::copy(words.begin(), words.end(), fmt_context.out());
  }
};

namespace xiangqi {
namespace {

std::string in_words(const Message& message, WordingContext context) {
  const detail::Wording* const wording = MessageAccess::wording(message);
  if (wording == nullptr) return {};
  const detail::Arguments& arguments = MessageAccess::arguments(message);
  context.ranks_from_one = context.ranks_from_one || arguments.ranks_from_one;
  std::string_view english = wording->english;
  fmt::dynamic_format_arg_store<fmt::format_context> shown;
  for (std::size_t i = 0; i < wording->name_count; ++i) {
    const auto& value = arguments.values[i].value;
    if (const Side* const side = std::get_if<Side>(&value)) context.side = *side;
    if (const auto* const placed = std::get_if<PlacedPiece>(&value); placed != nullptr && i == 0)
      context.side = placed->piece.side();
    const std::string placeholder(wording->names[i]);
    // fmt's store copies the name, so `placeholder` need not outlive the loop.
    shown.push_back(fmt::arg(placeholder.c_str(), FormatArgument{&arguments.values[i], context}));
    if (!wording->english_for_one.empty() && placeholder == "count" && std::get<Number>(value) == 1)
      english = wording->english_for_one;
  }
  const std::string_view translation =
      translation_of(wording->id, wording->english, context.language);
  std::string text = fmt::vformat(translation.empty() ? english : translation, shown);
  return is_chinese(context.language) ? resolve_latin_boundaries(std::move(text)) : text;
}

}  // namespace

std::string Message::text(Language language) const { return in_words(*this, {language}); }

}  // namespace xiangqi
// NOLINTEND(misc-no-recursion)
