#!/usr/bin/env bash
# Random input for the terminal game. docs/contributing/testing.md lists its settings.
: "${MONKEY_BURST:=60}"
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/fuzz/monkey.sh
source "$root/tests/fuzz/monkey.sh"

# Escape is followed by a mouse report, since a [ after it would start a sequence.
declare -A sequences=([Return]='\r' [Tab]='\t' [Down]='\e[B' [Up]='\e[A' [Left]='\e[D'
    [Right]='\e[C' [space]=' ' [Escape]='\e\e[<35;1;1M' [BackSpace]='\x7f' [Delete]='\e[3~'
    [End]='\e[F' [Next]='\e[6~' [Prior]='\e[5~' [F1]='\eOP' [F2]='\eOQ' [F3]='\eOR' [F4]='\eOS'
    [F5]='\e[15~' [F6]='\e[17~' [F7]='\e[18~' [F8]='\e[19~' [F9]='\e[20~' [F10]='\e[21~'
    [ctrl+a]='\x01' [ctrl+d]='\x04' [ctrl+u]='\x15' [ctrl+x]='\x18' [ctrl+y]='\x19'
    [ctrl+v]='\e[200~Ада 花生 %s\t99999999999999999999\e[201~')

monkey_start() {
    columns=80 rows=24
    term_start $columns $rows "$starjar" --ui terminal "$@"
}
monkey_has_ended() { term_has_ended; }
monkey_stop() { monkey_has_ended || kill "$(term_pid)" || true; }

add_mouse() { input+="\\e[<$1;$((RANDOM % columns + 1));$((RANDOM % rows + 1))$2"; }
add_click() {
    local place="$((RANDOM % columns + 1));$((RANDOM % rows + 1))"
    input+="\\e[<$1;${place}M\\e[<$1;${place}m"
}

monkey_burst() {
    local input='' i
    if ((RANDOM % 3 == 0)); then
        term_resize $((RANDOM % 90 + 1)) $((RANDOM % 30 + 1)) # mostly too small
        columns=$((80 + RANDOM % 3 * (RANDOM % 60))) rows=$((24 + RANDOM % 3 * (RANDOM % 20)))
        term_resize $columns $rows
    fi
    for ((i = 0; i < MONKEY_BURST; i++)); do
        case $((RANDOM % 12)) in
        0 | 1 | 2) add_click 0 ;;
        3) add_mouse 0 M && add_mouse 32 M && add_mouse 0 m ;;
        4) pick 1 2 64 65 35 && add_click "$picked" ;;
        *) pick_key && input+=${sequences[$picked]:-$picked} ;;
        esac
    done
    term_type "$(printf '%b' "$input\\e[24~")" # not pasted, since tmux would quote the controls
}

monkey_run term Enter
