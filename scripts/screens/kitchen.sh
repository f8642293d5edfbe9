# shellcheck shell=bash disable=SC2154
# The kitchen at every tier, and the ending. Recipes cost next to nothing, and the last two
# chapters are played at home.
in_terminal && return # which has no room
cat >"$scratch/cheap.yaml" <<'END'
career: {cash: 900000}
tier:
  - {name: Honey Roast, price: 1, delivery: {}, opens: purchase}
  - {name: Storm Whipped, price: 2, delivery: {}, opens: purchase}
  - {name: Extra Crunchy, price: 3, delivery: {}, opens: purchase}
  - {name: Cocoa Swirl, price: 4, delivery: {}, opens: purchase}
  - {name: Diamond Smooth, price: 5, delivery: {}, opens: purchase}
  - {name: Midnight Vanilla, price: 6, delivery: {}, opens: purchase,
     task: [{do: Apologize, at: Earth, face: pell_glad, visitors: pell_and_grout, after: Approved.}]}
  - {name: Starjar, price: 7, delivery: {}, opens: purchase,
     task: [{do: Say hello, at: Earth, face: marge_glad, visitors: everyone, lid: wiped, after: Hello.}]}
END
save=$scratch/kitchen.starjar
send() { printf '{"event":"action.%s"%s}\n' "$@" | "$starjar" script --save "$save" --pack "$scratch/cheap.yaml" >/dev/null; }
send user.login_attempt ',"username":"Ada"'
for tier in 1 2 3 4 5 6 7; do
    ((tier == 1)) || send kitchen.next_tier ''
    ((tier < 7)) || send story.step ''
    send kitchen.upgrade ',"upgrade":"batch_size","count":2'
    resume "$save"
    press Space Space Space Space Space Space
    picture "$tier"
    ((tier == 7)) || stop
done
step 'Chapter 8' n
sleep 0.5
screen chapter Close Enter
screen ending 'fed the stars' Enter
press Enter
stop
resume "$save"
screen 8 Energy
