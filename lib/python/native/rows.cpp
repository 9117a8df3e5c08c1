// Fills NumPy's arrays with the rows of `convert --to positions`.
#include <algorithm>
#include <cstring>

#include <nanobind/ndarray.h>

#include "move_numbers.hpp"
#include "parts.hpp"
#include "source.hpp"

namespace xiangqi::python {
namespace {

template <class Value, nb::ssize_t... kSizes>
using Column = nb::ndarray<Value, nb::shape<-1, kSizes...>, nb::c_contig, nb::device::cpu>;

/// The NumPy arrays of one batch, each with a row for every ply. `arrays` in _arrays.py explains
/// them.
struct Batch {
  Column<std::int8_t, kRanks, kFiles> board;
  Column<std::int8_t> side;
  Column<std::int16_t> move;
  Column<std::int8_t> result;
  Column<std::int64_t> game;
  Column<std::int32_t> ply;
  Column<std::int64_t> key;
  /// The caller fills this array with false.
  std::optional<Column<bool, MoveNumbers::kCount>> legal;
};

std::int8_t result_value(Result result) {
  switch (result) {
    case Result::kRedWins: return 1;
    case Result::kBlackWins: return -1;
    case Result::kDraw: return 0;
    default: return -128;
  }
}

/// Returns the reason why `convert` would leave the game out, or `std::nullopt` if it would not.
std::optional<Message> refusal_to_convert(const Game& game) {
  if (is_sound(game) && game.final_position) return std::nullopt;
  try {
    static_cast<void>(GameWriter({.format = "positions"}).add(game));
    return std::nullopt;
  } catch (const UnwritableGame& refusal) {
    return refusal.reason();
  }
}

/// Whether a position on the line has a legal move that `MoveNumbers` does not number. That needs a
/// start with an advisor or an elephant on a point that it could never reach.
bool has_unnumbered_move(const Game& game, const std::vector<Move>& line) {
  if (line.empty() || game.start == Setup::opening() || explain_setup(game.start).empty())
    return false;
  Position position = position_at(game, kRoot);
  for (const Move played : line) {
    for (const Move move : position.legal_moves()) {
      if (move_numbers()[move] == MoveNumbers::kNone) return true;
    }
    position.play(played);
  }
  return false;
}

/// Turns the games of a `Source` into rows. A game's rows may be spread over several batches.
class Rows {
 public:
  Rows(Source& source, bool mirror) : mirror_(mirror), source_(source) {}

  /// Fills the batch, and returns the number of rows filled. After an exception, call this again
  /// with the same batch, and it continues where it stopped.
  std::size_t fill(const Batch& batch) {
    const std::size_t size = batch.board.shape(0);
    for (const std::size_t other :
         {batch.side.size(), batch.move.size(), batch.result.size(), batch.game.size(),
          batch.ply.size(), batch.key.size(), batch.legal ? batch.legal->shape(0) : size}) {
      if (other != size) throw std::invalid_argument("the arrays differ in length");
    }
    source_.run_without_gil([&] {
      while (filled_ < size && (ply_ < line_.size() || take_game())) add_rows(batch, size);
      count_ = std::exchange(filled_, 0);
    });
    return count_;
  }

  /// Returns (file, number, code, message) for each game or file skipped since the last call.
  nb::list take_skipped() {
    std::vector<Skipped> skipped;
    source_.run_without_gil([&] { skipped.swap(skipped_); });
    nb::list list;
    for (const Skipped& each : skipped)
      list.append(nb::make_tuple(text_of(each.file), each.number, name(each.code),
                                 message_values(each.why)));
    return list;
  }

 private:
  struct Skipped {
    std::string file;
    std::uint64_t number;
    Code code;
    Message why;
  };

  bool take_game() {
    while (const std::optional<Game> game = source_.next()) {
      if (begin(*game)) return true;
    }
    return false;
  }

  /// Makes this the current game. Returns false if it must be skipped.
  bool begin(const Game& game) {
    const auto error =
        std::find_if(game.diagnostics.begin(), game.diagnostics.end(), [](const Diagnostic& fault) {
          return fault.severity == Severity::kError && !fault.variation;
        });
    const bool has_error = error != game.diagnostics.end();
    if (game.number == 0 && !has_error) return false;  // Only a warning about a file.
    if (const std::optional<Message> why = refusal_to_convert(game)) {
      skipped_.push_back({game.file, game.number,
                          has_error ? error->code : Code::kImpossiblePosition,
                          has_error ? error->data : *why});
      return false;
    }
    std::vector<Move> line = main_line(game);
    if (has_unnumbered_move(game, line)) {
      skipped_.push_back(
          {game.file, game.number, Code::kUnreachablePosition, explain_setup(game.start)});
      return false;
    }
    ++number_;
    line_ = std::move(line);
    ply_ = 0;
    start_ = mirror_ ? mirrored(game.start) : game.start;
    for (Move& move : line_) move = mirror_ ? mirrored(move) : move;
    static const SignedBoard opening = signed_board(Setup::opening());
    board_ = start_.pieces == Setup::opening().pieces ? opening : signed_board(start_);
    result_ = result_value(game.result);
    if (!line_.empty()) position_ = start_ == Setup::opening() ? Position() : position_from(start_);
    return true;
  }

  void add_rows(const Batch& batch, std::size_t size) {
    const std::size_t count = std::min(size - filled_, line_.size() - ply_);
    std::fill_n(batch.result.data() + filled_, count, result_);
    std::fill_n(batch.game.data() + filled_, count, number_);
    const MoveNumbers& numbers = move_numbers();
    const std::size_t red_parity = start_.side_to_move == Side::kRed ? 0 : 1;
    for (const std::size_t end = filled_ + count; filled_ < end; ++filled_, ++ply_) {
      const Move move = line_[ply_];
      std::memcpy(batch.board.data() + filled_ * board_.size(), board_.data(), board_.size());
      batch.side.data()[filled_] = ply_ % 2 == red_parity ? 1 : -1;
      batch.move.data()[filled_] = numbers[move];
      batch.ply.data()[filled_] = static_cast<std::int32_t>(ply_ + 1);
      batch.key.data()[filled_] = static_cast<std::int64_t>(position_.key());
      if (batch.legal) mark_legal_moves(batch.legal->data() + filled_ * MoveNumbers::kCount);
      position_.play(move);
      board_[static_cast<std::size_t>(square_of(move.to))] =
          std::exchange(board_[static_cast<std::size_t>(square_of(move.from))], 0);
    }
  }

  static Position position_from(const Setup& setup) {
    return std::get<Position>(Position::from(setup, Position::Unreachable::kAllow));
  }

  void mark_legal_moves(bool* mask) const {
    for (const Move move : position_.legal_moves()) mask[move_numbers()[move]] = true;
  }

  // The current game, whose rows are being written.
  Position position_;
  std::int64_t number_ = 0;
  std::vector<Move> line_;
  std::size_t ply_ = 0;
  Setup start_;
  SignedBoard board_{};
  std::int8_t result_ = 0;

  bool mirror_;
  Source& source_;
  std::size_t filled_ = 0;
  std::size_t count_ = 0;
  std::vector<Skipped> skipped_;
};

template <class Array>
void take_column(const nb::dict& arrays, const char* name, Array& column) {
  const nb::object given = arrays[name];
  if (!nb::try_cast(given, column, false)) throw nb::type_error(name);
}

}  // namespace

void bind_rows(nb::module_& module) {
  nb::class_<Rows>(module, "Rows", nb::is_final())
      .def(nb::init<Source&, bool>(), nb::keep_alive<1, 2>())
      .def("fill",
           [](Rows& self, const nb::dict& arrays) {
             Batch batch;
             take_column(arrays, "board", batch.board);
             take_column(arrays, "side", batch.side);
             take_column(arrays, "move", batch.move);
             take_column(arrays, "result", batch.result);
             take_column(arrays, "game", batch.game);
             take_column(arrays, "ply", batch.ply);
             take_column(arrays, "key", batch.key);
             if (arrays.contains("legal")) take_column(arrays, "legal", batch.legal.emplace());
             return self.fill(batch);
           })
      .def("take_skipped", &Rows::take_skipped);
}

}  // namespace xiangqi::python
