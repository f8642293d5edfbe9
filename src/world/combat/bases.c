#include "world/combat/bases.h"

#include "content/formulas.h"

bool bases_has_one(const content *data, place_id place, reason *why) {
    return pirates_fort(data, place) ||
           REFUSE(why, "There is no pirate base at %s.", data->places[place].name);
}

pirate_base bases_at(const player *captain, place_id place) {
    const pirate_base *known = FIND(base, captain->bases, base->place == place);
    return known ? *known : (pirate_base){place};
}

static pirate_base *to_change(player *captain, place_id place) {
    if (!FIND(base, captain->bases, base->place == place)) {
        arrput(captain->bases, ((pirate_base){place}));
    }
    return FIND(base, captain->bases, base->place == place);
}

int32_t bases_danger(const content *data, const player *captain, place_id from, place_id to,
                     int64_t tick) {
    int32_t danger = pirates_danger(data, from, to);
    return danger && bases_at(captain, pirates_home(data, from, to)).rebuilt <= tick ? danger : 0;
}

int32_t bases_ambush_percent(const world *game, const player *captain, place_id from, place_id to) {
    return pirates_ambush_percent(game->content,
                                  bases_danger(game->content, captain, from, to, game->tick));
}

static money paid_this_tier(const player *captain, const pirate_base *base) {
    return base->bounty_tier == captain->kitchen.tier ? base->bounty_paid : 0;
}

prize bases_prize(const content *data, const player *captain, place_id place, bool stormed) {
    if (!pirates_fort(data, place)) {
        return (prize){0};
    }
    pirate_base base = bases_at(captain, place);
    money bounty = money_multiply(data->tiers[captain->kitchen.tier].trade_scale,
                                  (money)data->combat.bounty * data->places[place].pirates);
    int32_t percent = stormed ? 100 : data->combat.band_percent;
    return (prize){money_scale_down(base.hoard, percent, 100),
                   money_scale_down(MAX(bounty - paid_this_tier(captain, &base), 0), percent, 100)};
}

void bases_add_to_hoard(const content *data, player *captain, place_id place, money taken) {
    if (taken && pirates_fort(data, place)) {
        pirate_base *base = to_change(captain, place);
        base->hoard = money_add(base->hoard, taken);
    }
}

prize bases_defeat(const world *game, player *captain, place_id place, bool stormed) {
    const content *data = game->content;
    prize won = bases_prize(data, captain, place, stormed);
    if (!pirates_fort(data, place)) {
        return won;
    }
    pirate_base *base = to_change(captain, place);
    base->hoard -= won.loot;
    base->bounty_paid = paid_this_tier(captain, base) + won.bounty;
    base->bounty_tier = captain->kitchen.tier;
    if (stormed) {
        base->falls = MIN(base->falls + 1, INT16_MAX);
        base->rebuilt = game->tick + (int64_t)data->combat.cleared_seconds * TICKS_PER_SECOND;
    }
    return won;
}
