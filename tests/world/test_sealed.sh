#!/usr/bin/env bash
# The rules have no clock, I/O or mutable globals, and no layer can include from a later one.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"

rules=()
for layer in base energy factory generator solver world; do
    rules+=("$(find "$build/src/$layer" -name "lib$layer.a")")
done
for object in effects formulas flights measures world_rules; do
    rules+=("$(find "$build/src/content" -name "$object.c.o")")
done
for object in judge puzzle score; do
    rules+=("$(find "$build/src/challenge" -name "$object.c.o")")
done

# Whatever the rules call outside themselves must be on this list.
pure='^(__(asan|ubsan|stack_chk|assert_fail|ctype_|errno_location|u?(div|mod|divmod|mulo)ti[34]|popcount)'
pure+='|_GLOBAL_OFFSET_TABLE_|(json|utf8proc|content)_|part_kinds$|XXH'
# With these the generator reads and writes packs, in memory.
pure+='|(draft|entry|loader|problems?|schema)_|yaml_(get|whole_number)$'
pure+='|compress|inflate|sodium_(base64|bin2)'
pure+='|bcmp$' # which Clang makes of a memcmp
pure+='|(__(isoc23_)?)?(mem|str|v?snprintf)|(c|m|re)alloc$|free$|abort$|qsort|bsearch$|(imax|l|ll)?abs$|to(low|upp)er$)'
nm --defined-only --format=just-symbols "${rules[@]}" | sort -u >"$scratch/defined"
nm --undefined-only --print-file-name "${rules[@]}" |
    awk -v pure="$pure" 'NR == FNR { defined[$1]; next } !($NF in defined) && $NF !~ pure' \
        "$scratch/defined" - | sed 's/.*\.a://' | xargs -r -L 1 >"$scratch/calls"
expect_equal "$(<"$scratch/calls")" ''

# Constant tables of pointers live in .data.rel.ro, which is not writable once loaded.
# stb_ds has a seed for its hash maps, which the rules don't use.
if nm --undefined-only "${rules[@]}" | grep 'stbds_[hs][mh]'; then fail "the rules use a hash map"; fi
objdump --syms "${rules[@]}" | awk '/ O (\.data|\.bss|\.tbss|\.tdata|\*COM\*)/ && !/\.data\.rel\.ro/ &&
    $NF !~ /^(__odr_asan|stbds_hash_seed|\.L)/ { print $NF }' >"$scratch/globals"
expect_equal "$(<"$scratch/globals")" ''

# can_include LAYER HEADER, with the flags that the layer is really built with.
can_include() {
    local flags
    mapfile -t flags < <(jq -r --arg folder "$root/src/$1/" \
        'first(.[] | select(.file | startswith($folder))).command | scan("-I\\S+")' \
        "$build/compile_commands.json")
    echo "#include \"$2\"" | gcc -E "${flags[@]}" - >/dev/null 2>&1
}
can_include world factory/floor.h || fail "the world can't include the factory"
can_include ui protocol/wire.h || fail "screens can't include messages"
for pair in 'base content/content.h' 'factory world/world.h' 'world platform/clock.h' \
    'world protocol/wire.h' 'store host/host.h' 'ui world/world.h' 'ui protocol/session.h' \
    'widgets scenes/picture.h' 'widgets content/content.h' 'art ui/app.h'; do
    read -r layer header <<<"$pair"
    ! can_include "$layer" "$header" || fail "$layer can include $header"
done
