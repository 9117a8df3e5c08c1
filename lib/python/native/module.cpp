// The entry point of `xiangqi._native`. parts.hpp describes the folder.
#include "parts.hpp"

NB_MODULE(_native, module) {  // NOLINT(performance-unnecessary-value-param)
  using namespace xiangqi::python;
  // It is normal for a user's objects to be alive at exit, so nanobind must not warn of leaks.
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
  bind_solving(module);
}
