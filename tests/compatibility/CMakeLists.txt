file(GLOB transcripts CONFIGURE_DEPENDS */transcript)
foreach(transcript IN LISTS transcripts)
  cmake_path(GET transcript PARENT_PATH folder)
  cmake_path(GET folder FILENAME release)
  add_test(NAME Compatibility.${release}.commands
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run check $<TARGET_FILE:xiangqi_program> ${folder})
endforeach()
