#include "xiangqi/openings.hpp"

#include <stdexcept>
#include <utility>

#include "api/vetted_game.hpp"
#include "openings/tagging.hpp"

namespace xiangqi {

struct OpeningTable::Parts {
  explicit Parts(EccoTable given) : table(std::move(given)) {}

  static void check(Language language) {
    if (language > Language::kVietnamese) throw std::invalid_argument("there is no such language");
  }

  [[nodiscard]] std::optional<Opening> named(std::optional<Ecco> code, Language language) const {
    check(language);
    if (!code) return std::nullopt;
    return Opening{std::string(name(*code)), std::string(table.opening_name(*code, language)),
                   std::string(table.variation_name(*code, language))};
  }

  EccoTable table;
};

OpeningTable::OpeningTable() : parts_(std::make_shared<const Parts>(EccoTable::built_in())) {}
OpeningTable::OpeningTable(std::string_view bytes)
    : parts_(std::make_shared<const Parts>(EccoTable(bytes))) {}

std::string_view OpeningTable::built_in_text() { return EccoTable::built_in_text(); }

std::optional<Opening> OpeningTable::classify(const Game& game, Language language) const {
  return parts_->named(parts_->table.classify(VettedGame(game).get()), language);
}

std::optional<Opening> OpeningTable::classify(const std::vector<Move>& moves,
                                              Language language) const {
  Position position;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (!position.try_play(moves[i]))
      throw std::invalid_argument("the move at ply " + std::to_string(i + 1) + " is illegal");
  }
  return parts_->named(parts_->table.classify(moves), language);
}

Game OpeningTable::tagged(const Game& game, Language language, OwnTags own) const {
  Parts::check(language);
  if (own > OwnTags::kReplace) throw std::invalid_argument("there is no such choice of OwnTags");
  Game result = VettedGame(game).get();
  const EccoTable& table = parts_->table;
  set_opening_tags(result, table, judge_opening(table, result), language, own == OwnTags::kReplace);
  return result;
}

}  // namespace xiangqi
