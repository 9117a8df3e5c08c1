// The board, the pieces and the rules by which they move.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace xiangqi {

inline constexpr int kFiles = 9;
inline constexpr int kRanks = 10;

enum class Side : std::uint8_t { kRed, kBlack };

[[nodiscard]] constexpr Side opponent(Side side) {
  return static_cast<Side>(static_cast<unsigned>(side) ^ 1U);
}

enum class Kind : std::uint8_t {
  kGeneral = 1,
  kAdvisor,
  kElephant,
  kHorse,
  kChariot,
  kCannon,
  kSoldier,
};

/// What stands on a point. The default is nothing, which tests as false.
class Piece {
 public:
  static constexpr std::size_t kIndexLimit = 16;

  constexpr Piece() = default;
  constexpr Piece(Side side, Kind kind)
      : code_(static_cast<Code>(static_cast<unsigned>(side) << 3U | static_cast<unsigned>(kind))) {}

  constexpr explicit operator bool() const { return index() != 0; }
  [[nodiscard]] constexpr Side side() const { return static_cast<Side>(index() >> 3U); }
  [[nodiscard]] constexpr Kind kind() const { return static_cast<Kind>(index() & 7U); }
  /// An index for look-up tables, below `kIndexLimit`.
  [[nodiscard]] constexpr std::size_t index() const { return static_cast<std::size_t>(code_); }
  friend constexpr bool operator==(Piece, Piece) = default;

 private:
  // An enum and not a plain byte, for speed: the compiler must assume that a store to a plain byte
  // may change any other object.
  enum class Code : std::uint8_t {};
  Code code_{};
};

/// A point of the board. Files 0-8 (a-i) are counted from Red's left, and ranks 0-9 from Red's
/// side.
class Point {
 public:
  static constexpr std::size_t kIndexLimit = std::size_t{kFiles} * 16;

  constexpr Point() = default;
  /// The coordinates must be on the board: others may wrap around to another point.
  constexpr Point(int file, int rank) : code_(static_cast<Code>(file * 16 + rank)) {}
  /// Like the constructor, but throws `std::out_of_range` for coordinates that are off the board.
  [[nodiscard]] static Point at(int file, int rank);

  [[nodiscard]] static constexpr bool on_board(int file, int rank) {
    return file >= 0 && file < kFiles && rank >= 0 && rank < kRanks;
  }
  [[nodiscard]] constexpr int file() const { return static_cast<int>(index() >> 4U); }
  [[nodiscard]] constexpr int rank() const { return static_cast<int>(index() & 15U); }
  /// An index for look-up tables, below `kIndexLimit`.
  [[nodiscard]] constexpr std::size_t index() const { return static_cast<std::size_t>(code_); }
  friend constexpr bool operator==(Point, Point) = default;

 private:
  enum class Code : std::uint8_t {};
  Code code_{};
};

struct Move {
  Point from;
  Point to;
  friend constexpr bool operator==(Move, Move) = default;
};

/// An arrangement of pieces that has not been checked, and may be impossible. `Position::from`
/// checks it.
struct Setup {
  std::array<Piece, Point::kIndexLimit> pieces{};
  Side side_to_move = Side::kRed;
  int quiet_plies = 0;  ///< Plies since the last capture.
  int move_number = 1;

  [[nodiscard]] static const Setup& opening();
  [[nodiscard]] constexpr Piece operator[](Point point) const { return pieces[point.index()]; }
  constexpr Piece& operator[](Point point) { return pieces[point.index()]; }
  // Like `operator[]`, but these functions throw `std::out_of_range` for a point off the board.
  [[nodiscard]] Piece at(Point point) const {
    return (*this)[Point::at(point.file(), point.rank())];
  }
  Piece& at(Point point) { return (*this)[Point::at(point.file(), point.rank())]; }
  friend bool operator==(const Setup& a, const Setup& b);
};

/// Why a `Setup` is not a valid position.
struct SetupFault {
  /// True if play could go on from the setup, although no game can lead to it.
  bool only_unreachable = false;
  std::string message;
};

/// The rules that a move can break. A refusal gives the first that applies.
enum class Rule : std::uint8_t {
  kGameOver,
  kNoSuchPiece,
  kOffBoard,
  kWrongShape,
  kPalace,
  kRiver,
  kOwnPiece,
  kHorseLeg,
  kElephantEye,
  kCannonScreen,
  kPathBlocked,
  kGeneralInCheck,
  kGeneralsFace,
};

/// The name that scripts see, such as "horse-leg".
[[nodiscard]] std::string_view name(Rule rule);

/// Why a move is illegal.
struct Refusal {
  Rule rule = Rule::kNoSuchPiece;
  std::optional<Point> from;      ///< The piece that was to move.
  std::optional<Point> to;        ///< Where the piece was to go, if that is on the board.
  std::optional<Point> obstacle;  ///< The piece in the way, or the piece that gives check.
};

/// A move that was made, with what `Position::undo` needs to take it back.
struct Played {
  Move move;
  Piece captured;
  int quiet_plies_before = 0;
};

/// Not part of the API: it may change in any release.
namespace detail {

/// One side's pieces on a file or a rank, as a bit mask for each `Kind`. The mask at index 0 has
/// the pieces of all kinds.
struct alignas(16) LineBitboards : std::array<std::uint16_t, 8> {};

/// The friend through which the library changes a `Position`; see rules/position_access.hpp.
struct PositionAccess;

struct Board {
  std::array<Piece, Point::kIndexLimit> pieces{};
  /// For each side, the nine files and then the ten ranks.
  std::array<std::array<LineBitboards, kFiles + kRanks>, 2> lines{};
  /// The point on which each piece was last put, by `Piece::index`. It is used to find the
  /// generals. Updating it for every piece saves testing each move for a general.
  std::array<Point, Piece::kIndexLimit> last_put{};
};

}  // namespace detail

/// A setup from which a game can be played.
class Position {
 public:
  enum class Unreachable : std::uint8_t { kRefuse, kAllow };

  /// The opening position.
  Position();
  /// Checks a setup, and returns the position or the fault. Throws `std::invalid_argument` for a
  /// side or a kind that is no enumerator, and for a counter above two thousand million.
  [[nodiscard]] static std::variant<Position, SetupFault> from(
      const Setup& setup, Unreachable unreachable = Unreachable::kRefuse);

  [[nodiscard]] Piece operator[](Point point) const { return board_.pieces[point.index()]; }
  /// Like `operator[]`, but throws `std::out_of_range` for a point off the board.
  [[nodiscard]] Piece at(Point point) const;
  [[nodiscard]] Side side_to_move() const { return side_to_move_; }
  [[nodiscard]] int quiet_plies() const { return quiet_plies_; }
  [[nodiscard]] int move_number() const { return move_number_; }
  [[nodiscard]] int count(Piece piece) const { return counts_[piece.index() % Piece::kIndexLimit]; }
  [[nodiscard]] Setup setup() const;
  /// A hash of the pieces and the side to move. It is the same on every machine and in later
  /// releases, and docs/python.md gives its formula.
  [[nodiscard]] std::uint64_t key() const { return key_; }

  /// Compares the pieces, the side to move and both counters. To detect a repetition, compare
  /// `key()` instead.
  friend bool operator==(const Position& a, const Position& b) { return a.setup() == b.setup(); }

  // These functions list points in order of file, and then of rank.
  [[nodiscard]] std::vector<Point> pieces(Side side) const;
  [[nodiscard]] std::vector<Point> pieces(Piece piece) const;
  /// The side's pieces that could capture an enemy on the point, pinned or not, whatever stands
  /// there now. Throws `std::out_of_range` for a point off the board.
  [[nodiscard]] std::vector<Point> attackers(Side side, Point point) const;
  /// The pieces that give check to the side to move.
  [[nodiscard]] std::vector<Point> checkers() const;

  [[nodiscard]] bool in_check() const;
  /// Whether the move is legal. Like `refusal` and `try_play`, this accepts any move, even with a
  /// point off the board.
  [[nodiscard]] bool is_legal(Move move) const;
  [[nodiscard]] bool has_legal_move() const;
  [[nodiscard]] std::vector<Move> legal_moves() const;
  /// Why the move is illegal; nothing if it is legal.
  [[nodiscard]] std::optional<Refusal> refusal(Move move) const;

  /// Makes a move, which must be legal. `try_play` checks that.
  Played play(Move move);
  /// Makes the move if it is legal, and otherwise changes nothing.
  [[nodiscard]] std::optional<Played> try_play(Move move);
  /// Takes back a move. `played` must be the last move that was made, and this is not checked.
  /// `Referee::undo` is safer, because a referee remembers its moves.
  void undo(const Played& played);

  /// Not part of the API.
  [[nodiscard]] const detail::Board& board() const { return board_; }

 private:
  explicit Position(const Setup& setup);
  friend struct detail::PositionAccess;

  detail::Board board_;
  std::array<std::uint16_t, Piece::kIndexLimit> counts_{};
  std::uint64_t key_ = 0;
  int quiet_plies_ = 0;
  int move_number_ = 1;
  Side side_to_move_ = Side::kRed;
};

// Reflections from left to right, which keep every move as legal as it was.
[[nodiscard]] constexpr Point mirrored(Point point) {
  return {kFiles - 1 - point.file(), point.rank()};
}
[[nodiscard]] constexpr Move mirrored(Move move) {
  return {mirrored(move.from), mirrored(move.to)};
}
[[nodiscard]] Setup mirrored(const Setup& setup);
[[nodiscard]] Position mirrored(const Position& position);

/// The position with Red and Black exchanged, and the other side to move. Each piece keeps its
/// file.
[[nodiscard]] Position with_colours_swapped(const Position& position);

/// A refusal in a player's words: "the horse on h0 has its leg blocked by the elephant on g0".
[[nodiscard]] std::string describe(const Position& position, const Refusal& refusal);

/// The number of legal move sequences of exactly this length.
[[nodiscard]] std::uint64_t perft(const Position& position, int depth);

}  // namespace xiangqi
