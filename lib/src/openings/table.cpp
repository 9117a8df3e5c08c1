#include "openings/table.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>
#include <vector>

#include "openings/table_text.hpp"
#include "rules/geometry.hpp"

namespace xiangqi {
namespace {

/// Red's moves and Black's, indexed by `Side`.
using BothSidesMoves = std::array<SideMoves, 2>;
/// The Bloom filters of the moves that a row needs from Red and from Black.
using BothSidesFilters = std::array<TokenFilter, 2>;

/// The tokens of the moves as they were played, and of their mirror image. A row fits a game if it
/// fits either, so a line and its mirror image get the same code from any table.
std::array<BothSidesMoves, 2> tokens_and_mirror_image(std::span<const Move> moves) {
  std::array<BothSidesMoves, 2> images{};
  Setup board = Setup::opening();
  const auto add = [](SideMoves& side, MoveToken token) {
    side.tokens[side.count++] = token;
    side.filter |= filter_bit_of(token);
  };
  for (std::size_t ply = 0; ply < moves.size(); ++ply) {
    const Move move = moves[ply];
    const Piece piece = std::exchange(board[move.from], Piece());
    board[move.to] = piece;
    add(images[0][ply % 2], move_token(piece, move));
    add(images[1][ply % 2], move_token(piece, mirrored(move)));
  }
  return images;
}

/// The first moves of a game's main line, up to a number of plies or to the first bad move.
class OpeningMoves {
 public:
  OpeningMoves(const Game& game, std::size_t plies) {
    NodeId id = game.nodes[kRoot].next;
    for (; id != kRoot && game.nodes[id].legal && count_ < plies; id = game.nodes[id].next)
      moves_[count_++] = game.nodes[id].move;
    broken_off_ = id != kRoot && count_ < plies;
  }
  [[nodiscard]] std::span<const Move> moves() const { return std::span(moves_).first(count_); }
  /// Whether a bad move came before the number of plies was reached.
  [[nodiscard]] bool is_broken_off() const { return broken_off_; }

 private:
  std::array<Move, 2 * SideMoves::kMax> moves_{};
  std::size_t count_ = 0;
  bool broken_off_ = false;
};

/// A quick test with the Bloom filters. If it fails, the row certainly does not fit the line.
bool may_fit(const BothSidesFilters& row, const BothSidesMoves& line) {
  return ((row[0] & ~line[0].filter) | (row[1] & ~line[1].filter)) == 0;
}

/// Whether the row fits the line or its mirror image, or could still fit if the line went on to a
/// length of `plies`.
bool fits_within(std::size_t plies, const EccoRow& row,
                 const std::array<BothSidesMoves, 2>& images) {
  return std::any_of(images.begin(), images.end(), [&](const BothSidesMoves& line) {
    const auto side_fits = [&](std::size_t side) {
      const std::optional<std::size_t> missing = row.sides[side].moves_missing(line[side]);
      return missing && line[side].count + *missing <= (plies + 1 - side) / 2;
    };
    return side_fits(0) && side_fits(1);
  });
}

}  // namespace

bool starts_as_usual(const Game& game) {
  return game.start.side_to_move == Side::kRed && game.start.pieces == Setup::opening().pieces;
}

/// The parsed table, with the indexes that make lookups fast.
struct EccoTable::IndexedContent : EccoContent {
  explicit IndexedContent(std::string_view bytes) : EccoContent(read_ecco_text(bytes)) {
    for (const EccoRow& row : rows) {
      filters.push_back({row.sides[0].filter(), row.sides[1].filter()});
      for (const EccoName& named : names[row.code.index]) {
        if (!named.opening.empty())
          by_opening.emplace(named.opening, NamedRow{&row, named.variation});
      }
    }
  }

  /// A row of the table, with the name of its variation in one language.
  struct NamedRow {
    const EccoRow* row;
    std::string_view variation;
  };
  // The filters of each row, stored together so that they can be scanned quickly.
  std::vector<BothSidesFilters> filters;
  /// The rows for each name of an opening, in every language.
  std::multimap<std::string_view, NamedRow> by_opening;
};

EccoTable::EccoTable(std::string_view bytes)
    : content_(std::make_shared<const IndexedContent>(bytes)) {}

const EccoTable& EccoTable::built_in() {
  static const EccoTable table(kEccoText);
  return table;
}

std::string_view EccoTable::built_in_text() { return kEccoText; }

std::size_t EccoTable::plies() const { return content_->plies; }

std::optional<Ecco> EccoTable::classify(std::span<const Move> moves) const {
  return find(moves.first(std::min(moves.size(), content_->plies)), false);
}

std::optional<Ecco> EccoTable::classify(const Game& game) const {
  if (!starts_as_usual(game)) return std::nullopt;
  const OpeningMoves first(game, content_->plies);
  return find(first.moves(), first.is_broken_off());
}

std::optional<Ecco> EccoTable::find(std::span<const Move> moves, bool broken_off) const {
  if (moves.empty()) return std::nullopt;
  const std::array<BothSidesMoves, 2> images = tokens_and_mirror_image(moves);
  const std::vector<EccoRow>& rows = content_->rows;
  // The last row that fits wins.
  std::size_t end = rows.size();
  for (; end > 0; --end) {
    const BothSidesFilters& filter = content_->filters[end - 1];
    if ((may_fit(filter, images[0]) || may_fit(filter, images[1])) &&
        fits_within(moves.size(), rows[end - 1], images))
      break;
  }
  if (end == 0) return std::nullopt;
  const Ecco code = rows[end - 1].code;
  for (std::size_t later = end; broken_off && later < rows.size(); ++later) {
    if (rows[later].code != code && fits_within(content_->plies, rows[later], images))
      return std::nullopt;
  }
  return code;
}

std::string_view EccoTable::opening_name(Ecco code, Language language) const {
  return content_->names.at(code.index).at(ix(language)).opening;
}

std::string_view EccoTable::variation_name(Ecco code, Language language) const {
  return content_->names.at(code.index).at(ix(language)).variation;
}

std::optional<Language> EccoTable::language_of(Ecco code, std::string_view opening) const {
  // Chinese comes first, as a name may be the same in both scripts.
  for (const Language language : {Language::kChinese, Language::kChineseTraditional,
                                  Language::kEnglish, Language::kVietnamese}) {
    if (opening_name(code, language) == opening) return language;
  }
  return std::nullopt;
}

bool EccoTable::is_misnamed(const Game& game, std::string_view opening,
                            std::string_view variation) const {
  const auto [begin, end] = content_->by_opening.equal_range(opening);
  if (begin == end) return false;
  const OpeningMoves first(game, content_->plies);
  const std::array<BothSidesMoves, 2> images = tokens_and_mirror_image(first.moves());
  const auto has_variation = [&](const auto& entry) { return entry.second.variation == variation; };
  const bool by_variation = !variation.empty() && std::any_of(begin, end, has_variation);
  return std::none_of(begin, end, [&](const auto& entry) {
    return (!by_variation || has_variation(entry)) &&
           fits_within(first.moves().size(), *entry.second.row, images);
  });
}

}  // namespace xiangqi
