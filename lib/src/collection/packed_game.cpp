#include "collection/packed_game.hpp"

#include <array>
#include <bit>
#include <concepts>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <tuple>
#include <type_traits>
#include <variant>
#include <vector>

#include "formats/format.hpp"
#include "game/record.hpp"
#include "game/replay_stamp.hpp"
#include "messages/arguments.hpp"
#include "text/hash.hpp"
#include "text/strings.hpp"

// NOLINTBEGIN(misc-no-recursion): messages nest only as deep as the catalogue's entries do.
namespace xiangqi {
namespace {

/// Satisfied if `Given` is `Type` or `const Type`.
template <class Given, class Type>
concept MaybeConst = std::same_as<std::remove_const_t<Given>, Type>;

// The members of each struct, listed once so that `GamePacker` and `GameUnpacker` always agree.
auto members_of(MaybeConst<Tag> auto& v) { return std::tie(v.name, v.value); }
auto members_of(MaybeConst<Move> auto& v) { return std::tie(v.from, v.to); }
auto members_of(MaybeConst<Notes> auto& v) { return std::tie(v.comment, v.comment_before, v.nags); }
auto members_of(MaybeConst<Excerpt> auto& v) { return std::tie(v.before, v.fault, v.after); }
auto members_of(MaybeConst<Candidate> auto& v) { return std::tie(v.id, v.data); }
auto members_of(MaybeConst<Suggestion> auto& v) {
  return std::tie(v.ply, v.text, v.move, v.position);
}
auto members_of(MaybeConst<SpelledMove> auto& v) { return std::tie(v.move, v.text, v.before); }
auto members_of(MaybeConst<QuotedMove> auto& v) { return std::tie(v.move, v.text, v.before); }
auto members_of(MaybeConst<PlacedPiece> auto& v) {
  return std::tie(v.piece, v.point, v.side_is_understood, v.ahead, v.behind);
}
auto members_of(MaybeConst<Ruling> auto& v) {
  return std::tie(v.ply, v.reason, v.result, v.why, v.data, v.rules, v.certain, v.doubt);
}
auto members_of(MaybeConst<Diagnostic> auto& v) {
  return std::tie(v.severity, v.code, v.message, v.rule, v.line, v.column, v.excerpt, v.offset,
                  v.ply, v.variation, v.move, v.position, v.suggestions, v.data, v.candidates);
}
auto members_of(MaybeConst<AppliedRepair> auto& v) {
  return std::tie(v.kind, v.ply, v.variation, v.line, v.column, v.old_text, v.new_text, v.guessed,
                  v.data, v.chosen, v.rivals);
}
/// Members of a game that are packed for every choice of `PackedParts`.
auto record_members(MaybeConst<Game> auto& v) {
  return std::tie(v.tags, v.start, v.result, v.nodes, v.notes, v.notation, v.plies, v.ending,
                  v.rulings, v.bad_moves, v.second_result, v.bad_fen, v.abandoned);
}
/// The members of a game that are packed only for `PackedParts::kAll`.
auto other_members(MaybeConst<Game> auto& v) {
  return std::tie(v.final_position, v.diagnostics, v.file, v.number, v.repairs, v.ranks_from_one);
}

template <class Value>
concept PackedAsNumber = std::integral<Value> || std::is_enum_v<Value>;
template <class Value>
concept PackedAsByte = std::same_as<Value, Point> || std::same_as<Value, Piece>;
using BoardBytes = std::array<char, Point::kIndexLimit>;

// A node is packed as three bytes: the two points of its move, and these flags. Each "has" flag
// means that a number is stored after the array of nodes. Most nodes need no such number.
constexpr unsigned kNodeIsLegal = 1;
constexpr unsigned kNodeLeadsToFollowingId = 2;
constexpr unsigned kNodeHasOtherNext = 4;
constexpr unsigned kNodeHasAlternative = 8;
constexpr unsigned kNodeHasNotes = 16;
constexpr std::size_t kPackedNodeSize = 3;

/// Appends values to a string of bytes, with an overload of `put` for each type in a game.
class GamePacker {
 public:
  explicit GamePacker(std::string& bytes) : bytes_(bytes) {}

  void put(PackedAsNumber auto value) { pack_number(bytes_, static_cast<std::uint64_t>(value)); }
  void put(PackedAsByte auto value) { put(std::bit_cast<std::uint8_t>(value)); }
  void put(Number number) { put(number.value()); }
  void put(std::string_view text) { pack_text(bytes_, text); }
  void put(const Position& position) { put(position.setup()); }
  template <class Struct>
  auto put(const Struct& value) -> decltype(members_of(value), void()) {
    put(members_of(value));
  }
  template <class... Values>
  void put(const std::tuple<Values...>& values) {
    std::apply([&](const auto&... each) { (this->put(each), ...); }, values);
  }
  template <class Value>
  void put(const std::optional<Value>& value) {
    put(value.has_value());
    if (value) put(*value);
  }
  template <class Item>
  void put(const std::vector<Item>& items) {
    put(items.size());
    for (const Item& item : items) put(item);
  }
  void put(const std::map<NodeId, std::string>& texts) {
    put(texts.size());
    for (const auto& [id, text] : texts) put(std::tie(id, text));
  }

  void put(const Setup& setup) {
    const auto board = std::bit_cast<BoardBytes>(setup.pieces);
    const bool is_usual = setup.pieces == Setup::opening().pieces;
    put(std::string_view(board.data(), is_usual ? 0 : board.size()));
    put(std::tie(setup.side_to_move, setup.quiet_plies, setup.move_number));
  }

  void put(const std::vector<Node>& nodes) {
    put(nodes.size() * kPackedNodeSize);
    std::size_t at = bytes_.size();
    bytes_.resize(at + nodes.size() * kPackedNodeSize);
    for (std::size_t id = 0; id < nodes.size(); ++id) {
      const Node& node = nodes[id];
      const unsigned flags = (node.legal ? kNodeIsLegal : 0) |
                             (node.next == id + 1 ? kNodeLeadsToFollowingId : 0) |
                             put_if(node.next != id + 1 ? node.next : kRoot, kNodeHasOtherNext);
      const unsigned alternative = put_if(node.alternative, kNodeHasAlternative);
      const unsigned notes = put_if(node.notes, kNodeHasNotes);
      bytes_[at++] = std::bit_cast<char>(node.move.from);
      bytes_[at++] = std::bit_cast<char>(node.move.to);
      bytes_[at++] = static_cast<char>(flags | alternative | notes);
    }
  }

  /// Packs a message with its English wording, because the catalogue cannot be searched by id when
  /// the message is unpacked.
  void put(const Message& message) {
    const detail::Wording* const wording = detail::MessageAccess::wording(message);
    put(wording != nullptr);
    if (wording == nullptr) return;
    const detail::Arguments& arguments = detail::MessageAccess::arguments(message);
    put(std::tie(wording->id, wording->english, wording->english_for_one, arguments.values,
                 arguments.ranks_from_one));
  }
  void put(const detail::Argument& argument) {
    put(argument.value.index());
    std::visit([&](const auto& value) { this->put(value); }, argument.value);
  }

 private:
  /// Packs the number and returns `flag`. If the number is 0, packs nothing and returns 0.
  unsigned put_if(std::uint32_t number, unsigned flag) {
    if (number == 0) return 0;
    put(number);
    return flag;
  }

  std::string& bytes_;
};

/// Reads back what `GamePacker` wrote, with an overload of `get` for each type.
class GameUnpacker {
 public:
  explicit GameUnpacker(PackedValues& values) : values_(values) {}

  template <PackedAsNumber Value>
  void get(Value& value) {
    value = static_cast<Value>(values_.number());
  }
  template <PackedAsByte Value>
  void get(Value& value) {
    value = std::bit_cast<Value>(take<std::uint8_t>());
  }
  void get(Number& number) { number = take<std::int64_t>(); }
  void get(std::string& text) { text = values_.text(); }
  void get(Position& position) {
    position = std::get<Position>(Position::from(take<Setup>(), Position::Unreachable::kAllow));
  }
  template <class Struct>
  auto get(Struct& value) -> decltype(members_of(value), void()) {
    get_each(members_of(value));
  }
  template <class... Values>
  void get_each(std::tuple<Values&...> values) {
    std::apply([&](auto&... each) { (this->get(each), ...); }, values);
  }
  template <class Value>
  void get(std::optional<Value>& value) {
    if (take<bool>()) get(value.emplace());
  }
  template <class Item>
  void get(std::vector<Item>& items) {
    items.resize(take<std::size_t>());
    for (Item& item : items) get(item);
  }
  void get(std::map<NodeId, std::string>& texts) {
    for (auto count = take<std::size_t>(); count > 0; --count) get(texts[take<NodeId>()]);
  }

  void get(Setup& setup) {
    setup.pieces = Setup::opening().pieces;
    if (const std::string_view text = values_.text(); !text.empty()) {
      BoardBytes board{};
      text.copy(board.data(), board.size());
      setup.pieces = std::bit_cast<decltype(setup.pieces)>(board);
    }
    get_each(std::tie(setup.side_to_move, setup.quiet_plies, setup.move_number));
  }

  void get(std::vector<Node>& nodes) {
    const std::string_view packed = values_.text();
    nodes.resize(packed.size() / kPackedNodeSize);
    for (NodeId id = kRoot; id < nodes.size(); ++id) {
      const char* const bytes = packed.data() + std::size_t{id} * kPackedNodeSize;
      const unsigned flags = static_cast<unsigned char>(bytes[2]);
      Node& node = nodes[id];
      node.move = {std::bit_cast<Point>(bytes[0]), std::bit_cast<Point>(bytes[1])};
      node.legal = (flags & kNodeIsLegal) != 0;
      if ((flags & kNodeLeadsToFollowingId) != 0) node.next = id + 1;
      if ((flags & kNodeHasOtherNext) != 0) get(node.next);
      if ((flags & kNodeHasAlternative) != 0) get(node.alternative);
      if ((flags & kNodeHasNotes) != 0) get(node.notes);
    }
  }

  void get(Message& message) {
    if (!take<bool>()) return;
    const auto own = std::make_shared<detail::OwnWording>();
    const auto arguments = std::make_shared<detail::Arguments>();
    get_each(std::tie(own->id, own->english, own->english_for_one, arguments->values,
                      arguments->ranks_from_one));
    own->parse();
    arguments->own_wording = own;
    message = detail::MessageAccess::make(&own->wording, arguments);
  }
  void get(detail::Argument& argument) { get_alternative(take<std::size_t>(), argument.value); }

 private:
  /// Reads the next value with `get`, and returns that value.
  template <class Value>
  Value take() {
    Value value{};
    get(value);
    return value;
  }
  /// Makes the variant hold its alternative number `index`, and reads that alternative's value.
  template <std::size_t Index = 0, class Variant>
  void get_alternative(std::size_t index, Variant& variant) {
    if constexpr (Index < std::variant_size_v<Variant>) {
      if (index != Index) return get_alternative<Index + 1>(index, variant);
      get(variant.template emplace<Index>());
    }
  }

  PackedValues& values_;
};

/// Finds a format's name in the table of formats. `Game::format` is a view that must never dangle,
/// so it has to refer to the table's own string.
std::string_view lasting_format_name(std::string_view text) {
  for (const Format& format : formats()) {
    if (format.name == text) return format.name;
    if (reported_name(format) == text) return reported_name(format);
  }
  return {};
}

/// The checksum that ends a serialised game. It fails to match if the bytes are damaged, or were
/// written by another release.
std::string checksum_of(std::string_view bytes) {
  const auto sum = std::bit_cast<std::array<char, sizeof(Hash)>>(
      hash_of(bytes, hash_of("xiangqi game, layout 1, release " XIANGQI_VERSION).low));
  return {sum.data(), sum.size()};
}

}  // namespace

void pack_game(std::string& bytes, const Game& game, PackedParts parts) {
  GamePacker packer(bytes);
  packer.put(std::tie(game.format, game.encoding));
  packer.put(record_members(game));
  if (parts == PackedParts::kAll) packer.put(other_members(game));
}

Game unpack_game(PackedValues& values, PackedParts parts) {
  Game game;
  game.format = lasting_format_name(values.text());
  if (const std::optional<Encoding> encoding = encoding_named(values.text()))
    game.encoding = name(*encoding);
  GameUnpacker unpacker(values);
  unpacker.get_each(record_members(game));
  if (parts == PackedParts::kAll) unpacker.get_each(other_members(game));
  return game;
}

void pack_file(std::string& bytes, const InputFile& file) {
  GamePacker(bytes).put(std::tie(file.name, file.relative_path, file.serial));
}

void unpack_file(PackedValues& values, InputFile& file) {
  GameUnpacker(values).get_each(std::tie(file.name, file.relative_path, file.serial));
}

std::string serialize_game(const Game& game) {
  std::string bytes;
  pack_game(bytes, *ReplayedGame(game), PackedParts::kAll);
  return bytes += checksum_of(bytes);
}

Game deserialize_game(std::string_view bytes) {
  const std::string_view body =
      bytes.substr(0, bytes.size() - std::min(bytes.size(), sizeof(Hash)));
  if (bytes.substr(body.size()) != checksum_of(body))
    throw std::invalid_argument("the bytes are no game that this release has serialised");
  PackedValues values(body);
  Game game = unpack_game(values, PackedParts::kAll);
  stamp_as_replayed(game);
  return game;
}

}  // namespace xiangqi
// NOLINTEND(misc-no-recursion)
