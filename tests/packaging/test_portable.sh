#!/usr/bin/env bash
# Outside src/platform, the server and the build's own tools, the game asks the C library for little
# more than ISO C.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"

# docs/contributing/porting.md lists these for whoever ports the game.
beyond_iso='^(getopt_long|opt(arg|ind|opt|err)|fnmatch'
beyond_iso+='|(str|mem)[a-z_]+|explicit_bzero|(local|gm)time_r|wcwidth)$'

# Clang turns a memcmp into bcmp where the system has one, so only the sources can show a real use.
if grep -rnw bcmp "$root/src"; then fail "bcmp is not ISO C"; fi

cd "$scratch"
export LC_ALL=C
printf '#include <%s.h>\n' ctype inttypes locale math setjmp stdio stdlib string time wchar wctype |
    gcc -std=c17 -E -P - | grep -oE '\w+' | sort -u >iso
nm --dynamic --defined-only --format=just-symbols "$(gcc -print-file-name=libc.so.6)" |
    sed 's/@.*//' | grep -vE '^(_|bcmp$)' | sort -u | comm -23 - iso >system
grep -qx isatty system || fail "the system's calls were not found"

find "$build/src" -name '*.o' ! -path '*/src/platform/*' ! -path '*/src/server/*' \
    ! -path '*/compiler/*' ! -name server_main.c.o -print0 | xargs -0 nm --undefined-only --print-file-name |
    awk -v allowed="$beyond_iso" 'NR == FNR { known[$1]; next }
        $NF in known && $NF !~ allowed { sub(/.*\.dir\//, ""); print $1, $NF }' system - >strays
[[ ! -s strays ]] || fail "these calls belong behind src/platform: $(<strays)"
