#include "world/kitchen/perks.h"

#include "world/effects.h"
#include "world/kitchen/ladder.h"

perk_id perks_kept(const content *data, const player *captain, int32_t tier) {
    const kept_perk *kept = FIND(row, captain->perks, data->perks[row->perk].tier == tier);
    return kept ? kept->perk : NO_ID;
}

bool perks_can_choose(const content *data, const player *captain, perk_id which, reason *why) {
    const perk_def *def = &data->perks[which];
    perk_id kept = perks_kept(data, captain, def->tier);
    return ladder_allows(data, captain, def->tier, def->name, why) &&
           (kept == NO_ID || REFUSE(why, "A tier gives one perk, and from %s you kept %s.",
                                    data->tiers[def->tier - 1].name, data->perks[kept].name));
}

perk_id perks_on_offer(const content *data, const player *captain) {
    perk_id found = NO_ID;
    for (perk_id id = 0; id < data->perk_count; id++) {
        if ((found == NO_ID || data->perks[id].tier > data->perks[found].tier) &&
            perks_can_choose(data, captain, id, NULL)) {
            found = id;
        }
    }
    return found;
}

bool perks_check_choose(const world *game, const player *captain, const command *wanted, quote *out,
                        reason *why) {
    (void)out;
    perk_id which = content_find_perk(game->content, wanted->name, why);
    return which != NO_ID && perks_can_choose(game->content, captain, which, why);
}

void perks_apply_choose(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)checked;
    arrput(captain->perks, (kept_perk){content_find_perk(game->content, wanted->name, NULL)});
    effects_gain(game, captain);
}
