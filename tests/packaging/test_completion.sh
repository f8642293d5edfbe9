#!/usr/bin/env bash
# What `starjar complete` offers, and pressing Tab in each shell.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"

# expect_offers OFFERS WORD...
expect_offers() {
    expect_equal "$("$starjar" complete "${@:2}" | cut -f 1 | paste -sd " ")" "$1"
}
expect_files() { expect_refusal 3 '' "$starjar" complete "$@"; }

expect_offers 'measure messages' me
expect_offers --version --v
expect_offers 'window terminal' --ui ''
expect_offers '--save --seed --pack --help' script -
expect_offers '' script --seed ''
expect_offers 'encode decode render' blueprint --pack mine ''
expect_offers 'list backups restore export import' saves ''
expect_offers 'waste surplus raw machines' ratio gear 5 --least ''
expect_offers first-gears challenges --json fir
expect_offers 'backup ban' serve --log-requests ba
expect_offers '--tls-cert --tls-key' serve --tls
expect_offers '' no-such-command ''
expect_files measure --json ''
expect_files blueprint render ''
expect_files blueprint render design.json -o ''
expect_files serve --db ''

cd "$scratch"
touch my-design.json
export HOME=$scratch PATH=$build:$PATH completion=$root/packaging/completion
screen() { tmux -S "$scratch/tmux" "$@"; }
shows() { [[ $(screen capture-pane -p) == *"$1"* ]]; }
at_exit 'screen kill-server 2>/dev/null'
screen -f /dev/null new-session -d

# expect_tab TYPED COMPLETED
expect_tab() {
    screen send-keys C-u C-l "starjar $1" Tab '#'
    eventually shows "starjar $2 #" || fail "$1 became: $(screen capture-pane -p)"
}

# try_shell COMMAND SET_UP
try_shell() {
    screen new-window "$1"
    screen send-keys "$2; echo re''ady" Enter
    eventually shows ready || fail "$1 did not start"
    expect_tab chal challenges
    expect_tab 'measure my' 'measure my-design.json'
    expect_tab 'measure --challenge fir' 'measure --challenge first-gears'
    expect_tab 'serve --tls-k' 'serve --tls-key'
}

try_shell 'bash --norc' "source '$completion/starjar.bash'"
expect_tab --ui=t --ui=terminal
try_shell 'zsh -f' "fpath+=('$completion'); autoload compinit; compinit -uD"
try_shell 'fish --no-config' "source '$completion/starjar.fish'"
