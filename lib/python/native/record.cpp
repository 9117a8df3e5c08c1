#include "record.hpp"

#include "parts.hpp"

namespace xiangqi::python {

const Game& Record::checked() {
  if (stale_) editor().check(settings_);
  stale_ = false;
  return *game_;
}

GameEditor& Record::editor() {
  if (!editor_) editor_ = std::make_unique<GameEditor>(game_.get());
  return *editor_;
}

GameEditor& Record::edit() {
  stale_ = true;
  return editor();
}

void Record::set_tag(std::string_view name, OptionalName value) {
  const auto result_of = [&] {
    return std::tuple(game_->result, game_->second_result, std::string(tag(*game_, "Result")));
  };
  const auto before = result_of();
  if (value) {
    editor().set_tag(name, *value);
  } else {
    editor().remove_tag(name);
  }
  stale_ = stale_ || result_of() != before;
}

namespace {

/// Returns a tag's name as a Python string. Most games use the same names, so the strings are
/// cached, and Python makes and hashes each only once.
nb::object tag_name(const std::string& name) {
  constexpr std::size_t kMaxKept = 64;
  // The cached strings are never released, as the interpreter may be gone when `kept` is destroyed.
  static std::vector<std::pair<std::string, nb::handle>> kept;
  for (const auto& [text, made] : kept) {
    if (text == name) return nb::borrow(made);
  }
  nb::object made = text_of(name);
  if (kept.size() < kMaxKept) kept.emplace_back(name, made.inc_ref());
  return made;
}

nb::dict tag_values(const Record& record) {
  nb::dict tags;
  const std::vector<Tag>& all = record.tree().tags;
  for (const Tag& entry : all) tags[tag_name(entry.name)] = text_of(entry.value);
  if (tags.size() == all.size()) return tags;
  // If two tags have the same name, the first wins, so assign them again in reverse order.
  for (auto entry = all.rbegin(); entry != all.rend(); ++entry)
    tags[tag_name(entry->name)] = text_of(entry->value);
  return tags;
}

nb::list diagnostic_values(Record& record, std::string_view language) {
  const Game& game = record.checked();
  const ReportOptions options{.language = language_of(language)};
  nb::list list;
  for (const Diagnostic& fault : game.diagnostics) {
    nb::list suggestions;
    for (const Suggestion& each : fault.suggestions)
      suggestions.append(nb::make_tuple(each.ply, each.text, code_of(each.move)));
    nb::dict fields;
    fields["severity"] = name(fault.severity);
    fields["code"] = name(fault.code);
    fields["rule"] = fault.rule ? nb::cast(name(*fault.rule)) : nb::none();
    fields["line"] = fault.line;
    fields["column"] = fault.column;
    fields["ply"] = fault.ply;
    fields["variation"] = fault.variation;
    fields["move"] = text_of(fault.move);
    fields["fen"] = fault.position ? nb::cast(format_fen(*fault.position)) : nb::none();
    fields["report"] = text_of(format_diagnostic(game, fault, options));
    list.append(nb::make_tuple(message_values(fault.data), suggestions, fields));
  }
  return list;
}

nb::list repair_values(Record& record) {
  nb::list list;
  for (const AppliedRepair& repair : record.checked().repairs) {
    list.append(nb::make_tuple(message_values(repair.data), name(repair.kind), repair.ply,
                               repair.variation, text_of(repair.old_text), text_of(repair.new_text),
                               repair.guessed));
  }
  return list;
}

/// Returns the node id and the move's code for each legal reply to `node`.
std::vector<std::pair<NodeId, int>> legal_replies(const Record& record, NodeId node) {
  std::vector<std::pair<NodeId, int>> found;
  for (const NodeId id : replies(record.tree(), node)) {
    const Node& reply = record.tree().nodes.at(id);
    if (reply.legal) found.emplace_back(id, code_of(reply.move));
  }
  return found;
}

/// Returns the written text of each illegal or unreadable reply to `node`.
nb::list bad_replies(const Record& record, NodeId node) {
  nb::list found;
  for (const NodeId id : replies(record.tree(), node)) {
    const auto written = record.tree().bad_moves.find(id);
    if (written != record.tree().bad_moves.end()) found.append(text_of(written->second));
  }
  return found;
}

Record new_record(const Referee& start, const RefereeValues& referee) {
  const RefereeSettings settings = settings_of(referee);
  Game game = GameEditor().draft();
  GameEditor(&game).set_start(start.position(), settings);
  return {std::move(game), settings};
}

void bind_tree(nb::class_<Record>& type) {
  type.def("main_line", [](const Record& self) { return codes_of(main_line(self.tree())); })
      .def("replies", &legal_replies)
      .def("bad_replies", &bad_replies)
      .def("main_reply",
           [](const Record& self, NodeId node) { return self.tree().nodes.at(node).next; })
      .def("notes",
           [](const Record& self, NodeId node) {
             const Notes& notes = notes_of(self.tree(), node);
             return nb::make_tuple(text_of(notes.comment), text_of(notes.comment_before),
                                   notes.nags);
           })
      .def("set_notes",
           [](Record& self, NodeId node, std::string comment, std::string before,
              std::vector<int> nags) {
             self.edit().set_notes(node, {std::move(comment), std::move(before), std::move(nags)});
           })
      .def("add_move", [](Record& self, NodeId parent,
                          int code) { return self.edit().add_move(parent, move_of(code)); })
      .def("remove", [](Record& self, NodeId node) { self.edit().remove(node); })
      .def("promote", [](Record& self, NodeId node) { self.edit().promote(node); })
      .def("mirror", [](Record& self) { self.edit().mirror(); });
}

}  // namespace

void bind_record(nb::module_& module) {
  nb::class_<Record> type(module, "Record", nb::is_final());
  type.def("tags", &tag_values)
      .def("set_tag", &Record::set_tag, nb::arg(), nb::arg().none())
      .def("set_start",
           [](Record& self, const Referee& start) {
             self.edit().set_start(start.position(), self.settings());
           })
      .def("start_fen", [](const Record& self) { return format_fen(self.tree().start); })
      .def("has_start", [](const Record& self) { return self.tree().final_position.has_value(); })
      .def("ok", [](Record& self) { return is_sound(self.checked()); })
      .def("result", [](const Record& self) { return name(self.tree().result); })
      .def("plies", [](Record& self) { return self.checked().plies; })
      .def("origin",
           [](const Record& self) {
             const Game& game = self.tree();
             return nb::make_tuple(
                 text_of(game.file), game.number, game.format, game.encoding,
                 game.notation ? OptionalName(name(*game.notation)) : std::nullopt);
           })
      .def("diagnostics", &diagnostic_values)
      .def("repairs", &repair_values)
      .def("ending", [](Record& self) { return outcome_values(self.checked().ending); })
      .def("rulings",
           [](Record& self) {
             nb::list list;
             for (const Ruling& ruling : self.checked().rulings)
               list.append(outcome_values(ruling));
             return list;
           })
      .def("verdict",
           [](Record& self, std::string_view language) {
             return text_of(format_verdict_json(self.checked(), language_of(language)));
           })
      .def("opening",
           [](Record& self, std::string_view language) {
             return opening_values(
                 built_in_openings().classify(self.checked(), language_of(language)));
           })
      .def("copy", [](Record& self) { return Record(self.checked(), self.settings()); })
      .def("serialized", [](Record& self) { return bytes_of(serialize_game(self.checked())); });
  bind_tree(type);
  module.def("new_record", &new_record);
  module.def("deserialized_record", [](const nb::bytes& bytes, const RefereeValues& referee) {
    return Record(deserialize_game({bytes.c_str(), bytes.size()}), settings_of(referee));
  });
}

}  // namespace xiangqi::python
