# shellcheck shell=bash disable=SC2154
# A career's first hour, a busy sky and a new recipe. The README's pictures are among these.
scripted_save "$scratch/save"
resume "$scratch/save"
write '     '
sleep 0.2 # for the numbers to rise
picture kitchen
screen market 'Best buyer' F2
screen order Total Down b
press Escape
screen factory 'at capacity' F4

resume "$(bot_save 1.3)"
step Destinations F3 Down Down
sleep 4 # for the news of the time away to go
picture map

echo 'career: {cash: 7e6}
tier: [{name: Honey Roast, price: 6e6, opens: purchase}]' >"$scratch/rich.yaml"
echo '{"event":"action.user.login_attempt","username":"Ada"}' |
    "$starjar" script --seed 7 --save "$scratch/rich" --pack "$scratch/rich.yaml" >/dev/null
resume "$scratch/rich"
screen new-chapter 'Chapter 2' n
step 'A new recipe' Escape
sleep 1.5 # for rockets to burst
press Space Space
picture celebration
