# shellcheck shell=bash disable=SC2154
# The lesser dialogs and pages, which the other tours pass by.
scripted_save "$scratch/save"
resume "$scratch/save"
step 'Best buyer' F2
step 'Set aside' w
peek standing-order Cancel o
step 'at capacity' F4
peek part-settings Recipe e
screen blueprints Import b
peek save-blueprint Cancel s
step 'Your fleets' F5
peek rename-fleet 'Name this fleet' r
step 'Cargo module' p
peek buy-equipment Cancel b

resume "$(bot_save 1.2)"
step 'Your fleets' F5
step Merge Home Down
peek split 'Split ships' s
peek send Titan d
peek take-route 'best routes' t

mkdir -p "$XDG_CONFIG_HOME/starjar"
echo 'scale = huge' >>"$XDG_CONFIG_HOME/starjar/settings.conf"
play
see Settings
step 'Your music folder' F6
peek music-folder OGG Up Enter
step 'Usual key' 3
step 'Press the new key' Enter
peek swap-keys 'Swap them' F9
peek reset-keys 'Reset all keys?' r
peek new-key 'Press the new key' Enter
screen faults huge 4
