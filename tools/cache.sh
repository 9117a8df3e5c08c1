#!/usr/bin/env bash
# Other scripts source this file. It sets `cache` to a folder that all checkouts share, for what is slow
# to make: compiled objects, the units that clang-tidy has passed, the cross-built libraries and
# Python's environment. The folder can be deleted at any time between runs.
cache=${XIANGQI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/xiangqi}
mkdir -p "$cache"

# Sends the compiler through ccache in every build that CMake configures from now on, if ccache is installed.
use_ccache() {
  command -v ccache >/dev/null || return 0
  # ccache hashes paths under CCACHE_BASEDIR as relative paths, so a clone elsewhere finds the same objects.
  CCACHE_BASEDIR=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
  export CCACHE_BASEDIR CCACHE_DIR=$cache/ccache CCACHE_NOHASHDIR=1 CMAKE_CXX_COMPILER_LAUNCHER=ccache
}
