#include "collection/edit_plan.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "game/tags.hpp"
#include "messages/catalogue/edits.hpp"
#include "messages/failure.hpp"
#include "names/game_script.hpp"
#include "names/players.hpp"
#include "names/script_conversion.hpp"
#include "names/search_form.hpp"
#include "search/dates.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// Converts a tag name that the user typed to the spelling that readers produce, such as Red for
/// White. Throws `WrongArgument` for a tag that may not be edited.
std::string editable_name(std::string_view typed) {
  std::string name(trim(to_valid_utf8(typed)));
  if (name.empty()) throw WrongArgument(msg::kEditBadTagName(name));
  if (const KnownTag* const known = known_tag(name)) name = known->name;
  if (name == "FEN") throw WrongArgument(msg::kEditStart());
  if (name == "Variant" || describes_file({name, ""}))
    throw WrongArgument(msg::kEditTagSetByWriter(name));
  if (name == "White") return "Red";
  return name == "WhiteElo" ? "RedElo" : name;
}

/// A tag that names a person, and the tag for that person's team if there is one.
struct PersonTag {
  std::string_view name;
  std::string_view team{};
};
constexpr std::array<PersonTag, 4> kPersonTags{
    {{"Red", "RedTeam"}, {"Black", "BlackTeam"}, {"Annotator"}, {"Author"}}};

/// Makes the edits that depend on a game's text: normalising dates and names, renaming players, and
/// converting between Chinese scripts.
class TextEditor {
 public:
  TextEditor(const EditPlan& plan, Game& game, EditCounts& counts)
      : plan_(plan),
        game_(game),
        counts_(counts),
        red_(tag(game, "Red")),
        black_(tag(game, "Black")) {}

  /// Rewrites the Date tag in PGN's form, such as 1990.01.02, if the date is clear and the plan
  /// does not set it.
  void normalize_date() {
    const std::string_view date = tag(game_, "Date");
    if (is_unknown(date) || plan_.tags.covers("Date")) return;
    if (trim(date).empty()) return set_tag(game_, "Date", "");
    const ParsedDate parsed = parse_date(date);
    if (parsed.kind == ParsedDate::kAmbiguous) ++counts_.dates_ambiguous;
    if (parsed.kind == ParsedDate::kNotPlain) ++counts_.dates_not_plain;
    if (parsed.kind != ParsedDate::kClear || parsed.standard == date) return;
    set_tag(game_, "Date", parsed.standard);
    ++counts_.dates_rewritten;
  }

  /// Normalises and renames the person in one tag, as far as the plan asks for that.
  void edit_person(const PersonTag& person) {
    if (plan_.normalizes && !person.team.empty() && !plan_.tags.covers(person.team)) {
      const std::string_view team = tag(game_, person.team);
      if (const std::string plain = unpadded(team); plain != team)
        set_tag(game_, person.team, plain);
    }
    if (plan_.names) rename_rival_values(person);
    const std::string written(tag(game_, person.name));
    if (written.empty() || plan_.tags.covers(person.name)) return;
    std::string name = normalized(person, written, counts_);
    if (plan_.names) name = renamed(person, written, std::move(name));
    set_tag(game_, person.name, name);
  }

  /// Converts the game's text and its Chinese notation to the script. Tags that the plan sets are
  /// not converted.
  void convert(ChineseScript script) {
    // The Source tag is not converted, because it names a file that must still be found.
    convert_text_of(game_, script, [&](std::string_view name, std::string_view /*text*/) {
      return without_rival_number(name) != "Source" && !plan_.tags.covers(name);
    });
    // A game without a notation is written in simplified characters, so it needs a notation only
    // for the traditional script.
    if (game_.notation || script == ChineseScript::kTraditional)
      game_.notation = notation_in_script(game_.notation.value_or(Notation::kChinese), script);
  }

 private:
  /// Renames the person in tags such as Annotator_2, which a merged game may have.
  void rename_rival_values(const PersonTag& person) {
    for (Tag& entry : game_.tags) {
      if (entry.name == person.name || without_rival_number(entry.name) != person.name) continue;
      const std::vector<std::size_t> rows = plan_.names->follow(entry.value);
      if (rows.empty()) continue;
      counts_.rows_used.insert(counts_.rows_used.end(), rows.begin(), rows.end());
      const std::string& name = plan_.names->rows()[rows.back()].to;
      counts_.names_renamed += std::exchange(entry.value, name) != name ? 1U : 0U;
    }
  }

  /// Moves a team that was part of a player's name into the team's tag. Returns false if that tag
  /// has, or is set to, a different team, so that the team must stay in the name.
  bool move_team(std::string_view team_tag, const std::string& team) {
    if (plan_.tags.drops(team_tag)) return true;
    const std::string_view present = tag(game_, team_tag);
    if (!is_unknown(present) || plan_.tags.covers(team_tag))
      return contains(search_form(present), search_form(team));
    set_tag(game_, team_tag, team);
    return true;
  }

  /// Whether the names of the two players, or the team's tag, confirm that `name` begins with a
  /// team.
  [[nodiscard]] bool has_evidence(const PersonTag& person, std::string_view name,
                                  std::string_view team) const {
    return surely_has_team(name, person.name == "Red" ? black_ : red_) ||
           contains(search_form(tag(game_, person.team)), search_form(team));
  }

  /// If the plan normalises names, returns the name without padding, and moves any team in front of
  /// the name to the team's tag. Otherwise returns the name unchanged.
  std::string normalized(const PersonTag& person, const std::string& name, EditCounts& counts) {
    if (!plan_.normalizes) return name;
    if (TeamAndName parts = person.team.empty() ? TeamAndName() : split_team(name);
        !parts.team.empty() && has_evidence(person, name, parts.team)) {
      const bool moved = move_team(person.team, parts.team);
      ++(moved ? counts.teams_moved : counts.teams_left);
      if (moved) return std::move(parts.name);
    }
    std::string plain = unpadded(name);
    if (plain != name) ++counts.names_unpadded;
    return plain;
  }

  /// The rows of the name table that rename a person. A row may match the name as it was written
  /// or, if the plan normalises names, the normalised name with or without its team in front.
  [[nodiscard]] std::vector<std::size_t> rows_for(const PersonTag& person, std::string_view written,
                                                  const std::string& name) const {
    std::vector<std::size_t> rows = plan_.names->follow(written);
    if (!plan_.normalizes) return rows;
    if (rows.empty() && !person.team.empty())
      rows = plan_.names->follow(std::string(tag(game_, person.team)) + ' ' + name);
    return rows.empty() ? plan_.names->follow(name) : rows;
  }

  /// The name after the name table's rows are applied. `written` is the name as the record had it,
  /// and `name` is the result of `normalized`.
  std::string renamed(const PersonTag& person, std::string_view written, std::string name) {
    // Renaming is repeated, because normalising a new name may remove a team, after which the name
    // may match another row.
    constexpr int kMaxRounds = 8;
    const std::string before = name;
    for (int round = 0; round < kMaxRounds; ++round) {
      const std::vector<std::size_t> rows = rows_for(person, round == 0 ? written : name, name);
      if (rows.empty()) break;
      counts_.rows_used.insert(counts_.rows_used.end(), rows.begin(), rows.end());
      EditCounts uncounted;
      std::string next = normalized(person, plan_.names->rows()[rows.back()].to, uncounted);
      if (plan_.script) next = name_in_script(next, *plan_.script);
      if (round > 0 && next == name) break;
      name = std::move(next);
    }
    if (name != before) ++counts_.names_renamed;
    return name;
  }

  const EditPlan& plan_;
  Game& game_;
  EditCounts& counts_;
  std::string red_;  // The players' names before any edit by this class.
  std::string black_;
};

/// Whether the game ends in checkmate or stalemate, but has a known result other than the winner's.
bool result_contradicts_mate(const Game& game) {
  return game.ending && game.result != Result::kUnknown && game.result != game.ending->result &&
         (game.ending->reason == Reason::kCheckmate || game.ending->reason == Reason::kStalemate);
}

/// Makes the plan's replacements, and returns the number of tags and comments that changed.
std::uint64_t replace_texts(const EditPlan& plan, Game& game) {
  std::uint64_t changed = 0;
  const auto replace_in = [&](std::string& text) {
    bool is_changed = false;
    for (const auto& [old_text, new_text] : plan.replacements) {
      if (!contains(text, old_text)) continue;
      text = replaced(text, old_text, new_text);
      is_changed = true;
    }
    changed += is_changed ? 1 : 0;
  };
  for (Tag& entry : game.tags) {
    const bool is_fixed = describes_file(entry) || without_rival_number(entry.name) == "Result";
    if (!is_fixed && !plan.tags.covers(entry.name)) replace_in(entry.value);
  }
  for (Notes& notes : game.notes) {
    replace_in(notes.comment);
    replace_in(notes.comment_before);
  }
  return changed;
}

}  // namespace

void TagEdits::set(std::string_view name, std::string_view value) {
  std::string standard = editable_name(name);
  if (!is_tag_name(standard)) throw WrongArgument(msg::kEditBadTagName(standard));
  std::string text(trim(normalised_text(to_valid_utf8(value))));
  if (standard == "Result") {
    const std::optional<Result> result = parse_result(text);
    if (!result) throw WrongArgument(msg::kEditNoResult(text));
    text = xiangqi::name(*result);
  }
  add({std::move(standard), std::move(text)});
}

void TagEdits::drop(std::string_view name) { add({editable_name(name), std::nullopt}); }

void TagEdits::add(Edit edit) {
  const Edit* const earlier = find(edit.name);
  if (earlier == nullptr) {
    edits_.push_back(std::move(edit));
  } else if (earlier->value != edit.value) {
    throw WrongArgument(msg::kEditTagTwice(edit.name));
  }
}

const TagEdits::Edit* TagEdits::find(std::string_view name) const {
  const auto found = std::find_if(edits_.begin(), edits_.end(), [&](const Edit& edit) {
    return same_but_for_case(edit.name, name);
  });
  return found == edits_.end() ? nullptr : &*found;
}

bool TagEdits::drops(std::string_view name) const {
  const Edit* const edit = find(name);
  return edit != nullptr && !edit->value;
}

void TagEdits::apply(Game& game) const {
  for (const Edit& edit : edits_) {
    const auto is_it = [&](const Tag& entry) {
      return same_but_for_case(entry.name, edit.name) ||
             same_but_for_case(without_rival_number(entry.name), edit.name);
    };
    // The new value takes the position of the first existing tag with that name.
    const auto place = std::find_if(game.tags.begin(), game.tags.end(), is_it) - game.tags.begin();
    std::erase_if(game.tags, is_it);
    if (edit.value) game.tags.insert(game.tags.begin() + place, {edit.name, *edit.value});
    if (edit.name != "Result") continue;
    game.result = parse_result(edit.value.value_or("*")).value_or(Result::kUnknown);
    game.second_result.reset();
  }
}

EditCounts& EditCounts::operator+=(const EditCounts& other) {
  dates_rewritten += other.dates_rewritten;
  dates_ambiguous += other.dates_ambiguous;
  dates_not_plain += other.dates_not_plain;
  names_unpadded += other.names_unpadded;
  teams_moved += other.teams_moved;
  teams_left += other.teams_left;
  names_renamed += other.names_renamed;
  texts_replaced += other.texts_replaced;
  results_against_mate += other.results_against_mate;
  // `rows_used` stays sorted and free of duplicates, so it does not grow with the number of games.
  for (const std::size_t row : other.rows_used) {
    const auto place = std::lower_bound(rows_used.begin(), rows_used.end(), row);
    if (place == rows_used.end() || *place != row) rows_used.insert(place, row);
  }
  return *this;
}

EditCounts apply_edits(const EditPlan& plan, Game& game) {
  EditCounts counts;
  if (plan.no_variations) remove_variations(game);
  if (plan.no_comments) remove_comments(game);
  plan.tags.apply(game);
  if (plan.tags.covers("Result") && result_contradicts_mate(game)) ++counts.results_against_mate;
  if (!plan.replacements.empty()) counts.texts_replaced = replace_texts(plan, game);
  TextEditor editor(plan, game, counts);
  if (plan.normalizes) editor.normalize_date();
  if (plan.normalizes || plan.names) {
    for (const PersonTag& person : kPersonTags) editor.edit_person(person);
  }
  if (plan.script) editor.convert(*plan.script);
  return counts;
}

}  // namespace xiangqi
