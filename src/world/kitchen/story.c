#include "world/kitchen/story.h"

#include "base/fixed.h"
#include "base/format.h"
#include "world/fleet/collapse.h"
#include "world/kitchen/kitchen.h"
#include "world/kitchen/ladder.h"
#include "world/player.h"
#include "world/trade/holdings.h"
#include "world/trade/routes.h"
#include "world/trade/travel.h"

int32_t story_awaited(const content *data, const player *captain) {
    for (int32_t tier = 1; tier <= ladder_tier(captain); tier++) {
        if (ladder_awaits_landing(data, captain, tier)) {
            return tier;
        }
    }
    return 0;
}

int32_t story_latest(const content *data, const player *captain) {
    int32_t tier = ladder_tier(captain);
    while (tier && ladder_awaits_landing(data, captain, tier)) {
        tier--;
    }
    return tier;
}

int story_steps_told(const content *data, const player *captain, int32_t chapter) {
    int steps = data->tiers[chapter - 1].step_count;
    return chapter < story_latest(data, captain) ? steps
                                                 : MIN(captain->rungs[chapter - 1].steps, steps);
}

const task_step *story_next_step(const content *data, const player *captain) {
    int32_t chapter = story_latest(data, captain);
    if (!chapter) {
        return NULL;
    }
    const tier_def *tier = &data->tiers[chapter - 1];
    int done = story_steps_told(data, captain, chapter);
    return done < tier->step_count ? &tier->steps[done] : NULL;
}

int64_t story_ticks_to_wait(const world *game, const player *captain) {
    const rung *progress = &captain->rungs[story_latest(game->content, captain) - 1];
    int64_t wait =
        (int64_t)story_next_step(game->content, captain)->wait_seconds * TICKS_PER_SECOND;
    return MAX(MAX(progress->stepped_at, progress->tick) + wait - game->tick, 0);
}

static int64_t goods_for(const player *captain, const task_step *step, item_id item) {
    return holdings_available(captain, (good_at){IN_HOLD, item}) +
           holdings_available(captain, (good_at){step->place, item});
}

story_errand story_errand_for(const world *game, const player *captain, const task_step *step,
                              item_count owed) {
    enum { DAWDLE_TICKS = 30 * TICKS_PER_SECOND }; // in port, where goods collapse too
    const voyage *trip = &captain->ship;
    place_id next = trip->destination == NO_ID ? trip->port : trip->destination;
    story_errand errand = {goods_for(captain, step, owed.item),
                           .seller = routes_nearest_seller(game, captain, owed.item, next)};
    if (errand.at_hand < owed.count) {
        int64_t way = errand.seller == NO_ID
                          ? 0
                          : travel_plan(game, captain, errand.seller, step->place).ticks;
        errand.to_buy =
            collapse_load_for(game->content, owed.item, owed.count, MAX(way, 0) + DAWDLE_TICKS) -
            errand.at_hand;
    }
    return errand;
}

static bool has_goods(const content *data, const player *captain, const task_step *step,
                      reason *why) {
    EACH_OF(owed, step->bring, step->bring_count) {
        int64_t lacking = owed->count - goods_for(captain, step, owed->item);
        if (lacking > 0) {
            return REFUSE(why, "Bring %" PRId64 " more %s to %s first.", lacking,
                          data->items[owed->item].title, data->places[step->place].name);
        }
    }
    return true;
}

static bool refuse_for_want_of_task(const content *data, const player *captain, reason *why) {
    int32_t awaited = story_awaited(data, captain);
    return awaited ? REFUSE(why, "The story goes on when you land on %s.",
                            data->places[data->tiers[awaited - 1].world].name)
                   : REFUSE(why, "The story has nothing for you to do just now.");
}

// The quote's quantity is 1 for the press that completes the step, which is the one that pays.
bool story_check_step(const world *game, const player *captain, const command *wanted, quote *out,
                      reason *why) {
    (void)wanted;
    const content *data = game->content;
    const task_step *step = story_next_step(data, captain);
    if (!step) {
        return refuse_for_want_of_task(data, captain, why);
    }
    if (!travel_is_docked_at(game, captain, step->place, why) ||
        !has_goods(data, captain, step, why) ||
        !player_can_pay(captain, step->price, "That", why)) {
        return false;
    }
    int64_t wait = story_ticks_to_wait(game, captain);
    out->quantity = captain->rungs[story_latest(data, captain) - 1].presses + 1 >= step->presses;
    out->cost = out->quantity * step->price;
    return !wait || REFUSE(why, "Give it another %s.",
                           format_duration(divide_up(wait, TICKS_PER_SECOND)).text);
}

// Gives how many there was no room for.
static int64_t stow(const world *game, player *captain, good_at store, int64_t quantity) {
    int64_t fits = MIN(quantity, holdings_room_for(game, captain, store));
    holdings_add(game, captain, store, (lot){fits, 0, game->tick});
    return quantity - fits;
}

static void exchange_goods(const world *game, player *captain, const task_step *step) {
    EACH_OF(owed, step->bring, step->bring_count) {
        good_at here = {step->place, owed->item};
        player_book(captain, ACCOUNT_KITCHEN_UPGRADES,
                    -holdings_take_at_hand(game, captain, here, owed->count));
    }
    EACH_OF(gift, step->gives, step->give_count) {
        int64_t over = stow(game, captain, (good_at){IN_HOLD, gift->item}, gift->count);
        stow(game, captain, (good_at){step->place, gift->item}, over);
    }
}

static void reward(const world *game, player *captain, const tier_def *tier) {
    EACH_OF(gift, tier->reward, tier->reward_count) {
        stow(game, captain, (good_at){game->content->career.home, gift->item}, gift->count);
    }
    player_earn(captain, ACCOUNT_JARS,
                money_multiply(kitchen_steady_income(game->content, &captain->kitchen),
                               60 * (money)captain->effects.of[EFFECT_TASK_PAY]));
    if (tier->reward_energy) {
        player_give_bonus_energy(game, captain, tier->reward_energy);
    }
}

void story_apply_step(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)wanted;
    const content *data = game->content;
    int32_t chapter = story_latest(data, captain);
    rung *progress = &captain->rungs[chapter - 1];
    progress->presses++;
    if (!checked->quantity) {
        return;
    }
    player_earn(captain, ACCOUNT_KITCHEN_UPGRADES, -checked->cost);
    exchange_goods(game, captain, story_next_step(data, captain));
    progress->steps++;
    progress->presses = 0;
    progress->stepped_at = game->tick;
    if (!story_next_step(data, captain)) {
        reward(game, captain, &data->tiers[chapter - 1]);
    }
}
