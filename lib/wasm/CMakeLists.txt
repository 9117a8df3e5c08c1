# The library as WebAssembly: engine.wasm, and emscripten's engine.js to start it. tools/web/dist
# builds this, and tools/web/module is its only caller.

# The tables of encodings come from the iconv of the machine that builds.
add_custom_command(OUTPUT charsets.cpp
  COMMAND ${XIANGQI_HOST_CXX} -std=c++20 -O1 ${CMAKE_CURRENT_SOURCE_DIR}/charsets/make_tables.cpp -o make_tables
  COMMAND ./make_tables charsets.cpp
  DEPENDS charsets/make_tables.cpp charsets/tables.hpp VERBATIM)
add_library(xiangqi_wasm_iconv OBJECT charsets/iconv.cpp ${CMAKE_CURRENT_BINARY_DIR}/charsets.cpp)
find_path(XIANGQI_UTF8PROC_INCLUDE utf8proc.h REQUIRED)
target_include_directories(xiangqi_wasm_iconv PRIVATE charsets)
target_include_directories(xiangqi_wasm_iconv SYSTEM PRIVATE ${XIANGQI_UTF8PROC_INCLUDE})
xiangqi_compile(xiangqi_wasm_iconv)

find_package(nlohmann_json 3.10 REQUIRED)
add_executable(xiangqi_wasm binding.cpp editing.cpp options.cpp reports.cpp)
xiangqi_compile(xiangqi_wasm WASM_MODULE)
set_target_properties(xiangqi_wasm PROPERTIES OUTPUT_NAME engine RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(xiangqi_wasm PRIVATE xiangqi_wasm_iconv xiangqi::xiangqi nlohmann_json::nlohmann_json)
