#include "api/game_supply.hpp"

#include <stdexcept>

#include "messages/catalogue/files.hpp"

namespace xiangqi {
namespace {

struct GameCopy : Product {
  [[nodiscard]] std::size_t bytes() const override { return memory_of(game); }
  Game game;
};

void translate(Game& game, Language language) {
  for (Diagnostic& diagnostic : game.diagnostics)
    diagnostic.message = diagnostic.data.text(language);
  for (Ruling& ruling : game.rulings) ruling.why = ruling.data.text(language);
  if (game.ending) game.ending->why = game.ending->data.text(language);
}

}  // namespace

std::size_t memory_of(const Game& game) {
  std::size_t bytes = sizeof(Game) + game.nodes.size() * sizeof(Node) +
                      game.diagnostics.size() * sizeof(Diagnostic) +
                      game.rulings.size() * sizeof(Ruling) +
                      game.repairs.size() * sizeof(AppliedRepair);
  for (const Tag& entry : game.tags) bytes += sizeof(Tag) + entry.value.size();
  for (const Notes& notes : game.notes) bytes += sizeof(Notes) + notes.comment.size();
  for (const auto& entry : game.bad_moves) bytes += 2 * sizeof(entry) + entry.second.size();
  return bytes;
}

std::optional<Game> GameSupply::next() {
  if (!plan_.keep_going()) stop();
  std::optional<Item> item = next_item();
  for (; item && std::holds_alternative<SkippedFile>(*item); item = next_item())
    plan_.on_skipped(std::get<SkippedFile>(*item));
  if (!item) return std::nullopt;
  if (const Message* const why = std::get_if<Message>(&*item))
    throw std::runtime_error(why->text(plan_.language));
  return std::get<Game>(std::move(*item));
}

void GameSupply::hand_over(const GameHandler& handler) {
  while (const std::optional<Game> game = next()) handler(*game);
}

std::unique_ptr<Product> GameSupply::make_product() const { return std::make_unique<GameCopy>(); }

void GameSupply::prepare(const CheckedRecord& checked, Product& product) const {
  Game& game = static_cast<GameCopy&>(product).game;
  copy_game(checked.record, game);
  game.file = checked.file.name;
  if (plan_.language != Language::kEnglish) translate(game, plan_.language);
}

bool GameSupply::take(const SourceFile& /*file*/, std::uint64_t number, Product& product) {
  Game& game = static_cast<GameCopy&>(product).game;
  game.number = number;
  return offer_game(game);
}

void GameSupply::take_unreadable(const SourceFile& file, const Message& why) {
  offer_failure(msg::kCannotRead(file.name, why));
}

void GameSupply::take_skipped(const SourceFile& file) {
  if (plan_.on_skipped) offer_skipped({file.name, file.why_unread});
}

SerialSupply::SerialSupply(const ReadPlan& read_plan, const FeederMaker& make_feeder)
    : GameSupply(read_plan),
      feeder_(make_feeder(stopped_)),
      pipeline_(*feeder_, plan().settings, plan().check, *this, stopped_) {}

bool SerialSupply::advance() {
  try {
    return pipeline_.advance();
  } catch (...) {
    stop();
    throw;
  }
}

std::optional<GameSupply::Item> SerialSupply::next_item() {
  while (waiting_.empty() && advance()) {
    if (waiting_.empty()) plan().while_waiting();
  }
  if (stopped_ || waiting_.empty()) return std::nullopt;
  std::optional<Item> item = std::move(waiting_.front());
  waiting_.pop_front();
  return item;
}

void SerialSupply::hand_over(const GameHandler& handler) {
  handler_ = &handler;
  if (!plan().keep_going()) return;
  while (advance()) plan().while_waiting();
}

bool SerialSupply::offer_game(Game& game) {
  if (handler_ == nullptr) {
    waiting_.emplace_back(std::move(game));
    return true;
  }
  (*handler_)(game);
  return plan().keep_going();
}

void SerialSupply::offer_skipped(SkippedFile skipped) {
  if (handler_ != nullptr) return plan().on_skipped(skipped);
  waiting_.emplace_back(std::move(skipped));
}

void SerialSupply::offer_failure(Message why) {
  if (handler_ != nullptr) throw std::runtime_error(why.text(plan().language));
  waiting_.emplace_back(std::move(why));
}

}  // namespace xiangqi
