#!/usr/bin/env bash
# Random input for the window, with sound on. docs/contributing/testing.md lists its settings.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"
# shellcheck source=tests/fuzz/monkey.sh
source "$root/tests/fuzz/monkey.sh"

export SDL_AUDIODRIVER=dummy
window_start_display 1600x1000

monkey_start() { window_start "$starjar" "$@"; }
monkey_has_ended() { ! kill -0 "$window_pid" 2>/dev/null; }
monkey_stop() { kill "$window_pid" 2>/dev/null || true; }

# Somewhere on a text or a canvas, as the screen was when the burst began.
add_move() {
    local x y width height
    pick "${boxes[@]}"
    read -r x y width height <<<"$picked"
    x=$((x + RANDOM % (width + 1))) y=$((y + RANDOM % (height + 1)))
    ((RANDOM % 3)) || x=$((RANDOM % 1024)) y=$((RANDOM % 640))
    commands+=(mousemove --window "$window_id" $((x < 0 ? 0 : x)) $((y < 0 ? 0 : y)))
}

add_key() {
    pick_key
    # xdotool wants names, and can't be relied on for what the keyboard lacks.
    [[ $picked == [é花] ]] && picked=apostrophe
    [[ ${#picked} == 1 ]] && printf -v picked 0x%x "'$picked"
    commands+=(key --delay 0 "${window_key_codes[$picked]:-$picked}")
}

monkey_burst() {
    local boxes commands=() i
    mapfile -t boxes < <(cut -f 1 "$STARJAR_SCREEN_TEXT" | grep -E '^[0-9 ]+$')
    if ((RANDOM % 3 == 0)); then
        commands+=(windowsize "$window_id" $((1024 + RANDOM % 577)) $((640 + RANDOM % 361)))
    fi
    for ((i = 0; i < MONKEY_BURST; i++)); do
        case $((RANDOM % 12)) in
        0 | 1 | 2 | 3) add_move && commands+=(mousedown 1 mouseup 1) ;;
        4) add_move && commands+=(mousedown 1) && add_move && commands+=(mouseup 1) ;;
        5) add_move && pick 2 3 4 5 && commands+=(mousedown "$picked" mouseup "$picked") ;;
        *) add_key ;;
        esac
    done
    # It fails if the game quits part of the way through.
    xdotool "${commands[@]}" key "${window_key_codes[F12]}" 2>"$scratch/xdotool" ||
        eventually monkey_has_ended || fail "$(<"$scratch/xdotool")"
}

monkey_run window Return
