#!/usr/bin/env bash
# The real game's window at 1920×1080 on a crowded floor: frames at rest, while panning and while
# zooming, memory, and CPU when minimised.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../../tests/support/common.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"
# shellcheck source=tests/support/fleets.sh
source "$root/tests/support/fleets.sh"
# shellcheck source=tests/support/crowded_floor.sh
source "$root/tests/support/crowded_floor.sh"
export SDL_AUDIODRIVER=dummy STARJAR_FRAME_LOG=$scratch/frames

seconds=8
cpu_ns() { cat "/proc/$window_pid"/task/*/schedstat | awk '{ sum += $1 } END { printf "%.0f\n", sum }'; }

# watch [KEY...]: presses the keys in turn, ten a second, meanwhile. It sets $cpu to the percent of
# a core used, and leaves the frames shown in $scratch/watched.
watch() {
    local cpu_before frames_before keys=()
    while (($# && ${#keys[@]} < 10 * seconds)); do keys+=("$@"); done
    sleep 1
    cpu_before=$(cpu_ns) frames_before=$(wc -l <"$STARJAR_FRAME_LOG")
    if (($#)); then
        xdotool key --delay 100 "${keys[@]:0:10*seconds}"
    else
        sleep $seconds
    fi
    cpu=$(awk "BEGIN { printf \"%.2f\", ($(cpu_ns) - $cpu_before) / $seconds / 1e7 }")
    tail -n +$((frames_before + 1)) "$STARJAR_FRAME_LOG" >"$scratch/watched"
}

# report TITLE
report() {
    awk -v title="$1" -v cpu="$cpu" -v seconds=$seconds 'NR == 1 { first = $1; items = $2 }
        NR > 1 && $1 - last > gap { gap = $1 - last }
        { last = $1; if ($2 < items) items = $2 }
        END { printf "%s, at least %d items in view: %.1f frames a second (target 60), the longest %d ms; %.1f ms of CPU a frame\n",
            title, items, (NR - 1) * 1000 / (last - first), gap, cpu * seconds * 10 / NR }' "$scratch/watched"
}

crowded_save "$scratch/save"
window_start_display 1920x1080
window_start "$starjar" --save "$scratch/save"
xdotool windowmove "$window_id" 0 0
window_resize 1920 1080
carry_on window Return
window_press F4
window_see '[floor]'
window_press minus minus minus minus minus minus
watch
report "At rest"
watch a a d d
report Panning
watch equal{,,,,,,,,,} minus{,,,,,,,,,}
report Zooming

xdotool windowunmap --sync "$window_id" # what a window manager does to minimise
watch
echo "Minimised, with music: $cpu% of a core, $(wc -l <"$scratch/watched") frames"
xdotool windowmap --sync "$window_id" windowfocus --sync "$window_id"
window_press F8
sleep 0.5
xdotool windowunmap --sync "$window_id"
watch
echo "Minimised, with music paused: $cpu% of a core"
awk '/VmHWM/ { printf "Memory at its peak: %.0f MB (target 200)\n", $2 / 1000 }' "/proc/$window_pid/status"
