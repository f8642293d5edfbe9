// The ladder of tiers: what each opens for a player, the deliveries, and when each was reached.
// Tiers count from 1 here, as they do in packs and messages.
#pragma once

#include "factory/edit.h"
#include "world/command.h"

int32_t ladder_tier(const player *captain);
const tier_def *ladder_next(const content *data, const player *captain); // NULL at the last
// The tick, or -1 if it has not been. For the first tier it is when the player joined.
int64_t ladder_bought_at(const player *captain, int32_t tier);

bool ladder_is_open(const player *captain, int32_t tier);
// "Opens with Storm Whipped, tier 3", or once that is bought, "Opens when you land on Jupiter"
reason ladder_lock(const content *data, const player *captain, int32_t tier);
// Refuses with "Storm Foam opens with Storm Whipped, tier 3."
bool ladder_allows(const content *data, const player *captain, int32_t tier, const char *what,
                   reason *why);

// A tier may keep its chapter, its ingredient and its world's plots until the captain lands there.
bool ladder_awaits_landing(const content *data, const player *captain, int32_t tier);
void ladder_note_landing(const world *game, player *captain); // wherever the ship is docked
// The tier that keeps a good or a plot shut, because it is not bought or awaits a landing; or 0.
int32_t ladder_lock_on_good(const content *data, const player *captain, item_id item);
int32_t ladder_lock_on_plot(const content *data, const player *captain, place_id place,
                            const plot_def *land);
bool ladder_good_is_open(const content *data, const player *captain, item_id item);
bool ladder_plot_is_open(const content *data, const player *captain, place_id place,
                         const plot_def *land);
// For such a lock, refuses as ladder_allows does, or with "That plot opens when you land on Mars."
bool ladder_is_unlocked(const content *data, const player *captain, int32_t lock, const char *what,
                        reason *why);
bool ladder_allows_good(const content *data, const player *captain, item_id item, reason *why);

bool ladder_has(const content *data, const player *captain, automation which);
bool ladder_allows_automation(const content *data, const player *captain, automation which,
                              const char *what, reason *why);
// Every part and recipe in an stb_ds array of edits.
bool ladder_allows_edits(const content *data, const player *captain, const floor_edit *edits,
                         reason *why);

typedef struct {
    int64_t delivered;
    int64_t at_hand; // at home, of what is still owed
    int64_t lacking; // even with that
} delivery_progress;
delivery_progress ladder_progress(const world *game, const player *captain, item_count owed);
// Of the next tier's delivery.
int64_t ladder_still_owed(const content *data, const player *captain, item_id item);
// How many of that a warehouse keeps from fleets and standing orders, once it has them.
int64_t ladder_keeps(const content *data, const player *captain, good_at good);
// Whether what has been delivered, with what is at hand, is enough for the next tier.
bool ladder_delivery_is_ready(const world *game, const player *captain, reason *why);

// Takes the rest of the delivery, and moves the player up a tier.
void ladder_climb(const world *game, player *captain);
