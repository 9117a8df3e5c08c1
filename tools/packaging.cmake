# `cpack` in the build folder makes a .deb of the program, the manual and the library.
# tools/linux/dist builds and packs in one step.

# What is compiled in is credited. Shared libraries bring their notices in their own packages.
# The full texts are taken from where Debian keeps them, so other systems install only NOTICE.
set(notices ${CMAKE_INSTALL_DOCDIR}/third-party)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/linux/NOTICE DESTINATION ${notices})
install(FILES /usr/share/common-licenses/Apache-2.0 DESTINATION ${notices} OPTIONAL)
install(FILES /usr/share/doc/libopencc-data/copyright DESTINATION ${notices} RENAME OpenCC OPTIONAL)
install(FILES /usr/share/doc/fonts-wqy-microhei/copyright DESTINATION ${notices} RENAME WenQuanYi-Micro-Hei OPTIONAL)
install(FILES /usr/share/doc/libstb-dev/copyright DESTINATION ${notices} RENAME stb OPTIONAL)
install(FILES /usr/share/doc/libcli11-dev/copyright DESTINATION ${notices} RENAME CLI11 OPTIONAL)
install(FILES /usr/share/doc/nlohmann-json3-dev/copyright DESTINATION ${notices} RENAME nlohmann-json OPTIONAL)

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
  "cmake, pkg-config, libarchive-dev, libfmt-dev, libgif-dev, libpng-dev, libpugixml-dev, libutf8proc-dev, libxxhash-dev, zlib1g-dev")
include(CPack)
