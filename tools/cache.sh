#!/usr/bin/env bash
# Sets `cache` to the folder for what is slow to make and the same for every checkout: compiled
# objects, clang-tidy's verdicts, the cross-built libraries and Python's environment. Other scripts
# source it. The folder can be deleted at any time between runs.
cache=${XIANGQI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/xiangqi}
mkdir -p "$cache"

# Sends the compiler through ccache in every build that CMake configures from now on, if ccache is installed.
use_ccache() {
  command -v ccache >/dev/null || return 0
  # Paths under the base folder are made relative, so that a clone elsewhere finds the same objects.
  CCACHE_BASEDIR=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
  export CCACHE_BASEDIR CCACHE_DIR=$cache/ccache CCACHE_NOHASHDIR=1 CMAKE_CXX_COMPILER_LAUNCHER=ccache
}
