// Games as the bytes of a file, or of a page.
#include "parts.hpp"
#include "record.hpp"

namespace xiangqi::python {
namespace {

void make_writer(GameWriter* self, OptionalName format, OptionalName notation,
                 OptionalName encoding, OptionalName program, bool truncate, bool variations,
                 std::string_view language) {
  new (self) GameWriter({.format = std::string(format.value_or("")),
                         .notation = notation_of(notation),
                         .encoding = std::string(encoding.value_or("")),
                         .program = std::string(program.value_or("")),
                         .on_error = truncate ? BrokenGame::kTruncate : BrokenGame::kRefuse,
                         .language = language_of(language),
                         .variations = variations});
}

/// The bytes, what was lost, whether a line was cut, and the message that refuses the game or None.
nb::tuple add_to_file(GameWriter& writer, Record& record, std::string_view language) {
  try {
    const WrittenPart part = writer.add(record.checked());
    nb::list lost;
    for (const Message& loss : part.lost) lost.append(text_of(loss.text(language_of(language))));
    return nb::make_tuple(bytes_of(part.bytes), lost, part.cut, nb::none());
  } catch (const UnwritableGame& refusal) {
    return nb::make_tuple(bytes_of(""), nb::list(), false, message_values(refusal.reason()));
  }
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
      .def("finish", [](GameWriter& self) { return bytes_of(self.finish()); });
  nb::class_<PageWriter>(module, "PageWriter", nb::is_final())
      .def("__init__", &make_page, nb::arg().none(), nb::arg())
      .def("add",
           [](PageWriter& self, Record& record) { return bytes_of(self.add(record.checked())); })
      .def("finish", [](PageWriter& self) { return bytes_of(self.finish()); });
  // The name and the extension of each.
  module.def("writable_formats", [] {
    std::vector<std::pair<std::string_view, std::string_view>> list;
    for (const WritableFormat& format : writable_formats())
      list.emplace_back(format.name, format.extension);
    return list;
  });
}

}  // namespace xiangqi::python
