file(GLOB transcripts CONFIGURE_DEPENDS */transcript)
foreach(transcript IN LISTS transcripts)
  cmake_path(GET transcript PARENT_PATH folder)
  cmake_path(GET folder FILENAME release)
  add_test(NAME Compatibility.${release}.commands
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run check $<TARGET_FILE:xiangqi_program> ${folder})

  add_executable(xiangqi_api_${release} ${folder}/api.cpp)
  xiangqi_warn(xiangqi_api_${release})
  target_compile_options(xiangqi_api_${release} PRIVATE -O0)
  target_link_libraries(xiangqi_api_${release} PRIVATE xiangqi::xiangqi)
  add_test(NAME Compatibility.${release}.api COMMAND xiangqi_api_${release} WORKING_DIRECTORY ${folder})
endforeach()
