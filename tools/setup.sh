# shellcheck shell=bash
# What the scripts beside this file share: installing packages, choosing an LLVM and building.
# Sourcing it moves to the top of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

supported_llvm=(19 22 21 20 18) # in order of preference
python_tools=$PWD/build-python

say() { printf '== %s\n' "$*" >&2; }

die() {
  printf '%s: error: %s\n' "$0" "$*" >&2
  exit 2
}

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

is_installed() { [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ ^installed ]]; }

is_available() { LC_ALL=C apt-cache policy "$1" 2>/dev/null | grep 'Candidate: [0-9]' >/dev/null; }

# Runs apt-get as root, and shows its output only when it fails.
apt_get() {
  local command=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 "$@") output
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "there is no sudo here; as root, run 'apt-get $*', then try again"
    command=(sudo "${command[@]}")
  fi
  output=$("${command[@]}" 2>&1) || {
    printf '%s\n' "$output" >&2
    return 1
  }
}

refresh_package_lists() {
  [[ -z ${package_lists_are_fresh:-} ]] || return 0
  say "Updating the package lists"
  # One broken repository fails the update, while the others may well have what is needed.
  apt_get update || say "The update failed; going on with the lists as they are"
  package_lists_are_fresh=1
}

install_packages() {
  has_apt || return 0 # elsewhere, CMake names what is missing
  local missing=() package
  for package; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0
  refresh_package_lists
  say "Installing missing packages, which can take a few minutes: ${missing[*]}"
  apt_get install --yes --no-install-recommends "${missing[@]}" || die "could not install: ${missing[*]}"
}

# Installs into a virtual environment at $python_tools.
install_python_packages() {
  if [[ ! -x $python_tools/bin/pip ]]; then
    install_packages python3 python3-venv
    say "Making a Python environment in $python_tools for: $*"
    python3 -m venv "$python_tools"
  fi
  "$python_tools/bin/pip" install --quiet --disable-pip-version-check "$@"
}

# Whether LLVM $1 is installed or can be.
offers_llvm() {
  is_installed "llvm-$1-dev" && return
  refresh_package_lists
  is_available "llvm-$1-dev"
}

# Sets `llvm` to a supported version: one that is installed, or else one that the distribution has.
choose_llvm() {
  local test
  for test in is_installed is_available; do
    for llvm in "${supported_llvm[@]}"; do
      "$test" "llvm-$llvm-dev" && return
    done
    refresh_package_lists
  done
  die "this distribution has none of llvm-18-dev to llvm-22-dev; add LLVM's own apt repository, then try again"
}

# configure FOLDER VERSION [CMAKE-FLAG...]. An empty VERSION keeps the folder's LLVM, or else picks one. A
# path names the prefix of an LLVM that is not the distribution's.
configure() {
  local folder=$1 llvm=$2 flags=("${@:3}") packages=(cmake ninja-build gcc g++ libc6-dev libjansson-dev) output
  if [[ $llvm == /* ]]; then
    flags+=("-DLLVM_DIR=$llvm/lib/cmake/llvm")
    llvm=
  elif [[ -z $llvm && (-f $folder/build.ninja || -f $folder/Makefile) ]]; then
    llvm=$(sed -n 's|^LLVM_DIR:[A-Z]*=/\(usr/\)\?lib/\(cmake/\)\?llvm-\([0-9]*\).*|\3|p' "$folder/CMakeCache.txt")
  elif has_apt; then
    [[ -n $llvm ]] || choose_llvm
    offers_llvm "$llvm" || die "this distribution has no llvm-$llvm-dev"
    flags+=("-DLLVM_DIR=/usr/lib/llvm-$llvm/lib/cmake/llvm")
  elif [[ -n $llvm ]]; then
    die "without apt, choose an LLVM with 'cmake -S . -B build -DLLVM_DIR=...' and leave out --llvm"
  fi
  [[ -z $llvm ]] || packages+=("llvm-$llvm-dev")
  if [[ -n ${with_tests:-} ]]; then
    # clang-tools has clang-linker-wrapper, with which clang links CUDA programs.
    packages+=(python3 git pkg-config make ${llvm:+"llvm-$llvm-tools" "clang-$llvm" "clang-tools-$llvm"})
    packages+=(zlib1g-dev libzstd-dev) # for the self-contained command
  fi
  install_packages "${packages[@]}"

  if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then flags+=(-G Ninja); fi
  output=$(cmake -S . -B "$folder" "${flags[@]}" 2>&1) || {
    printf '%s\n' "$output" >&2
    die "CMake could not configure $folder"
  }
}

# llvm_of FOLDER: the major version of LLVM that it is configured for.
llvm_of() { sed -n 's/^SHADOWOPT_LLVM_MAJOR:INTERNAL=//p' "$1/CMakeCache.txt"; }

# tests_of FOLDER: what must pass there. Many other tests hold the exact output of LLVM 19 and 22.
tests_of() {
  if [[ $(llvm_of "$1") == @(19|22) ]]; then echo test; else echo test/rewrites test/llvm; fi
}

# build FOLDER [TARGET...]
build() {
  say "Building in $1"
  cmake --build "$1" --parallel "$(nproc)" ${2:+--target} "${@:2}" >&2
}
