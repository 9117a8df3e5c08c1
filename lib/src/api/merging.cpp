#include "xiangqi/merging.hpp"

#include <deque>
#include <utility>

#include "api/vetted_game.hpp"
#include "collection/copy_groups.hpp"
#include "collection/game_union.hpp"

namespace xiangqi {

struct GameMerger::Copies {
  bool match_mirror = false;
  Language language = Language::kEnglish;
  std::deque<Game> games;
  CopyGroups groups;
};

GameMerger::GameMerger(bool match_mirror, Language language) : copies_(std::make_unique<Copies>()) {
  copies_->match_mirror = match_mirror;
  copies_->language = language;
}

GameMerger::~GameMerger() = default;

bool GameMerger::add(const Game& game) {
  VettedGame vetted(game);
  if (vetted.fault_scope() > FaultScope::kVariations) return false;
  vetted.cut(copies_->language);
  copies_->games.push_back(vetted.get());
  copies_->groups.add(copy_key(vetted.get(), copies_->match_mirror));
  return true;
}

MergedGames GameMerger::finish() {
  std::deque<Game> games = std::exchange(copies_->games, {});
  CopyGroups groups = std::exchange(copies_->groups, {});
  groups.settle([&](CopyId copy) { return games[copy]; });
  MergedGames merged;
  for (CopyId first = 0; first < groups.size(); ++first) {
    if (!groups.is_first(first)) continue;
    MergedGame& whole = merged.games.emplace_back();
    GameUnion all;
    groups.for_each_copy(first, [&](CopyId copy, bool reflect) {
      all.add(std::move(games[copy]), reflect);
      whole.copies.push_back(copy);
    });
    UnitedGame united = all.finish();
    whole.game = std::move(united.game);
    for (const auto& [name, values] : united.rivals) {
      for (const std::string& value : values) whole.rivals.push_back({name, value});
    }
  }
  for (const ApartCopies& pair : groups.apart())
    merged.apart.push_back({pair.first, pair.second, pair.reason});
  return merged;
}

}  // namespace xiangqi
