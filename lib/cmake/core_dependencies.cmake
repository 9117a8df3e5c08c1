# What xiangqi::core links to. The installed package includes this too, as the library is static.
find_package(Iconv REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PNG REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(fmt REQUIRED)
find_package(pugixml REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xiangqi_utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(xiangqi_xxhash REQUIRED IMPORTED_TARGET libxxhash)
# simdjson is optional: without it, JSON Lines is read several times more slowly. It is found through
# pkg-config, because its own CMake package requires threads.
pkg_check_modules(xiangqi_simdjson IMPORTED_TARGET simdjson>=3)
