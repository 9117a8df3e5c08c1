# What xiangqi::xiangqi links to besides.
find_package(Threads REQUIRED)
find_package(LibArchive REQUIRED)
