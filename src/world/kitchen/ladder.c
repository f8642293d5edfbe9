#include "world/kitchen/ladder.h"

#include "content/formulas.h"
#include "world/effects.h"
#include "world/kitchen/kitchen.h"
#include "world/kitchen/research.h"
#include "world/player.h"
#include "world/runs/runs.h"
#include "world/trade/holdings.h"
#include "world/trade/travel.h"
#include "world/wealth.h"

int32_t ladder_tier(const player *captain) {
    return captain->kitchen.tier + 1;
}

const tier_def *ladder_next(const content *data, const player *captain) {
    return ladder_tier(captain) < data->tier_count ? &data->tiers[ladder_tier(captain)] : NULL;
}

int64_t ladder_bought_at(const player *captain, int32_t tier) {
    return tier >= 1 && tier <= LENGTH(captain->rungs) ? captain->rungs[tier - 1].tick : -1;
}

bool ladder_is_open(const player *captain, int32_t tier) {
    return tier <= ladder_tier(captain);
}

static reason key_to(const content *data, const player *captain, int32_t tier) {
    const tier_def *def = &data->tiers[tier - 1];
    reason words;
    if (ladder_is_open(captain, tier)) {
        reason_set(&words, "when you land on %s", data->places[def->world].name);
    } else {
        reason_set(&words, "with %s, tier %d", def->name, tier);
    }
    return words;
}

reason ladder_lock(const content *data, const player *captain, int32_t tier) {
    reason words;
    reason_set(&words, "Opens %s", key_to(data, captain, tier).text);
    return words;
}

bool ladder_is_unlocked(const content *data, const player *captain, int32_t lock, const char *what,
                        reason *why) {
    return !lock || REFUSE(why, "%s opens %s.", what, key_to(data, captain, lock).text);
}

bool ladder_allows(const content *data, const player *captain, int32_t tier, const char *what,
                   reason *why) {
    return ladder_is_unlocked(data, captain, ladder_is_open(captain, tier) ? 0 : tier, what, why);
}

bool ladder_awaits_landing(const content *data, const player *captain, int32_t tier) {
    return ladder_is_open(captain, tier) && data->tiers[tier - 1].opens_on_landing &&
           !captain->rungs[tier - 1].landed;
}

void ladder_note_landing(const world *game, player *captain) {
    for (int32_t tier = 1; tier <= ladder_tier(captain); tier++) {
        if (ladder_awaits_landing(game->content, captain, tier)) {
            place_id place = game->content->tiers[tier - 1].world;
            bool excused = effect_of(captain, EFFECT_NO_LANDING);
            captain->rungs[tier - 1].landed =
                excused || travel_is_docked_at(game, captain, place, NULL);
            if (excused) {
                travel_note_visit(captain, place, game->tick);
            }
        }
    }
}

int32_t ladder_lock_on_good(const content *data, const player *captain, item_id item) {
    int32_t tier = data->items[item].tier;
    bool is_shut = !ladder_is_open(captain, tier) || (ladder_awaits_landing(data, captain, tier) &&
                                                      data->tiers[tier - 1].ingredient == item);
    return is_shut ? tier : 0;
}

int32_t ladder_lock_on_plot(const content *data, const player *captain, place_id place,
                            const plot_def *land) {
    if (!ladder_is_open(captain, land->tier)) {
        return land->tier;
    }
    for (int32_t tier = 1; tier <= land->tier; tier++) {
        if (data->tiers[tier - 1].world == place && ladder_awaits_landing(data, captain, tier)) {
            return tier;
        }
    }
    return 0;
}

bool ladder_good_is_open(const content *data, const player *captain, item_id item) {
    return !ladder_lock_on_good(data, captain, item);
}

bool ladder_plot_is_open(const content *data, const player *captain, place_id place,
                         const plot_def *land) {
    return !ladder_lock_on_plot(data, captain, place, land) &&
           runs_permit_plot(data, captain, place, land, NULL);
}

bool ladder_allows_good(const content *data, const player *captain, item_id item, reason *why) {
    return ladder_is_unlocked(data, captain, ladder_lock_on_good(data, captain, item),
                              data->items[item].title, why);
}

bool ladder_has(const content *data, const player *captain, automation which) {
    return kitchen_has(data, &captain->kitchen, which);
}

bool ladder_allows_automation(const content *data, const player *captain, automation which,
                              const char *what, reason *why) {
    int32_t tier = data->kitchen.automation_tiers[which];
    return tier ? ladder_has(data, captain, which) || ladder_allows(data, captain, tier, what, why)
                : REFUSE(why, "%s is not part of this career.", what);
}

bool ladder_allows_edits(const content *data, const player *captain, const floor_edit *edits,
                         reason *why) {
    for (int i = 0; i < LENGTH(edits); i++) {
        const factory_part *part = &edits[i].part;
        if (edits[i].kind != EDIT_BUILD && edits[i].kind != EDIT_CHANGE) {
            continue;
        }
        const machine_def *type = &data->machines[part->type];
        const recipe_def *recipe = part->recipe == NO_ID ? NULL : &data->recipes[part->recipe];
        if (part_kinds[type->kind].family == FAMILY_SPLITTER &&
            !runs_permit(data, captain, EFFECT_NO_SPLITTERS, "splitters", why)) {
            return false;
        }
        if (!ladder_allows(data, captain, type->tier, type->title, why) ||
            !research_allows(data, captain, type->opened_by, type->title, why) ||
            (recipe && (!ladder_allows(data, captain, recipe->tier, "That recipe", why) ||
                        !research_allows(data, captain, recipe->opened_by, "That recipe", why)))) {
            return false;
        }
    }
    return true;
}

static delivery *find_delivery(const player *captain, item_id item) {
    return FIND(row, captain->deliveries, row->item == item);
}

static int64_t delivered_of(const player *captain, item_count owed) {
    const delivery *done = find_delivery(captain, owed.item);
    int64_t head_start = (int64_t)owed.count * effect_of(captain, EFFECT_DELIVERY) / 100;
    return MIN(head_start + (done ? done->quantity : 0), owed.count);
}

delivery_progress ladder_progress(const world *game, const player *captain, item_count owed) {
    int64_t delivered = delivered_of(captain, owed);
    int64_t at_hand = MIN(holdings_at_home(game, captain, owed.item), owed.count - delivered);
    return (delivery_progress){delivered, at_hand, owed.count - delivered - at_hand};
}

int64_t ladder_still_owed(const content *data, const player *captain, item_id item) {
    const tier_def *next = ladder_next(data, captain);
    for (int i = 0; next && i < next->delivery_count; i++) {
        if (next->delivery[i].item == item) {
            return next->delivery[i].count - delivered_of(captain, next->delivery[i]);
        }
    }
    return 0;
}

int64_t ladder_keeps(const content *data, const player *captain, good_at good) {
    return data->career.keeps_deliveries && good.place == data->career.home
               ? ladder_still_owed(data, captain, good.item)
               : 0;
}

bool ladder_delivery_is_ready(const world *game, const player *captain, reason *why) {
    const content *data = game->content;
    const tier_def *next = ladder_next(data, captain);
    for (int i = 0; i < next->delivery_count; i++) {
        int64_t lacking = ladder_progress(game, captain, next->delivery[i]).lacking;
        if (lacking) {
            return REFUSE(why, "%s needs %" PRId64 " more %s delivered to %s.", next->name, lacking,
                          data->items[next->delivery[i].item].title,
                          data->places[data->career.home].name);
        }
    }
    return true;
}

static void hand_over(const world *game, player *captain) {
    const tier_def *next = ladder_next(game->content, captain);
    for (int i = 0; i < next->delivery_count; i++) {
        item_id item = next->delivery[i].item;
        int64_t quantity = ladder_progress(game, captain, next->delivery[i]).at_hand;
        if (!find_delivery(captain, item)) {
            arrput(captain->deliveries, (delivery){item});
        }
        find_delivery(captain, item)->quantity += quantity;
        player_book(captain, ACCOUNT_KITCHEN_UPGRADES,
                    -holdings_take_at_home(game, captain, item, quantity));
    }
}

void ladder_climb(const world *game, player *captain) {
    hand_over(game, captain);
    arrfree(captain->deliveries);
    rung reached = {game->tick};
    for (trade_kind trade = 0; trade < TRADE_COUNT; trade++) {
        reached.earned[trade] = wealth_earned(captain, trade);
    }
    arrput(captain->rungs, reached);
    captain->kitchen.tier++;
}

bool ladder_check_deliver(const world *game, const player *captain, const command *wanted,
                          quote *out, reason *why) {
    (void)wanted;
    const content *data = game->content;
    const tier_def *next = ladder_next(data, captain);
    item_id missing = NO_ID;
    for (int i = 0; next && i < next->delivery_count; i++) {
        delivery_progress progress = ladder_progress(game, captain, next->delivery[i]);
        out->quantity += progress.at_hand;
        missing = progress.lacking ? next->delivery[i].item : missing;
    }
    if (out->quantity) {
        return true;
    }
    return missing == NO_ID
               ? REFUSE(why, "No delivery is owed.")
               : REFUSE(why, "Bring %s to %s first, in the hold or the warehouse.",
                        data->items[missing].title, data->places[data->career.home].name);
}

void ladder_apply_deliver(world *game, player *captain, const command *wanted,
                          const quote *checked) {
    (void)wanted, (void)checked;
    hand_over(game, captain);
}
