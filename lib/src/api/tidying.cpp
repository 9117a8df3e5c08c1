#include "xiangqi/tidying.hpp"

#include <stdexcept>

#include "collection/edit_plan.hpp"
#include "game/replay_stamp.hpp"
#include "names/script_conversion.hpp"
#include "xiangqi/editor.hpp"

namespace xiangqi {

struct GameTidier::Parts {
  EditPlan plan;
};

GameTidier::GameTidier() : parts_(std::make_unique<Parts>()) {}
GameTidier::GameTidier(const GameTidier& other) : parts_(std::make_unique<Parts>(*other.parts_)) {}
GameTidier::~GameTidier() = default;

GameTidier& GameTidier::operator=(const GameTidier& other) {
  if (this != &other) *parts_ = *other.parts_;
  return *this;
}

GameTidier& GameTidier::no_variations() {
  parts_->plan.no_variations = true;
  return *this;
}

GameTidier& GameTidier::no_comments() {
  parts_->plan.no_comments = true;
  return *this;
}

GameTidier& GameTidier::drop_tag(std::string_view name) {
  parts_->plan.tags.drop(name);
  return *this;
}

GameTidier& GameTidier::set_tag(std::string_view name, std::string_view value) {
  parts_->plan.tags.set(name, value);
  return *this;
}

GameTidier& GameTidier::normalize() {
  parts_->plan.normalizes = true;
  return *this;
}

GameTidier& GameTidier::rename(std::string_view table) {
  parts_->plan.names = NameTable(table);
  return *this;
}

GameTidier& GameTidier::script(ChineseScript script) {
  if (script > ChineseScript::kTraditional) throw std::invalid_argument("there is no such script");
  parts_->plan.script = script;
  return *this;
}

EditCounts GameTidier::edit(Game& game) const {
  ensure_replayed(game);
  return apply_edits(parts_->plan, game);
}

Game GameTidier::apply(const Game& game) const {
  Game edited = game;
  edit(edited);
  if (parts_->plan.tags.covers("Result")) GameEditor(&edited).check();
  return edited;
}

Notation GameTidier::notation_for(Notation notation) const {
  const std::optional<ChineseScript> chosen = parts_->plan.script;
  return chosen ? notation_in_script(notation, *chosen) : notation;
}

std::vector<NameRow> GameTidier::unused_rows(const EditCounts& totals) const {
  const std::optional<NameTable>& table = parts_->plan.names;
  if (!table) return {};
  std::vector<bool> used(table->rows().size());
  for (const std::size_t row : totals.rows_used) used.at(row) = true;
  std::vector<NameRow> unused;
  for (const NameTable::Row& row : table->rows()) {
    if (!used[row.first]) unused.push_back({row.line, row.from});
  }
  return unused;
}

}  // namespace xiangqi
