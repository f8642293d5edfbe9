# shellcheck shell=bash disable=SC2154
# Leads one tour through one front end, with the words below. Keys have tmux's names.
# shellcheck source=tests/support/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../tests/support/common.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"
export HOME=$scratch SDL_AUDIODRIVER=dummy

launcher=(env) # what the game is started through
case $front in
window) driver=window size=1280x720 ;;
small) driver=window size=1024x640 ;;
large) driver=window size=1920x1080 launcher+=(GDK_SCALE=1.5) ;;
dense) driver=window size=2560x1440 launcher+=(GDK_SCALE=2) ;;
phone) driver=window size=390x844 launcher+=(STARJAR_TOUCH=1) ;;
sideways) driver=window size=844x390 launcher+=(STARJAR_TOUCH=1) ;;
tablet) driver=window size=820x1180 launcher+=(STARJAR_TOUCH=1) ;;
terminal) driver=term size=80x24 ;;
wide) driver=term size=132x43 ;;
ascii) driver=term size=80x24 launcher+=(LC_ALL=C NO_COLOR=1) ;;
*) fail "no front end is called $front" ;;
esac
in_terminal() { [[ $driver == term ]]; }

# Ends the window's game, which lets go of its save.
stop() {
    [[ -z ${window_pid:-} ]] || { kill "$window_pid" && wait "$window_pid"; }
    window_pid=
}

# play [FLAG...]: starts the game, after ending any that is running.
play() {
    if in_terminal; then
        term_start "${size%x*}" "${size#*x}" "${launcher[@]}" "$starjar" --ui terminal "$@"
        return
    fi
    stop
    [[ ${DISPLAY:-} ]] || window_start_display "$size"
    window_start "${launcher[@]}" "$starjar" "$@"
    if [[ ${launcher[*]} == *STARJAR_TOUCH* ]]; then
        window_resize "${size%x*}" "${size#*x}"
        xdotool windowmove --sync "$window_id" 0 0
        sleep 0.5 # for the layout at that size
    fi
    window_point 2 2
}

press() {
    local key
    for key; do
        if in_terminal; then
            term_press "${key/#;/\\;}"
        else
            case $key in
            Enter) window_press Return ;;
            Space) window_press space ;;
            C-?) window_press "ctrl+${key#C-}" ;;
            ?) window_type "$key" ;;
            *) window_press "$key" ;;
            esac
        fi
        sleep 0.08 # or Escape and the next key would read as one
    done
}
write() { "${driver}_type" "$1"; }

# In any case, since the window writes captions in capitals.
shows() { "${driver}_screen" | grep -iF -- "$1" >/dev/null; }

# A tour goes on past a text that never shows, so that one change doesn't hide every later screen.
missed=0
see() {
    PATIENCE=15 eventually shows "$1" && return
    echo "  $front/$tour: '$1' never showed" >&2
    ((++missed < 4)) || fail "the tour has lost its way"
}

# step TEXT [KEY...]: presses the keys, and waits for the text.
step() { press "${@:2}" && see "$1"; }

list_faults() {
    if in_terminal; then
        term_screen | { grep -oE '[^│| ][^│|]{0,40}(…|[[:alnum:]]\.\.\.)' || true; } |
            sed 's/^/cut short: /'
    else
        awk -f "$root/scripts/screens/faults.awk" "$STARJAR_SCREEN_TEXT"
    fi
}

picture() {
    "${driver}_screenshot" "$out/$tour-$1.png"
    list_faults | sed "s|^|  $front/$tour-$1: |"
}

# screen NAME TEXT [KEY...]: the same, and then takes the picture.
screen() {
    step "${@:2}"
    sleep 0.35 # for the answers that fill its panels
    picture "$1"
}

# peek NAME TEXT [KEY...]: the same for a dialog, which it then closes.
peek() { screen "$@" && press Escape; }

# bot_save HOURS: prints the path of a fresh copy of a career that the bot has played.
bot_save() {
    if [[ ! -f $saves/$1 ]]; then
        "$starjar" bot --strategy mixed --hours "$1" --seed 1 --save "$scratch/played" >/dev/null
        # Its own ship lands first, or pirates might stop it in the middle of a tour.
        "$starjar" script --save "$scratch/played" >/dev/null <<<'{"event":"action.clock.advance","seconds":300}'
        mv "$scratch/played" "$saves/$1"
    fi
    cp "$saves/$1" "$scratch/bot-$1.starjar"
    echo "$scratch/bot-$1.starjar"
}

is_playing() { shows Energy || shows 'were away'; } # a long report covers the header

# resume SAVE: plays it, from past the title and any report of the time since.
resume() {
    play --save "$1"
    see Continue
    press Enter
    eventually is_playing
    sleep 0.5
    if shows 'were away'; then press Enter; fi
}

# scripted_save FILE [MESSAGE...]: the career in first-hour.jsonl, and then the messages.
scripted_save() {
    { cat "$root/scripts/screens/first-hour.jsonl" && printf '%s\n' "${@:2}"; } | grep . |
        "$starjar" script --seed 7 --save "$1" >"$scratch/answers"
    ! grep '"ok":false' "$scratch/answers" || fail "the career did not go as scripted"
}

# import_design FILE: from the Blueprints page.
import_design() {
    step 'Import a blueprint' i
    write "$root/tests/solutions/$1"
    step Imported Enter
}

# shellcheck source=/dev/null
source "$root/scripts/screens/$tour.sh"
((missed == 0))
