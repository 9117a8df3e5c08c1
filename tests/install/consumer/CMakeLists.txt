cmake_minimum_required(VERSION 3.22)
project(consumer CXX)

if(XIANGQI_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(xiangqi GIT_REPOSITORY ${XIANGQI_REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(xiangqi)
else()
  find_package(xiangqi 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE xiangqi::xiangqi)
