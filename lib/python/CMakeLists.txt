# The module xiangqi._native. pip builds it, through scikit-build-core and pyproject.toml.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module OPTIONAL_COMPONENTS ${SKBUILD_SABI_COMPONENT})
find_package(nanobind 2.5 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(_native STABLE_ABI NOMINSIZE NB_DOMAIN xiangqi NB_SUPPRESS_WARNINGS ${sources})
xiangqi_compile(_native)
# The libraries may have been found in an environment that the loader does not search.
set_target_properties(_native PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
target_link_libraries(_native PRIVATE xiangqi::xiangqi)
install(TARGETS _native LIBRARY DESTINATION xiangqi)
# A wheel that brings its libraries also brings this folder of their notices.
if(XIANGQI_NOTICES)
  install(DIRECTORY ${XIANGQI_NOTICES}/ DESTINATION ${SKBUILD_METADATA_DIR}/licenses/third-party)
endif()
