// The private half of the Python package. It speaks in numbers, names and tuples, and the classes
// in lib/python/xiangqi give those their shape.
#include "parts.hpp"

NB_MODULE(_native, module) {  // NOLINT(performance-unnecessary-value-param)
  using namespace xiangqi::python;
  // An object that is alive when the interpreter ends is no fault of the caller's.
  nb::set_leak_warnings(false);
  module.def("version", &xiangqi::version);
  module.def("language_name", [](std::string_view text) { return name(language_of(text)); });
  module.def("not_a_move", [] {
    return message_values(explain_move(xiangqi::Position(), "", xiangqi::Notation::kUci));
  });
  bind_referee(module);
  bind_record(module);
  bind_source(module);
  bind_rows(module);
  bind_writers(module);
  bind_collections(module);
  bind_analysis(module);
}
