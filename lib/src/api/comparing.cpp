#include "xiangqi/comparing.hpp"

#include <algorithm>
#include <deque>
#include <stdexcept>
#include <utility>

#include "collection/containment.hpp"
#include "collection/copy_groups.hpp"
#include "collection/packed_game.hpp"
#include "collection/words.hpp"
#include "game/replay_stamp.hpp"
#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/differences.hpp"
#include "messages/catalogue/moves.hpp"
#include "names/players.hpp"
#include "search/duplicates.hpp"
#include "text/display.hpp"
#include "text/json_line.hpp"
#include "text/strings.hpp"
#include "xiangqi/editor.hpp"

namespace xiangqi {
namespace {

/// The hashes under which a game's copies are looked for, from the narrowest to the widest. A hash
/// is 0 where it does not apply.
std::array<std::uint64_t, 4> lookup_keys(const Game& game) {
  std::string line = main_line_bytes(game, false);
  std::string names;
  for (const std::string_view tag_name : {"Red", "Black", "Event", "Date", "Round", "Title"}) {
    const std::string_view value = tag(game, tag_name);
    names.append(is_unknown(value) ? "" : value) += '\0';
  }
  const std::uint64_t of_names = hash_of(names).low;
  const bool is_identified = names.size() > 6 || !has_opening_pieces(game);
  const std::string_view start = std::string_view(line).substr(0, kStartBytes);
  const std::string_view first_plies =
      std::string_view(line).substr(0, kStartBytes + 2 * kMinTruncatedPlies);
  return {hash_of(line, of_names).low, hash_of(line, 1).low,
          is_identified ? hash_of(start, ~of_names).low : 0,
          std::cmp_less(game.plies, kMinTruncatedPlies) ? 0 : hash_of(first_plies, 2).low};
}

/// On how many sides the two games name different players.
int count_other_players(const Game& record, const Game& copy) {
  int count = 0;
  for (const std::string side : {"Red", "Black"}) {
    const Tag wanted{side, std::string(tag(record, side))};
    if (is_unknown(wanted.value) || has_tag_value(copy, wanted)) continue;
    const std::string one = without_accents(player_form(wanted.value));
    const std::string other = without_accents(player_form(tag(copy, side)));
    count += one.ends_with(other) || other.ends_with(one) ? 0 : 1;
  }
  return count;
}

/// Whether nothing says that the copy is another game with the same moves. Only then may it make up
/// for what the closest copy lacks.
bool is_surely_copy(const Game& record, const Game& copy) {
  const auto is_win = [](Result result) {
    return result == Result::kRedWins || result == Result::kBlackWins;
  };
  const auto agrees = [&](const std::string& tag_name) {
    const Tag wanted{tag_name, std::string(tag(record, tag_name))};
    return is_unknown(wanted.value) || is_unknown(tag(copy, tag_name)) ||
           has_tag_value(copy, wanted) ||
           has_tag_value(record, {tag_name, std::string(tag(copy, tag_name))});
  };
  const bool has_other_winner =
      record.result != copy.result && is_win(record.result) && is_win(copy.result);
  return !has_other_winner && count_other_players(record, copy) == 0 && agrees("Date") &&
         agrees("Round");
}

/// Whether the candidate is a copy, given what it lacks. If it lacks the end of the main line, it
/// must stop there, and have no other player.
bool counts_as_copy(const Game& record, const Game& candidate, const std::vector<Lack>& lacks) {
  const auto is_main_line = [](const Lack& lack) {
    return lack.kind == MissingKind::kLine && !lack.variation;
  };
  const int other_players = count_other_players(record, candidate);
  if (std::none_of(lacks.begin(), lacks.end(), is_main_line)) return other_players < 2;
  return other_players == 0 &&
         main_line_bytes(record, false).starts_with(main_line_bytes(candidate, false));
}

/// Puts what a game's copies lack into words.
class LackDescriber {
 public:
  LackDescriber(const Game& game, Notation notation)
      : game_(game), notation_(notation), parents_(parents_of(game)) {}

  [[nodiscard]] Missing describe(Lack lack) const {
    constexpr std::size_t kMaxQuoted = 60;
    const std::vector<NodeId> path = path_to(parents_, lack.node);
    Missing missing{lack.kind, static_cast<int>(path.size()), lack.variation, std::move(lack.tag),
                    std::move(lack.text)};
    if (lack.kind == MissingKind::kLine) missing.text = first_moves(path);
    const std::string quoted = shortened(replaced(missing.text, "\n", " "), kMaxQuoted);
    const int from_red = static_cast<int>(game_.start.side_to_move) + missing.ply - 1;
    const Message turn = msg::kTurn(game_.start.move_number + from_red / 2,
                                    from_red % 2 == 0 ? Side::kRed : Side::kBlack);
    if (lack.kind == MissingKind::kTag) {
      missing.data = msg::kMissingTag(missing.tag, quoted);
    } else if (lack.kind == MissingKind::kGlyph) {
      missing.data = msg::kMissingGlyph(quoted, turn);
    } else if (lack.kind == MissingKind::kComment) {
      missing.data =
          path.empty() ? msg::kMissingOpeningComment(quoted) : msg::kMissingComment(turn, quoted);
    } else {
      missing.data =
          (lack.variation ? msg::kMissingVariation : msg::kMissingMainLine)(turn, missing.text);
    }
    return missing;
  }

 private:
  /// The first few moves of the line that the path's last move begins.
  [[nodiscard]] std::string first_moves(std::vector<NodeId> path) const {
    constexpr int kMaxMoves = 6;
    NodeId id = path.back();
    path.pop_back();
    Position position =
        game_.nodes[id].legal ? play_path(game_, start_position(game_), path) : Position();
    std::string text;
    for (int count = 0; id != kRoot && count < kMaxMoves; id = game_.nodes[id].next, ++count) {
      const Node& node = game_.nodes[id];
      const auto bad = game_.bad_moves.find(id);
      text += count == 0 ? "" : " ";
      text += node.legal                     ? format_move(position, node.move, notation_)
              : bad != game_.bad_moves.end() ? bad->second
                                             : "?";
      if (node.legal) position.play(node.move);
    }
    return id == kRoot ? text : text + " …";
  }

  const Game& game_;
  Notation notation_;
  std::vector<NodeId> parents_;
};

/// A stored game, with where it was read.
struct StoredGame {
  std::string file;
  std::uint64_t number = 0;
  Game game;
};

/// What the closest copy lacks, or all the sure copies together.
struct ClosestCopy {
  std::vector<Lack> lacks;
  std::string file;
  std::uint64_t number = 0;
};

}  // namespace

struct GameIndex::Games {
  /// A key of `lookup_keys`, and where a game with that key is in `store`.
  using Entry = std::pair<std::uint64_t, std::uint64_t>;

  [[nodiscard]] StoredGame load(std::uint64_t place) const {
    std::string bytes;
    store->read(place, bytes);
    PackedValues values(bytes);
    return {std::string(values.text()), values.number(),
            unpack_game(values, PackedParts::kRecordOnly)};
  }

  /// The places of the games that may be copies, under one key after another.
  [[nodiscard]] std::vector<std::uint64_t> places_under(std::uint64_t key) const {
    // This bounds the time where thousands of games share a line. The narrowest key still finds a
    // copy that has the same names.
    constexpr std::size_t kMaxCandidates = 500;
    std::vector<std::uint64_t> places;
    for (auto entry = std::lower_bound(entries.begin(), entries.end(), Entry{key, 0});
         entry != entries.end() && entry->first == key && places.size() < kMaxCandidates; ++entry)
      places.push_back(entry->second);
    return places;
  }

  [[nodiscard]] std::optional<ClosestCopy> find_closest(const Game& record) const {
    std::optional<ClosestCopy> closest;
    std::vector<std::uint64_t> tried;
    std::deque<Game> sure_copies;
    for (const std::uint64_t key : lookup_keys(record)) {
      for (const std::uint64_t place : places_under(key)) {
        if (std::find(tried.begin(), tried.end(), place) != tried.end()) continue;
        tried.push_back(place);
        StoredGame stored = load(place);
        std::vector<Lack> lacks = find_lacks(record, std::array{&std::as_const(stored.game)});
        if (lacks.empty()) return ClosestCopy{{}, std::move(stored.file), stored.number};
        if (!counts_as_copy(record, stored.game, lacks)) continue;
        if (is_surely_copy(record, stored.game)) sure_copies.push_back(std::move(stored.game));
        if (!closest || lacks.size() < closest->lacks.size())
          closest = {std::move(lacks), std::move(stored.file), stored.number};
      }
    }
    if (!closest || sure_copies.size() < 2) return closest;
    std::vector<const Game*> together;
    together.reserve(sure_copies.size());
    for (const Game& copy : sure_copies) together.push_back(&copy);
    closest->lacks = find_lacks(record, together);
    return closest;
  }

  bool match_mirror;
  std::unique_ptr<ByteStore> store;
  KeySet contents{};  // A hash of each stored game, so that an exact repeat is not stored again.
  std::deque<Entry> entries{};
  bool is_sorted = true;
};

std::string_view name(MissingKind kind) {
  constexpr std::array<std::string_view, 5> kKindNames{"game", "line", "comment", "glyph", "tag"};
  return kKindNames.at(static_cast<std::size_t>(kind));
}

GameIndex::GameIndex(bool match_mirror, StoreMaker make_store)
    : games_(new Games{match_mirror, make_store()}) {}
GameIndex::~GameIndex() = default;

void GameIndex::prepare(const Game& game, IndexedGame& indexed) {
  const ReplayedGame replayed(game);
  indexed.bytes.clear();
  pack_game(indexed.bytes, *replayed, PackedParts::kRecordOnly);
  const Hash content = hash_of(indexed.bytes);
  indexed.content_hash = {content.low, content.high};
  indexed.keys = lookup_keys(*replayed);
}

void GameIndex::add_prepared(std::string_view file, std::uint64_t number,
                             const IndexedGame& indexed) {
  if (!games_->contents.insert({indexed.content_hash[0], indexed.content_hash[1]})) return;
  std::string bytes;
  pack_text(bytes, file);
  pack_number(bytes, number);
  const std::uint64_t place = games_->store->add(bytes += indexed.bytes);
  for (const std::uint64_t key : indexed.keys) {
    if (key != 0) games_->entries.emplace_back(key, place);
  }
  games_->is_sorted = false;
}

void GameIndex::add(const Game& game) {
  IndexedGame indexed;
  prepare(game, indexed);
  add_prepared(game.file, game.number, indexed);
}

void GameIndex::finish_adding() {
  if (!std::exchange(games_->is_sorted, true))
    std::sort(games_->entries.begin(), games_->entries.end());
}

Difference GameIndex::compare(const Game& game, std::optional<Notation> notation) const {
  if (!games_->is_sorted) throw std::logic_error("call finish_adding before compare");
  check_notation(notation);
  const ReplayedGame replayed(game);
  std::optional<ClosestCopy> closest = games_->find_closest(*replayed);
  if (games_->match_mirror && !(closest && closest->lacks.empty())) {
    Game reflection = *replayed;
    mirror(reflection);
    std::optional<ClosestCopy> other = games_->find_closest(reflection);
    if (other && (!closest || other->lacks.size() < closest->lacks.size()))
      closest = std::move(other);
  }
  if (!closest) return {{{.data = msg::kMissingGame()}}, "", 0};
  Difference difference{{}, std::move(closest->file), closest->number};
  if (closest->lacks.empty()) return difference;
  const LackDescriber describer(*replayed,
                                notation.value_or(game.notation.value_or(Notation::kChinese)));
  for (Lack& lack : closest->lacks)
    difference.missing.push_back(describer.describe(std::move(lack)));
  return difference;
}

std::string difference_json(const Game& game, const Difference& difference) {
  const ReportJson copy =
      difference.copy_number == 0
          ? ReportJson()
          : ReportJson{{"file", difference.copy_file}, {"game", difference.copy_number}};
  std::string lines;
  for (const Missing& missing : difference.missing) {
    lines += json_line({{"file", game.file},
                        {"game", game.number},
                        {"title", or_null(title_of(game))},
                        {"kind", name(missing.kind)},
                        {"ply", or_null(static_cast<std::uint64_t>(missing.ply))},
                        {"variation", missing.variation},
                        {"tag", or_null(missing.tag)},
                        {"text", or_null(missing.text)},
                        {"copy", copy}});
  }
  return lines;
}

}  // namespace xiangqi
