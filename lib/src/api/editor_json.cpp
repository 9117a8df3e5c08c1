// What the app's editor shows, as JSON. tools/web/app/editor-protocol.ts declares the same format.
#include <algorithm>
#include <string>
#include <variant>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "game/tags.hpp"
#include "messages/catalogue/moves.hpp"
#include "messages/names.hpp"
#include "render/board.hpp"
#include "render/page/script_data.hpp"
#include "render/page/shown_game.hpp"
#include "xiangqi/edit_session.hpp"

namespace xiangqi {
namespace {

using EditorJson = nlohmann::json;

/// How many moves are listed on each side of the current move.
constexpr std::size_t kMovesInSight = 300;
/// How many alternatives are listed for the current move and the next, and for any other move.
constexpr std::size_t kAlternativesNearby = 100;
constexpr std::size_t kAlternativesElsewhere = 3;

EditorJson notice_json(const Message& message, Notation notation, Language language) {
  if (message.empty()) return nullptr;
  EditorJson points = EditorJson::array();
  for (const Point point : message.points()) points.push_back(format_point(point));
  return {{"text", page_text(message, notation, language)}, {"points", points}};
}

std::string text_of_json(const EditorJson& json) {
  return json.dump(-1, ' ', false, EditorJson::error_handler_t::replace);
}

/// The variations as `MoveAddress.line` in tools/web/viewer/tree.ts has them, such as "5.2-9.1".
std::string variations_text(const MoveAddress& address) {
  std::string text;
  for (const auto& [ply, choice] : address.variations)
    text += fmt::format("{}{}.{}", text.empty() ? "" : "-", ply, choice);
  return text;
}

class EditorView {
 public:
  EditorView(const EditSession& session, Notation notation, Language language)
      : session_(session),
        game_(session.editor().draft()),
        notation_(notation),
        language_(language) {
    for (NodeId id = session.current(); id != kRoot; id = session.editor().parent(id))
      line_.push_back(id);
    std::reverse(line_.begin(), line_.end());
    plies_ = line_.size();
    for (NodeId id = game_.nodes[session.current()].next;
         id != kRoot && line_.size() < plies_ + kMovesInSight; id = game_.nodes[id].next)
      line_.push_back(id);
  }

  EditorJson json() {
    const Notes& notes = notes_of(game_, session_.current());
    json_ = {{"revision", session_.revision()},
             {"canUndo", session_.can_undo()},
             {"canRedo", session_.can_redo()},
             {"size", game_.nodes.size()},
             {"current", session_.current()},
             {"address", {{"ply", plies_}, {"line", variations_text(session_.address())}}},
             {"comment", notes.comment},
             {"commentBefore", notes.comment_before},
             {"nags", notes.nags},
             {"result", name(game_.result)},
             {"start", format_fen(game_.start)},
             {"line", EditorJson::array()},
             {"tags", EditorJson::array()},
             {"branches", EditorJson::array()}};
    for (const Tag& entry : game_.tags) {
      if (!describes_file(entry) && entry.name != "Result")
        json_["tags"].push_back(EditorJson::array({entry.name, entry.value}));
    }
    if (game_.final_position) {
      add_line();
      add_first_fault();
    } else {
      json_["board"] = {{"fen", format_fen(game_.start)}, {"check", false}, {"legal", ""}};
    }
    return std::move(json_);
  }

 private:
  /// Goes along the line, and adds its moves and the boards before and after the current move.
  void add_line() {
    Referee referee(session_.editor().position_at(kRoot), session_.settings());
    bool is_in_variation = false;
    for (std::size_t ply = 0; ply <= line_.size(); ++ply) {
      const bool is_legal_so_far = referee.moves().size() == ply;
      if (ply + 1 == plies_ && is_legal_so_far) json_["boardBefore"] = board_json(referee);
      if (ply == plies_) {
        json_["board"] = board_json(referee);
        json_["isInVariation"] = is_in_variation;
        add_standing(referee);
      }
      if (ply == line_.size()) break;
      const NodeId id = line_[ply];
      const NodeId first = game_.nodes[session_.editor().parent(id)].next;
      is_in_variation = is_in_variation || id != first;
      if (ply + kMovesInSight >= plies_)
        json_["line"].push_back(entry_json(id, first, ply, referee.position(), is_legal_so_far));
      if (game_.nodes[id].legal) static_cast<void>(referee.play(game_.nodes[id].move));
    }
  }

  static EditorJson board_json(const Referee& referee) {
    const Position& position = referee.position();
    EditorJson board{{"fen", format_fen(position)},
                     {"check", position.in_check()},
                     {"legal", legal_moves_text(position)}};
    if (!referee.moves().empty()) board["lastMove"] = name(referee.moves().back());
    return board;
  }

  /// Adds what is to be said at the current move: the ruling and the branches, or else the fault.
  void add_standing(const Referee& referee) {
    const std::size_t legal = referee.moves().size();
    if (legal < plies_) {
      json_["fault"] = notice_json(fault_at(legal, referee.position()), notation_, language_);
      json_["firstFault"] = line_[legal];
      json_["board"]["legal"] = "";
      return;
    }
    if (const std::optional<Ruling> ruling = referee.ruling()) {
      json_["ruling"] = {{"text", page_text(ending_line(*ruling), notation_, language_)},
                         {"result", name(ruling->result)}};
    }
    for (const NodeId id : replies(game_, session_.current())) {
      if (game_.nodes[id].legal) json_["branches"].push_back(name(game_.nodes[id].move));
    }
  }

  [[nodiscard]] Message fault_at(std::size_t ply, const Position& position) const {
    const std::string& text = game_.bad_moves.at(line_[ply]);
    const Setup setup = position.setup();
    for (const Diagnostic& fault : game_.diagnostics) {
      if (fault.severity == Severity::kError && fault.position == setup && fault.move == text)
        return fault.data;
    }
    const Message why = explain_move(position, text, game_.notation);
    return why.empty() ? msg::kNotAMove() : why;
  }

  /// Adds the bad move to go to, unless the current move has one: the first in the line, or else
  /// any.
  void add_first_fault() {
    if (json_.contains("firstFault")) return;
    const auto is_bad = [&](NodeId id) { return id != kRoot && !game_.nodes[id].legal; };
    if (const auto bad = std::find_if(line_.begin(), line_.end(), is_bad); bad != line_.end()) {
      json_["firstFault"] = *bad;
      return;
    }
    for (const auto& [id, text] : game_.bad_moves) {
      if (is_bad(session_.editor().parent(id))) continue;
      json_["firstFault"] = id;
      return;
    }
  }

  [[nodiscard]] EditorJson move_json(NodeId id, const Position& before, bool is_reached) const {
    const Node& node = game_.nodes[id];
    const Notes& notes = notes_of(game_, id);
    EditorJson move{{"id", id}};
    std::string text;
    if (node.legal) {
      text = format_move(before, node.move, notation_);
    } else {
      text = text_as_written(game_, id);
      if (is_reached) text = respelled(game_, text, before.setup(), notation_);
      move["state"] = is_reached ? "bad" : "unplayed";
    }
    move["text"] = text + glyphs_of(notes);
    if (!notes.comment.empty() || !notes.comment_before.empty()) move["hasComment"] = true;
    return move;
  }

  /// A move of the line, with its number and with the alternatives that begin at `first`.
  [[nodiscard]] EditorJson entry_json(NodeId id, NodeId first, std::size_t ply,
                                      const Position& before, bool is_reached) const {
    EditorJson entry = move_json(id, before, is_reached);
    const std::size_t from_red = ply + (game_.start.side_to_move == Side::kBlack ? 1 : 0);
    entry["number"] = static_cast<std::size_t>(game_.start.move_number) + from_red / 2;
    entry["isRed"] = from_red % 2 == 0;
    if (id != first) entry["beginsVariation"] = true;
    const std::size_t most =
        ply + 1 == plies_ || ply == plies_ ? kAlternativesNearby : kAlternativesElsewhere;
    std::size_t count = 0;
    for (NodeId other = first; other != kRoot; other = game_.nodes[other].alternative) {
      if (other != id && ++count <= most)
        entry["others"].push_back(move_json(other, before, is_reached));
    }
    if (count > most) entry["unlisted"] = count - most;
    return entry;
  }

  const EditSession& session_;
  const Game& game_;
  Notation notation_;
  Language language_;
  std::vector<NodeId> line_;  ///< The moves up to the current move, and those that continue it.
  std::size_t plies_ = 0;     ///< How many of them lead to the current position.
  EditorJson json_;
};

}  // namespace

std::string format_editor_json(const EditSession& session, const Message& refusal,
                               Notation notation, Language language) {
  EditorJson json = EditorView(session, notation, language).json();
  if (!refusal.empty()) json["refusal"] = notice_json(refusal, notation, language);
  return text_of_json(json);
}

std::string format_setup_json(std::string_view fen, Notation notation, Language language) {
  const std::variant<Setup, FenFault> parsed = parse_fen(fen);
  const Setup* const setup = std::get_if<Setup>(&parsed);
  EditorJson json{{"fault", notice_json(setup != nullptr ? explain_setup(*setup) : explain_fen(fen),
                                        notation, language)}};
  if (setup != nullptr) json["fen"] = format_fen(*setup);
  return text_of_json(json);
}

}  // namespace xiangqi
