// A book: a table of contents, and then each game in two columns. book.css has its styles.
// tools/web/viewer/printout.ts makes the same markup for the game that is open in the viewer.
#include <algorithm>
#include <iterator>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "game/edit.hpp"
#include "game/record.hpp"
#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/pages.hpp"
#include "messages/catalogue/reports.hpp"
#include "notation/style.hpp"
#include "render/page/assets.hpp"
#include "render/page/page.hpp"
#include "render/page/plain_game.hpp"
#include "render/page/printed_comment.hpp"
#include "render/page/shown_game.hpp"
#include "render/picture/svg.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// Deeper variations are put in brackets instead, as a column has no room to indent them.
constexpr std::size_t kDeepestIndentedVariation = 5;

/// A visitor for `walk_tree` that sets a game's moves, comments and diagrams as `PagePart::moves`.
/// The main line is in paragraphs of its own, with a red and a black move to each `span`. In a
/// variation, moves and comments run on.
class BookGameWriter : public PositionKeeper {
 public:
  BookGameWriter(const Game& game, const PageStyle& style, Notation notation, PagePart& part)
      : PositionKeeper(game, start_position(game)),
        style_(style),
        notation_(notation),
        part_(part),
        html_(part.moves) {}

  void write() {
    const ShownComment shown = shown_comment(notes_of(game(), kRoot).comment);
    const PrintedComment comment = printed_comment(shown.words);
    const bool is_set_up = game().start.pieces != Setup::opening().pieces;
    if (has_start_to_show(game()) && !is_title_card(game()) &&
        (is_set_up || comment.asks_for_diagram || is_chosen(kRoot, 0))) {
      append_diagram(scene_for_page(game(), 0), problem_task(game()), comment);
      drawn_ply_ = 0;
    }
    append_comment(comment);
    walk_tree(game(), game().nodes[kRoot].next, *this);
    end_paragraph();
  }

  void move(NodeId id) {
    const Notes& notes = notes_of(game(), id);
    const PrintedComment before = printed_comment(notes.comment_before);
    if (before.asks_for_diagram && is_played(id) && drawn_ply_ != ply() - 1)
      append_diagram_of(position(), {}, before);
    append_comment(before);
    const ShownComment shown = shown_comment(notes.comment);
    append_move(id, shown.evaluation);
    const PrintedComment comment = printed_comment(shown.words);
    drawn_ply_.reset();
    if (is_played(id) && (comment.asks_for_diagram || is_chosen(id, ply()))) {
      Position after = position();
      after.play(game().nodes[id].move);
      append_diagram_of(after, game().nodes[id].move, comment);
      drawn_ply_ = ply();
    }
    append_comment(comment);
  }

  bool open(NodeId first) {
    PositionKeeper::open(first);
    needs_number_ = true;
    if (depth() > kDeepestIndentedVariation) {
      begin_paragraph();
      html_ += '(';
    } else {
      end_paragraph();
      html_ += "<div class=variation>";
    }
    return true;
  }

  void close() {
    needs_number_ = true;
    if (depth() > kDeepestIndentedVariation) {
      begin_paragraph();
      if (html_.ends_with(' ')) html_.pop_back();
      html_ += ") ";
    } else {
      end_paragraph();
      html_ += "</div>\n";
    }
    drawn_ply_.reset();
    PositionKeeper::close();
  }

  /// The moves after a bad move are printed too, because their comments must not be lost.
  bool advance_past(NodeId id) { return advance_past_even_if_bad(id); }

 private:
  [[nodiscard]] bool is_played(NodeId id) const {
    return game().final_position && game().nodes[id].legal;
  }

  /// Whether the user asked for a diagram after this node, by its ply or with `filter --mark`.
  [[nodiscard]] bool is_chosen(NodeId id, int at_ply) const {
    const std::vector<int>& plies = style_.diagram_plies;
    return (depth() == 0 && std::count(plies.begin(), plies.end(), at_ply) > 0) ||
           contains(notes_of(game(), id).comment, kMatchMark);
  }

  void begin_paragraph() {
    if (!std::exchange(is_in_paragraph_, true)) html_ += depth() == 0 ? "<p class=main>" : "<p>";
  }

  void end_round() {
    if (std::exchange(is_in_round_, false)) html_ += "</span> ";
  }

  void end_paragraph() {
    end_round();
    if (std::exchange(is_in_paragraph_, false)) html_ += "</p>\n";
    needs_number_ = true;
  }

  /// The move and its glyphs, as HTML.
  [[nodiscard]] std::string move_text(NodeId id) const {
    const std::string glyphs = glyphs_of(notes_of(game(), id));
    if (is_played(id)) return format_move(position(), game().nodes[id].move, notation_) + glyphs;
    // The position stands still after a bad move, so it cannot help to respell the later moves.
    Setup board = position().setup();
    if (!game().final_position || board.side_to_move != side_to_move() ||
        board.move_number != move_number())
      board.pieces = {};
    board.side_to_move = side_to_move();
    const std::string text = respelled(game(), text_as_written(game(), id), board, notation_);
    return "<s>" + xml_escaped(text) + "</s>" + glyphs;
  }

  // These two count from the start, so that they are right after a bad move too.
  [[nodiscard]] Side side_to_move() const {
    return ply() % 2 == 1 ? game().start.side_to_move : opponent(game().start.side_to_move);
  }
  [[nodiscard]] int move_number() const {
    return game().start.move_number +
           (ply() - (game().start.side_to_move == Side::kRed ? 1 : 0)) / 2;
  }

  void append_move(NodeId id, const std::string& evaluation) {
    const bool is_red = side_to_move() == Side::kRed;
    const std::string text =
        move_text(id) + (evaluation.empty() ? "" : "<sub>" + evaluation + "</sub>");
    const auto out = std::back_inserter(html_);
    if (is_red) end_round();
    begin_paragraph();
    const bool has_number = std::exchange(needs_number_, false) || is_red;
    if (depth() > 0) {
      const std::string number = std::to_string(move_number()) + (is_red ? "." : "…");
      fmt::format_to(out, "<span>{}{}</span> ", has_number ? number : "", text);
      return;
    }
    if (!std::exchange(is_in_round_, true))
      fmt::format_to(out, "<span><i>{}.</i>{}", move_number(), is_red ? "" : "<b>……</b>");
    fmt::format_to(out, "<b>{}</b>", text);
  }

  void append_comment(const PrintedComment& comment) {
    for (const std::string& paragraph : comment.paragraphs) {
      if (depth() == 0 || &paragraph != comment.paragraphs.data()) end_paragraph();
      if (depth() == 0) {
        html_.append("<p>").append(html_text(paragraph)).append("</p>\n");
      } else {
        begin_paragraph();
        html_.append(html_text(paragraph)) += ' ';
        needs_number_ = true;
      }
    }
  }

  void append_diagram_of(const Position& shown, std::optional<Move> last_move,
                         const PrintedComment& comment) {
    append_diagram({shown.setup(), shown, last_move, {}, 0}, msg::kSideToMove(shown.side_to_move()),
                   comment);
  }

  /// Our number for a diagram may differ from the number in its comment, so the caption has both.
  void append_diagram(const Scene& scene, const Message& caption, const PrintedComment& comment) {
    end_paragraph();
    html_.append("<figure>")
        .append(svg_using_definitions(scene, style_.board))
        .append("<figcaption><b>");
    part_.diagram_numbers.push_back(html_.size());
    html_.append("</b> ")
        .append(comment.diagram_name.empty() ? "" : '(' + comment.diagram_name + ") ")
        .append(html_text(caption.text(style_.language)))
        .append("</figcaption></figure>\n");
  }

  const PageStyle& style_;
  Notation notation_;
  PagePart& part_;
  std::string& html_;
  bool is_in_paragraph_ = false;
  bool is_in_round_ = false;
  bool needs_number_ = true;
  /// The ply of the diagram that stands just before, so that no position is drawn twice running.
  std::optional<int> drawn_ply_;
};

/// A tag's value; empty if it says nothing, as "????.??.??" does.
std::string_view known_value(const Game& game, std::string_view tag_name) {
  const std::string_view value = tag(game, tag_name);
  return value.find_first_not_of("?.- ") == kNotFound ? "" : value;
}

/// The players as "Red – Black"; empty if neither is known.
std::string players_of(const Game& game) {
  const std::string_view red = known_value(game, "Red");
  const std::string_view black = known_value(game, "Black");
  if (red.empty() && black.empty()) return "";
  return fmt::format("{} – {}", red.empty() ? "?" : red, black.empty() ? "?" : black);
}

/// The line under the players, as plain text: the event, the opening and the annotator.
std::string occasion_of(const Game& game, std::string_view title, Language language) {
  std::string line;
  const auto add = [&](std::string_view item) {
    if (!item.empty() && item != title) line.append(line.empty() ? "" : " · ").append(item);
  };
  for (const std::string_view tag_name : {"Event", "Site", "Date"})
    add(known_value(game, tag_name));
  add(opening_line(game, language));
  if (const std::string_view annotator = known_value(game, "Annotator"); !annotator.empty())
    add(msg::kAnnotatedBy(annotator).text(language));
  return line;
}

/// The number that a title such as "20. A quiet win" or "第020局" begins with, or else 0. A year is
/// no such number.
int number_in_title(std::string_view title) {
  if (title.starts_with("第")) title.remove_prefix(std::string_view("第").size());
  const std::string_view digits = title.substr(0, title.find_first_not_of("0123456789"));
  return digits.empty() || digits.size() > 3 ? 0 : std::stoi(std::string(digits));
}

/// Appends a game's moves with the numbers of its diagrams, each after `prefix`.
void append_numbered_moves(std::string& html, const PagePart& part, const std::string& prefix,
                           Language language) {
  std::size_t copied = 0;
  std::size_t diagrams = 0;
  for (const std::size_t offset : part.diagram_numbers) {
    html.append(part.moves, copied, offset - copied)
        .append(msg::kDiagramNumber(prefix + std::to_string(++diagrams)).text(language));
    copied = offset;
  }
  html.append(part.moves, copied);
}

class BookLayout final : public PageLayout {
 public:
  using PageLayout::PageLayout;

  [[nodiscard]] std::optional<PagePart> part_of(const Game& game) const override {
    // A fault of a whole file has nothing to print.
    if (game.abandoned && game.number == 0) return std::nullopt;
    const Language language = style().language;
    const Notation notation = style().notation.value_or(shown_notation(game, language));
    PagePart part;
    part.title = printed_title(game);
    if (const std::string players = players_of(game); !players.empty() && players != part.title) {
      part.players = html_text(players);
      part.details = "<p class=players>" + part.players + "</p>";
    }
    if (const std::string occasion = occasion_of(game, part.title, language); !occasion.empty())
      part.details += "<p>" + html_text(occasion) + "</p>";

    BookGameWriter(game, style(), notation, part).write();
    if (game.result != Result::kUnknown) {
      part.moves +=
          fmt::format("<p class=result>{}</p>\n", msg::kResultInWords(game.result).text(language));
    }
    for (const Diagnostic& fault : game.diagnostics) {
      if (fault.severity == Severity::kError)
        part.moves += fault_paragraph(game, fault, notation, language);
    }
    return part;
  }

 private:
  [[nodiscard]] std::string head_elements() const override {
    return fmt::format("<style>\n@page {{\n  size: {};\n}}\n{}</style>\n<script>{}</script>\n",
                       paper_name(), kBookStyle, kContentsScript);
  }

  [[nodiscard]] std::string_view paper_name() const {
    return style().paper == Paper::kA5 ? "a5" : "a4";
  }

  /// Saves a game for the end, because the table of contents must come before it.
  void append_game(std::string& /*html*/, const PagePart& part, std::uint64_t /*number*/) override {
    parts_.push_back(part);
  }

  void append_end(std::string& html) const override {
    // Where most titles have numbers of their own, a second set of numbers would only confuse.
    const bool has_own_numbers =
        std::ssize(parts_) < 2 * std::count_if(parts_.begin(), parts_.end(), is_numbered);
    const bool is_collection = parts_.size() > 1;
    std::string contents;
    std::string articles;
    const std::vector<std::size_t> numbers = game_numbers(has_own_numbers);
    for (std::size_t number = 1; number <= parts_.size(); ++number) {
      const PagePart& part = parts_[number - 1];
      const std::string heading =
          (is_collection && !has_own_numbers ? fmt::format("{}. ", number) : "") +
          html_text(part.title);
      contents += fmt::format("<li><a href=#game-{}><span>{} <small>{}</small></span></a>\n",
                              number, heading, part.players);
      articles += fmt::format("<section id=game-{}><article><header><h2>{}</h2>{}</header>\n",
                              number, heading, part.details);
      // As in Chinese books, the second diagram of game 7 is "7-2".
      const std::string prefix = is_collection ? fmt::format("{}-", numbers[number - 1]) : "";
      append_numbered_moves(articles, part, prefix, style().language);
      articles += "</article></section>\n";
    }
    html += fmt::format("<div class=\"book {}\">\n", paper_name());
    if (is_titled()) html += fmt::format("<h1>{}</h1>\n", xml_escaped(title()));
    if (is_collection) {
      html += fmt::format("<nav><h2>{}</h2><ol>\n{}</ol></nav>\n",
                          msg::kContents().text(style().language), contents);
    }
    html.append(articles).append("</div>\n</main>\n");
  }

  /// A different number for each game: that of its title if it may, or else the first that is free.
  [[nodiscard]] std::vector<std::size_t> game_numbers(bool has_own_numbers) const {
    std::set<std::size_t> taken{0};
    std::vector<std::size_t> numbers;
    for (const PagePart& part : parts_) {
      const auto own = static_cast<std::size_t>(has_own_numbers ? number_in_title(part.title) : 0);
      numbers.push_back(taken.insert(own).second ? own : 0);
    }
    std::size_t previous = 0;
    for (std::size_t& number : numbers) {
      if (number == 0) {
        for (number = previous + 1; !taken.insert(number).second;) ++number;
      }
      previous = number;
    }
    return numbers;
  }

  static bool is_numbered(const PagePart& part) {
    return part.title.starts_with("第") || number_in_title(part.title) > 0;
  }

  std::vector<PagePart> parts_;
};

}  // namespace

std::unique_ptr<PageLayout> make_book_layout(const PageStyle& style) {
  return std::make_unique<BookLayout>(style);
}

}  // namespace xiangqi
