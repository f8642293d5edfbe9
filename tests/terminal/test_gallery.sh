#!/usr/bin/env bash
# The terminal back end, with real keys and signals in tmux.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
gallery=("$build/gallery" terminal)

modes() { term display-message -p '#{alternate_on} #{mouse_any_flag} #{cursor_flag}'; }
is_restored() { [[ $(modes) == '0 0 1' && $(stty -a -F "$(term display -p '#{pane_tty}')") == *' icanon'* ]]; }
has_ended() { grep -q "Ended with $1 jars" "$scratch/stderr"; }

# Keys, mouse, paste and size.
term_start 80 24 "${gallery[@]}"
term_see 'Regular Peanut Butter'
expect_equal "$(modes)" '1 1 0'
term_type "$(printf '%100s' '')"
term_click STARJAR
term_see '808 jars'
term_press F2 Down Enter 4 2 Enter
term_see 'Buy 42 of good 2.'
term_press F6
term_see 'Starjar: One jar'
head -c 1048577 /dev/zero | tr '\0' x >"$scratch/long"
term load-buffer "$scratch/long" \; paste-buffer -p -d
term_see 'over the limit of 1 MB'
term_paste $'花生 q\n'
term_press Enter
term_see 'Welcome, 花生 q.'
term_press i
term_see 'Soup'
term_press Escape
term_see_no 'Soup'
term_press F12
term_see 'Screenshot saved as'
expect_contains "$(cat "$XDG_DATA_HOME"/starjar/screenshots/starjar-*.txt)" 'Regular Peanut Butter'
term_resize 79 24
term_see 'too small'
term_resize 300 40
term_click 'Upgrade for' # at column 250 or so
term_see 'Price each is now'
term_press q
term_expect_exit 0
eventually is_restored || fail "quitting left the modes $(modes)"

# Every way of being stopped returns to the caller.
for signal in INT QUIT TERM HUP; do
    term_start 80 24 "${gallery[@]}"
    term_see '0 jars'
    term_press Space
    term_see '8 jars'
    if [[ $signal == INT ]]; then term_press C-c; else kill -s $signal "$(term_pid)"; fi
    term_expect_exit 0
    has_ended 8 || fail "$signal did not return"
    eventually is_restored || fail "$signal left the modes $(modes)"
done

# With no signal either, as for a program that is not the terminal's own.
term_start 80 24 setsid --wait "${gallery[@]}"
term_see '0 jars'
term_hang_up
eventually has_ended 0 || fail "a lost terminal did not return"

term_start 80 24 env HISTFILE=/dev/null bash --norc -c 'exec bash --norc -i 2>&1'
term_type "${gallery[*]}"
term_press Enter
term_see '0 jars'
term_press C-z
term_see 'Stopped'
expect_equal "$(modes)" '0 0 1'
term_press f g Enter
term_see '0 jars'
term_click STARJAR
term_see '8 jars'
term_press q
term_see 'Ended with 8 jars'

# Lesser terminals.
colors() { term capture-pane -p -e | grep -oE '[[;](3[0-8]|4[0-8])[;m]' | tr -dc '0-9\n' | sort -u | xargs; }
start_with() { term_start 80 24 env "$1" "${gallery[@]}" && term_see 'Q quit'; }
start_with TERM=tmux-256color
expect_contains "$(colors)" '38'
start_with TERM=screen
expect_equal "$(colors)" '31 32 33 36'
start_with NO_COLOR=1
expect_equal "$(colors)" ''
start_with LC_ALL=C
expect_equal "$(term_screen | LC_ALL=C tr -d ' -~\n')" ''
term_see '-> 13 jars'

expect_refusal 1 'needs a terminal' "${gallery[@]}" </dev/null
# ncurses leaks when it meets an unknown type.
for type in dumb unheard-of; do
    term_start 80 24 env TERM=$type ASAN_OPTIONS=detect_leaks=0 "${gallery[@]}"
    term_expect_exit 1
    expect_contains "$(<"$scratch/stderr")" "\"$type\" can't show the game"
done
