find_package(ZLIB REQUIRED)
if(XIANGQI_FUZZERS)
  add_subdirectory(fuzz)
endif()
