# xiangqi_add_translations(TARGET)
#
# Compiles the text of lib/po into the target, so that building needs none of gettext's tools.
function(xiangqi_add_translations target)
  set(arrays "")
  set(views "")
  # In the order of `Language`, after English.
  foreach(language zh zh_Hant vi)
    set(file ${CMAKE_CURRENT_SOURCE_DIR}/po/${language}.po)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    # As bytes, since compilers limit the length of a literal and differ on its encoding.
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "'\\\\x\\1'," bytes "${bytes}")
    string(APPEND arrays "static constexpr char k_${language}[] = {\n${bytes}};\n")
    string(APPEND views ", {k_${language}, sizeof k_${language}}")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/generated/po_files.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
// Made by translations.cmake from lib/po.
#include "messages/translations.hpp"

@arrays@
const std::array<std::string_view, xiangqi::kLanguages.size()> xiangqi::kPoFiles{{{}@views@}};
]])
  target_sources(${target} PRIVATE ${source})
endfunction()
