#include "formats/dhjhtmlxq/dhjhtmlxq.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <utility>

#include "formats/assemble/reader.hpp"
#include "formats/common/unclaimed_text.hpp"
#include "formats/tokens/tokens.hpp"
#include "formats/unwrap/markup.hpp"
#include "game/tags.hpp"
#include "messages/catalogue/damage.hpp"
#include "messages/catalogue/readers.hpp"
#include "rules/letters.hpp"

namespace xiangqi::dhjhtmlxq {
namespace {

constexpr std::string_view kOpening = "[DHJHtmlXQ]";
constexpr std::string_view kClosing = "[/DHJHtmlXQ]";
constexpr std::string_view kFieldPrefix = "DHJHtmlXQ_";
constexpr std::string_view kCommentPrefix = "game_comment_0_";
constexpr int kBoardField = 31;
constexpr int kSideField = 32;
constexpr int kMovesField = 34;
// Fields below 10, and field 33, only configure the site's viewer, and are not kept.
constexpr int kFirstHeaderField = 10;
constexpr int kFirstPlyField = 33;

/// The tag that each numbered field holds. For example, [DHJHtmlXQ_18] is Red.
constexpr auto kTagOfField = std::to_array<std::pair<int, std::string_view>>(
    {{10, "Title"},     {11, "Event"},     {13, "Date"},       {14, "Site"},      {15, "Round"},
     {16, "Table"},     {17, "RedTeam"},   {18, "Red"},        {19, "RedLevel"},  {20, "RedElo"},
     {21, "BlackTeam"}, {22, "Black"},     {23, "BlackLevel"}, {24, "BlackElo"},  {28, "Result"},
     {29, "RedTime"},   {30, "BlackTime"}, {36, "Opening"},    {37, "Variation"}, {40, "Annotator"},
     {41, "Author"},    {42, "Recorder"}});

/// Reads the start position: ninety characters from Black's side, each a FEN letter or * for an
/// empty point.
void read_drawn_points(Record& record, Span span) {
  const std::string_view points = trim(text_of(record, span));
  record.start = {};
  record.start_span = span;
  bool is_whole = points.size() == std::size_t{kFiles} * kRanks;
  for (int i = 0; is_whole && i < kFiles * kRanks; ++i) {
    const char letter = points[ix(i)];
    const Piece piece = is_letter(letter) ? piece_for_letter(letter) : Piece();
    is_whole = piece || letter == '*';
    record.start[{i % kFiles, kRanks - 1 - i / kFiles}] = piece;
  }
  if (!is_whole) abandon(record, Code::kBadFen, msg::kDhjhtmlxqBadStart(), span);
}

/// Reads the moves, four digits each. Returns their nodes indexed by ply, with the root at 0.
std::vector<NodeId> read_move_digits(Record& record, Span span) {
  const std::string_view text = record.text.substr(0, end_of(span));
  std::vector<NodeId> nodes{kRoot};
  for (std::size_t at = skip_white(text, span.offset); at < text.size() && !record.abandoned;
       at = skip_white(text, at + 4)) {
    const std::string_view digits = text.substr(at, 4);
    if (digits.size() < 4 || !parse_number(digits) || digits[0] == '9' || digits[2] == '9') {
      add_move(record, nodes.back(), MovePattern(), Span::between(at, text.size()));
      break;
    }
    const Move move{{digits[0] - '0', digits[1] - '0'}, {digits[2] - '0', digits[3] - '0'}};
    nodes.push_back(add_move(record, nodes.back(), move, Span::between(at, at + 4)));
  }
  return nodes;
}

/// Fills the record from a block's `fields`, keyed by their numbers, and its `comments`, keyed by
/// ply.
void build_game(Record& record, const std::multimap<int, Span>& fields,
                const std::multimap<int, Span>& comments) {
  std::vector<NodeId> nodes{kRoot};
  int previous = -1;
  for (const auto& [number, span] : fields) {
    const std::string_view value = trim(text_of(record, span));
    const auto* const known =
        std::find_if(kTagOfField.begin(), kTagOfField.end(),
                     [wanted = number](const auto& entry) { return entry.first == wanted; });
    if (std::exchange(previous, number) == number) {
      report(record, Severity::kError, Code::kBadSyntax,
             msg::kDhtmlxqFieldTwice(std::to_string(number)), span);
    } else if (number == kBoardField) {
      read_drawn_points(record, span);
    } else if (number == kSideField) {
      record.start.side_to_move = value == "1" ? Side::kBlack : Side::kRed;
    } else if (number == kMovesField) {
      nodes = read_move_digits(record, span);
    } else if (known != kTagOfField.end()) {
      add_field(record, known->second, value);
      if (known->second == "Result") record.result_span = span;
    } else if ((number >= kFirstHeaderField && number != kFirstPlyField) ||
               find_record_evidence(record.text, span.offset, end_of(span))) {
      add_field(record, "DHJHtmlXQ_" + std::to_string(number), value);
    }
  }
  for (const auto& [ply, span] : comments)
    add_comment(record, nodes[std::min(ix(ply), nodes.size() - 1)],
                replaced(text_of(record, span), "||", "\n"));
  take_side_from_first_move(record);
}

}  // namespace

bool begins(std::string_view text, std::size_t offset) {
  // Prose may mention [DHJHtmlXQ]. A real game has a field soon after it, unless the text is cut
  // off there.
  constexpr std::size_t kLookAhead = 128;
  const std::string_view head = text.substr(offset, kLookAhead);
  return head.starts_with(kOpening) &&
         (contains(head, kFieldPrefix) || head.size() < kOpening.size() + kFieldPrefix.size() + 4);
}

TextPart read(TextScan& scan, Record& record) {
  const std::string_view text = scan.text;
  std::multimap<int, Span> fields;
  std::multimap<int, Span> comments;
  std::size_t at = scan.at + kOpening.size();
  for (;;) {
    at = skip_blank(text, at);
    if (const std::size_t end = end_of_markup(text, at)) {  // A page puts <br> between the fields.
      at = end;
      continue;
    }
    constexpr std::size_t kLongestMark = 32;
    const std::string_view head = text.substr(at, kLongestMark);
    const std::string_view name = head.starts_with('[') ? head.substr(1, head.find(']') - 1) : "";
    const bool is_comment = name.starts_with(kCommentPrefix);
    const std::optional<int> number = is_comment || name.starts_with(kFieldPrefix)
                                          ? parse_number(name.substr(name.rfind('_') + 1))
                                          : std::nullopt;
    const std::size_t value = at + name.size() + 2;
    const std::size_t close = number && value <= text.size()
                                  ? text.find(is_comment ? "[/comment" : "[/DHJHtmlXQ_", value)
                                  : kNotFound;
    const std::size_t end = text.find(']', close);
    if (end == kNotFound || contains(text.substr(value, close - value), "[DHJHtmlXQ")) break;
    if (!trim(text.substr(value, close - value)).empty())
      (is_comment ? comments : fields).emplace(number.value_or(0), Span::between(value, close));
    at = end + 1;
  }
  build_game(record, fields, comments);
  if (text.substr(at).starts_with(kClosing))
    return loose_text::finish_with_footer(scan, record, at + kClosing.size());
  report_damage(record, at, msg::kDhjhtmlxqUnclosed());
  // Skip the rest of the damaged block, so that it is not read as another game.
  scan.at = at;
  while (scan.at < text.size() && !record_begins(scan, scan.at) && !tag_starts_at(text, scan.at) &&
         !text.substr(0, scan.at).ends_with(kClosing))
    ++scan.at;
  return {true, scan.at};
}

}  // namespace xiangqi::dhjhtmlxq
