// This folder is `xiangqi._native`, the private, compiled half of the Python package. It exposes
// the library through nanobind as plain numbers, strings and tuples, and the Python classes in
// lib/python/xiangqi wrap those in the public API. xiangqi/_native.pyi declares the types.
//
// values.hpp converts small values in both directions, record.hpp holds a game, and source.hpp
// reads games. Each function below adds the classes of the source file of that name to the module,
// and module.cpp calls them all.
#pragma once

#include "values.hpp"

namespace xiangqi::python {

void bind_referee(nb::module_& module);
void bind_record(nb::module_& module);
void bind_source(nb::module_& module);
void bind_rows(nb::module_& module);
void bind_writers(nb::module_& module);
void bind_collections(nb::module_& module);
void bind_analysis(nb::module_& module);
void bind_solving(nb::module_& module);

}  // namespace xiangqi::python
