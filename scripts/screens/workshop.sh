# shellcheck shell=bash disable=SC2154
# The workshop, the academy and the challenges.
play
see Workshop
step Blueprints F4
screen no-blueprints Import b
import_design long-haul/railway.json
import_design circuits-100/compact.json
import_design two-cultures/brisk.json
screen blueprints Export
screen export 'Export to a file' e
press Escape
screen bench Rewind x /
screen bench-menu 'Clear the bench' ';'
screen caps 'Free power' c
press Escape
step Rewind
step 'Take a snapshot' m s
screen choose-before 'Choose the before' 1
press Escape
step Export b Down
screen compare Before k

play
see Academy
screen academy '0 of 10' F2
screen brief 'Parts:' Enter
screen hint 'Hint 1 of' Enter h
screen solved 'Solved!' Enter 5 Space 1 Space Right Right Right 6 Space 1 Space Right Right Right Right Space
step 'doubled' n
screen puzzle 'Iron plate' Enter
step '1 of 10' Escape
screen challenges 'First gears' F3
step 'Parts:' Enter
step '10/20' Enter 1 Space Right Right Right 7 Space 1 Right Space Right Right Right Space
step 'Solved!' Escape Left Left Left u
screen scores 'Par' Enter F3
screen solutions 'Solution 1' F2
peek rename-solution 'Rename it' r
