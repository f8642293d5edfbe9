#!/usr/bin/env bash
# Builds and installs libenergy alone, as another game would, and runs the example against it.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"

source=$root/src/energy
strict=(-Wall -Wextra -Wconversion -pedantic-errors -Werror)
cd "$scratch"

cmake -S "$source" -B alone -G Ninja -DCMAKE_INSTALL_LIBDIR=lib \
    -DCMAKE_C_FLAGS="-O2 ${strict[*]}" >/dev/null
cmake --build alone
cmake --install alone --component energy --prefix "$scratch/prefix" >/dev/null
export PKG_CONFIG_PATH=$scratch/prefix/lib/pkgconfig LD_LIBRARY_PATH=$scratch/prefix/lib
read -ra flags < <(pkg-config --cflags --libs energy)

gcc -std=c99 "${strict[@]}" "$source/examples/stamina.c" "${flags[@]}" -o dynamic
gcc -std=c99 "${strict[@]}" "$source/examples/stamina.c" "${flags[@]}" -static -o static
clang -x c++ -std=c++11 "${strict[@]}" "$source/examples/stamina.c" "${flags[@]}" -o from_cxx
expect_contains "$(readelf -d dynamic)" libenergy.so.1

before=$(date +%s)
saved=$(TZ=JST-9 ./dynamic 2>shown)
expect_equal "$(<shown)" "Quest done. <Energy 7/10 recover in 05:00>"
used_at=${saved##*:}
# time() may trail the finer clock that date reads.
((before - 1 <= used_at && used_at <= $(date +%s))) || fail "$used_at is not the time in UTC"

saved=$(./from_cxx "$(./static "$saved")")
expect_equal "$saved" "energy1:10:300:1:5:9:$used_at"
expect_refusal 1 "not enough energy" ./dynamic "$saved"

calls=$(nm --undefined-only prefix/lib/libenergy.a)
[[ $calls != *alloc* ]] || fail "the library allocates: $calls"
grep -qw time <<<"$calls" || fail "energy_now reads no clock: $calls"
if nm --undefined-only "$build/src/energy/libenergy.a" | grep -w time; then
    fail "the game's rules link a clock"
fi
