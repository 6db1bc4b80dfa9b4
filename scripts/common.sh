# shellcheck shell=bash
# What the scripts share.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${GABBRO_BUILD_DIR:-$root/build}

say() { echo "${0##*/}: $*" >&2; }

die() {
  say "$*"
  exit 1
}

jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
[[ $jobs =~ ^[1-9][0-9]*$ ]] || die "CMAKE_BUILD_PARALLEL_LEVEL is '$jobs'; it takes a whole number"

# A tool or library that the user installed in another way counts too.
is_present() {
  case $1 in
    g++) command -v "${CXX:-c++}" && return ;;
    ninja-build) command -v ninja && return ;;
    libopenblas-dev) [[ -n ${OpenBLAS_ROOT:-} ]] && return ;;
    liblapacke-dev) [[ -n ${LAPACKE_ROOT:-} ]] && return ;;
    libfmt-dev) [[ -n ${fmt_ROOT:-} ]] && return ;;
    libgtest-dev) [[ -n ${GTest_ROOT:-} ]] && return ;;
    libpng-dev) [[ -n ${PNG_ROOT:-} ]] && return ;;
    libclblast-dev) [[ -n ${CLBlast_ROOT:-} ]] && return ;;
    ocl-icd-opencl-dev) [[ -n ${OpenCL_ROOT:-} ]] && return ;;
    python3-venv) python3 -c 'import ensurepip' && return ;;
    *) command -v "$1" && return ;;
  esac
  [[ $(dpkg-query -W -f='${db:Status-Status}' "$1") == installed ]]
} >/dev/null 2>&1

# Installs those of the Debian packages named that are missing. Where that cannot be done it says
# so and goes on, since they may be present under other names. In CI a failure of apt-get is fatal,
# because tests would skip.
install_packages() {
  local package missing=() as_root=()
  for package in "$@"; do is_present "$package" || missing+=("$package"); done
  ((${#missing[@]} > 0)) || return 0

  if ! command -v apt-get >/dev/null; then
    say "there is no apt-get here; if a step fails, install the equivalents of: ${missing[*]}"
    return
  fi
  ((EUID == 0)) || as_root=(sudo)
  say "installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
  if [[ ${missing[*]} == *:i386* ]]; then "${as_root[@]}" dpkg --add-architecture i386 || true; fi
  # An update fails if any one source is unreachable, which need not stop the installation.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=600 "${missing[@]}" >&2 &&
    return
  [[ ${CI:-} != true ]] || die "could not install ${missing[*]}"
  say "could not install; if a step fails, run as root: apt-get install ${missing[*]}"
}

install_build_packages() {
  install_packages g++ cmake ninja-build libfmt-dev libopenblas-dev liblapacke-dev libpng-dev \
    libclblast-dev ocl-icd-opencl-dev "$@"
}

# Installs packages from PyPI into .venv, which it makes if need be.
install_python_packages() {
  install_packages python3-venv
  [[ -x $root/.venv/bin/pip ]] || python3 -m venv "$root/.venv"
  "$root/.venv/bin/pip" install --quiet --disable-pip-version-check "$@"
}

# For the Python package. NumPy's own tests are run, and change with its version.
install_python_test_packages() {
  install_packages python3-dev
  install_python_packages --no-compile nanobind==3.1.0 "numpy>=2.1,<2.7" scipy pytest hypothesis
}

# Arguments go to CMake, followed by the words of GABBRO_CMAKE_OPTIONS.
configure() {
  local options
  read -ra options <<<"${GABBRO_CMAKE_OPTIONS:-}"
  command -v cmake >/dev/null || die "cmake is not installed; Gabbro needs 3.25 or later"
  # CMake reads this for a new build folder only.
  if command -v ninja >/dev/null; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
  cmake -S "$root" -B "$build_dir" "$@" "${options[@]}"
}

build() { cmake --build "$build_dir" --parallel "$jobs" "$@"; }
