#!/usr/bin/env bash
# What the scripts named `libraries` in tools/linux, tools/web and tools/windows share. They source it.
cross=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

# Enters a folder and empties it; or ends the script, if it was built from these files as they are: FOLDER FILE...
begin_libraries() {
  mkdir -p "$1"
  cd "$1" || exit
  exec 9>lock
  flock 9 # Another checkout may be building here.
  recipe=$(cat "$cross"/* "${@:2}" | sha256sum)
  [[ -f recipe && $(<recipe) == "$recipe" ]] && exit
  rm -rf recipe sources objects prefix
  mkdir -p apt/lists/partial sources objects prefix/{bin,include,lib/pkgconfig,licences}
}

end_libraries() { echo "$recipe" >recipe; }

need_micromamba() {
  command -v micromamba >/dev/null && return
  echo "xiangqi: this needs micromamba, to fetch conda-forge's builds of $1" >&2
  exit 2
}

# Copies the notices of installed packages: NAME:PACKAGE...
take_notices() {
  for pair; do cp "/usr/share/doc/${pair#*:}/copyright" "prefix/licences/${pair%:*}.txt"; done
}

# The same for packages in the environment `conda`: PACKAGE...
take_conda_notices() {
  local record
  for name; do
    record=(conda/conda-meta/"$name"-[0-9]*.json)
    {
      jq -r '"\(.name) \(.version) (\(.license)), as built by conda-forge\n"' "${record[0]}"
      find "$(jq -r .link.source "${record[0]}")/info/licenses" -type f ! -iname '*.rtf' ! -iname '*.docx' -print0 | sort -z | xargs -0 cat
    } >"prefix/licences/$name.txt"
  done
}

# Runs a command, and shows what it says only if it fails.
quietly() { "$@" >log 2>&1 || { cat log >&2 && return 1; }; }

# Debian's sources, through a list of our own so that the machine's stays as it is. It fetches
# those that every target needs, and any that are named.
fetch_sources() {
  set -- fmtlib giflib libarchive libpng1.6 pugixml utf8proc "$@"
  # shellcheck disable=SC2016 # These are apt's fields.
  apt-get indextargets --format 'deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(REPO_URI) $(RELEASE) main' \
    'Label: Debian' 'Identifier: Packages' 'Component: main' | sort -u >apt/sources.list
  if [[ ! -s apt/sources.list ]]; then
    echo "xiangqi: apt knows no Debian archive; run apt-get update, then try again" >&2
    exit 2
  fi
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt")
  quietly "${apt[@]}" update
  quietly env -C sources "${apt[@]}" source "$@"
  for name; do
    mv "sources/$name"-*/ "sources/$name"
    cp "sources/$name/debian/copyright" "prefix/licences/$name.txt"
  done
  # Only these headers, as the rest of /usr/include is Linux's.
  cp -r /usr/include/{nlohmann,stb,xxhash.h} sources/{giflib/gif_lib.h,libpng1.6/png{,conf}.h} \
    sources/{fmtlib/include/fmt,libarchive/libarchive/archive{,_entry}.h,pugixml/src/*.hpp,utf8proc/utf8proc.h} prefix/include/
  cp sources/libpng1.6/scripts/pnglibconf.h.prebuilt prefix/include/pnglibconf.h
  take_notices nlohmann-json:nlohmann-json3-dev xxhash:libxxhash-dev stb:libstb-dev wqy-microhei:fonts-wqy-microhei
}

# Tells find_package of a library in the prefix: PACKAGE TARGET VERSION [ARCHIVE]
describe() {
  local folder=prefix/lib/cmake/$1
  mkdir -p "$folder"
  echo "if(NOT TARGET $2)
  add_library($2 INTERFACE IMPORTED)
  target_include_directories($2 INTERFACE \"$PWD/prefix/include\")
  target_link_libraries($2 INTERFACE ${4:+\"$PWD/prefix/lib/$4\"})
endif()" >"$folder/$1Config.cmake"
  echo "set(PACKAGE_VERSION ${3%%[-+]*})
if(NOT PACKAGE_VERSION VERSION_LESS PACKAGE_FIND_VERSION)
  set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()" >"$folder/$1ConfigVersion.cmake"
}

# The same for pkg-config: NAME VERSION [FLAGS]
describe_to_pkg_config() {
  printf '%s\n' "Name: lib$1" "Description: $1" "Version: $2" "Cflags: ${3-}" "Libs: -L\"$PWD/prefix/lib\" -l$1" \
    >"prefix/lib/pkgconfig/lib$1.pc"
}

version_of() { dpkg-query -W -f '${Version}' "$1"; }

# Runs the libraries.mk of this folder, and tells CMake of what every target has.
make_libraries() {
  make -s -f "$1/libraries.mk" -j "$(getconf _NPROCESSORS_ONLN)" HERE="$1"
  describe nlohmann_json nlohmann_json::nlohmann_json "$(version_of nlohmann-json3-dev)"
  describe fmt fmt::fmt "$(version_of libfmt-dev)" libfmt.a
  describe pugixml pugixml::pugixml "$(version_of libpugixml-dev)" libpugixml.a
  describe_to_pkg_config utf8proc "$(version_of libutf8proc-dev)" -DUTF8PROC_STATIC
  describe_to_pkg_config xxhash "$(version_of libxxhash-dev)"
}
