#include "xiangqi/openings.hpp"

#include <stdexcept>

#include "api/internals.hpp"
#include "game/replay_stamp.hpp"
#include "openings/tagging.hpp"
#include "text/json_line.hpp"

namespace xiangqi {
namespace {

std::optional<Opening> opening_of_code(const EccoTable& table, std::optional<Ecco> code,
                                       Language language) {
  check_language(language);
  if (!code) return std::nullopt;
  return Opening{std::string(name(*code)), std::string(table.opening_name(*code, language)),
                 std::string(table.variation_name(*code, language))};
}

}  // namespace

OpeningTable::OpeningTable() : parts_(new detail::OpeningTableParts{EccoTable::built_in()}) {}
OpeningTable::OpeningTable(std::string_view bytes)
    : parts_(new detail::OpeningTableParts{EccoTable(bytes)}) {}

std::string_view OpeningTable::built_in_text() { return EccoTable::built_in_text(); }

std::optional<Opening> OpeningTable::classify(const Game& game, Language language) const {
  return opening_of_code(parts_->table, parts_->table.classify(*ReplayedGame(game)), language);
}

std::optional<Opening> OpeningTable::classify(const std::vector<Move>& moves,
                                              Language language) const {
  Position position;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (!position.try_play(moves[i]))
      throw std::invalid_argument("the move at ply " + std::to_string(i + 1) + " is illegal");
  }
  return opening_of_code(parts_->table, parts_->table.classify(moves), language);
}

OpeningFinding OpeningTable::judge(const Game& game) const {
  const OpeningVerdict verdict = judge_opening(parts_->table, *ReplayedGame(game));
  return {verdict.code ? name(*verdict.code) : "", verdict.disagrees};
}

void OpeningTable::set_tags(Game& game, OpeningFinding finding, Language language,
                            OwnTags own) const {
  check_language(language);
  if (own > OwnTags::kReplace) throw std::invalid_argument("there is no such choice of OwnTags");
  set_opening_tags(game, parts_->table, {parse_ecco(finding.code), finding.tags_disagree}, language,
                   own == OwnTags::kReplace);
}

Game OpeningTable::tagged(const Game& game, Language language, OwnTags own) const {
  Game result = game;
  ensure_replayed(result);
  set_tags(result, judge(result), language, own);
  return result;
}

std::string OpeningTable::finding_json(const Game& game, OpeningFinding finding,
                                       Language language) const {
  const OpeningTags own = opening_tags(game);
  const Opening found =
      opening_of_code(parts_->table, parse_ecco(finding.code), language).value_or(Opening());
  return json_line({{"file", game.file},
                    {"game", game.number},
                    {"tagged_ecco", or_null(own.ecco)},
                    {"tagged_opening", or_null(own.opening)},
                    {"tagged_variation", or_null(own.variation)},
                    {"ecco", or_null(found.code)},
                    {"opening", or_null(found.name)},
                    {"variation", or_null(found.variation)}});
}

}  // namespace xiangqi
