// The kitchen: jars, upgrades, tiers, shelves, automation and the story.
#include "world/kitchen/kitchen.h"
#include "world/effects.h"

#include "content/formulas.h"
#include "factory/fraction.h"
#include "protocol/messages/shared.h"
#include "world/fleet/fleet.h"
#include "world/industry/plots.h"
#include "world/kitchen/buyers.h"
#include "world/kitchen/ladder.h"
#include "world/kitchen/shelf_filling.h"
#include "world/kitchen/story.h"

const char *const upgrade_names[] = {"price_each", "batch_size", "batch_rate", NULL};

static void add_upgrades(const session *self, const kitchen *room, kitchen_info *info) {
    bool has_buyers = ladder_has(self->game->content, session_player(self), AUTOMATION_BUYERS);
    for (upgrade which = 0; which < UPGRADE_COUNT; which++) {
        command buy = {COMMAND_UPGRADE, self->player, .kitchen = {(int32_t)which, .max = true}};
        quote most;
        bool can_buy = command_check(self->game, &buy, &most, NULL);
        upgrade_offer offer = kitchen_offer(self->game->content, room, which);
        *ADD_ENTRY(self->scratch, info->upgrade_prices, upgrade_names[which]) =
            (upgrade_cost){offer.price, offer.available};
        *ADD_ENTRY(self->scratch, info->upgrades, upgrade_names[which]) = (upgrade_row){
            .level = room->levels[which],
            .next = offer.next_value,
            .has_next = offer.available,
            .payback_seconds = offer.payback_seconds,
            .has_payback_seconds = offer.available,
            .max_count = can_buy ? most.quantity : 0,
            .max_price = can_buy ? most.cost : 0,
            .buyer = has_buyers && !room->buyer_off[which],
        };
    }
    buyer_plan plan = buyers_plan(self->game, session_player(self));
    info->has_next_purchase = has_buyers && plan.exists;
    info->next_purchase = (buyer_status){upgrade_names[plan.which], plan.cash};
}

static void add_automation(const session *self, kitchen_info *info) {
    static const char *const names[AUTOMATION_COUNT] = {"till", "hands", "buyers", "dispatcher"};
    const content *data = self->game->content;
    for (automation which = 0; which < AUTOMATION_COUNT; which++) {
        int32_t tier = data->kitchen.automation_tiers[which];
        if (tier) {
            *ADD_ENTRY(self->scratch, info->automation, names[which]) = (automation_row){
                ladder_has(data, session_player(self), which), tier, data->tiers[tier - 1].name};
        }
    }
}

static tier_label describe_tier(const session *self, int32_t index) {
    const tier_def *tier = &self->game->content->tiers[index];
    return (tier_label){
        .tier = index + 1,
        .lid_wiped = story_scene_after(self, index + 1).lid_wiped,
        .name = tier->name,
        .label = tier->label,
        .butter_color = tier->butter_color,
        .lid_color = tier->lid_color,
        .label_color = tier->label_color,
        .look = tier->look,
    };
}

static double as_number(money multiplier) {
    return (double)multiplier / MULTIPLIER_ONE;
}

static double multiplier_at(const session *self, int32_t level) {
    return as_number(
        shelf_multiply(self->game->content, &session_player(self)->effects, MULTIPLIER_ONE, level));
}

static double a_minute(flow rate) {
    return (double)rate.units / (double)rate.minutes;
}

static flow taken_at(const content *data, int32_t level) {
    return (flow){60 * shelf_draw(data, level), data->kitchen.pantry_seconds};
}

static const char *exactly(const session *self, flow rate) {
    return session_format(self, "%s", fraction_exact(fraction_of(rate.units, rate.minutes)).text);
}

// The world that the captain has yet to land on, before any of its good can be had.
static const char *awaited_world(const session *self, const shelf *row) {
    const content *data = self->game->content;
    int32_t tier = story_awaited(data, session_player(self));
    bool waits = tier && data->tiers[tier - 1].ingredient == row->item && !row->level;
    return waits ? data->places[data->tiers[tier - 1].world].name : NULL;
}

// New lines take a while to lift the average that a shelf goes by.
static bool is_rising(const content *data, const shelf *row, shelf_obstacle obstacle,
                      shelf_pace pace) {
    return obstacle == HELD_BY_STOCK ||
           ((obstacle == HELD_BY_OUTPUT || obstacle == HELD_BY_SUPPLY) &&
            shelf_level_for(data, pace.counted, 1) > row->level);
}

// A steady line's rate wavers by about this much, by where each minute cuts its crafts.
static int64_t waver_of(int64_t rate) {
    return 1 + rate / 100;
}

// On either side of what the next level takes, so that the words stay as the figure wavers.
static bool is_only_just(const content *data, const shelf *row, shelf_obstacle obstacle,
                         shelf_pace pace) {
    return obstacle == HELD_BY_OUTPUT &&
           shelf_level_for(data, pace.counted + waver_of(pace.counted), 1) > row->level &&
           shelf_level_for(data, pace.making - waver_of(pace.making), 1) <= row->level;
}

bool shelf_counts_only_made(int64_t counted, int64_t reaching) {
    return counted + waver_of(counted) < reaching;
}

static const char *supply_hint(const session *self, const shelf *row, bool makes_enough) {
    const content *data = self->game->content;
    if (makes_enough) {
        return data->items[row->item].hold_seconds
                   ? "Some collapses on the way, so make more, or use faster ships."
                   : "Your factories make enough, but not all of it arrives.";
    }
    if (!sellers_of(self, row->item).count) {
        return "No port sells it, so make it on a plot.";
    }
    const player *captain = session_player(self);
    return !shelves_bought_levels(data, &captain->kitchen) ? "Make it on a plot."
           : effect_of(captain, EFFECT_ONE_SHIP)           ? "Buy it, or have a factory make it."
                                                 : "A fleet can buy it, or a factory make it.";
}

const char *shelf_advice(const session *self, const shelf *row) {
    shelf_obstacle obstacle = shelf_held_by(self->game, session_player(self), row);
    const content *data = self->game->content;
    const char *home = data->places[data->career.home].name;
    flow next = taken_at(data, row->level + 1);
    formatted rate = fraction_decimal(fraction_of(next.units, next.minutes));
    reason words;
    if (awaited_world(self, row)) {
        return session_format(self, "Land on %s to find it.", awaited_world(self, row));
    }
    shelf_pace pace = shelf_pace_of(self->game, session_player(self), row);
    if (is_only_just(data, row, obstacle, pace)) {
        return session_format(self,
                              "It needs %s a minute for %d minutes. You make about that, with none "
                              "to spare for a dip, so make a little more.",
                              rate.text, data->kitchen.shelf_made_minutes);
    }
    bool rising = is_rising(data, row, obstacle, pace);
    bool makes_enough = shelf_level_for(data, pace.making, 1) > row->level;
    if (obstacle == HELD_BY_OUTPUT && makes_enough && !rising) {
        obstacle = HELD_BY_SUPPLY;
    } else if (obstacle == HELD_BY_SUPPLY && rising) {
        obstacle = HELD_BY_STOCK;
    }
    switch (obstacle) {
    case HELD_BY_NOTHING:
        return "It is at the highest level.";
    case HELD_BY_LIMIT:
        return row->limit ? "You hold it at this level." : "You have switched it off.";
    case HELD_BY_RESERVE:
        return "What is at home is set aside, or owed to the next recipe.";
    case HELD_BY_STOCK:
        return "Enough is arriving. It rises once it has some in hand.";
    case HELD_BY_OUTPUT:
        reason_set(
            &words,
            rising ? "You make enough. It rises once that has been %s a minute for %d minutes.%s"
                   : "Your factories must make %s a minute, over %d minutes.%s",
            rate.text, data->kitchen.shelf_made_minutes,
            shelf_counts_only_made(pace.counted, pace.reaching)
                ? " Bought goods lift it no further."
                : "");
        break;
    case HELD_BY_FLOORS:
        reason_set(&words, "Factories on %s use it too, and leave less than %s a minute.", home,
                   rate.text);
        break;
    default:
        reason_set(&words, "Bring %s a minute to %s. %s", rate.text, home,
                   supply_hint(self, row, makes_enough));
    }
    return session_format(self, "%s", words.text);
}

static shelf_row describe_shelf(const session *self, const kitchen *room, const shelf *row) {
    static const char *const obstacles[HELD_BY_COUNT] = {
        [HELD_BY_LIMIT] = "limit",   [HELD_BY_RESERVE] = "reserve", [HELD_BY_OUTPUT] = "output",
        [HELD_BY_FLOORS] = "floors", [HELD_BY_SUPPLY] = "supply",   [HELD_BY_STOCK] = "stock"};
    const content *data = self->game->content;
    bool can_rise = row->level < data->kitchen.shelf_levels;
    shelf_obstacle obstacle = shelf_held_by(self->game, session_player(self), row);
    inflow supply = inflow_of(data, row);
    shelf_pace pace = shelf_pace_of(self->game, session_player(self), row);
    return (shelf_row){
        .item = label_of(data, row->item),
        .level = row->level,
        .multiplier = multiplier_at(self, row->level),
        .next_multiplier = multiplier_at(self, row->level + can_rise),
        .rate = exactly(self, taken_at(data, row->level)),
        .next_rate = can_rise ? exactly(self, taken_at(data, row->level + 1)) : NULL,
        .takes = a_minute(taken_at(data, row->level)),
        .next_takes = can_rise ? a_minute(taken_at(data, row->level + 1)) : 0,
        .arriving = a_minute(supply.arriving),
        .share = a_minute(supply.share),
        .made = a_minute(inflow_made(data, row)),
        .making = pace.making,
        .counted = pace.counted,
        .counts_made = shelf_counts_only_made(pace.counted, pace.reaching),
        .quantity = shelf_units(data, row),
        .capacity = shelf_capacity(data, room, row),
        .seconds_left = seconds_up(shelf_ticks_left(data, row)),
        .limit = row->limit,
        .has_limit = row->limit < data->kitchen.shelf_levels,
        .held_by = obstacles[obstacle],
        .rising = is_rising(data, row, obstacle, pace),
        .only_just = is_only_just(data, row, obstacle, pace),
        .found_on = awaited_world(self, row),
        .advice = shelf_advice(self, row),
        .weakest = row == shelves_weakest(data, room),
        .sold_at = sellers_of(self, row->item),
    };
}

static void add_shelves(const session *self, const kitchen *room, kitchen_info *info) {
    const content *data = self->game->content;
    EACH(row, room->shelves) {
        *ADD_ROW(self->scratch, info->shelves) = describe_shelf(self, room, row);
    }
    info->multiplier = as_number(room->multiplier);
    info->shelves_to_find = shelves_still_closed(data, session_player(self));
    info->shelf_rules = (shelf_terms){
        .levels = data->kitchen.shelf_levels,
        .bought_levels = shelves_bought_levels(data, room),
        .first_multiplier = multiplier_at(self, 1),
        .further_multiplier =
            (data->kitchen.shelf_percent + room->effects.of[EFFECT_SHELF_BONUS]) / 100.0,
        .automatic = shelves_fill_themselves(data),
    };
}

static pantry_status describe_pantry(const session *self, const kitchen *room) {
    const content *data = self->game->content;
    const shelf *pantry = shelf_of_recipe(data, room);
    command fill = {COMMAND_STOCK_PANTRY, self->player, .count = AS_MANY_AS_POSSIBLE};
    quote possible;
    bool can_fill = command_check(self->game, &fill, &possible, NULL);
    return (pantry_status){
        .item = label_of(data, pantry->item),
        .quantity = shelf_units(data, pantry),
        .capacity = shelf_capacity(data, room, pantry),
        .seconds_left = seconds_up(shelf_ticks_left(data, pantry)),
        .seconds_each = data->kitchen.pantry_seconds,
        .factor = multiplier_at(self, MAX(pantry->level, 1)),
        .can_add = can_fill ? possible.quantity : 0,
        .sold_at = sellers_of(self, pantry->item),
    };
}

static tier_offer describe_next_tier(const session *self, const kitchen *room) {
    const content *data = self->game->content;
    const tier_def *next = &data->tiers[room->tier + 1];
    kitchen fresh = {room->tier + 1, .effects = room->effects};
    tier_offer offer = {next->name, next->price,
                        .price_each = kitchen_value(data, &fresh, UPGRADE_PRICE_EACH)};
    for (int i = 0; i < next->delivery_count; i++) {
        offer.undelivered +=
            ladder_progress(self->game, session_player(self), next->delivery[i]).lacking;
    }
    return offer;
}

static void answer_kitchen(session *self) {
    const content *data = self->game->content;
    const kitchen *room = &session_player(self)->kitchen;
    kitchen_info info = {
        .jar = describe_tier(self, room->tier),
        .visitors = story_scene_after(self, room->tier + 1).visitors,
        .jars = room->jars,
        .price_each = kitchen_value(data, room, UPGRADE_PRICE_EACH),
        .batch_size = kitchen_value(data, room, UPGRADE_BATCH_SIZE),
        .batch_rate = kitchen_value(data, room, UPGRADE_BATCH_RATE),
        .batch = kitchen_batch(data, room),
        .batch_progress = room->batch_progress,
        .income = kitchen_income(data, room),
        .has_next_tier = room->tier + 1 < data->tier_count,
        .has_pantry = shelf_of_recipe(data, room),
        .boost = {.seconds_left = seconds_up(room->boost_ticks),
                  .seconds = kitchen_boost_seconds(data, room),
                  .factor = kitchen_boost_factor(data, room),
                  .energy = data->kitchen.boost_energy},
        .clicks = {.per_second = kitchen_clicks_this_second(room),
                   .record = room->click_record,
                   .total = room->clicks,
                   .limit = data->kitchen.clicks_per_second},
    };
    info.clicks.hands = MAX(kitchen_hands(data, room) - info.clicks.per_second, 0);
    add_upgrades(self, room, &info);
    add_shelves(self, room, &info);
    add_automation(self, &info);
    if (info.has_next_tier) {
        info.next_tier = describe_next_tier(self, room);
    }
    if (info.has_pantry) {
        info.pantry = describe_pantry(self, room);
    }
    EMIT(self, kitchen_info, info);
}

static void answer_story(session *self) {
    const content *data = self->game->content;
    kitchen_story told = {.tiers = data->tier_count};
    for (int32_t tier = 0; tier <= session_player(self)->kitchen.tier; tier++) {
        if (!ladder_awaits_landing(data, session_player(self), tier + 1)) {
            *ADD_ROW(self->scratch, told.chapters) =
                (chapter_row){describe_tier(self, tier), data->tiers[tier].chapter,
                              story_so_far(self, tier + 1), story_last_face(self, tier + 1)};
        }
    }
    EMIT(self, kitchen_story, told);
}

static void tell_tier(session *self) {
    int32_t tier = session_player(self)->kitchen.tier;
    EMIT(self, kitchen_new_tier, {.tier = tier + 1, .name = self->game->content->tiers[tier].name});
    if (tier + 1 == self->game->content->tier_count) {
        career_tell_ending(self);
    }
}

static void tell_pantry(session *self, const request *asked) {
    const content *data = self->game->content;
    item_id ingredient = data->tiers[session_player(self)->kitchen.tier].ingredient;
    EMIT(self, kitchen_pantry_stocked,
         {.commodity = item_name(data, ingredient), .quantity = asked->done.quantity});
    ship_tell_cargo(self, ingredient);
}

shelf_levels kitchen_shelf_levels(const session *self) {
    const kitchen *room = &session_player(self)->kitchen;
    const shelf *pantry = shelf_of_recipe(self->game->content, room);
    shelf_levels now = {.pantry_stocked = !shelves_fill_themselves(self->game->content) && pantry &&
                                          pantry->stock};
    for (int i = 0; i < LENGTH(room->shelves); i++) {
        now.levels[i] = (int8_t)room->shelves[i].level;
        now.drawn[i] = room->shelves[i].drawn;
    }
    return now;
}

void kitchen_publish_shelves(session *self, const shelf_levels *before) {
    const content *data = self->game->content;
    const shelf *shelves = session_player(self)->kitchen.shelves;
    for (int i = 0; i < LENGTH(shelves) && shelves_fill_themselves(data); i++) {
        if (shelves[i].level != before->levels[i]) {
            PUBLISH(self, kitchen_shelf_level,
                    {.item = label_of(data, shelves[i].item),
                     .level = shelves[i].level,
                     .old_level = before->levels[i],
                     .multiplier = multiplier_at(self, shelves[i].level)});
        }
    }
}

// Its fleet is asked first, since the shelf itself knows only that too little came.
static const char *cause_of_fall(const session *self, const shelf *row) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    bool cash_is_in_jars = kitchen_stock_value(data, &captain->kitchen) > captain->cash;
    bool is_brought = false;
    EACH(group, captain->fleets) {
        if (!FIND(given, group->orders,
                  given->action == DO_UNLOAD && given->item == row->item &&
                      given->place == data->career.home)) {
            continue;
        }
        is_brought = true;
        if (fleet_is_paused(group)) {
            return session_format(self, "%s has paused.", group->name);
        }
        if (cash_is_in_jars && FIND(given, group->orders, given->action == DO_BUY)) {
            return "Its fleet buys with cash, and yours is tied up in jars. Sell them.";
        }
    }
    bool is_made_here = false;
    EACH(leased, captain->plots) {
        bool makes = plots_makes(data, leased, row->item);
        bool at_home = leased->place == data->career.home;
        const char *stopped = makes && (at_home || is_brought)
                                  ? output_stoppage(self, (good_at){leased->place, row->item})
                                  : NULL;
        if (stopped) {
            return stopped;
        }
        is_made_here |= makes && at_home;
    }
    return session_format(self, "%s %s",
                          is_brought || is_made_here
                              ? "It used more than arrived."
                              : "Its stock ran down, and no fleet brings more.",
                          shelf_advice(self, row) ?: "");
}

void kitchen_summarise(session *self, const tally *since, clock_summary *summary) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    const kitchen *room = &captain->kitchen;
    summary->jars = room->jars_made - since->jars_made;
    summary->till = captain->accounts[ACCOUNT_JARS] - since->jars_sold;
    summary->jars_value = summary->till + kitchen_stock_value(data, room) - since->jars_value;
    summary->upgrades_cost = since->upgrades_cost - captain->accounts[ACCOUNT_KITCHEN_UPGRADES];
    summary->upgrades = kitchen_levels_bought(room) - since->upgrades;
    summary->pantry_ran_out =
        since->shelves.pantry_stocked && !kitchen_shelf_levels(self).pantry_stocked;
    for (int i = 0; i < LENGTH(room->shelves); i++) {
        const shelf *row = &room->shelves[i];
        shelf_summary_row change = {label_of(data, row->item), row->level, since->shelves.levels[i],
                                    row->drawn - since->shelves.drawn[i]};
        change.cause = change.level < change.old_level ? cause_of_fall(self, row) : NULL;
        if (change.level || change.old_level || change.drawn) {
            *ADD_ROW(self->scratch, summary->shelves) = change;
        }
    }
}

#define MESSAGE_LIST "protocol/messages/kitchen.def"
#include "protocol/message_group.inc"
const message_group kitchen_messages = {"The kitchen", messages, events};
