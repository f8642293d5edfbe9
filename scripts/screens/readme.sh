# shellcheck shell=bash disable=SC2154
# A career's first hour, a busy sky and a new recipe. The README's pictures are among these.
scripted_save "$scratch/save"
resume "$scratch/save"
press Space Space Space Space Space
picture kitchen
screen market 'Best buyer' F2
screen order Total Down b
press Escape
screen factory 'at capacity' F4

resume "$(bot_save 1.2)"
screen map Destinations F3 Down Down

echo 'career: {cash: 7e6}' >"$scratch/rich.yaml"
echo '{"event":"action.user.login_attempt","username":"Ada"}' |
    "$starjar" script --seed 7 --save "$scratch/rich" --pack "$scratch/rich.yaml" >/dev/null
resume "$scratch/rich"
step 'A new recipe' n
sleep 1.2 # for the rockets to burst
picture celebration
