find_package(CLI11 2.1 REQUIRED)
find_package(fmt REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS cli/*.cpp commands/*.cpp)
add_executable(xiangqi_program main.cpp ${sources})
target_include_directories(xiangqi_program PRIVATE .)
xiangqi_compile(xiangqi_program)
set_target_properties(xiangqi_program PROPERTIES
  OUTPUT_NAME xiangqi
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  INSTALL_RPATH_USE_LINK_PATH ON)
target_link_libraries(xiangqi_program PRIVATE xiangqi::xiangqi CLI11::CLI11 fmt::fmt)
if(WIN32)
  target_sources(xiangqi_program PRIVATE windows/program.rc)
endif()

if(XIANGQI_INSTALL)
  # Debian's zsh looks in a folder of its own under /usr, and everywhere else in site-functions.
  set(zsh_folders ${CMAKE_INSTALL_DATADIR}/zsh/site-functions ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
  install(TARGETS xiangqi_program)
  # The program writes these itself, when they are installed.
  function(install_generated what folder name)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/generated/${name})
    install(CODE "
      file(MAKE_DIRECTORY \"${CMAKE_CURRENT_BINARY_DIR}/generated\")
      execute_process(COMMAND \"$<TARGET_FILE:xiangqi_program>\" generate --what ${what}
        OUTPUT_FILE \"${file}\" COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${file} DESTINATION ${folder})
  endfunction()
  install_generated(man ${CMAKE_INSTALL_MANDIR}/man1 xiangqi.1)
  install_generated(bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions xiangqi)
  foreach(folder IN LISTS zsh_folders)
    install_generated(zsh ${folder} _xiangqi)
  endforeach()
  install(DIRECTORY ../docs ../samples TYPE DOC)
  install(FILES ../README.md TYPE DOC)
endif()
