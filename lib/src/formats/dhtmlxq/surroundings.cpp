#include "formats/dhtmlxq/surroundings.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "formats/common/unread.hpp"
#include "formats/tokens/tokens.hpp"
#include "formats/unwrap/markup.hpp"
#include "messages/catalogue/readers.hpp"
#include "notation/resolve.hpp"
#include "text/strings.hpp"

namespace xiangqi::dhtmlxq {
namespace {

/// The moves of a game, indexed so that a move written in a page's text can be recognised as one of
/// them. The match is approximate, as it ignores whose move it is and when.
class KnownMoves {
 public:
  explicit KnownMoves(const Record& record) {
    // Each move still to be looked at, with the board before it.
    std::vector<std::pair<NodeId, Setup>> waiting{{record.nodes[kRoot].next, record.start}};
    while (!waiting.empty()) {
      auto [id, board] = waiting.back();
      waiting.pop_back();
      for (; id != kRoot; id = record.nodes[id].next) {
        const Node& node = record.nodes[id];
        if (node.alternative != kRoot) waiting.emplace_back(node.alternative, board);
        add(board[node.move.from], node.move);
        board[node.move.to] = std::exchange(board[node.move.from], Piece());
      }
    }
  }

  [[nodiscard]] bool has(const MovePattern& move) const {
    if ((move.traits & trait::kRelative) == 0)
      return keys_.contains(key(0, move.to_file, move.to_rank, 0));
    return keys_.contains(key(ix(move.kind), move.tandem == Tandem::kAny ? move.file : kNotGiven,
                              static_cast<int>(move.direction) + 1, move.number));
  }

 private:
  /// Packs a move into a key. Each move is stored by its target point (with kind 0), and by its
  /// piece, file, direction and number.
  static std::size_t key(std::size_t kind, int a, int b, int c) {
    return kind << 24U | ix(a) << 16U | ix(b) << 8U | ix(c);
  }

  void add(Piece piece, Move move) {
    keys_.insert(key(0, move.to.file(), move.to.rank(), 0));
    const Side side = piece.side();
    const int ranks = (move.to.rank() - move.from.rank()) * forward(side);
    const int number =
        move.from.file() == move.to.file() ? distance(ranks, 0) : file_number(side, move.to.file());
    for (const int file : {file_number(side, move.from.file()), int{kNotGiven}})
      keys_.insert(key(ix(piece.kind()), file, std::clamp(ranks, -1, 1) + 1, number));
  }

  std::unordered_set<std::size_t> keys_;
};

/// The first move in the page's text that is not in the game, provided that there are at least two
/// such moves.
std::optional<Span> find_other_moves(const Board& board, const Record& record) {
  std::optional<KnownMoves> known;
  std::optional<Span> first;
  for (const Span gap : board.around) {
    const std::size_t end = end_of(gap);
    for (auto move = find_plain_move(record.text, gap.offset, end); move;
         move = find_plain_move(record.text, end_of(move->span), end)) {
      if (!known) known.emplace(record);
      if (known->has(move->pattern)) continue;
      if (first) return first;
      first = move->span;
    }
  }
  return std::nullopt;
}

/// Finds a long run of digits around the board, which may be its moves in a script that we do not
/// understand.
std::optional<Span> find_digit_list(const Board& board, std::string_view text) {
  constexpr std::size_t kDigitsOfFourMoves = 16;
  for (const Span gap : board.around) {
    std::size_t run = 0;
    for (std::size_t at = gap.offset; at < end_of(gap); ++at) {
      run = is_digit(text[at]) ? run + 1 : 0;
      if (run == kDigitsOfFourMoves) return Span::between(at + 1 - run, at + 1);
    }
  }
  return std::nullopt;
}

/// Skips white space, entities and tags such as <br>, which a page puts between fields.
std::size_t skip_markup(std::string_view text, std::size_t at) {
  for (;;) {
    at = skip_blank(text, at);
    const std::size_t size = at < text.size() ? entity_at(text, at).size : 0;
    const std::size_t end = size != 0 ? at + size : end_of_markup(text, at);
    if (end == 0) return at;
    at = end;
  }
}

}  // namespace

/// Warns of text between the board's fields, and of moves around the board that were not read.
void account_for_page(const Board& board, Record& record) {
  const std::size_t findings = record.findings.size();
  for (const Span gap : board.closed ? board.inside : std::vector<Span>()) {
    const std::string_view text = record.text.substr(0, end_of(gap));
    const std::size_t begin = skip_markup(text, gap.offset);
    // Ignore the quotes, plus signs and \r\n with which a script joins the fields.
    if (text.find_first_not_of(" \t\r\n'\"+;\\rn", begin) != kNotFound)
      report_unread(record, Span::between(begin, text.size()));
    if (record.findings.size() > findings) break;
  }
  if (!board.in_page) {
    for (const Span gap : board.around) account_for_post(record, gap);
    return;
  }
  std::optional<Span> moves = find_other_moves(board, record);
  if (!moves && record.nodes.size() == 1) moves = find_digit_list(board, record.text);
  if (moves) {
    report(record, Severity::kWarning, Code::kIgnoredMoves, msg::kMovesBesideBoard(), *moves);
  }
}

}  // namespace xiangqi::dhtmlxq
