# `cpack` in the build folder makes a .deb of the program, the manual and the library.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The xiangqi maintainers" CACHE STRING "The Maintainer field of the package")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Checks xiangqi games against the rules, explains every refusal, and converts
between PGN, XQF, CCBridge and DhtmlXQ files in eight notations.")
# Only for building against the static library.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "cmake, pkg-config, libarchive-dev, libfmt-dev, libpugixml-dev, libutf8proc-dev, libxxhash-dev, zlib1g-dev")
include(CPack)
