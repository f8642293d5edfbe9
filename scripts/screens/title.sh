# shellcheck shell=bash disable=SC2154
# The title screen, what opens from it, and a career's first minute.
play
screen new 'What is your name'
screen online 'Ranked career' F1
press Escape
screen sound Music F6
screen display 'Reduced motion' 2
screen keys 'Usual key' 3
step 'What is your name' Escape
write Ada
screen kitchen 'Regular Peanut Butter' Enter
screen menu 'Play on' Escape
screen help Help '?'

play
see Continue
step Energy Enter # which makes a backup
play
screen continue Continue
peek quit 'Quit Starjar?' Escape
screen saves Restore F7
peek export-career 'One file holds' e
peek import-career 'It is copied in' i
peek delete-career 'Delete this career?' d
peek restore-backup 'Restore a backup' r
