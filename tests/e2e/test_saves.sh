#!/usr/bin/env bash
# Several careers, their backups, export and import: from the title screen and the command line.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/e2e/faked_clock.sh
source "$root/tests/e2e/faked_clock.sh"
export HOME=$scratch
cd "$scratch"
saves=$XDG_DATA_HOME/starjar/saves

names() { "$starjar" saves list --json | jq -r '[.saves[].name] | sort | join(",")'; }
has_backup() { [[ $("$starjar" saves backups "$1" --json | jq '.saves | length') != 0 ]]; }
open_menu() {
    term_press Escape
    term_see "Back to the title"
}
to_title() {
    open_menu
    term_press t
    term_see "Continue"
}

expect_equal "$("$starjar" saves)" "There are none yet."
term_start 80 24 "${faked[@]}" "$starjar" --ui terminal
term_see "What is your name"
term_type Pip
term_press Enter
term_see "jars"
to_title
term_press n
term_type Wren
term_press Enter
term_see "jars"
to_title
term_see Pip
come_back Enter
eventually has_backup Wren
to_title

term_press F7
term_see "Wren has 1"
term_press e
term_see "/Wren.starjar"
term_press Enter
term_see "Exported"
term_press d
term_see "Delete this career?"
term_press Enter
term_see "Deleted Wren"
expect_equal "$(names)" Pip
term_press i
term_paste "'$scratch/nothing.starjar'"
term_press Enter
term_see "be opened"
term_press Escape
term_see_no "Type or drop"
term_press i
term_paste "file://$saves/deleted/Wren.starjar"
term_press Enter
term_see "Imported Wren"
term_press Escape
term_see Continue
come_back Enter
eventually has_backup Wren
to_title

# A save that has been damaged is restored without leaving the game.
truncate -s 5000 "$saves/Wren.starjar"
term_press Enter
term_see "damaged"
term_press F7
term_see "Wren has 1"
term_press r
term_see "Restore a backup"
term_press Enter
term_see "Restored Wren"
term_press Escape
term_see Continue
come_back Enter

# While saving fails, the screen and the menu say so. A limit on file size stands in for a full disk.
prlimit --pid "$(term_pid)" --fsize=1:
term_press Space
term_see "large)" # a toast, which may lie on the line that stays
term_see "The game keeps trying"
open_menu
term_see "Quit anyway"
prlimit --pid "$(term_pid)" --fsize=unlimited:
term_press Enter Space
term_see "Nothing was lost"
term_see_no "The game keeps trying"
term_press C-c
term_expect_exit

expect_refusal 1 "exists already" "$starjar" saves export wren Wren.starjar
expect_refusal 1 "No career or file is called Juno" "$starjar" saves export Juno .
expect_refusal 1 "numbered from 1" "$starjar" saves restore Wren 9
expect_refusal 1 "has no backups" "$starjar" saves restore Wren.starjar
expect_refusal 1 "not a Starjar save" "$starjar" saves import "$root/README.md"
expect_refusal 2 "Too few" "$starjar" saves export Wren
"$starjar" saves import Wren.starjar
expect_equal "$(names)" "Pip,Wren,Wren 2"
"$starjar" verify "$saves/Wren 2.starjar"

echo ruined >"$saves/Wren.starjar"
term_start 80 24 "$starjar" --ui terminal --save "$saves/Wren.starjar"
term_expect_exit 1
expect_contains "$(<"$scratch/stderr")" "starjar saves restore"
"$starjar" saves restore Wren
"$starjar" verify "$saves/Wren.starjar"

# A password that a bot sends out of habit is not kept.
"$starjar" script --save bot <<<'{"event":"action.user.login_attempt","username":"Pip","password":"opensesame"}'
! grep -q opensesame bot || fail "the password is in the save"
