#include "messages/page_wording.hpp"

#include <array>
#include <memory>
#include <utility>

#include "messages/arguments.hpp"
#include "messages/catalogue/games.hpp"
#include "messages/catalogue/openings.hpp"
#include "messages/catalogue/pages.hpp"
#include "messages/catalogue/readers.hpp"
#include "messages/catalogue/repairs.hpp"
#include "messages/catalogue/writing.hpp"

// NOLINTBEGIN(misc-no-recursion): messages nest only as deep as the catalogue's entries do.
namespace xiangqi {
namespace {

/// Pairs a message that names a command-line flag with the message that a page shows instead.
struct Replacement {
  /// The template ensures that both messages take the same arguments.
  template <class... Values>
  constexpr Replacement(const Sentence<Values...>& flagged, const Sentence<Values...>& plain)
      : id(flagged.id()), wording(&plain.wording()) {}
  std::string_view id;
  const detail::Wording* wording;
};

/// Every message that names a command-line flag, with its replacement for web pages.
constexpr std::array kWithoutFlags{
    Replacement(msg::kBytesNotInEncoding, msg::kPageBytesNotInEncoding),
    Replacement(msg::kEncodingUncertain, msg::kPageEncodingUncertain),
    Replacement(msg::kReadWithRanksFromZero, msg::kPageReadWithRanksFromZero),
    Replacement(msg::kReadWithRanksFromOne, msg::kPageReadWithRanksFromOne),
    Replacement(msg::kReadAsWxf, msg::kPageReadAsWxf),
    Replacement(msg::kReadAsVietnamese, msg::kPageReadAsVietnamese),
    Replacement(msg::kGameInOtherFormat, msg::kPageGameInOtherFormat),
    Replacement(msg::kOtherFormatBegins, msg::kPageOtherFormatBegins),
    Replacement(msg::kEccoAsInput, msg::kPageEccoAsInput),
    Replacement(msg::kRepairUnsure, msg::kPageRepairUnsure),
    Replacement(msg::kUnwritableLines, msg::kPageUnwritableLines),
};

/// Rewrites the moves among the arguments in the page's notation, also inside nested messages and
/// lists.
void reword_arguments(std::vector<detail::Argument>& arguments, const PageWording& wording) {
  for (auto& [value] : arguments) {
    SpelledMove* move = std::get_if<SpelledMove>(&value);
    if (move == nullptr) move = std::get_if<QuotedMove>(&value);
    if (move != nullptr && move->before) move->text = wording.spell(*move->before, move->move);
    if (auto* const inner = std::get_if<Message>(&value))
      *inner = reworded_for_page(*inner, wording);
    if (auto* const items = std::get_if<std::vector<detail::Argument>>(&value))
      reword_arguments(*items, wording);
  }
}

}  // namespace

Message reworded_for_page(const Message& message, const PageWording& wording) {
  if (message.empty()) return message;
  const detail::Wording* words = detail::MessageAccess::wording(message);
  for (const Replacement& replacement : kWithoutFlags) {
    if (replacement.id == message.id()) words = replacement.wording;
  }
  auto arguments = std::make_shared<detail::Arguments>(detail::MessageAccess::arguments(message));
  arguments->ranks_from_one = wording.ranks_from_one;
  reword_arguments(arguments->values, wording);
  return detail::MessageAccess::make(words, std::move(arguments));
}

}  // namespace xiangqi
// NOLINTEND(misc-no-recursion)
