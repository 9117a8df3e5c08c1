# xiangqi_add_character_variants(TARGET)
#
# Compiles OpenCC's tables of simplified, traditional and regional characters and phrases into the
# target, so that nothing needs OpenCC or any file at run time. OpenCC's own tool dumps them;
# it and the tables are those of the machine that builds, so cross-compiling works.
# The program requires them. The library alone is built without them if they are missing.
function(xiangqi_add_character_variants target)
  find_program(XIANGQI_OPENCC_DICT opencc_dict NO_CMAKE_FIND_ROOT_PATH DOC "OpenCC's tool for its tables")
  cmake_path(GET XIANGQI_OPENCC_DICT PARENT_PATH tool_folder)
  find_path(XIANGQI_OPENCC_TABLES TSCharacters.ocd2 HINTS ${tool_folder}/.. PATH_SUFFIXES share/opencc
    NO_CMAKE_FIND_ROOT_PATH DOC "The folder of OpenCC's tables")

  set(folder ${CMAKE_CURRENT_BINARY_DIR}/generated)
  set(tables "")
  set(TSPhrases "")
  set(STPhrases "")
  if(XIANGQI_OPENCC_DICT AND XIANGQI_OPENCC_TABLES)
    file(MAKE_DIRECTORY ${folder})
    foreach(name TSCharacters STCharacters TWVariants HKVariants TSPhrases STPhrases)
      set(table ${XIANGQI_OPENCC_TABLES}/${name}.ocd2)
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
      file(REMOVE ${folder}/${name}.txt)
      execute_process(COMMAND ${XIANGQI_OPENCC_DICT} -i ${table} -o ${folder}/${name}.txt -f ocd2 -t text
        COMMAND_ERROR_IS_FATAL ANY)
      file(READ ${folder}/${name}.txt lines)
      if(name MATCHES Phrases)
        set(${name} "${lines}")
        continue()
      endif()
      # Each line becomes a string literal of its own, as compilers limit the length of a literal.
      string(REGEX REPLACE "([^\r\n]+)[\r\n]*" "\"\\1\\\\n\"\n" literals "${lines}")
      string(APPEND tables "${literals},\n")
    endforeach()
  elseif(XIANGQI_PROGRAM)
    message(FATAL_ERROR "The program needs OpenCC's opencc_dict and its tables (the Debian package opencc). "
      "If they are installed, set XIANGQI_OPENCC_DICT and XIANGQI_OPENCC_TABLES.")
  else()
    message(STATUS "xiangqi: OpenCC was not found, so searching will refuse Chinese text")
  endif()

  file(CONFIGURE OUTPUT ${folder}/variant_tables.cpp @ONLY CONTENT [[
// Made by character_variants.cmake from the tables of OpenCC (Apache License 2.0).
#include "names/variant_tables.hpp"

const std::array<std::string_view, 4> xiangqi::kVariantTables{
@tables@};
]])
  # The phrase tables take a megabyte. In an object of their own, a linker can drop them if they are unused.
  file(CONFIGURE OUTPUT ${folder}/phrase_tables.cpp @ONLY CONTENT [[
// Made by character_variants.cmake from the tables of OpenCC (Apache License 2.0).
#include "names/variant_tables.hpp"

#pragma GCC diagnostic ignored "-Woverlength-strings"
static constexpr char kToSimplified[] = R"(@TSPhrases@)";
static constexpr char kToTraditional[] = R"(@STPhrases@)";
constinit const std::string_view xiangqi::kPhrasesToSimplified{kToSimplified, sizeof kToSimplified - 1};
constinit const std::string_view xiangqi::kPhrasesToTraditional{kToTraditional, sizeof kToTraditional - 1};
]])
  set_source_files_properties(${folder}/phrase_tables.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${folder}/variant_tables.cpp ${folder}/phrase_tables.cpp)
endfunction()
