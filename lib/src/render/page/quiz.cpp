// A quiz: problems that a pupil solves on the board. The page knows no rules, so it gets every
// legal move and every right move as JSON, which tools/web/viewer/quiz-attempt.ts declares. A
// browser that runs no scripts shows the diagrams, each with its solution folded away.
#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "game/record.hpp"
#include "messages/catalogue/pages.hpp"
#include "messages/catalogue/reports.hpp"
#include "render/board.hpp"
#include "render/page/assets.hpp"
#include "render/page/own_notes.hpp"
#include "render/page/page.hpp"
#include "render/page/plain_game.hpp"
#include "render/page/script_data.hpp"
#include "render/page/shown_game.hpp"
#include "render/picture/svg.hpp"
#include "solver/solution_tree.hpp"
#include "text/display.hpp"
#include "xiangqi/editor.hpp"

namespace xiangqi {
namespace {

/// Plays the move, and appends it as its points, its text and whether it checks.
void append_quiz_move(std::string& json, Position& position, Move move, Notation notation) {
  fmt::format_to(std::back_inserter(json), R"(["{}",)",
                 format_move(position, move, Notation::kUci));
  append_json(json, format_move(position, move, notation));
  position.play(move);
  json += position.in_check() ? ",1]" : "]";
}

std::string turns_json(const SolutionTree& tree, Notation notation) {
  std::string json = "[";
  for (const SolutionTree::Turn& turn : tree.turns) {
    fmt::format_to(std::back_inserter(json), R"({}{{"legal":"{}","right":[)",
                   json.size() > 1 ? "," : "", legal_moves_text(turn.position));
    for (const SolutionTree::RightMove& right : turn.moves) {
      Position position = turn.position;
      append_quiz_move(json += json.back() == '[' ? "[" : ",[", position, right.move, notation);
      if (right.defence) append_quiz_move(json += ',', position, *right.defence, notation);
      if (right.next) json += ',' + std::to_string(*right.next);
      json += ']';
    }
    json += "]}";
  }
  return json + ']';
}

/// The ply at which the pupil begins. If the side to move there gets mated, the pupil takes the
/// other side, and begins one ply later.
int first_quiz_ply(const Game& game, std::optional<int> chosen) {
  const int ply = chosen.value_or(marked_ply(game).value_or(0));
  const bool is_mated = game.final_position && !game.final_position->has_legal_move() &&
                        game.plies > ply && (game.plies - ply) % 2 == 0;
  return is_mated && !chosen ? ply + 1 : ply;
}

/// The solution to read afterwards: the record, and before it the solver's line if that differs.
std::string solution_html(const Game& game, const SolutionTree& tree,
                          const std::vector<Move>& recorded, const PlainStyle& style) {
  const std::vector<Move> line = tree.first_line();
  std::string own = plain_moves(game, style);
  if (line == recorded) return own;
  GameEditor editor(tree.turns.front().position);
  NodeId last = kRoot;
  for (const Move move : line) last = editor.add_move(last, move);
  std::string html = plain_moves(editor.finish(), {0, style.notation, style.language, true});
  if (!recorded.empty())
    html += "<p class=details>" + html_text(msg::kTheRecordHas().text(style.language)) + "</p>";
  return html + own;
}

class QuizLayout final : public PageLayout {
 public:
  using PageLayout::PageLayout;

  [[nodiscard]] std::optional<PagePart> part_of(const Game& given) const override {
    if (!given.final_position) return std::nullopt;
    const Language language = style().language;
    const bool is_from_start = style().ply.value_or(marked_ply(given).value_or(0)) == 0;
    const Game whole = is_from_start ? with_shortest_mate_first(given) : given;
    const Scene scene = scene_for_page(whole, first_quiz_ply(whole, style().ply));
    if (!scene.position) return std::nullopt;
    const Game game = without_own_notes(whole);
    // The first moves of a broken line may not be a solution, so only the solver is trusted then.
    std::vector<Move> recorded;
    if (fault_scope(game) < FaultScope::kMainLine) {
      recorded = main_line(game);
      recorded.erase(recorded.begin(), recorded.begin() + scene.ply);
    }
    const SolutionTree tree = solution_tree(*scene.position, recorded);
    PagePart part;
    part.lacks_solution = tree.turns.empty();
    if (part.lacks_solution) return part;
    part.lacks_other_mates = tree.lacks_other_mates;
    const std::vector<Move> line = tree.first_line();
    part.leaves_record =
        std::mismatch(recorded.begin(), recorded.end(), line.begin(), line.end()).first !=
        recorded.end();

    Message task =
        scene.setup.side_to_move == Side::kRed ? msg::kProblemForRed() : msg::kProblemForBlack();
    if (tree.mate_in) task = msg::kTaskOfMate(task, *tree.mate_in);
    DrawOptions board = style().board;
    board.flip = board.flip || scene.setup.side_to_move == Side::kBlack;
    const Notation notation = style().notation.value_or(shown_notation(game, language));
    part.title = printed_title(game);
    part.details = html_text(details_of(game, part.title, language));
    part.diagram = fmt::format("{}<figcaption>{}</figcaption>", svg_using_definitions(scene, board),
                               html_text(task.text(language)));
    part.moves = solution_html(game, tree, recorded, {scene.ply, notation, language, true});
    part.quiz = fmt::format(
        R"({{"fen":"{}","check":{},"lastMove":"{}","flip":{},"notation":"{}","isMate":{},"turns":{}}})",
        format_fen(scene.setup), scene.position->in_check(),
        scene.last_move ? format_point(scene.last_move->from) + format_point(scene.last_move->to)
                        : "",
        board.flip, name(notation), tree.mate_in.has_value(), turns_json(tree, notation));
    return part;
  }

 private:
  [[nodiscard]] std::string head_elements() const override {
    return fmt::format("<style>\n{}</style>\n<script>{}</script>\n", kPageStyle, kQuizScript);
  }

  void append_start(std::string& html) const override {
    html += "<h1>" + xml_escaped(title()) + "</h1>\n";
  }

  void append_game(std::string& html, const PagePart& part, std::uint64_t number) override {
    fmt::format_to(std::back_inserter(html),
                   "<article><h2>{}</h2><figure>{}</figure><details><summary>{}</summary>"
                   "<div><h3>{}</h3>{}{}</div></details></article>\n",
                   number, part.diagram, html_text(msg::kSolution().text(style().language)),
                   html_text(part.title),
                   part.details.empty() ? "" : "<p class=details>" + part.details + "</p>",
                   part.moves);
    append_json_script(html, "problem", part.quiz);
  }

  void append_end(std::string& html) const override {
    std::string json = fmt::format(R"({{"style":"{}","theme":"{}","board":{},"words":)",
                                   name(style().board.style.value_or(PieceStyle::kChinese)),
                                   name(style().theme.value_or(Theme::kWood)), viewer_board_json());
    append_viewer_words(json, style().language);
    append_json_script(html.append("</main>\n"), "settings", json + '}');
  }
};

}  // namespace

std::unique_ptr<PageLayout> make_quiz_layout(const PageStyle& style) {
  return std::make_unique<QuizLayout>(style);
}

}  // namespace xiangqi
