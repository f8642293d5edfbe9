#!/usr/bin/env bash
# The site in headless Chromium: its first frame, a crowded floor, its longest frames, and its rules.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../../tests/support/common.sh"
# shellcheck source=tests/support/crowded_floor.sh
source "$root/tests/support/crowded_floor.sh"

(
    cd "$root"
    # shellcheck source=scripts/setup.sh
    source scripts/setup.sh
    install_packages "${browser_test_packages[@]}"
    scripts/build-web bot_alone
)
crowded_save "$scratch/Crowded.starjar"
STARJAR_BUILD=$build PYTHONPATH=$root/tests/browser \
    /usr/bin/python3 -B "$root/bench/browser/measure.py" "$scratch"
