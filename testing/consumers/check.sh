#!/usr/bin/env bash
# Runs the check that $1 names against an installed copy: its headers, exports and gabbro-info.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=testing/consumers/common.sh
source "$here/common.sh"

info=$bin/gabbro-info
read -ra c_flags <<<"$CFLAGS"
strict=(-Wall -Wextra -Wpedantic -Werror)

# The output is exact, because the library is silent unless asked.
expect_products() {
  local output
  output=$("$1" 2>&1)
  [[ $output == $'25\n25' ]] || fail "$1 printed: $output"
}

# compile_headers OPTION HEADER...: in one file, in the oldest languages that are supported.
compile_headers() {
  printf '#include <%s>\n' "${@:2}" >one.c
  echo 'int main(void) { return 0; }' >>one.c
  if [[ ${*:2} != *.hpp* ]]; then
    "$CC" -std=c99 "${strict[@]}" -I"$headers" "$1" -fsyntax-only one.c
  fi
  "$CXX" -std=c++17 "${strict[@]}" -I"$headers" "$1" -fsyntax-only -x c++ one.c
}

check_exports_match_headers() {
  # A declaration runs from the visibility attribute to its parenthesis or semicolon.
  printf '#include <%s>\n' "$headers"/*.h | "$CC" -E -P -DGABBRO_NO_CUDA_HEADERS -x c - |
    tr '\n' ' ' | grep -oE 'visibility\("default"\)\)\)[^(;]+' | grep -oE '\w+$' | sort >declared
  "$NM" -D --defined-only "$lib/libgabbro.so" | awk '$3 !~ /^__odr_asan/ { print $3 }' |
    sort >exported
  grep -qx magmablas_zgemm declared
  diff declared exported

  local module
  for module in "$lib"/libgabbro_*.so; do
    [[ -e $module && ! $module =~ _(blas|cublas|offload)\.so$ ]] || continue
    "$NM" -D --defined-only "$module" | awk '{ print $3 }' | diff - <(echo gabbro_open_backend)
  done
}

check_names_of_projects() {
  local project pattern
  "$NM" -D --defined-only "$lib/libgabbro.so" | awk '{ print $3 }' >defined
  [[ $LANGUAGES != *Fortran* ]] || grep -ohE '\<magmaf_\w+' "$headers"/fortran/*.f90 >>defined
  while read -r project pattern; do
    [[ $project != '#' && -n $pattern ]] || continue
    [[ $pattern != magmaf_* || $LANGUAGES == *Fortran* ]] || continue
    eval "printf '$project %s\n' $pattern"
  done <"$here/names_of_projects.txt" >wanted
  awk 'NR == FNR { has[$1]; next } !($2 in has)' defined wanted >missing
  [[ ! -s missing ]] || fail "these are not exported: $(<missing)"
}

check_headers_without_cuda() {
  local header
  for header in "$headers"/*.h "$headers"/*.hpp; do
    # MAGMA's per-precision headers are copies of one.
    if [[ $header != */magma_z.h ]] && cmp -s "$header" "$headers/magma_z.h"; then continue; fi
    compile_headers -DGABBRO_NO_CUDA_HEADERS "${header##*/}"
  done
  "$CC" -M -DGABBRO_NO_CUDA_HEADERS -I"$headers" "$here/multiply.c" >included
  if grep -E '/(cuda|cublas|cuComplex)[^/]*\.h' included; then fail "a CUDA header is included"; fi
}

check_headers_with_cuda() {
  [[ -n ${CUDA_HEADERS:-} ]] || skip "built without CUDA"
  # CUDA's headers are slow to read, so only those of ours that look for them stand alone here.
  local header others=()
  for header in "$headers"/*.h "$headers"/*.hpp; do
    if [[ $header == *.hpp ]] || grep -q CUDA_HEADERS "$header"; then
      compile_headers -isystem"$CUDA_HEADERS" "${header##*/}"
    else
      others+=("${header##*/}")
    fi
  done
  compile_headers -isystem"$CUDA_HEADERS" "${others[@]}"
  "$CXX" -std=c++17 "${strict[@]}" -I"$headers" -isystem "$CUDA_HEADERS" "$here/cuda_types.cpp" \
    "${c_flags[@]}" -L"$lib" -lgabbro -Wl,-rpath,"$lib" -o cuda_types
  ./cuda_types || fail "an option becomes the wrong one of cuBLAS's constants"
  # magma.h brings the legacy cublas.h, which cannot be included beside cublas_v2.h.
  local program=("${strict[@]}" -I"$headers" -isystem "$CUDA_HEADERS" -fsyntax-only
    "$here/../languages/magma_program.c")
  "$CC" -std=c99 "${program[@]}"
  "$CC" -std=c99 -include cublas_v2.h "${program[@]}"
  "$NVCC" -ccbin "$CXX" -std=c++17 -I"$headers" -x cu -c "$here/cuda_types.cpp" -o cuda_types.o
}

# magmaHalf is passed by value, and is another type in C++ with CUDA's headers.
check_half_by_value() {
  local link=("${c_flags[@]}" -I"$headers" -L"$lib" -lgabbro)
  export LD_LIBRARY_PATH=$lib:${LD_LIBRARY_PATH:-$lib}
  "$CC" -std=c99 "${strict[@]}" -DGABBRO_NO_CUDA_HEADERS "$here/half.c" "${link[@]}" -o half
  expect 0 '^c700$' ./half
  [[ -n ${CUDA_HEADERS:-} ]] || return 0
  "$CXX" -O2 "${strict[@]}" -isystem "$CUDA_HEADERS" -x c++ "$here/half.c" "${link[@]}" -o half
  expect 0 '^c700$' ./half
}

check_link_by_hand() {
  if ldd "$lib/libgabbro.so" | grep -E 'libcuda|libcublas'; then fail "libgabbro needs CUDA"; fi
  if ldd "$lib"/libgabbro*.so | grep libfmt; then fail "a library needs libfmt"; fi
  "$CC" -std=c99 "${c_flags[@]}" "${strict[@]}" -DGABBRO_NO_CUDA_HEADERS -I"$headers" \
    "$here/multiply.c" -L"$lib" -lgabbro -o multiply
  LD_LIBRARY_PATH=$lib:${LD_LIBRARY_PATH:-$lib} expect_products ./multiply
}

check_load_many_times() {
  "$CC" "${c_flags[@]}" "${strict[@]}" "$here/reload.c" -ldl -o reload
  ./reload "$lib/libgabbro.so"
}

# The loader is never asked for one of our names, so it cannot answer with another MAGMA's.
check_beside_magma() {
  "$OBJDUMP" -R "$lib"/libgabbro*.so >relocations
  grep -q malloc relocations
  if grep -E ' (magma|magmablas|gabbro)_' relocations; then fail "these may bind to a MAGMA"; fi
}

# Each of these has OpenBLAS's names with 64-bit integers, and comes before it.
check_beside_wide_blas() {
  local library path
  "$CC" -std=c99 "${c_flags[@]}" "${strict[@]}" -DGABBRO_NO_CUDA_HEADERS -I"$headers" \
    -c "$here/solve_exactly.c"
  "$info" | grep '^cpu: available' || skip "built without OpenBLAS"
  for library in libopenblas64.so.0 lapack64/liblapack64.so.3; do
    path=$("$CC" -print-file-name=$library)
    [[ -e $path ]] || skip "$library is not installed"
    "$CC" "${c_flags[@]}" solve_exactly.o -L"$lib" -lgabbro -Wl,--no-as-needed "$path" \
      -Wl,-rpath,"$lib:${path%/*}" -o solve
    expect 0 '^all are right$' env GABBRO_BACKEND=cpu ./solve
  done
}

check_info_program() {
  expect 0 '^reference: available' "$info"
  expect 0 '^  device 0: .*: works$' "$info"
  expect 0 '^cuda: (available|unavailable): .' "$info"
  expect 0 '^selected: reference$' env GABBRO_BACKEND=Reference "$info"
  expect 1 "GABBRO_BACKEND is 'gpu'" env GABBRO_BACKEND=gpu "$info"
  expect 0 '^gabbro: backend: using reference' env GABBRO_LOG=' Kernel, Backend' "$info"
  expect 0 "unknown topic 'loud'" env GABBRO_LOG=loud "$info"
  expect 0 '^Gabbro [0-9]+\.[0-9]+\.[0-9]+ ' "$info" --version
  expect 0 '^Usage: ' "$info" --help
  expect 1 "unexpected argument '--all'" "$info" --all
}

check_broken_module() {
  local module=$lib/libgabbro_cuda.so
  [[ -e $module ]] || skip "built without CUDA"
  expect 0 '^cuda: unavailable: .' env CUDA_VISIBLE_DEVICES=-1 "$info"
  echo damaged >"$module"
  expect 0 '^cuda: unavailable: its module does not load: .*libgabbro_cuda\.so' "$info"
  rm "$module"
  expect 0 '^selected: (cpu|reference)$' "$info"
  expect 1 'cuda back end is unavailable: .*libgabbro_cuda\.so' env GABBRO_BACKEND=cuda "$info"
}

# The toolkit's stub has the driver's functions, and each of them fails.
check_stub_driver() {
  local stub=${CUDA_LIBRARIES:-}/stubs/libcuda.so
  [[ -e $stub ]] || skip "built without CUDA, or the toolkit has no stub"
  ln -s "$stub" libcuda.so.1
  export LD_LIBRARY_PATH=$PWD:$lib:${LD_LIBRARY_PATH:-$lib}
  expect 0 '^cuda: unavailable: .' "$info"
  "$CC" "${c_flags[@]}" -DGABBRO_NO_CUDA_HEADERS -I"$headers" "$here/multiply.c" \
    -L"$lib" -lgabbro -o multiply
  expect_products ./multiply
}

"check_$1"
