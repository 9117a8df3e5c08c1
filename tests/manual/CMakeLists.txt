# The examples of docs/library.md: each cpp block must print the text block after it.
set(page ${PROJECT_SOURCE_DIR}/docs/library.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} rest)

# Moves the next block of a language from `rest` to the variable.
function(take_block language variable)
  string(REGEX MATCH "```${language}\n([^`]*)```(.*)" found "${rest}")
  if(NOT found)
    message(FATAL_ERROR "${page} lacks a ${language} block")
  endif()
  set(${variable} "${CMAKE_MATCH_1}" PARENT_SCOPE)
  set(rest "${CMAKE_MATCH_2}" PARENT_SCOPE)
endfunction()

# They are compiled as one file, each in a namespace, as the headers take most of the time.
set(source "#include <iostream>\n#include <xiangqi/xiangqi.hpp>\n")
set(count 0)
while(rest MATCHES "```cpp" OR count EQUAL 0)
  math(EXPR count "${count} + 1")
  take_block(cpp code)
  take_block(text output)
  string(REPLACE "int main()" "void run()" code "${code}")
  string(APPEND source "namespace example_${count} {\n${code}}\n")
  string(APPEND calls "  example_${count}::run();\n")
  string(APPEND expected "${output}")
endwhile()
file(GENERATE OUTPUT examples.cpp CONTENT "${source}int main() {\n${calls}}\n")
file(GENERATE OUTPUT expected.txt CONTENT "${expected}")

add_executable(xiangqi_examples ${CMAKE_CURRENT_BINARY_DIR}/examples.cpp)
xiangqi_compile(xiangqi_examples OPTIMIZE 0)
target_link_libraries(xiangqi_examples PRIVATE xiangqi::xiangqi)
add_test(NAME Manual.library
  COMMAND bash -o pipefail -c "\"$0\" | diff -u \"$1\" -" $<TARGET_FILE:xiangqi_examples> ${CMAKE_CURRENT_BINARY_DIR}/expected.txt
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
