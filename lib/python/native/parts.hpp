// Each of these adds one file's classes to the module. xiangqi/_native.pyi has their types.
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

}  // namespace xiangqi::python
