// The library's filter, merge, edit and sort, for xiangqi/_collections.py.
#include <utility>

#include "parts.hpp"
#include "record.hpp"

namespace xiangqi::python {
namespace {

using Texts = std::vector<std::string>;
using TextPairs = std::vector<std::pair<std::string, std::string>>;

void add_tag_tests(GameFilter& filter, const nb::dict& tests) {
  for (const std::string& text : option<Texts>(tests, "player")) filter.player(text);
  for (const std::string& text : option<Texts>(tests, "opponent")) filter.opponent(text);
  for (const bool red : option<std::vector<bool>>(tests, "side"))
    filter.side(red ? Side::kRed : Side::kBlack);
  for (const auto& [tag_name, text] : option<TextPairs>(tests, "tags"))
    filter.tag_contains(tag_name, text);
  for (const auto& [tag_name, text] : option<TextPairs>(tests, "tags_equal"))
    filter.tag_equals(tag_name, text);
  for (const std::string& text : option<Texts>(tests, "since")) filter.since(text);
  for (const std::string& text : option<Texts>(tests, "until")) filter.until(text);
  for (const std::string& text : option<Texts>(tests, "comment")) filter.comment(text);
  if (const auto rating = option<std::optional<int>>(tests, "min_elo")) filter.min_elo(*rating);
  for (const std::string& text : option<Texts>(tests, "result")) {
    if (text == "win") {
      filter.player_wins();
    } else if (text == "loss") {
      filter.player_loses();
    } else {
      filter.result(text == "draw" ? Result::kDraw : named(text, Result::kDraw, "a result"));
    }
  }
}

void add_move_tests(GameFilter& filter, const nb::dict& tests) {
  for (const std::string& text : option<Texts>(tests, "ending"))
    filter.ending(named(text, Reason::kPerpetualAttack, "an ending"));
  for (const std::string& text : option<Texts>(tests, "position")) filter.position(text);
  for (const std::string& text : option<Texts>(tests, "opening")) filter.opening(text);
  for (const std::string& text : option<Texts>(tests, "ecco")) filter.ecco(text);
  for (const std::string& text : option<Texts>(tests, "material")) filter.material(text);
  for (const std::string& text : option<Texts>(tests, "pieces")) filter.pieces(text);
  if (const auto plies = option<std::optional<int>>(tests, "min_plies")) filter.min_plies(*plies);
  if (const auto plies = option<std::optional<int>>(tests, "max_plies")) filter.max_plies(*plies);
  if (option<bool>(tests, "sound")) filter.sound();
  if (option<bool>(tests, "match_mirror")) filter.match_mirror();
  if (option<bool>(tests, "either_side")) filter.either_side();
  if (option<bool>(tests, "variations")) filter.variations();
}

void make_filter(GameFilter* self, const nb::dict& tests) {
  GameFilter filter;
  add_tag_tests(filter, tests);
  add_move_tests(filter, tests);
  new (self) GameFilter(filter);
}

Record marked_copy(const GameFilter& filter, Record& record) {
  Game game = record.checked();
  filter.mark(game);
  return {std::move(game), record.settings()};
}

void make_selector(GameSelector* self, const GameFilter& filter, const nb::dict& tests) {
  std::optional<Sameness> unique;
  if (const auto by = option<std::optional<std::string>>(tests, "unique"))
    unique = by == "mainline" ? Sameness::kMainLine : Sameness::kWholeGame;
  new (self) GameSelector(filter, unique, option<bool>(tests, "invert"));
}

void make_tidier(GameTidier* self, const nb::dict& edits) {
  GameTidier tidier;
  tidier.from_ply(option<int>(edits, "from_ply"));
  if (const auto ply = option<std::optional<int>>(edits, "to_ply")) tidier.to_ply(*ply);
  for (const auto& [old_text, new_text] : option<TextPairs>(edits, "replace"))
    tidier.replace(old_text, new_text);
  if (option<bool>(edits, "no_variations")) tidier.no_variations();
  if (option<bool>(edits, "no_comments")) tidier.no_comments();
  for (const std::string& tag_name : option<Texts>(edits, "drop_tags")) tidier.drop_tag(tag_name);
  for (const auto& [tag_name, value] : option<TextPairs>(edits, "set_tags"))
    tidier.set_tag(tag_name, value);
  if (option<bool>(edits, "normalize")) tidier.normalize();
  if (const auto table = option<std::optional<nb::bytes>>(edits, "rename"))
    tidier.rename({table->c_str(), table->size()});
  if (const auto script = option<std::optional<std::string>>(edits, "script"))
    tidier.script(script == "simplified" ? ChineseScript::kSimplified
                                         : ChineseScript::kTraditional);
  new (self) GameTidier(tidier);
}

/// Returns four lists: each merged game with the indexes of its copies, each pair of games that was
/// kept apart with the reason, each pair of near copies, and each misspelt name with the right one.
nb::tuple finish_merging(GameMerger& merger, const RefereeValues& referee) {
  const RefereeSettings settings = settings_of(referee);
  nb::list near;
  for (const NearPair& pair : merger.near_copies())
    near.append(nb::make_tuple(pair.first, pair.second));
  nb::list names;
  for (const NameSuggestion& row : merger.name_suggestions())
    names.append(nb::make_tuple(row.old_name, row.new_name));
  MergedGames merged = merger.finish();
  nb::list games;
  for (MergedGame& whole : merged.games)
    games.append(nb::make_tuple(Record(std::move(whole.game), settings), whole.copies));
  nb::list apart;
  for (const ApartPair& pair : merged.apart)
    apart.append(nb::make_tuple(pair.first, pair.second, name(pair.reason)));
  return nb::make_tuple(games, apart, near, names);
}

/// Returns (kind, ply, variation, tag, text, message) for each thing that the index lacks of a
/// game.
nb::list missing_from(const GameIndex& index, Record& record) {
  nb::list found;
  for (const Missing& each : index.compare(record.checked()).missing)
    found.append(nb::make_tuple(name(each.kind), each.ply, each.variation, each.tag,
                                text_of(each.text), message_values(each.data)));
  return found;
}

Record titled_copy(Record& record) {
  Game game = record.checked();
  add_title_from_file(game);
  return {std::move(game), record.settings()};
}

/// Returns the bytes to sort a game by, and for each key whether the game has a value for it.
nb::tuple sort_key(Record& record, const Texts& keys, bool reverse) {
  std::string bytes;
  nb::list has_value;
  for (const std::string& key : keys)
    has_value.append(append_sort_key(bytes, record.checked(), key, reverse));
  return nb::make_tuple(bytes_of(bytes), has_value);
}

}  // namespace

void bind_collections(nb::module_& module) {
  nb::class_<GameFilter>(module, "Filter", nb::is_final())
      .def("__init__", &make_filter)
      .def("marked", &marked_copy);
  nb::class_<RandomSample>(module, "Sample", nb::is_final())
      .def(nb::init<std::size_t, std::uint64_t>())
      .def("offer", &RandomSample::offer);
  nb::class_<GameIndex>(module, "Index", nb::is_final())
      .def("__init__", [](GameIndex* self,
                          bool match_mirror) { new (self) GameIndex(match_mirror, scratch_store); })
      .def("add", [](GameIndex& self, Record& record) { self.add(record.checked()); })
      .def("finish_adding", &GameIndex::finish_adding)
      .def("missing", &missing_from);
  nb::class_<GameSelector>(module, "Selector", nb::is_final())
      .def("__init__", &make_selector)
      .def("selects",
           [](GameSelector& self, Record& record) { return self.selects(record.checked()); });
  nb::class_<GameTidier>(module, "Tidier", nb::is_final())
      .def("__init__", &make_tidier)
      .def("apply", [](const GameTidier& self, Record& record) {
        return Record(self.apply(record.checked()), record.settings());
      });
  nb::class_<GameMerger>(module, "Merger", nb::is_final())
      .def("__init__",
           [](GameMerger* self, bool match_mirror, std::string_view language) {
             new (self) GameMerger(match_mirror, language_of(language));
           })
      .def("add", [](GameMerger& self, Record& record) { return self.add(record.checked()); })
      .def("finish", &finish_merging);
  module.def("titled_copy", &titled_copy);
  module.def("sort_key", &sort_key);
}

}  // namespace xiangqi::python
