#include "cli/picture_command.hpp"

#include <utility>
#include <variant>

namespace xiangqi::cli {
namespace {

void add_list(Options& options, std::string name, std::string value, std::string help,
              std::vector<std::string>& items) {
  const auto set = [&items](const std::string& list) {
    for (const std::string& item : comma_separated(list)) items.push_back(item);
  };
  options.add(std::move(name), std::move(value), std::move(help), set).repeatable = true;
}

}  // namespace

void PictureCommand::declare_own(Options& options) {
  declare_ply(options);
  declare_look(options);
  add_list(options, "arrow", "MOVES", tr("Draw arrows, given as two points (h2e2) or as moves"),
           arrows_);
  add_list(options, "mark", "POINTS", tr("Draw rings around these points, as in e4,e9"), marks_);
  declare_folder(options);
}

void PictureCommand::declare_look(Options& options) {
  add_board_style(options, style_.style, style_.flip, usual_piece_style(program_language()));
  add_theme(options, theme_);
  options.number("width", "N", kMinPictureWidth, kMaxPictureWidth,
                 tr("Make the picture N pixels wide"), [this](int width) { style_.width = width; });
}

void PictureCommand::start() {
  common().job.for_drawing = true;
  style_.language = program_language();
  style_.notation = common().notation;
  style_.theme = theme_.value_or(style_.theme);
  for (const std::string& mark : marks_) style_.marks.push_back(parse_mark(mark, style_.notation));
  if (folder_) {
    folder_sink_ = open_out_dir(*folder_);
  } else if (!output_format().is_text && output_is_terminal()) {
    refuse_binary_on_terminal(output_format().name);
  }
}

void PictureCommand::prepare_game(const JobInput& input, PreparedGame& game) const {
  const std::optional<Scene> scene = scene_to_draw(input, game);
  if (!scene) return;
  DrawOptions style = style_;
  style.title = title_of(input.game);
  for (const std::string& arrow : arrows_) {
    const std::variant<Move, Message> parsed = parse_arrow(scene->setup, arrow, style.notation);
    if (const Message* const why = std::get_if<Message>(&parsed))
      return add_error(input.game, game, Code::kIllegalMove, *why);
    style.arrows.push_back(std::get<Move>(parsed));
  }
  game.out.text() = draw(input.game, *scene, style);
}

bool PictureCommand::take_game(const InputFile& file, std::uint64_t number, PreparedGame& game) {
  if (game.out.empty()) return true;
  if (!folder_sink_) {
    if (!output().is_empty()) refuse_second_game(output_format().name);
    output().write(game.out.text());
  } else if (folder_sink_->begin_file(file.relative_path, number, output_format().extension)) {
    folder_sink_->write(game.out.text());
  }
  return true;
}

void PictureCommand::finish() {
  if (output().is_empty()) keep_old_output();
  if (folder_sink_) folder_sink_->finish();
}

}  // namespace xiangqi::cli
