#!/usr/bin/env bash
# Runs the check that $1 names: each way for a program to get Gabbro, and the packages.
set -euo pipefail
# shellcheck source=testing/consumers/common.sh
source "$(dirname "$0")/common.sh"

need() { command -v "$1" >/dev/null || skip "$1 is not installed"; }

# build_by_pkg_config PACKAGE SOURCE COMPILER...: and runs the program.
build_by_pkg_config() {
  local flags
  # shellcheck disable=SC2162 # pkg-config puts a backslash before a space
  read -a flags < <(PKG_CONFIG_PATH=$lib/pkgconfig pkg-config --cflags --libs "$1")
  "${@:3}" "$consumers/project/$2" "${flags[@]}" -o product
  LD_LIBRARY_PATH=$lib:${LD_LIBRARY_PATH:-$lib} expect 0 'the product is right' ./product
}

# Commits the sources as they are now, so that it does not matter where they came from.
make_repository() {
  local git=(git --git-dir="$stage/gabbro.git" --work-tree="$SOURCE_DIR" -C "$SOURCE_DIR")
  git init --quiet --bare --initial-branch=main gabbro.git
  "${git[@]}" add CMakeLists.txt LICENSE cmake fortran include magmablas scripts src testing
  "${git[@]}" -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false \
    commit --quiet --no-verify --message=Sources
}

# A program builds against the copy of Gabbro in the prefix $1, and its programs run.
expect_usable() {
  local package
  package=$(find "$1" -name GabbroConfig.cmake)
  configure_project unpacked C -DGabbro_DIR="${package%/*}"
  "$CMAKE" --build unpacked --config Debug
  "$CTEST" --test-dir unpacked --build-config Debug --output-on-failure --no-tests=error
  expect 0 '^selected: ' "$1/bin/gabbro-info"
  [[ -z ${LIBEXECDIR:-} ]] || expect 0 ' ok$' "$1/bin/gabbro-tester" testing_dgemm -c -n 20
}

pack() {
  "$CPACK" --config "$BUILD_DIR/CPackConfig.cmake" -C "$CONFIG" -G "$1" -B "$stage" \
    -D CPACK_INSTALL_CMAKE_PROJECTS="$BUILD_DIR;Gabbro;Unspecified;/"
}

check_link_by_find_package() { run_project -DGabbro_DIR="$lib/cmake/Gabbro"; }

# shellcheck disable=SC2086 # the flags are several words
check_link_by_pkg_config() {
  need pkg-config
  build_by_pkg_config gabbro product.c "$CC" $CFLAGS
  build_by_pkg_config gabbro product.cpp "$CXX" $CXXFLAGS -std=c++17
  [[ -z ${NVCC:-} ]] || build_by_pkg_config gabbro product.cu "$NVCC" -ccbin "$CUDAHOSTCXX"
  [[ $LANGUAGES != *Fortran* ]] || build_by_pkg_config gabbro-fortran product.f90 "$FC" $FFLAGS
}

# The GPU back ends would take minutes to compile again.
check_link_by_fetch_content() {
  need git
  make_repository
  unset CFLAGS CXXFLAGS FFLAGS
  run_project -DGABBRO_URL="file://$stage/gabbro.git" -DGABBRO_CUDA=OFF -DGABBRO_OPENCL=OFF \
    -DGABBRO_PRECOMPILE_HEADERS=ON -DGABBRO_INSTALL_MAGMA_ALIASES=ON
  [[ ! -e project/_deps/gabbro-build/testing/testers ]] || fail "a subproject builds the testers"
  "$CMAKE" --install project --config Debug --prefix "$stage/own" >/dev/null
  find own -name libmagma.so | grep -q . || fail "GABBRO_INSTALL_MAGMA_ALIASES has no effect"
}

# A project's own architectures may be CMake's default, which is only the oldest.
check_fetch_content_with_cuda() {
  need git
  [[ -n ${NVCC:-} ]] || skip "built without CUDA"
  make_repository
  local options=(-DGABBRO_URL="file://$stage/gabbro.git" -DGABBRO_FORTRAN=OFF)
  expect 0 'cuda back end +on: .* architectures 75 86$' \
    configure_project project "C CUDA" "${options[@]}" -DCMAKE_CUDA_ARCHITECTURES='75;86'
  expect 0 'cuda back end +on: .* architectures 75-real 80-real 80-virtual 90a-real' \
    configure_project project "C CUDA" -DCMAKE_CUDA_ARCHITECTURES=75
}

# On one line, because CMake wraps its messages.
configure_gabbro() {
  "$CMAKE" -S "$SOURCE_DIR" -B alone -DGABBRO_{BUILD_{EXAMPLES,TESTERS,TESTS},FORTRAN,OPENCL}=OFF \
    "$@" 2>&1 | tr -s ' \n' ' '
}

check_old_toolkit() {
  printf '#!/bin/sh\necho "Cuda compilation tools, release 12.3, V12.3.107"\n' >nvcc
  chmod +x nvcc
  local reason='nvcc is CUDA 12\.3, and the back end needs 12\.4 or later'
  expect 0 "cuda back end off: .*$reason" configure_gabbro -DCMAKE_CUDA_COMPILER="$PWD/nvcc"
  expect 1 "GABBRO_CUDA is ON, but: .*$reason" configure_gabbro -DGABBRO_CUDA=ON
}

check_bad_architectures() {
  [[ -n ${NVCC:-} ]] || skip "built without CUDA"
  expect 1 "'70' is before compute capability 7.5" configure_gabbro -DCMAKE_CUDA_ARCHITECTURES='80;70'
  expect 1 "'all' leaves out 90a" configure_gabbro -DCMAKE_CUDA_ARCHITECTURES=all
  expect 1 "'sm_90' is not like" configure_gabbro -DCMAKE_CUDA_ARCHITECTURES=sm_90
  expect 1 "'99-real' is unknown to" configure_gabbro -DCMAKE_CUDA_ARCHITECTURES=99-real
  expect 0 "have 90 but not 90a" configure_gabbro -DCMAKE_CUDA_ARCHITECTURES='80;90-real'
}

# shellcheck disable=SC2086 # the flags are several words
check_magma_aliases() {
  need pkg-config
  install_component magma_aliases "$moved"
  build_by_pkg_config 'magma >= 2.9' product.c "$CC" $CFLAGS
  "$CC" $CFLAGS -include magma.h -include magma_zvbatched.h -I"${headers%/*}" \
    "$consumers/project/product.c" -L"$lib" -lmagma -Wl,-rpath,"$lib" -o product
  expect 0 'the product is right' ./product
}

# The program is linked with a stand-in, so that like one linked with MAGMA it needs only that name.
# shellcheck disable=SC2086 # the flags are several words
check_magma_soname() {
  install_component magma_aliases "$moved"
  "$CC" $CFLAGS -fPIC -I"$headers" -c "$consumers/project/product.c"
  "$NM" -u product.o | awk '$2 ~ /^(magma|MAGMA|gabbro)/ { print "void " $2 "(void) {}" }' >magma.c
  "$CC" -shared -fPIC -Wl,-soname,libmagma.so.2 magma.c -o libmagma.so
  "$CC" $CFLAGS product.o -L. -lmagma -o product
  LD_LIBRARY_PATH=$lib:${LD_LIBRARY_PATH:-$lib} expect 0 'the product is right' ./product
  # The loader's cache goes by this name.
  expect 0 'SONAME +libmagma\.so\.2$' "$OBJDUMP" -p "$lib/libmagma.so.2"
}

# shellcheck disable=SC2086 # the flags are several words
check_magma_for_fortran() {
  need pkg-config
  [[ $LANGUAGES == *Fortran* ]] || skip "built without Fortran"
  install_component magma_aliases "$moved"
  build_by_pkg_config magma product.f90 "$FC" $FFLAGS
  PKG_CONFIG_PATH=$lib/pkgconfig "$CMAKE" -S "$consumers/finder" -B finder
  "$CMAKE" --build finder --config Debug
  "$CTEST" --test-dir finder --build-config Debug --output-on-failure --no-tests=error
  # SUNDIALS reads this line itself, and would pass any other library on without its folder.
  expect 0 '^Libs: -L\$\{libdir\} -lmagma$' cat "$lib/pkgconfig/magma.pc"
}

# A module that loads gives a reason of its own for finding no device.
check_moved_modules() {
  local module name
  [[ -e $lib/libgabbro_cuda.so || -e $lib/libgabbro_opencl.so ]] || skip "built without GPU back ends"
  LD_DEBUG=files "$bin/gabbro-info" >report 2>loaded
  for name in cuda opencl; do
    module=$lib/libgabbro_$name.so
    [[ -e $module ]] || continue
    grep -qF "calling init: $(realpath "$module")" loaded || fail "$name is not loaded: $(<report)"
    [[ ,${GABBRO_REQUIRE_BACKEND:-}, != *,$name,* ]] || expect 0 "^$name: available" cat report
  done
}

check_moved_testers() {
  [[ -n ${LIBEXECDIR:-} ]] || skip "built without testers"
  need python3
  local testers=$moved$LIBEXECDIR/gabbro/testing backend file
  for file in "$testers"/gabbro-tester*; do
    ldd "$file" >needed
    if grep -F -e 'not found' -e "$BUILD_DIR" needed; then fail "$file did not survive the move"; fi
  done
  for backend in $("$bin/gabbro-info" | sed -n 's/: available.*//p'); do
    "$testers/testing_zgetrf_gpu" --backend "$backend" -c -n 50 --samples 1 | tee table
    "$bin/gabbro-tester" testing_sgemm --backend "$backend" -c -n 50 --samples 1 | tee -a table
    [[ $(grep -c ' ok$' table) == 2 ]] || fail "a tester fails on $backend"
    if grep -E 'cu(BLAS|SOLVER) is not available' table; then fail "a baseline is lost"; fi
  done

  expect 0 "^'$moved.*/gabbro-tester' testing_sgemm " \
    "$bin/gabbro-perf-tables" run cpu --types s --csv results.csv --dry-run
  expect 0 '^\| ' "$bin/gabbro-perf-tables" show "$SOURCE_DIR/scripts/tests/results_v1.csv"
}

check_tarball() {
  pack TGZ
  mkdir 'un packed'
  tar -xzf gabbro-*.tar.gz -C 'un packed' --strip-components=1
  expect_usable "$stage/un packed"
}

check_debian_package() {
  need dpkg-deb
  pack DEB
  expect 0 '^gabbro$' dpkg-deb --field gabbro_*.deb Package
  expect 0 ldconfig dpkg-deb --info gabbro_*.deb triggers
  # The machine that built the package meets what it depends on, and that is no GPU library.
  dpkg-deb --field gabbro_*.deb Depends >depends
  if grep -iE 'cuda|cublas|opencl|clblast' depends; then fail "it depends on a GPU library"; fi
  if [[ -z ${OpenBLAS_ROOT:-}${PNG_ROOT:-} ]] && command -v dpkg-checkbuilddeps >/dev/null; then
    dpkg-checkbuilddeps -I -d "$(<depends)" /dev/null
  fi
  dpkg-deb --extract gabbro_*.deb root
  expect_usable "$stage/root/usr"
}

"check_$1"
