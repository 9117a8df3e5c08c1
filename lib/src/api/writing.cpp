// `Exporter`, and the shorter ways to call it. The rest of xiangqi/writing.hpp is implemented in
// file_names.cpp.
#include "xiangqi/writing.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "collection/packed_game.hpp"
#include "formats/write_plan.hpp"
#include "game/edit.hpp"
#include "game/replay_stamp.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/losses.hpp"
#include "messages/catalogue/writing.hpp"
#include "search/duplicates.hpp"
#include "xiangqi/reading.hpp"

namespace xiangqi {
namespace {

Message why_refused(const Game& game) {
  if (game.abandoned) return msg::kUnwritableStart();
  return game.nodes[last_legal_node(game)].next != kRoot ? msg::kUnwritableMove(game.plies + 1)
                                                         : msg::kUnwritableMainLine();
}

/// The start position and the tree of moves, without notes, as bytes for comparing two games.
std::string start_and_moves(const Game& game) {
  std::string bytes = format_fen(game.start) + game.bad_fen;
  append_tree_bytes(bytes, game, false, [](const Notes&) { return std::string(); });
  return bytes;
}

/// Whether a broken game, written whole, reads back as one game with the same good and bad moves.
/// Text that was no move in its source might be taken for a comment, or even for a legal move.
bool reads_back_broken(const Game& game, std::string_view format) {
  const auto is_past_limit = [](const Diagnostic& fault) {
    return fault.code == Code::kLimitExceeded;
  };
  if (std::any_of(game.diagnostics.begin(), game.diagnostics.end(), is_past_limit)) return false;
  EncodedGame trial;
  WritePlan({.format = std::string(format), .on_error = BrokenGame::kKeep}).write(game, trial);
  ReadOptions options{.encoding = "utf-8", .referee = {RuleSet::kNone}};
  if (!game.abandoned) options.allow = {Code::kUnreachablePosition};
  const std::vector<Game> again = read_games(trial.bytes.fill(1, 1), options);
  return again.size() == 1 && again[0].number == 1 && !is_sound(again[0]) &&
         again[0].abandoned == game.abandoned && start_and_moves(again[0]) == start_and_moves(game);
}

}  // namespace

std::vector<WritableFormat> writable_formats() {
  std::vector<WritableFormat> all;
  for (const Format& format : formats()) {
    if (format.write != nullptr) all.push_back(WritePlan({std::string(format.name)}).facts());
  }
  return all;
}

std::vector<WritableFormat> writable_programs() {
  std::vector<WritableFormat> all;
  for (const NamedProgram& program : kNamedPrograms)
    all.emplace_back(WritePlan({.program = std::string(program.name)}).facts()).name = program.name;
  return all;
}

std::vector<std::string_view> writable_encodings() {
  std::vector<std::string_view> names;
  names.reserve(kOutputEncodings.size());
  for (const Encoding encoding : kOutputEncodings) names.push_back(name(encoding));
  return names;
}

void EncodedGame::clear() {
  bytes.clear();
  lost.clear();
  cut = false;
  refusal = {};
}

struct Exporter::State {
  State(WriteOptions given, FileSink& given_sink, FileLayout given_layout, StoreMaker maker)
      : options(std::move(given)), sink(given_sink), layout(given_layout), make_store(maker) {}

  /// Whether a new output file must be begun for the next game, which comes from the input `file`.
  [[nodiscard]] bool needs_new_file(const InputFile& file) const {
    if (layout == FileLayout::kOneStream) return !is_open;
    if (facts.one_game) return true;
    return layout == FileLayout::kLikeInput ? last_input != file.serial : !is_open;
  }

  void begin_file(const InputFile& file, std::uint64_t number) {
    end_file();
    last_input = file.serial;
    if (layout == FileLayout::kOneStream) {
      is_open = true;
    } else if (layout == FileLayout::kLikeInput || facts.one_game) {
      is_open = sink.begin_file(file.relative_path, facts.one_game ? number : 1, facts.extension);
    } else {
      const std::string name = output_stem(options.inputs) + std::string(facts.extension);
      is_open = sink.begin_file(name, 1, facts.extension);
    }
    if (!is_open) return;
    sink.write(file_opening(plan.format(), plan.encoding()));
    if (plan.format().index_writer == nullptr) return;
    // The index comes first in the file but depends on every game, so the games have to wait.
    index = plan.format().index_writer();
    waiting = make_store();
  }

  /// Writes one game's bytes to the sink, or stores them in `waiting` if the file needs an index
  /// first.
  void write(std::string& bytes) {
    ++games_in_file;
    if (!index) return sink.write(bytes);
    index->add(bytes);
    waiting_places.push_back(waiting->add(bytes));
  }

  /// Ends the current output file. If it has an index, writes the index and then the waiting games.
  void end_file() {
    if (index) {
      sink.write(std::exchange(index, nullptr)->front());
      for (const std::uint64_t place : std::exchange(waiting_places, {})) {
        waiting->read(place, buffer);
        sink.write(buffer);
      }
      waiting.reset();
    }
    is_open = false;
    games_in_file = 0;
    last_input.reset();
  }

  WriteOptions options;
  FileSink& sink;
  FileLayout layout;
  StoreMaker make_store;
  WritePlan plan{options};
  WritableFormat facts = plan.facts();
  ExportTotals totals;

  // The file that is being written.
  bool is_open = false;
  // The `InputFile::serial` of the input that the file was begun for.
  std::optional<std::uint64_t> last_input;
  std::uint64_t games_in_file = 0;
  std::unique_ptr<IndexWriter> index;
  /// The bytes of the games that cannot be written until the file's index is complete.
  std::unique_ptr<ByteStore> waiting;
  std::vector<std::uint64_t> waiting_places;

  std::uint64_t written_before_finish = 0;  // Numbers in the output start again after `finish`.
  // The games that `hold` has stored.
  std::unique_ptr<ByteStore> held;
  std::string buffer;
  // What `add` returns a reference to.
  EncodedGame added;
};

Exporter::Exporter(const WriteOptions& options, FileSink& sink, FileLayout layout,
                   StoreMaker make_store)
    : state_(std::make_unique<State>(options, sink, layout, make_store)) {}

Exporter::~Exporter() = default;

const WritableFormat& Exporter::format() const { return state_->facts; }
const ExportTotals& Exporter::totals() const { return state_->totals; }

bool Exporter::is_full() const {
  return state_->layout == FileLayout::kOneStream && state_->plan.format().one_game &&
         state_->games_in_file > 0;
}

bool Exporter::make_writable(Game& game, EncodedGame& encoded) const {
  ensure_replayed(game);
  const FaultScope scope = fault_scope(game);
  if (scope < FaultScope::kVariations) return true;
  const BrokenGame on_error = state_->options.on_error;
  if (on_error == BrokenGame::kKeep && (game.abandoned || !game.bad_moves.empty()) &&
      reads_back_broken(game, format().name))
    return true;
  if (scope > (on_error == BrokenGame::kRefuse ? FaultScope::kVariations : FaultScope::kMainLine)) {
    encoded.refusal = why_refused(game);
    return false;
  }
  encoded.cut = cut_bad_lines(game, state_->options.language);
  return true;
}

bool Exporter::encode(const Game& game, EncodedGame& encoded) const {
  const ReplayedGame replayed(game);
  const bool is_broken = (*replayed).abandoned || !(*replayed).bad_moves.empty();
  if (is_broken && state_->options.on_error != BrokenGame::kKeep) {
    encoded.refusal = why_refused(*replayed);
  } else {
    state_->plan.write(*replayed, encoded);
  }
  return encoded.refusal.empty();
}

bool Exporter::send(const InputFile& file, std::uint64_t number, EncodedGame& encoded) {
  State& state = *state_;
  if (is_full()) {
    throw std::invalid_argument(fmt::format(
        "a file in the format {} holds one game, and there is a second", format().name));
  }
  const std::uint64_t in_output = state.totals.written - state.written_before_finish + 1;
  state.plan.number(encoded, number != 0 ? number : in_output, in_output);
  if (state.needs_new_file(file)) state.begin_file(file, number);
  if (!state.is_open) return false;
  state.write(encoded.bytes.text());
  ++state.totals.written;
  state.totals.cut += encoded.cut ? 1 : 0;
  state.totals.hides_games |= format().one_game && state.games_in_file > 1;
  for (const Message& loss : encoded.lost) count_loss(loss.text(state.options.language));
  return true;
}

const EncodedGame& Exporter::add(const Game& game) {
  State& state = *state_;
  EncodedGame& encoded = state.added;
  encoded.clear();
  const ReplayedGame replayed(game);
  if (fault_scope(*replayed) < FaultScope::kVariations) {
    state.plan.write(*replayed, encoded);
  } else if (Game copy = *replayed; make_writable(copy, encoded)) {
    state.plan.write(copy, encoded);
  }
  if (encoded.refusal.empty()) send(game, encoded);
  return encoded;
}

bool Exporter::send(const Game& game, EncodedGame& encoded) {
  const bool has_name = !game.file.empty() && game.file != "-";
  return send({game.file, has_name ? game.file : "game", std::hash<std::string>()(game.file)},
              game.number, encoded);
}

void Exporter::finish() {
  State& state = *state_;
  // A file without games still gets its heading, unless its format cannot be empty.
  const bool has_one_file = state.layout == FileLayout::kOneStream
                                ? !state.plan.format().one_game
                                : state.layout == FileLayout::kFewest && !format().one_game;
  if (has_one_file && !state.is_open) state.begin_file({}, 1);
  state.end_file();
  state.written_before_finish = state.totals.written;
}

void Exporter::count_loss(const std::string& what) {
  // Each tag that is lost is a kind of loss of its own, and a collection may have any number of
  // tags.
  constexpr std::size_t kMaxKindsOfLoss = 60;
  auto& lost = state_->totals.lost;
  const auto entry_for = [&](const std::string& text) {
    return std::find_if(lost.begin(), lost.end(),
                        [&](const auto& each) { return each.first == text; });
  };
  const std::string kind = lost.size() < kMaxKindsOfLoss || entry_for(what) != lost.end()
                               ? what
                               : msg::kLostFurtherTags().text(state_->options.language);
  const auto entry = entry_for(kind);
  ++(entry != lost.end() ? *entry : lost.emplace_back(kind, 0)).second;
}

std::uint64_t Exporter::hold(const InputFile& file, std::uint64_t number, EncodedGame& encoded) {
  State& state = *state_;
  for (const Message& loss : encoded.lost) count_loss(loss.text(state.options.language));
  std::string& bytes = state.buffer;
  bytes.clear();
  pack_file(bytes, file);
  pack_number(bytes, number);
  pack_number(bytes, encoded.cut ? 1 : 0);
  pack_number(bytes, encoded.bytes.gaps().size());
  for (const NumberedText::Gap gap : encoded.bytes.gaps()) {
    pack_number(bytes, static_cast<std::uint64_t>(gap.number));
    pack_number(bytes, gap.offset);
  }
  pack_text(bytes, encoded.bytes.text());
  if (!state.held) state.held = state.make_store();
  return state.held->add(bytes);
}

void Exporter::recall(std::uint64_t place, InputFile& file, std::uint64_t& number,
                      EncodedGame& encoded) {
  if (!state_->held) throw std::invalid_argument("no game has been held");
  state_->held->read(place, state_->buffer);
  PackedValues values(state_->buffer);
  unpack_file(values, file);
  number = values.number();
  encoded.clear();
  encoded.cut = values.number() != 0;
  for (std::uint64_t gaps = values.number(); gaps > 0; --gaps) {
    const auto kind = static_cast<NumberedText::Number>(values.number());
    encoded.bytes.leave_gap(kind, static_cast<std::size_t>(values.number()));
  }
  encoded.bytes.text() = values.text();
}

std::string GameWriter::take_bytes() {
  std::vector<NamedFile> written = file_.take();
  return written.empty() ? std::string() : std::move(written.front().bytes);
}

WrittenPart GameWriter::add(const Game& game) {
  const EncodedGame& encoded = exporter_.add(game);
  if (!encoded.refusal.empty()) throw UnwritableGame(encoded.refusal);
  return {take_bytes(), encoded.lost, encoded.cut};
}

std::string GameWriter::finish() {
  exporter_.finish();
  return take_bytes();
}

WrittenGame convert_game(const Game& game, const WriteOptions& options) {
  GameWriter writer(options);
  const WrittenPart part = writer.add(game);
  WrittenGame written{part.bytes + writer.finish(), {}, part.cut};
  for (const Message& loss : part.lost) written.lost.push_back(loss.text(options.language));
  return written;
}

}  // namespace xiangqi
