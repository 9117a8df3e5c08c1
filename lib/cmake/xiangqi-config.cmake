# find_package(xiangqi) gives xiangqi::core and, if it was installed, xiangqi::xiangqi.
# With "COMPONENTS core" it gives only the first, and does not look for libarchive or threads.
include("${CMAKE_CURRENT_LIST_DIR}/core_dependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/core-targets.cmake")
set(xiangqi_core_FOUND TRUE)

if(NOT "${xiangqi_FIND_COMPONENTS}" STREQUAL "core" AND EXISTS "${CMAKE_CURRENT_LIST_DIR}/xiangqi-targets.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/system_dependencies.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/xiangqi-targets.cmake")
  set(xiangqi_xiangqi_FOUND TRUE)
endif()

foreach(xiangqi_component IN LISTS xiangqi_FIND_COMPONENTS)
  if(xiangqi_FIND_REQUIRED_${xiangqi_component} AND NOT xiangqi_${xiangqi_component}_FOUND)
    set(xiangqi_FOUND FALSE)
    set(xiangqi_NOT_FOUND_MESSAGE "the component ${xiangqi_component} is not installed")
  endif()
endforeach()
