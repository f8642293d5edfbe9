// The rival. She moves in on the market where a player has earned most, and lowers its price until
// she is undercut, outbuilt or bored. She acts only on the minute, and sets out only after a
// command, so an absence meets her once at most.
#pragma once

#include "world/command.h"

typedef enum { ANSWER_UNDERCUT, ANSWER_AVOID } rival_answer;

bool rival_is_about(const content *data, const player *captain);
raid *rival_raid(const player *captain); // that is under way, or NULL
bool rival_has_landed(const world *game, const raid *plan);

// Roughly what each answer would take off the player's sales from here on.
typedef struct {
    money waiting, undercutting;
} rival_costs;
rival_costs rival_estimate(const world *game, const player *captain, const raid *plan);

void rival_notice_command(const world *game, player *captain);
void rival_close_minute(world *game, player *captain);
void rival_note_sale(const world *game, player *captain, good_at good, int64_t units,
                     money revenue);
// For a forecast, which looks past her.
void rival_forget(world *game, player *captain);

// The percent that she takes off a market's price, for every player: at a tick, and now or as soon
// as she lands.
int32_t rival_cut_at(const world *game, good_at good, int64_t tick);
int32_t rival_cut_ahead(const world *game, good_at good);
// A trade route's limit follows her price down, or it would wait in port. One that the player wrote
// holds, until they choose to undercut her.
money rival_selling_limit(const world *game, const player *captain, const fleet *self,
                          const fleet_order *sale);

// What the player would pay to lease a plot now.
money rival_plot_price(const world *game, const player *captain, place_id place, int64_t number);
int32_t rival_shelf_levels(const player *captain); // in all, which is what she is outbuilt by
