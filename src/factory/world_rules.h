// What world rules allow, and what they do to each part. All of it is settled when a floor is
// compiled, but for the seasons, which turn as a shift starts.
#pragma once

#include "factory/part.h"

// Whether a part may stand where it is, facing as it does and with its settings. The reason gives
// the rule. It looks at no other part, so it suits marking a pasted blueprint.
bool part_obeys_rules(const content *data, const plot_rules *rules, const factory_part *part,
                      reason *why);
// The same, and that it is within the plot and that a miner is on its deposit.
bool part_fits_plot(const content *data, const plot_def *plot, const factory_part *part,
                    reason *why);

// The rule of this kind, if it is about this type of machine. Otherwise NULL.
const rule_def *rule_for_machine(const content *data, const plot_rules *rules, rule_kind kind,
                                 machine_id type);
// Percent of its crafts that give their products.
int rule_bed_yield(const rule_def *rule, int beds);
int rule_heat(const rule_def *rule, int presses_near, int coolers); // what is left after cooling
int rule_heat_yield(const rule_def *rule, int heat);
// Seasons keep to the world's clock, and each cycle opens with one.
int64_t rule_date(const rule_def *rule, int64_t tick); // seconds into the cycle
bool rule_in_season(const rule_def *rule, int64_t tick);

// What the rules do to one part, given the parts around it. Zeroed, they do nothing.
typedef struct {
    bool forbidden; // it breaks a rule, so it is joined to nothing
    bool seasonal;  // it works only in season
    uint8_t waste;  // percent of its crafts that give nothing

    bool wants_beds, runs_hot; // which of the next figures apply
    uint8_t beds;              // that touch it
    uint8_t coolers;           // likewise
    uint8_t links; // a bed, cooler or gate: toward each part that `serves` counts, as 1 << part_dir
    uint16_t presses_near; // others, within the range of their heat
    uint16_t heat;         // that the coolers leave
    uint8_t serves;        // a bed or cooler: the machines that it touches; a gate: 1 or 0 buffers

    uint8_t foam_tile;    // how many tiles foam has come by the longest way here; 0 if none comes
    bool collapses;       // foam collapses as it enters
    uint8_t tunnel_tiles; // either end of a tunnel: how far off the other is; 0 if there is none
} part_effect;

static inline int effect_yield(const part_effect *effect) {
    return FULL_YIELD - effect->waste;
}

// How many more tiles foam can travel after this one, or NO_ID if none comes here.
int effect_tiles_left(const content *data, const plot_rules *rules, const part_effect *effect);
// "Touches 2 beds: yields 40%.", or "" if there is nothing to say.
reason effect_describe(const content *data, const plot_rules *rules, machine_id type,
                       const part_effect *effect);
