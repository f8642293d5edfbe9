# shellcheck shell=bash disable=SC2154
# Drives a program in tmux, on a socket of the test's own. Source it after common.sh.

term() { tmux -u -S "$scratch/tmux" -f /dev/null "$@"; }
at_exit 'term kill-server 2>/dev/null'

# term_start COLUMNS ROWS COMMAND...: its standard error goes to $scratch/stderr, and the pane
# stays open after it ends.
term_start() {
    local columns=$1 rows=$2
    shift 2
    # The last program must be gone, or its status could be taken for this one's.
    [[ ! -e $scratch/pane.sh ]] || term_hang_up
    rm -f "$scratch"/{status,pid,pane.sh} # the last shell may still be reading its script
    {
        echo "trap : INT HUP"
        echo "export TERM=tmux-256color"
        # shellcheck disable=SC2016 # for the inner shell to expand
        printf 'sh -c %q %q' 'echo $$ >"$0"; exec "$@"' "$scratch/pid"
        printf ' %q' "$@"
        printf ' 2>%q\necho $? >%q\n' "$scratch/stderr" "$scratch/status"
        echo "read -r -t 600"
    } >"$scratch/pane.sh"
    term start-server \; set -g exit-empty off \; set -g status off
    term new-session -d -s main -x "$columns" -y "$rows" bash "$scratch/pane.sh"
}

term_has_ended() { [[ -s $scratch/status ]]; }

# Takes the terminal away, and waits for its program to end.
term_hang_up() {
    term kill-session -t main 2>/dev/null || true
    eventually term_has_ended || fail "the program outlived its terminal"
}

term_pid() { cat "$scratch/pid"; }
term_screen() { term capture-pane -p; }
term_shows() { [[ $(term_screen) == *"$1"* ]]; }
term_hides() { ! term_shows "$1"; }
term_fail() { fail "$1"$'\n'"$(term_screen; cat "$scratch/stderr")"; }
term_see() { eventually term_shows "$1" || term_fail "'$1' never showed:"; }
term_see_no() { eventually term_hides "$1" || term_fail "'$1' never went:"; }

# By tmux's names: Space Enter F2 C-c. Escape goes by its code, or with the next key it would be Alt.
term_press() { term send-keys "${@/#Escape/$'\e[27u'}"; }
term_type() { term send-keys -l -- "$1"; }
term_paste() { term set-buffer -- "$1" \; paste-buffer -p -d; }
term_resize() { term resize-window -x "$1" -y "$2"; }

# Columns and rows count from 0. term_mouse CODE COLUMN ROW M|m sends one SGR report.
term_mouse() { term_type $'\e'"[<$1;$(($2 + 1));$(($3 + 1))$4"; }
term_click_at() { term_mouse 0 "$1" "$2" M && term_mouse 0 "$1" "$2" m; }

# Clicks the first place where the text shows.
term_click() {
    local line row=0
    term_see "$1"
    while IFS= read -r line; do
        if [[ $line == *"$1"* ]]; then
            term_click_at "$(printf %s "${line%%"$1"*}" | wc -L)" $row
            return
        fi
        row=$((row + 1))
    done < <(term_screen)
    term_fail "'$1' went before it could be clicked:"
}

# Waits for the program to end, and checks that it ended well.
term_expect_exit() {
    eventually term_has_ended || term_fail "it never ended:"
    [[ $(<"$scratch/status") == "${1:-0}" ]] ||
        fail "it exited $(<"$scratch/status"): $(<"$scratch/stderr")"
}

# term_screenshot FILE.png
term_screenshot() {
    term capture-pane -p -e -N | "$build/terminal_picture" "$1"
}
