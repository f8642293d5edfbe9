# shellcheck shell=bash disable=SC2154
# Names in other scripts, and the colour-blind palette.
for name in '花生酱船长' 'Капитан Ёж' 'قبطان الفول' 'मूँगफली 🥜'; do
    mkdir -p "$XDG_DATA_HOME/starjar/saves"
    jq -nc --arg name "$name" '{event: "action.user.login_attempt", username: $name}' |
        "$starjar" script --save "$XDG_DATA_HOME/starjar/saves/$name.starjar" >/dev/null
done
play
see Continue
screen scripts Restore F7

mkdir -p "$XDG_CONFIG_HOME/starjar"
printf '%s\n' 'color_blind = on' 'reduced_motion = on' >"$XDG_CONFIG_HOME/starjar/settings.conf"
scripted_save "$scratch/save"
resume "$scratch/save"
screen color-blind 'at capacity' F4
