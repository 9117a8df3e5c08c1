// Binds the writers that turn games into the bytes of a file or of a web page.
#include "parts.hpp"
#include "record.hpp"
#include "xiangqi/files.hpp"

namespace xiangqi::python {
namespace {

void make_writer(GameWriter* self, OptionalName format, OptionalName notation,
                 OptionalName encoding, OptionalName program, std::string_view on_error,
                 bool variations, std::string_view language) {
  BrokenGame action = on_error == "keep" ? BrokenGame::kKeep : BrokenGame::kRefuse;
  if (on_error == "truncate") action = BrokenGame::kTruncate;
  new (self) GameWriter({.format = std::string(format.value_or("")),
                         .notation = notation_of(notation),
                         .encoding = std::string(encoding.value_or("")),
                         .program = std::string(program.value_or("")),
                         .on_error = action,
                         .language = language_of(language),
                         .variations = variations});
}

/// Writes one game. Returns (bytes, None), or empty bytes and the message that says why it is
/// refused.
nb::tuple add_to_file(GameWriter& writer, Record& record) {
  try {
    return nb::make_tuple(bytes_of(writer.add(record.checked()).bytes), nb::none());
  } catch (const UnwritableGame& refusal) {
    return nb::make_tuple(bytes_of(""), message_values(refusal.reason()));
  }
}

/// The number and name of the first game that would disappear if the file at `new_path`, written
/// with this format and program, replaced the file at `old_path`.
std::optional<std::pair<std::uint64_t, std::string>> lost_game(const nb::bytes& old_path,
                                                               const nb::bytes& new_path,
                                                               std::string_view format,
                                                               std::string_view program) {
  const WriteOptions options{.format = std::string(format), .program = std::string(program)};
  MemoryFiles unused;
  const std::string_view new_format =
      format == "html" ? "" : Exporter(options, unused).format().name;
  const std::optional<LostGame> lost =
      first_lost_game(old_path.c_str(), new_path.c_str(), new_format, 1);
  if (!lost) return std::nullopt;
  return std::pair(lost->number, lost->name);
}

void make_page(PageWriter* self, OptionalName notation, std::string_view language) {
  new (self) PageWriter({.notation = notation_of(notation), .language = language_of(language)});
}

}  // namespace

void bind_writers(nb::module_& module) {
  nb::class_<GameWriter>(module, "FileWriter", nb::is_final())
      .def("__init__", &make_writer, nb::arg().none(), nb::arg().none(), nb::arg().none(),
           nb::arg().none(), nb::arg(), nb::arg(), nb::arg())
      .def("add", &add_to_file)
      .def("totals",
           [](const GameWriter& self) {
             return std::tuple(self.totals().written, self.totals().cut, self.totals().lost);
           })
      .def("finish", [](GameWriter& self) { return bytes_of(self.finish()); });
  nb::class_<PageWriter>(module, "PageWriter", nb::is_final())
      .def("__init__", &make_page, nb::arg().none(), nb::arg())
      .def("add",
           [](PageWriter& self, Record& record) { return bytes_of(self.add(record.checked())); })
      .def("finish", [](PageWriter& self) { return bytes_of(self.finish()); });
  module.def("lost_game", &lost_game);
  // Each format's name and extension, and whether it is binary.
  module.def("writable_formats", [] {
    std::vector<std::tuple<std::string_view, std::string_view, bool>> list;
    for (const WritableFormat& format : writable_formats())
      list.emplace_back(format.name, format.extension, format.binary);
    return list;
  });
}

}  // namespace xiangqi::python
