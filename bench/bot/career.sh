#!/usr/bin/env bash
# What a whole career costs to play, and its finished save to open and catch up.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../../tests/support/common.sh"
cd "$scratch"

# measure TITLE TARGET_SECONDS COMMAND...: its CPU time and peak memory, with its output in `out`.
measure() {
    python3 - "$@" <<'END'
import resource, subprocess, sys

title, target, *command = sys.argv[1:]
with open("out", "w") as out:
    subprocess.run(command, stdin=3, stdout=out, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
seconds, megabytes = used.ru_utime + used.ru_stime, used.ru_maxrss / 1024
verdict = "pass" if seconds < float(target) and megabytes < 300 else "MISS"
print(f"{title:32} {seconds:6.2f} s of CPU {megabytes:4.0f} MB   "
      f"target {target:>3} s, 300 MB   {verdict}")
END
}

# catch_up TITLE TARGET_SECONDS HOURS
catch_up() {
    cp finished.save away.save
    echo "{\"event\":\"action.clock.advance\",\"seconds\":$(($3 * 3600))}" >advance
    measure "$1" "$2" "$starjar" script --save away.save 3<advance
    expect_equal "$(jq .ok out)" true
    rm away.save*
}

measure 'A mixed career, saved' 10 \
    "$starjar" bot --strategy mixed --hours 24 --seed "${SEED:-1}" --save finished.save --json 3<&0
expect_equal "$(jq .finished out)" true
jq -r '"  \(.minutes) minutes, \(.messages) messages; \(.fleets) fleets, \(.parts) parts"' out
catch_up 'Open, catch up 8 hours, save' 0.5 8
catch_up 'Open, catch up 30 days, save' 3 $((30 * 24))
