cmake_minimum_required(VERSION 3.22)
project(consumer CXX)

if(XIANGQI_REPOSITORY)
  include(FetchContent)
  # The library is built directly below its source, as in a checkout. The relative paths are then those
  # of the release build, whose objects ccache can hand over.
  FetchContent_Declare(xiangqi GIT_REPOSITORY ${XIANGQI_REPOSITORY} GIT_TAG main
    BINARY_DIR ${FETCHCONTENT_BASE_DIR}/xiangqi-src/build)
  FetchContent_MakeAvailable(xiangqi)
elseif(XIANGQI_CORE_ONLY)
  find_package(xiangqi 0.1 REQUIRED COMPONENTS core)
else()
  # The manual of 0.1 shows this line, so every later release must accept it.
  find_package(xiangqi 0.1 REQUIRED)
endif()

# One object, linked in several ways.
add_library(from_input OBJECT from_input.cpp)
target_link_libraries(from_input PRIVATE xiangqi::core)
function(link_from_input name)
  add_executable(${name} $<TARGET_OBJECTS:from_input>)
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

link_from_input(core_only xiangqi::core)
if(NOT XIANGQI_CORE_ONLY)
  link_from_input(core_first xiangqi::core xiangqi::xiangqi)
  link_from_input(core_last xiangqi::xiangqi xiangqi::core)

  add_executable(consumer main.cpp)
  target_link_libraries(consumer PRIVATE xiangqi::xiangqi)
endif()
