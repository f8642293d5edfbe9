#include "protocol/guide/goals.h"

#include "base/amount.h"
#include "content/formulas.h"
#include "protocol/guide/guide.h"
#include "protocol/layouts.h"
#include "world/combat/bases.h"
#include "world/contracts/charters.h"
#include "world/contracts/offers.h"
#include "world/contracts/rival.h"
#include "world/fleet/fleet.h"
#include "world/income.h"
#include "world/industry/plots.h"
#include "world/kitchen/inflow.h"
#include "world/kitchen/kitchen.h"
#include "world/kitchen/ladder.h"
#include "world/kitchen/perks.h"
#include "world/kitchen/research.h"
#include "world/kitchen/shelf_filling.h"
#include "world/kitchen/story.h"
#include "world/runs/runs.h"
#include "world/trade/travel.h"

typedef struct {
    session *asker;
    const content *data;
    const player *captain;
    career_goal_list goals;
} goal_search;

#define WORDS(self, ...) session_format((self)->asker, __VA_ARGS__)

static void add(goal_search *self, game_screen screen, career_goal goal) {
    goal.screen = screens[screen].name;
    goal.have = CLAMP_TO(goal.have, 0, goal.need);
    goal.brief = goal.brief ?: goal.title;
    *ADD_ROW(self->asker->scratch, self->goals) = goal;
}

static const char *so_many_of(const goal_search *self, money have, money need, const char *unit) {
    return WORDS(self, "%s of %s %s", format_count(MIN(have, need)).text, format_count(need).text,
                 unit);
}

static const char *briefly(const goal_search *self, const char *what, money have, money need) {
    return WORDS(self, "%s %s/%s", what, format_count(MIN(have, need)).text,
                 format_count(need).text);
}

// The percent that a shelf's batches gain between two levels.
static int shelf_gain(const goal_search *self, int32_t from, int32_t to) {
    enum { FINE = 1000000 };
    money before = shelf_multiply(self->data, &self->captain->effects, FINE, from);
    money after = shelf_multiply(self->data, &self->captain->effects, FINE, to);
    return (int)((100 * (after - before) + before / 2) / before);
}

static const char *shelf_reward(const goal_search *self, int32_t from, int32_t to) {
    return WORDS(self, "+%d%%", shelf_gain(self, from, to));
}

// A shelf that is living on its stock is about to fall, so it counts as a level lower. A supply
// that is new, or only wavers below the mark, is no such thing.
static int32_t level_held(const goal_search *self, const shelf *row) {
    enum { SETTLING_MINUTES = 3 };
    bool slips = LENGTH(row->minutes) > SETTLING_MINUTES &&
                 row->level > inflow_of(self->data, row).kept_up &&
                 4 * shelf_pace_of(self->asker->game, self->captain, row).reaching <
                     3 * level_rate(self->data, row->level);
    return row->level - slips;
}

static void add_pantry(goal_search *self, const shelf *row) {
    const item_def *good = &self->data->items[row->item];
    add(self, SCREEN_KITCHEN,
        (career_goal){
            .name = "pantry",
            .level = ladder_tier(self->captain),
            .met = row->level > 0,
            .title = WORDS(self, "Stock %s", good->title),
            .have = row->level,
            .need = 1,
            .reward = shelf_reward(self, 0, 1),
            .why = "While the pantry holds the recipe's ingredient, every batch is larger."});
}

static void add_shelf(goal_search *self, const shelf *row) {
    const item_def *good = &self->data->items[row->item];
    shelf_obstacle obstacle = shelf_held_by(self->asker->game, self->captain, row);
    shelf_pace pace = shelf_pace_of(self->asker->game, self->captain, row);
    bool slips = level_held(self, row) < row->level;
    bool met = !slips && obstacle == HELD_BY_NOTHING;
    int32_t level = row->level + (!met && !slips);
    int64_t have = slips ? pace.reaching : pace.counted;
    int64_t need = level_rate(self->data, row->level + !slips);
    const char *reward = shelf_reward(self, level - 1, level);
    if (!slips && obstacle == HELD_BY_LIMIT) {
        return;
    }
    add(self, SCREEN_KITCHEN,
        (career_goal){
            .name = WORDS(self, "shelf:%s", good->name),
            .level = level,
            .met = met,
            .title = WORDS(self, slips ? "Keep %s at level %d" : "%s to level %d", good->title, level),
            .have = met ? need : have,
            .need = need,
            .progress = WORDS(
                self, "%s of %s%s/min", format_count(MIN(have, need)).text, format_count(need).text,
                have < need && shelf_counts_only_made(have, pace.reaching) ? " made" : ""),
            .reward = reward,
            .brief = WORDS(self, "%s %s", briefly(self, good->title, have, need), reward),
            .why = WORDS(self, "Its shelf makes every batch larger, while the supply lasts. %s",
                         slips ? "It uses more than arrives, so it will fall." : shelf_advice(self->asker, row) ?: "")});
}

// By level, since the weakest is the cheapest to raise. Each call adds those between two ranks.
static void add_shelves(goal_search *self, int from, int below) {
    int rank = 0;
    for (int32_t level = 0; level <= self->data->kitchen.shelf_levels; level++) {
        EACH(row, self->captain->kitchen.shelves) {
            if ((row->level == level || row->level == level + 1) &&
                level_held(self, row) == level && rank++ >= from && rank <= below) {
                (shelves_fill_themselves(self->data) ? add_shelf : add_pantry)(self, row);
            }
        }
    }
}

// What is new in a tier is its world's rule, so the goal is to double the ready-made line under it.
// It has no name if the tier has no such plot open, or is an earlier one where nothing was built.
static career_goal design_goal(goal_search *self, int32_t tier) {
    const world *game = self->asker->game;
    const shelf *row = shelf_find(&self->captain->kitchen, self->data->tiers[tier].ingredient);
    place_id place = self->data->tiers[tier].world;
    bool is_latest = tier == self->captain->kitchen.tier;
    int plots = 0;
    EACH(leased, self->captain->plots) {
        plots += row && plots_makes(self->data, leased, row->item);
    }
    const plot_def *land = row && place != NO_ID ? plots_land(self->data, place, 1, NULL) : NULL;
    bool is_open = land && land->rules.count && tier > 0 && (is_latest || plots) &&
                   ladder_plot_is_open(self->data, self->captain, place, land);
    const plot_layout *plain =
        is_open ? layout_making(game, self->captain, land, row->item, 0) : NULL;
    if (!plain) {
        return (career_goal){0};
    }
    int64_t making = shelf_pace_of(game, self->captain, row).making, have = making / MAX(plots, 1);
    int64_t ready = fraction_scaled(plain->rate, 1);
    int64_t best = layout_best_rate(game, self->captain, land, row->item);
    int64_t need = MIN(2 * ready, best);
    // A level takes a little more than its own rate.
    int32_t from = MAX(row->level, shelf_level_for(self->data, ready - 1, 1));
    int32_t to = shelf_level_for(self->data, making - have + need - 1, 1);
    bool met = have >= need;
    if (best <= ready || (!met && to <= from)) {
        return (career_goal){0};
    }
    const rule_def *rule = &self->data->rules[land->rules.ids[0]];
    const char *title = *rule->goal ? rule->goal : "Beat the ready-made line";
    const char *good = self->data->items[row->item].title,
               *world_name = place_name(self->data, place);
    return (career_goal){
        .name = WORDS(self, "design:%s", self->data->items[row->item].name),
        .level = 1,
        .met = met,
        .title = title,
        .have = have,
        .need = need,
        .progress = WORDS(self, "%" PRId64 " of %" PRId64 "/min", MIN(have, need), need),
        .reward = to > from ? shelf_reward(self, from, to) : "a higher shelf",
        .brief = briefly(self, title, have, need),
        .why = WORDS(self,
                     "%s The ready-made line on %s 1 makes %" PRId64
                     " %s a minute. Your own could make %" PRId64 ", and lift its shelf.",
                     rule->about, world_name, ready, good, best),
        .tip = is_latest && !met && row->level >= from && 10 * have >= 9 * ready
                   ? WORDS(self,
                           "A layout of your own on %s could make %" PRId64
                           " a minute, not %" PRId64 ".",
                           world_name, best, have)
                   : NULL};
}

static void add_earlier_designs(goal_search *self) {
    for (int32_t tier = 1; tier < self->captain->kitchen.tier; tier++) {
        career_goal design = design_goal(self, tier);
        if (design.name) {
            add(self, SCREEN_FACTORY, design);
        }
    }
}

static void add_deliveries(goal_search *self, const tier_def *next) {
    EACH_OF(owed, next->delivery, next->delivery_count) {
        const item_def *crate = &self->data->items[owed->item];
        int64_t lacking = ladder_progress(self->asker->game, self->captain, *owed).lacking;
        int64_t have = owed->count - lacking;
        add(self, SCREEN_CAREER,
            (career_goal){.name = WORDS(self, "delivery:%s", crate->name),
                          .level = ladder_tier(self->captain) + 1,
                          .met = !lacking,
                          .title = crate->title,
                          .have = have,
                          .need = owed->count,
                          .progress = so_many_of(self, have, owed->count, "delivered"),
                          .reward = WORDS(self, "for %s", next->name),
                          .brief = briefly(self, crate->title, have, owed->count),
                          .why = WORDS(self, "%s can't be bought until these have reached %s.",
                                       next->name, place_name(self->data, self->data->career.home)),
                          .page = "Crafting"});
    }
}

static void add_tier(goal_search *self, const tier_def *next) {
    money funds = MIN(kitchen_funds(self->asker->game, self->captain), next->price);
    money percent = MAX(funds, 0) / MAX((next->price + 99) / 100, 1);
    const char *world_name = place_name(self->data, next->world);
    add(self, SCREEN_CAREER,
        (career_goal){
            .name = "tier",
            .level = ladder_tier(self->captain) + 1,
            .title = WORDS(self, "Buy %s", next->name),
            .have = funds,
            .need = next->price,
            .progress =
                WORDS(self, "%s of %s", format_money(funds).text, format_price(next->price).text),
            .reward = WORDS(self, "jars ×%s",
                            format_count(next->multiplier / MAX(next[-1].multiplier, 1)).text),
            .brief = WORDS(self, "%s %d%%", next->name, funds == next->price ? 100 : (int)percent),
            .why = WORDS(self, "Every jar is worth more, and it opens %s.",
                         world_name ?: "the next chapter"),
            .page = "Ladder"});
}

static void add_landing(goal_search *self, int32_t chapter) {
    const tier_def *tier = &self->data->tiers[chapter - 1];
    const char *world_name = place_name(self->data, tier->world);
    add(self, SCREEN_KITCHEN,
        (career_goal){
            .name = "landing",
            .level = chapter,
            .title = WORDS(self, "Land on %s", world_name),
            .need = 1,
            .reward = tier->ingredient == NO_ID
                          ? "opens its plots"
                          : WORDS(self, "opens %s", self->data->items[tier->ingredient].title),
            .why = WORDS(
                self, "Its chapter, plots and ingredient open when you fly your own ship there. %s",
                tier->summons),
            .page = "Story"});
}

static const char *task_reward(const goal_search *self, const tier_def *tier) {
    if (tier->reward_count) {
        return WORDS(self, "+%d %s", tier->reward->count,
                     self->data->items[tier->reward->item].title);
    }
    return tier->reward_energy ? WORDS(self, "+%d energy", tier->reward_energy) : "its ending";
}

static void add_task(goal_search *self) {
    const task_step *step = story_next_step(self->data, self->captain);
    if (step) {
        int32_t chapter = story_latest(self->data, self->captain);
        const tier_def *tier = &self->data->tiers[chapter - 1];
        add(self, SCREEN_KITCHEN,
            (career_goal){.name = "task",
                          .level = chapter,
                          .title = "The story",
                          .brief = WORDS(self, "Story: %s", step->action),
                          .have = step - tier->steps,
                          .need = tier->step_count,
                          .progress = WORDS(self, "%s, on %s", step->action,
                                            place_name(self->data, step->place)),
                          .reward = task_reward(self, tier),
                          .why = WORDS(self,
                                       "It tells more of \"%s\", and the last step has a reward. "
                                       "Nothing else waits on it.",
                                       tier->chapter),
                          .page = "Story"});
    }
}

// Less than half a minute's income is not worth the player's attention.
static bool is_worth_a_tip(const goal_search *self, money gain) {
    return gain > 0 && gain / 30 >= income_total(self->data, self->captain);
}

// A goal that brings money in, and so can be weighed against a shelf.
typedef struct {
    career_goal goal; // with no name if there is none
    game_screen screen;
    money gain; // a second; 0 while it is out of reach
} earner;

// The first route for this tier's goods. Once that is met it is listed at once, and the earner is
// the best route that no fleet is on.
static earner trade_goal(goal_search *self) {
    bool has_goods = false, has_routes = false;
    for (item_id item = 0; item < self->data->item_count; item++) {
        has_goods |= is_trade_good(self->data, self->captain, item);
    }
    EACH(group, self->captain->fleets) {
        has_routes |= FIND(given, group->orders, given->action == DO_SELL) != NULL;
    }
    if (!has_goods || !runs_permit_ship(self->data, self->captain, NULL) ||
        !runs_permit_selling(self->data, self->captain, NULL)) {
        return (earner){0};
    }
    open_route best = best_open_route(self->asker->game, self->captain);
    int traders = count_traders(self->data, self->captain);
    career_goal goal = {.name = "trade",
                        .level = ladder_tier(self->captain),
                        .met = traders > 0,
                        .title = has_routes ? "Trade this tier's goods" : "Put a ship on a route",
                        .have = traders,
                        .need = 1,
                        .reward = "a new income",
                        .why = "Each tier's goods are far dearer than the last's, and a fleet "
                               "trades them while you are away."};
    if (!best.gain) {
        return (earner){goal, SCREEN_FLEET};
    }
    if (goal.met) {
        add(self, SCREEN_FLEET, goal);
        goal =
            (career_goal){.name = "route",
                          .level = traders,
                          .need = 1,
                          .why = goal.why,
                          .title = WORDS(self, "Trade %s too", self->data->items[best.item].title)};
    }
    bool in_reach = best.outlay <= kitchen_funds(self->asker->game, self->captain);
    goal.progress = in_reach ? NULL : WORDS(self, "takes about %s", format_price(best.outlay).text);
    goal.reward = WORDS(self, "about +%s/s", format_price(best.gain).text);
    return (earner){goal, SCREEN_FLEET, in_reach ? best.gain : 0};
}

static earner crates_goal(const goal_search *self) {
    unsold_crates pile = find_unsold_crates(self->asker->game, self->captain);
    if (!is_worth_a_tip(self, pile.worth)) {
        return (earner){0};
    }
    const char *title = self->data->items[pile.stored.item].title;
    const char *worth = WORDS(self, "about %s", format_price(pile.worth).text);
    return (earner){
        {.name = "crates",
         .level = ladder_tier(self->captain),
         .title = "Sell your crates",
         .need = 1,
         .progress = WORDS(self, "%s unsold", format_count(pile.count).text),
         .reward = worth,
         .why = WORDS(self,
                      "Nothing sells the %s that you make on %s. %s would pay that for a first "
                      "load, and go on buying.",
                      title, place_name(self->data, pile.stored.place),
                      place_name(self->data, pile.buyer)),
         .tip = WORDS(self, "Nothing sells your crates, and they would fetch %s.", worth),
         .page = "Crafting"},
        SCREEN_CAREER,
        pile.worth / (INCOME_MINUTES * 60)};
}

// Those that gain more than a level of the weakest shelf would, or else the others.
static void add_earners(goal_search *self, const earner both[2], bool beat_shelves) {
    const kitchen *room = &self->captain->kitchen;
    int32_t weakest = self->data->kitchen.shelf_levels;
    EACH(row, room->shelves) {
        weakest = MIN(weakest, row->level);
    }
    money bar = money_scale_down(kitchen_steady_income(self->data, room),
                                 shelf_gain(self, weakest, weakest + 1), 100);
    for (int i = 0; i < 2; i++) {
        const earner *next = &both[i ^ (both[1].gain > both[0].gain)];
        // The first tier teaches the factory before the fleet.
        if (next->goal.name && (room->tier > 0 && next->gain > bar) == beat_shelves) {
            add(self, next->screen, next->goal);
        }
    }
}

// What the first offer that is worth a tip would clear, if a fleet could fill it today; or 0.
static money contract_in_reach(const goal_search *self) {
    const world *game = self->asker->game;
    for (place_id place = 0; place < self->data->place_count; place++) {
        contract_offer offers[OFFERS_AT_A_PORT];
        int count = travel_has_seen(game, self->captain, place, NULL)
                        ? offers_at(game, self->captain, place, offers)
                        : 0;
        for (contract_offer *offer = offers; offer < offers + count; offer++) {
            contract *terms = &offer->terms;
            if (terms->stake > self->captain->cash || !is_worth_a_tip(self, terms->reward)) {
                continue;
            }
            terms->deadline = contract_deadline(game, offer->minutes);
            charter_plan plan = charter_choose(game, self->captain, terms, NULL, NULL);
            money gain = terms->reward - plan.cost - plan.forgone;
            if (plan.ship && plan.in_time && terms->stake + plan.cost <= self->captain->cash &&
                is_worth_a_tip(self, gain)) {
                return gain;
            }
        }
    }
    return 0;
}

static void add_contract(goal_search *self) {
    if (!offers_are_open(self->data, self->captain)) {
        return;
    }
    bool met = self->captain->contract_totals.filled > 0;
    money gain = met || LENGTH(self->captain->contracts) ? 0 : contract_in_reach(self);
    add(self, SCREEN_MARKET,
        (career_goal){
            .name = "contract",
            .level = 1,
            .met = met,
            .title = "Fill a contract",
            .have = met,
            .need = 1,
            .reward = gain ? WORDS(self, "about %s", format_price(gain).text) : "a bonus",
            .why = "Ports pay well for goods on time, old goods too. Take an offer that "
                   "is marked \"in time\", and a fleet does the rest. You risk only the stake.",
            .tip = gain ? WORDS(self, "One of your fleets could clear about %s on a contract.",
                                format_price(gain).text)
                        : NULL,
            .page = "Contracts"});
}

static void add_loan(goal_search *self, const tier_def *next) {
    enum { LEAST_SECONDS_SAVED = 120 };
    tier_loan loan = loan_for_tier(self->asker->game, self->captain);
    int64_t seconds = loan.lender ? income_seconds_to_tier(self->asker->game, self->captain) : 0;
    if (seconds < LEAST_SECONDS_SAVED) {
        return;
    }
    const char *sooner = WORDS(self, "%s sooner", format_duration(seconds / 60 * 60).text);
    add(self, SCREEN_BANK,
        (career_goal){
            .name = "loan",
            .title = "Borrow the rest",
            .need = 1,
            .progress = WORDS(self, "%s", format_price(loan.amount).text),
            .reward = sooner,
            .why = WORDS(self,
                         "%s, at this port, lends what %s still lacks, for a fee of %s and "
                         "interest. Repay it from the new tier's income.",
                         loan.lender, next->name, format_price(loan.fee).text),
            .tip = WORDS(self, "A loan would buy %s now, about %s.", next->name, sooner)});
}

// While a price war would cost less than waiting for her to go.
static void add_rival(goal_search *self) {
    const raid *plan = rival_raid(self->captain);
    rival_costs costs = plan && !plan->undercut
                            ? rival_estimate(self->asker->game, self->captain, plan)
                            : (rival_costs){0};
    money saved = costs.waiting - costs.undercutting;
    if (saved <= 0) {
        return;
    }
    const char *name = self->data->rival.name;
    add(self, SCREEN_MARKET,
        (career_goal){
            .name = "rival",
            .title = WORDS(self, "Undercut %s", name),
            .need = 1,
            .reward = WORDS(self, "saves %s", format_price(saved).text),
            .why = WORDS(self,
                         "She lowers the price of %s at %s. Waiting for her to go costs about %s, "
                         "and undercutting her %s. Higher shelves also drive her off.",
                         self->data->items[plan->item].title, place_name(self->data, plan->place),
                         format_price(costs.waiting).text, format_price(costs.undercutting).text),
            .tip = is_worth_a_tip(self, saved)
                       ? WORDS(self, "Undercutting %s would save you about %s.", name,
                               format_price(saved).text)
                       : NULL,
            .page = "Contracts"});
}

// The richest, until the player has stormed a base.
static void add_bounty(goal_search *self) {
    money most = 0, lost = -self->captain->fights.gain;
    place_id richest = NO_ID;
    for (place_id place = 0; place < self->data->place_count; place++) {
        prize held = bases_prize(self->data, self->captain, place, true);
        if (held.loot + held.bounty > most &&
            travel_has_seen(self->asker->game, self->captain, place, NULL)) {
            most = held.loot + held.bounty;
            richest = place;
        }
    }
    bool met = FIND(base, self->captain->bases, base->falls > 0) != NULL;
    if (self->captain->kitchen.tier == 0 || (!most && !met) ||
        !runs_permit_ship(self->data, self->captain, NULL)) {
        return;
    }
    add(self, SCREEN_FLEET,
        (career_goal){
            .name = "bounty",
            .level = 1,
            .met = met,
            .title = "Storm a pirate base",
            .have = met,
            .need = 1,
            .reward = met ? "a bounty" : WORDS(self, "up to %s", format_price(most).text),
            .why =
                WORDS(self,
                      "A base holds a bounty, and the tolls that you paid%s. Buy warships at a "
                      "Shipyard and lasers at a Port, and fly them there. Bases gives your odds.",
                      met ? "" : WORDS(self, ": most at %s", place_name(self->data, richest))),
            .tip = !met && is_worth_a_tip(self, lost)
                       ? WORDS(self, "Pirates have cost you %s. Armed ships could win %s.",
                               format_price(lost).text, format_price(most).text)
                       : NULL,
            .page = "Bases"});
}

// The one whose science is most nearly in hand.
static void add_research(goal_search *self) {
    research_id nearest = NO_ID;
    int64_t have = 0, need = 1, levels = 0;
    for (research_id id = 0; id < self->data->research_count; id++) {
        const research_def *def = &self->data->research[id];
        int32_t level = research_level(self->captain, id);
        int64_t stock = 0, cost = 0;
        levels += level;
        if (level == def->levels || !research_is_open(self->data, self->captain, id, NULL)) {
            continue;
        }
        for (int i = 0; i < def->cost_count; i++) {
            int64_t each = research_cost(self->data, self->captain, id, i);
            cost += each;
            stock += MIN(research_stock(self->captain, def->cost[i].item), each);
        }
        if (nearest == NO_ID || cost - stock < need - have) {
            nearest = id;
            have = stock;
            need = cost;
        }
    }
    if (nearest != NO_ID) {
        const research_def *def = &self->data->research[nearest];
        add(self, SCREEN_CAREER,
            (career_goal){.name = "research",
                          .level = levels + 1,
                          .title = WORDS(self, "Research %s", def->name),
                          .have = have,
                          .need = need,
                          .progress = so_many_of(self, have, need, "science"),
                          .reward = research_gain_text(self->asker, def),
                          .brief = briefly(self, "Research", have, need),
                          .why = "Factories make science, and what it buys lasts for good.",
                          .page = "Research"});
    }
}

static void add_perk(goal_search *self) {
    perk_id first = perks_on_offer(self->data, self->captain);
    if (first != NO_ID) {
        int32_t tier = self->data->perks[first].tier;
        add(self, SCREEN_CAREER,
            (career_goal){.name = "perk",
                          .level = tier,
                          .title = "Choose a perk",
                          .need = 1,
                          .progress = WORDS(self, "from %s", self->data->tiers[tier - 1].name),
                          .reward = "Free, and yours for good",
                          .why = "Each tier offers perks, and you keep one. The choice can wait.",
                          .page = "Perks"});
    }
}

static void add_run(goal_search *self) {
    if (session_hosts_runs(self->asker, NULL) &&
        runs_check_new(self->asker->game, self->captain, NULL, NULL)) {
        add(self, SCREEN_CAREER,
            (career_goal){.name = "new_run",
                          .title = "Go for milk",
                          .need = 1,
                          .progress = "a new run",
                          .reward = WORDS(self, "%" PRId64 " spoons",
                                          runs_spoons_on_leaving(self->data, self->captain)),
                          .why = "Spoons buy heirlooms, which last. Higher shelves earn more of "
                                 "them, so it can wait.",
                          .page = "Milk Run"});
    }
}

// Keeps the order of the rest.
static void put_met_last(career_goal_list *goals) {
    for (int i = 1; i < goals->count; i++) {
        career_goal moved = goals->rows[i];
        int at = i;
        for (; at > 0 && goals->rows[at - 1].met && !moved.met; at--) {
            goals->rows[at] = goals->rows[at - 1];
        }
        goals->rows[at] = moved;
    }
}

career_goal_list goals_of(session *self) {
    goal_search search = {self, self->game->content, session_player(self)};
    const tier_def *next = ladder_next(search.data, search.captain);
    bool can_buy = next && kitchen_funds(self->game, search.captain) >= next->price &&
                   ladder_delivery_is_ready(self->game, search.captain, NULL);
    if (can_buy) {
        add_tier(&search, next);
    }
    int32_t awaited = story_awaited(search.data, search.captain);
    if (awaited) {
        add_landing(&search, awaited);
    }
    add_perk(&search);
    const earner earners[] = {trade_goal(&search), crates_goal(&search)};
    add_earners(&search, earners, true);
    // The design goes ahead of the shelves until its own is no longer among the weakest, unless
    // what is made already fails to reach it. It stands in for the weakest while making more is
    // what that takes.
    const kitchen *room = &search.captain->kitchen;
    const shelf *own = shelf_find(room, search.data->tiers[room->tier].ingredient);
    career_goal design = design_goal(&search, room->tier);
    bool leads =
        design.name && !design.met && !FIND(row, room->shelves, row->level < own->level) &&
        (level_held(&search, own) || !shelf_pace_of(self->game, search.captain, own).making);
    if (leads) {
        add(&search, SCREEN_FACTORY, design);
    }
    bool stands_in =
        leads && (!own->level || shelf_held_by(self->game, search.captain, own) == HELD_BY_OUTPUT);
    add_shelves(&search, 0, !stands_in);
    if (next) {
        add_deliveries(&search, next);
        add_loan(&search, next);
    }
    if (!awaited) {
        add_task(&search);
    }
    if (design.name && !leads) {
        add(&search, SCREEN_FACTORY, design);
    }
    add_rival(&search);
    add_run(&search);
    add_earners(&search, earners, false);
    add_contract(&search);
    if (next && !can_buy) {
        add_tier(&search, next);
    }
    add_shelves(&search, !stands_in, CONTENT_MAX_SHELVES);
    add_earlier_designs(&search);
    add_bounty(&search);
    add_research(&search);
    put_met_last(&search.goals);
    return search.goals;
}

void answer_goals(session *self) {
    const player *captain = session_player(self);
    EMIT(self, career_goals,
         {.goals = goals_of(self),
          .newcomer = captain->kitchen.tier == 0 && runs_number(captain) == 1});
}
