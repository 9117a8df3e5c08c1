#include "xiangqi/tidying.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <utility>

#include "collection/edit_plan.hpp"
#include "game/edit.hpp"
#include "game/replay_stamp.hpp"
#include "game/tags.hpp"
#include "messages/catalogue/options.hpp"
#include "messages/failure.hpp"
#include "names/script_conversion.hpp"
#include "render/page/shown_game.hpp"
#include "xiangqi/editor.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi {

namespace {

/// Removes every move beyond this ply, in all lines.
void cut_end(GameEditor& editor, int last_ply) {
  const Game& game = editor.draft();
  for (std::vector<std::pair<NodeId, int>> waiting{{kRoot, 0}}; !waiting.empty();) {
    const auto [node, ply] = waiting.back();
    waiting.pop_back();
    for (const NodeId reply : replies(game, node)) {
      if (ply == last_ply) {
        editor.remove(reply);
      } else {
        waiting.emplace_back(reply, ply + 1);
      }
    }
  }
}

/// Makes the position after this ply of the main line the start. The comment on that ply joins the
/// opening comment.
void cut_start(Game& game, int first_ply) {
  GameEditor editor(&game);
  NodeId node = kRoot;
  for (int ply = 0; ply < first_ply; ++ply) {
    if (node != kRoot) editor.set_notes(node, {});
    node = game.nodes[node].next;
    while (game.nodes[node].alternative != kRoot) editor.remove(game.nodes[node].alternative);
  }
  const Position start = editor.position_at(node);
  add_comment(game, kRoot, std::string(notes_of(game, node).comment));
  editor.set_notes(node, {});
  game.nodes[kRoot].next = std::exchange(game.nodes[node].next, kRoot);
  game.start = start.setup();
  game.plies -= first_ply;
  std::erase_if(game.tags, [](const Tag& entry) { return entry.name == "FEN"; });
  game.tags.push_back({"FEN", format_fen(start)});
  stamp_as_replayed(game);
}

/// Cuts the game as `GameTidier::from_ply` and `to_ply` say.
void cut_to_plies(Game& game, int from, std::optional<int> to) {
  if (!game.final_position || game.abandoned) return;
  const auto from_start = [&](int ply) { return ply < 0 ? std::max(game.plies + ply, 0) : ply; };
  const int first = std::min({from_start(from), from_start(to.value_or(game.plies)), game.plies});
  if (to) {
    GameEditor editor(&game);
    cut_end(editor, from_start(*to));
    editor.check();
  }
  if (first == 0) return;
  cut_start(game, first);
  GameEditor(&game).check();
}

}  // namespace

void add_source_tag(Game& game) {
  if (tag(game, "Source").empty()) set_tag(game, "Source", game.file);
}

void add_title_from_file(Game& game) {
  const std::string_view file_name = shown_file_name(game.file);
  const std::string_view stem =
      trim(file_name.substr(0, file_name.size() - extension_of(file_name).size()));
  if (is_unknown(tag(game, "Title")) && !is_unknown(stem))
    set_tag(game, "Title", normalised_text(stem));
}

struct GameTidier::Parts {
  int from_ply = 0;
  std::optional<int> to_ply;
  EditPlan plan;
};

GameTidier::GameTidier() : parts_(std::make_unique<Parts>()) {}
GameTidier::GameTidier(const GameTidier& other) : parts_(std::make_unique<Parts>(*other.parts_)) {}
GameTidier::~GameTidier() = default;

GameTidier& GameTidier::operator=(const GameTidier& other) {
  if (this != &other) *parts_ = *other.parts_;
  return *this;
}

GameTidier& GameTidier::from_ply(int ply) {
  parts_->from_ply = ply;
  return *this;
}

GameTidier& GameTidier::to_ply(int ply) {
  parts_->to_ply = ply;
  return *this;
}

GameTidier& GameTidier::replace(std::string_view old_text, std::string_view new_text) {
  if (old_text.empty()) throw WrongArgument(msg::kNothingToReplace());
  parts_->plan.replacements.emplace_back(normalised_text(to_valid_utf8(old_text)),
                                         normalised_text(to_valid_utf8(new_text)));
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
  cut_to_plies(game, parts_->from_ply, parts_->to_ply);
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
