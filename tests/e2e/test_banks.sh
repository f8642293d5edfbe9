#!/usr/bin/env bash
# The Bank tab: at 80×24 by keyboard, with a year passing, and in the smallest window by mouse.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"
# shellcheck source=tests/support/fleets.sh
source "$root/tests/support/fleets.sh"
# shellcheck source=tests/e2e/faked_clock.sh
source "$root/tests/e2e/faked_clock.sh"

# step TEXT KEY...
step() { term_press "${@:2}" && term_see "$1"; }
# click LABEL TEXT
click() { window_click "$1" && window_see "$2"; }

# The capital bank is sure to fail as this year ends, and the Syndicate's loan grows every tick.
printf '%s\n' 'career: {cash: 9000000}' \
    'banking: {capital_failure_permille: 1000, mafia_loan_limit: 1000000}' >"$scratch/banks.yaml"
"$starjar" script --seed 1 --save "$scratch/keys" --pack "$root/tests/careers/steady.yaml" \
    --pack "$scratch/banks.yaml" >/dev/null <<'END'
{"event":"action.user.login_attempt","username":"Ada"}
{"event":"action.bank.transaction","bank":"The Syndicate","kind":"borrow","amount":1000000}
{"event":"action.clock.advance","seconds":3700}
END
cp "$scratch/keys" "$scratch/mouse"

term_start 80 24 "${faked[@]}" "$starjar" --ui terminal --delay 100 --save "$scratch/keys"
carry_on term Enter
step "Your loan is due in" F6
step "has no branch open at Earth" Down Down Down d
step "may fail" Up
term_see "open, at risk"
term_see "Year ends in"
step "Cash afterwards" d
step "Deposit \$4,321" 4 3 2 1
term_press Enter
term_see_no "Cash afterwards"
term_see "\$4,321"
move_clock 3600
term_see "Old Earth Bank and Trust failed"
step "Your loan is" Enter Up Up
term_see "! \$2M"
step "No bank lends while a loan is overdue" Down b
step "Repay \$2M" Up r
step "A loan is due in" Enter

window_start "$starjar" --delay 100 --save "$scratch/mouse"
window_resize 1024 640
carry_on window Return
click "Bank" "Your loan is due in"
click "Repay" "Cash afterwards"
click "Repay \$" "A loan is due in"
click "Solar Mutual" "but the pirates' own"
click "Borrow" "Cash afterwards"
click "Borrow \$4,000" "Your loan is due in"
window_close
window_expect_exit
expect_equal "$(saved "$scratch/mouse" bank.info '.banks[0].loan')" 0
expect_contains "$("$starjar" verify "$scratch/mouse")" 'matches its journal'
