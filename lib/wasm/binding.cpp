// This folder builds the library as WebAssembly. This file has the exported functions, which
// tools/web/module/engine.ts calls, and editing.cpp has those of the editor. options.hpp turns JSON
// into the library's options, reports.hpp makes the JSON that only the browser needs, and charsets/
// supplies iconv. exports.hpp says how values cross to JavaScript.
#include <cstddef>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "exports.hpp"
#include "options.hpp"
#include "reports.hpp"
#include "xiangqi/xiangqi.hpp"

namespace xiangqi::wasm {
namespace {

std::vector<SkippedFile> skipped;  // The files skipped since `xiangqi_skipped` was last called.

/// An exporter together with the files that it writes to.
struct Writer {
  explicit Writer(const WriteOptions& options) : exporter(options, files, FileLayout::kFewest) {}
  MemoryFiles files;
  Exporter exporter;
};

std::optional<Game> next_game(GameReader& reader) {
  std::optional<Game> game = reader.next();
  // As a path, "-" would be standard input, so a file of that name is opened as "./-".
  if (game && game->file.starts_with("./")) game->file.erase(0, 2);
  return game;
}

}  // namespace

/// Resizes `argument` and returns its address, so that JavaScript can write text into it.
XIANGQI_EXPORT Outcome xiangqi_argument(std::size_t size) {
  return guarded([&] {
    argument.resize(size);
    return reinterpret_cast<Outcome>(argument.data());
  });
}
XIANGQI_EXPORT const char* xiangqi_answer() { return answer.data(); }
XIANGQI_EXPORT std::size_t xiangqi_answer_size() { return answer.size(); }
XIANGQI_EXPORT const char* xiangqi_output() { return output.data(); }
XIANGQI_EXPORT std::size_t xiangqi_output_size() { return output.size(); }
XIANGQI_EXPORT void xiangqi_free(const Object* object) { delete object; }

XIANGQI_EXPORT Outcome xiangqi_about() {
  return guarded([] { return answer_with(about_json()); });
}

XIANGQI_EXPORT Outcome xiangqi_variants() {
  return guarded([] { return answer_with(viewer_character_variants()); });
}

XIANGQI_EXPORT Outcome xiangqi_board_shapes() {
  return guarded([] { return answer_with(viewer_board_json()); });
}

/// Makes the options that the JSON in the argument describes.
XIANGQI_EXPORT Outcome xiangqi_options() {
  return guarded([] {
    Options options = options_from(argument);
    if (options.lists_skipped)
      options.read.on_skipped = [](const SkippedFile& file) { skipped.push_back(file); };
    // A reader refuses wrong options at once, and reads nothing until it is asked to.
    static_cast<void>(GameReader::from_path(".", options.read));
    return hand_out<Options>(std::move(options));
  });
}

/// Opens a reader for the path in the argument.
XIANGQI_EXPORT Outcome xiangqi_reader(const Held<Options>* options) {
  return guarded(
      [&] { return hand_out<GameReader>(GameReader::from_path(argument, options->value.read)); });
}

/// Returns the next game, or 0 at the end. The reader can go on after `kUnreadable`.
XIANGQI_EXPORT Outcome xiangqi_next(Held<GameReader>* reader) {
  return guarded([&]() -> Outcome {
    try {
      std::optional<Game> game = next_game(reader->value);
      return game ? hand_out<Game>(std::move(*game)) : 0;
    } catch (const std::runtime_error& error) {
      answer = error.what();
      return kUnreadable;
    }
  });
}

/// Reads a batch of games, because one call from JavaScript for each game would take as long as
/// checking it. The output has their rows, each followed by a comma, and the answer lists their
/// files. Returns the number of rows, or 0 at the end. A file that cannot be read is skipped:
/// JavaScript supplies the bytes, so it already knows of the failure.
XIANGQI_EXPORT Outcome xiangqi_next_rows(Held<GameReader>* reader, const Held<Options>* options) {
  return guarded([&] {
    constexpr Outcome kMaxRows = 1000;
    std::vector<FileRun> files;
    Outcome count = 0;
    output.clear();
    // Ending where more input was read keeps progress flowing when games are slow to repair.
    const std::uint64_t bytes_before = reader->value.bytes_read();
    while (count == 0 || (count < kMaxRows && reader->value.bytes_read() == bytes_before)) {
      std::optional<Game> game;
      try {
        game = next_game(reader->value);
      } catch (const std::runtime_error&) {
        continue;
      }
      if (!game) break;
      append_row(output, *game, options->value.read.language);
      output += ',';
      if (files.empty() || files.back().file != game->file) files.push_back({game->file});
      ++files.back().rows;
      ++count;
    }
    answer = file_runs_json(files);
    return count;
  });
}

XIANGQI_EXPORT double xiangqi_bytes_read(const Held<GameReader>* reader) {
  return static_cast<double>(reader->value.bytes_read());
}

/// Estimates the bytes of memory that a game takes.
XIANGQI_EXPORT std::size_t xiangqi_memory_size(const Held<Game>* game) {
  const Game& held = game->value;
  std::size_t bytes = sizeof(Game) + held.nodes.size() * sizeof(Node) +
                      held.diagnostics.size() * sizeof(Diagnostic);
  for (const Tag& each : held.tags) bytes += sizeof(Tag) + each.value.size();
  for (const Notes& notes : held.notes) bytes += sizeof(Notes) + notes.comment.size();
  return bytes;
}

XIANGQI_EXPORT Outcome xiangqi_row(const Held<Game>* game, const Held<Options>* options) {
  return guarded([&] {
    answer.clear();
    append_row(answer, game->value, options->value.read.language);
    return Outcome{0};
  });
}

XIANGQI_EXPORT Outcome xiangqi_skipped(const Held<Options>* options) {
  return guarded([&] {
    return answer_with(skipped_json(std::exchange(skipped, {}), options->value.read.language));
  });
}

XIANGQI_EXPORT Outcome xiangqi_verdict(const Held<Game>* game, const Held<Options>* options) {
  return guarded(
      [&] { return answer_with(format_verdict_json(game->value, options->value.read.language)); });
}

XIANGQI_EXPORT Outcome xiangqi_replay(const Held<Game>* game, const Held<Options>* options) {
  const Options& given = options->value;
  const ReplayOptions replay{given.write.notation, given.write.language, given.read.referee,
                             given.write.variations, given.explain};
  return guarded([&] { return answer_with(format_replay_json(game->value, replay)); });
}

XIANGQI_EXPORT Outcome xiangqi_repairs(const Held<Game>* game, const Held<Options>* options) {
  return guarded(
      [&] { return answer_with(repairs_list_json(game->value, options->value.read.language)); });
}

XIANGQI_EXPORT Outcome xiangqi_view(const Held<Game>* game, const Held<Options>* options) {
  return guarded(
      [&] { return answer_with(format_viewer_json(game->value, options->value.read.language)); });
}

/// Answers with the name, without an extension, for one file that is made from the options' inputs.
XIANGQI_EXPORT Outcome xiangqi_output_stem(const Held<Options>* options) {
  return guarded([&] { return answer_with(output_stem(options->value.write.inputs)); });
}

XIANGQI_EXPORT Outcome xiangqi_writer(const Held<Options>* options) {
  return guarded([&] { return hand_out<Writer>(options->value.write); });
}

/// Writes one game. The answer is JSON: `{cut, lost}`, or `{why}` if the game was left out.
XIANGQI_EXPORT Outcome xiangqi_write(Held<Writer>* writer, const Held<Game>* game,
                                     const Held<Options>* options) {
  return guarded([&] {
    const EncodedGame& encoded = writer->value.exporter.add(game->value);
    return answer_with(written_json(game->value, encoded, options->value.write.language));
  });
}

/// Writes one game as `solve` does. The answer is JSON: `written` has what `xiangqi_write` would
/// answer for each game that this gives, and `solutions` has the lines of the report.
XIANGQI_EXPORT Outcome xiangqi_write_solved(Held<Writer>* writer, const Held<Game>* held,
                                            const Held<Options>* options) {
  return guarded([&] {
    const Options& given = options->value;
    Exporter& exporter = writer->value.exporter;
    Game game = held->value;
    EncodedGame encoded;
    std::string written;
    std::string solutions;
    const auto write = [&](const Game& each, bool is_writable) {
      if (is_writable && exporter.encode(each, encoded)) exporter.send(each, encoded);
      written.append(written.empty() ? "" : ",")
          .append(written_json(each, encoded, given.write.language));
      encoded.clear();
    };
    if (!exporter.make_writable(game, encoded)) {
      write(held->value, false);
    } else if (given.extracts) {
      encoded.clear();
      for (const ExtractedProblem& extracted : extract_problems(game, given.solve)) {
        solutions.append(solutions.empty() ? "" : ",").append(solution_json(game, extracted));
        write(extracted.problem, true);
      }
    } else {
      if (const std::optional<Solution> solution = solve_problem(game, given.solve))
        solutions = solution_json(game, *solution);
      write(game, true);
    }
    return answer_with("{\"written\":[" + written + "],\"solutions\":[" + solutions + "]}");
  });
}

XIANGQI_EXPORT Outcome xiangqi_finish_writing(Held<Writer>* writer) {
  return guarded([&] {
    writer->value.exporter.finish();
    return Outcome{0};
  });
}

/// Hands over what the writer has made since the last call, so that it does not pile up in the
/// module's memory. The output has the bytes, and the answer says which file each run is for.
XIANGQI_EXPORT Outcome xiangqi_take_files(Held<Writer>* writer) {
  return guarded([&] {
    const std::vector<NamedFile> files = writer->value.files.take();
    output.clear();
    for (const NamedFile& file : files) output += file.bytes;
    return answer_with(file_sizes_json(files));
  });
}

/// The output is the game's picture. It is empty if the record has no position to draw.
XIANGQI_EXPORT Outcome xiangqi_picture(const Held<Game>* held, const Held<Options>* options) {
  return guarded([&] {
    const Options& given = options->value;
    const Game& game = held->value;
    output.clear();
    if (!has_start_to_show(game)) return Outcome{0};
    const Scene scene = scene_at(game, given.page.ply, given.read.referee);
    AnimationOptions picture = given.picture;
    DrawOptions& board = picture.board;
    board.title = title_of(game);
    for (const std::string& arrow : given.arrows) {
      const std::variant<Move, Message> parsed = parse_arrow(scene.setup, arrow, board.notation);
      if (const Message* const why = std::get_if<Message>(&parsed))
        throw std::invalid_argument(why->text(board.language));
      board.arrows.push_back(std::get<Move>(parsed));
    }
    if (given.picture_kind == "gif") {
      output = draw_gif(game, picture);
    } else {
      output = (given.picture_kind == "svg" ? draw_scene_svg : draw_scene_png)(scene, board);
    }
    return Outcome{0};
  });
}

XIANGQI_EXPORT Outcome xiangqi_page(const Held<Options>* options) {
  return guarded([&] { return hand_out<PageWriter>(options->value.page); });
}

/// The answer says what became of the game: "shown", "unsolved", "one-line", "flawed" or
/// "left-out".
XIANGQI_EXPORT Outcome xiangqi_add_to_page(Held<PageWriter>* page, const Held<Game>* game) {
  return guarded([&] {
    const PreparedPage prepared = page->value.prepare(game->value);
    output = page->value.add_prepared(prepared);
    if (prepared.lacks_solution) return answer_with("unsolved");
    if (!prepared.part) return answer_with("left-out");
    if (prepared.lacks_other_mates) return answer_with("one-line");
    return answer_with(prepared.leaves_record ? "flawed" : "shown");
  });
}

XIANGQI_EXPORT Outcome xiangqi_finish_page(Held<PageWriter>* page) {
  return guarded([&] {
    output = page->value.finish();
    return Outcome{0};
  });
}

}  // namespace xiangqi::wasm
