# The libraries that xiangqi::xiangqi links to in addition to those in core_dependencies.cmake.
find_package(Threads REQUIRED)
find_package(LibArchive REQUIRED)
