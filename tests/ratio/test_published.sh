#!/usr/bin/env bash
# Factorio's published ratios come out exactly.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
need_shared

plan() {
    "$starjar" ratio "$@" --recipes "$shared/samples/oil.yaml" --json |
        jq -cS '[.machines, .raw, .surplus]'
}
expect_equal "$(plan iron_plate 900)" '[{"iron_plate":"48"},{"iron_ore":"900"},{}]'
expect_equal "$(plan electronic_circuit 240)" \
    '[{"copper_cable":"3","electronic_circuit":"2","iron_plate":"64/5"},{"copper_plate":"360","iron_ore":"240"},{}]'
expect_equal "$(plan petroleum_gas 23400)" \
    '[{"advanced_oil":"20","heavy_cracking":"5","light_cracking":"17"},{"crude_oil":"24000","water":"31800"},{}]'
