# Two static libraries, each whole in itself:
#   xiangqi::core     libxiangqi-core.a   all that works on memory
#   xiangqi::xiangqi  libxiangqi.a        the same objects, and engine/, io/ and platform/
# They differ in one function, which src/api/source_opener.hpp explains.

# Sources that are compiled once, for whichever library takes their objects.
function(xiangqi_add_objects target)
  add_library(${target} OBJECT ${ARGN})
  xiangqi_compile(${target} FUZZED)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
  if(EMSCRIPTEN) # There it would only make the code larger and slower.
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  endif()
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE include src)
  target_compile_definitions(${target} PRIVATE ZLIB_CONST XIANGQI_VERSION="${PROJECT_VERSION}")
  # A conda environment may put GNU's iconv.h ahead of the C library's. This makes it use the same names.
  if(Iconv_IS_BUILT_IN)
    target_compile_definitions(${target} PRIVATE LIBICONV_PLUG)
  endif()
endfunction()

# Compiles the sources in the folders that match as one unit, which reads the headers only once.
function(xiangqi_join_folders folders)
  list(FILTER ARGN INCLUDE REGEX "^src/(${folders})/")
  string(REGEX MATCH "[a-z]+(/.[a-z]+)?" first "${folders}")
  string(MAKE_C_IDENTIFIER "with_${first}" group)
  set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${group})
endfunction()

function(xiangqi_add_library target public_name)
  list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
  add_library(${target} STATIC ${objects})
  add_library(xiangqi::${public_name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${public_name} LINKER_LANGUAGE CXX)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endfunction()

include(cmake/core_dependencies.cmake)
include(cmake/character_variants.cmake)
find_package(nlohmann_json 3.10 REQUIRED)
set(core_libraries Iconv::Iconv PNG::PNG GIF::GIF ZLIB::ZLIB fmt::fmt pugixml::pugixml
  PkgConfig::xiangqi_utf8proc PkgConfig::xiangqi_xxhash)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} src/*.cpp)
list(FILTER core_sources EXCLUDE REGEX "^src/(engine|io|platform)/|_opener.cpp$")
xiangqi_add_objects(xiangqi_core_objects ${core_sources})
if(XIANGQI_QUICK_BUILD)
  xiangqi_join_folders("text|messages|rules|solver|notation|referee|game|repair|check|openings" ${core_sources})
  xiangqi_join_folders(formats ${core_sources})
  xiangqi_join_folders("names|pipeline|search|collection|render|api|problems" ${core_sources})
else()
  foreach(small "formats/(ccbridge|csv|dhjhtmlxq|dhtmlxq|lines|mxq|pfc|wxf|xml|xqf)" "formats/(common|decode|unwrap)" referee render)
    xiangqi_join_folders("${small}" ${core_sources})
  endforeach()
  # Every move or tag goes through these, and GCC inlines less in a large unit.
  set_source_files_properties(src/check/plain_run.cpp src/formats/pgn/plain_moves.cpp src/formats/pgn/tag_reader.cpp
    src/notation/chinese.cpp src/text/encoding.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
if(xiangqi_simdjson_FOUND)
  list(APPEND core_libraries PkgConfig::xiangqi_simdjson)
  target_compile_definitions(xiangqi_core_objects PRIVATE XIANGQI_SIMDJSON)
endif()
xiangqi_add_character_variants(xiangqi_core_objects)
include(cmake/glyphs.cmake)
xiangqi_add_glyphs(xiangqi_core_objects)
# In an object of its own, so that a program that writes no PNG or GIF need not link their libraries.
set_source_files_properties(src/render/picture/image_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
include(cmake/embed.cmake)
xiangqi_embed(xiangqi_core_objects messages/translations.hpp
  kPoZh po/zh.po kPoZhHant po/zh_Hant.po kPoVi po/vi.po)
xiangqi_embed(xiangqi_core_objects formats/unwrap/markup.hpp kEntityTable src/formats/unwrap/entities.txt)
xiangqi_embed(xiangqi_core_objects openings/table_text.hpp kEccoText src/openings/ecco.txt)
xiangqi_embed(xiangqi_core_objects render/page/assets.hpp
  kViewerScript src/render/page/built/viewer.js kQuizScript src/render/page/built/quiz.js
  kPageStyle src/render/page/page.css kHandoutStyle src/render/page/handout.css
  kBookStyle src/render/page/book.css kContentsScript src/render/page/built/contents.js
  kViewerPoZh po/web/zh.po kViewerPoZhHant po/web/zh_Hant.po kViewerPoVi po/web/vi.po)
target_link_libraries(xiangqi_core_objects PRIVATE ${core_libraries} nlohmann_json::nlohmann_json)
xiangqi_add_objects(xiangqi_core_opener src/api/core_opener.cpp)

xiangqi_add_library(xiangqi_core core xiangqi_core_objects xiangqi_core_opener)
set_target_properties(xiangqi_core PROPERTIES OUTPUT_NAME xiangqi-core)
target_link_libraries(xiangqi_core PRIVATE ${core_libraries})

if(NOT XIANGQI_CORE_ONLY)
  include(cmake/system_dependencies.cmake)
  set(all_libraries ${core_libraries} Threads::Threads LibArchive::LibArchive)

  set(platform posix)
  if(WIN32)
    set(platform windows)
  endif()
  file(GLOB_RECURSE system_sources CONFIGURE_DEPENDS src/engine/*.cpp src/io/*.cpp src/platform/${platform}/*.cpp)
  list(FILTER system_sources EXCLUDE REGEX "_opener.cpp$")
  xiangqi_add_objects(xiangqi_system_objects ${system_sources})
  target_link_libraries(xiangqi_system_objects PRIVATE ${all_libraries} nlohmann_json::nlohmann_json)
  xiangqi_add_objects(xiangqi_system_opener src/io/system_opener.cpp)

  xiangqi_add_library(xiangqi xiangqi xiangqi_core_objects xiangqi_system_objects xiangqi_system_opener)
  target_link_libraries(xiangqi PRIVATE ${all_libraries})
  # A program may come to link both libraries, in either order. CMake puts an object ahead of all
  # libraries, so the program gets this library's opener.
  set_target_properties(xiangqi_system_opener PROPERTIES EXPORT_NAME system_opener)
  target_link_libraries(xiangqi INTERFACE
    $<BUILD_INTERFACE:$<TARGET_OBJECTS:xiangqi_system_opener>> $<INSTALL_INTERFACE:$<TARGET_OBJECTS:xiangqi::system_opener>>)

  # The private headers, for the tests.
  add_library(xiangqi_private INTERFACE)
  target_include_directories(xiangqi_private INTERFACE src)
  target_link_libraries(xiangqi_private INTERFACE xiangqi fmt::fmt Threads::Threads)
endif()

if(XIANGQI_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/xiangqi)
  write_basic_package_version_file(xiangqi-config-version.cmake COMPATIBILITY AnyNewerVersion)
  install(DIRECTORY include/ TYPE INCLUDE)
  install(FILES cmake/xiangqi-config.cmake cmake/core_dependencies.cmake
    ${CMAKE_CURRENT_BINARY_DIR}/xiangqi-config-version.cmake DESTINATION ${package_dir})
  install(TARGETS xiangqi_core EXPORT core-targets)
  install(EXPORT core-targets NAMESPACE xiangqi:: DESTINATION ${package_dir})
  if(NOT XIANGQI_CORE_ONLY)
    install(FILES cmake/system_dependencies.cmake DESTINATION ${package_dir})
    install(TARGETS xiangqi xiangqi_system_opener EXPORT xiangqi-targets OBJECTS DESTINATION ${package_dir})
    install(EXPORT xiangqi-targets NAMESPACE xiangqi:: DESTINATION ${package_dir})
  endif()
endif()
