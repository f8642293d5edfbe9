#!/usr/bin/env bash
# The commands that the manual shows for the tools work as written.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
cd "$scratch"
PATH=$build:$PATH

# The files that the pages speak of.
sed -n '/^{"format": 1/,/^]}/p' "$root/docs/factories.md" | tee first.json >line.json
starjar blueprint encode "$root/tests/solutions/first-gears/thrifty.json" >gears.txt
awk '/^```/ && inside { exit } inside; /^```yaml/ { inside = 1 }' "$root/docs/packs.md" >tea.yaml
starjar script --save my.starjar <<<'{"event":"action.user.login_attempt","username":"Pip"}' >/dev/null
pip=$XDG_DATA_HOME/starjar/saves/Pip.starjar
mkdir -p "$pip.backups"
for copy in "$pip" "$pip".backups/2026-01-0{1,2}T120000Z.starjar; do cp my.starjar "$copy"; done

count=0
# shellcheck disable=SC2016 # the backticks are Markdown's
while read -r command; do
    case $command in
    'starjar --'*) continue ;; # starts the game, which tests/e2e plays
    *'measure mine.json'*) expect_refusal 1 'target' bash -c "$command" ;; # it is only a start
    *) bash -c "$command" </dev/null >output 2>&1 || fail "$command: $(cat output)" ;;
    esac
    count=$((count + 1))
done < <(sed -nE '/^```(sh)?$/,/^```$/s/^(\$ )?(starjar .*)/\2/p' \
    "$root"/docs/{blueprints,challenges,factories,packs,ratio,saves,solver}.md)
((count >= 15)) || fail "only $count commands were found"

expect_equal "$(starjar ratio gear_wheel 10)" \
    "$(sed -n '/^\$ starjar ratio/,/^```/p' "$root/docs/ratio.md" | sed '1d;$d')"
