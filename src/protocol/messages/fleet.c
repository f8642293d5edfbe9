// Fleets and their standing orders.
#include "world/fleet/fleet.h"
#include "protocol/messages/shared.h"
#include "world/effects.h"
#include "world/fleet/cargo.h"
#include "world/fleet/collapse.h"
#include "world/fleet/dispatcher.h"
#include "world/fleet/orders.h"
#include "world/fleet/prospects.h"
#include "world/fleet/shipyard.h"
#include "world/fleet/status.h"
#include "world/fleet/supply.h"
#include "world/trade/market.h"

const char *const stance_names[] = {"pay", "fight", "flee", NULL};
static const char *const route_kinds[] = {"trade", "supply", "sell", "haul", NULL};

static fleet_ship_row describe_vessel(const world *game, const vessel *ship) {
    const content *data = game->content;
    const ship_type_def *type = &data->ship_types[ship->type];
    return (fleet_ship_row){
        .ship = ship->number,
        .type = type->name,
        .look = type->look,
        .holdspace = vessel_hold(data, ship),
        .modules = ship->modules,
        .module_slots = type->module_slots,
        .lasers = ship->lasers,
        .weaponmount = type->weaponmount,
        .speed = vessel_speed(data, ship),
        .armor = type->armor,
        .hull = MAX(type->armor - ship->damage, 0),
        .cover = type->cover_percent,
        .lane = ship->cell / GRID_RANKS + 1,
        .rank = ship->cell % GRID_RANKS + 1,
        .upkeep = vessel_upkeep(data, ship),
        .resale = shipyard_resale(game, ship),
    };
}

static fleet_order_row describe_order(const content *data, const fleet_order *wanted) {
    return (fleet_order_row){
        .location = place_name(data, wanted->place),
        .action = order_action_names[wanted->action],
        .commodity = item_name(data, wanted->item),
        .quantity = wanted->quantity,
        .has_quantity = wanted->quantity != 0,
        .price = wanted->limit,
        .has_price = wanted->limit != 0,
        .wait = wanted->wait,
    };
}

static fleet_activity describe_state(const session *self, const fleet *group) {
    static const char *const states[] = {
        [FLEET_WITH_CAPTAIN] = "captain", [FLEET_IDLE] = "idle",       [FLEET_FLYING] = "flying",
        [FLEET_TRADING] = "trading",      [FLEET_WAITING] = "waiting", [FLEET_LAID_UP] = "laid up",
        [FLEET_PAUSED] = "paused"};
    const player *captain = session_player(self);
    return (fleet_activity){
        .name = fleet_name(self->game->content, group),
        .state = states[status_state(captain, group)],
        .msg = session_format(self, "%s", status_of_fleet(self->game, captain, group).text),
    };
}

static const char *note_on(const session *self, const fleet *group) {
    reason note = status_of_duty(self->game, session_player(self), group);
    return *note.text ? session_format(self, "%s", note.text) : NULL;
}

static fleet_update describe_fleet(const session *self, const fleet *group) {
    static const char *const duties[DUTY_COUNT] = {"orders", "shelf", "trade", "contract"};
    static const char *const troubles[] = {
        [TROUBLE_NONE] = NULL,     [TROUBLE_IDLE] = "idle",     [TROUBLE_PAUSED] = "paused",
        [TROUBLE_STUCK] = "stuck", [TROUBLE_LOSING] = "losing", [TROUBLE_TOO_SMALL] = "too small"};
    const world *game = self->game;
    const content *data = game->content;
    const player *captain = session_player(self);
    const voyage *trip = fleet_voyage(captain, group);
    fleet_rating rated = fleet_rate(data, group);
    fleet_update row = {
        .status = describe_state(self, group),
        .paused = fleet_is_paused(group),
        .duty = duties[group->duty],
        .note = note_on(self, group),
        .trouble = troubles[status_trouble(game, captain, group)],
        .location = place_name(data, trip->port),
        .destination = place_name(data, trip->destination),
        .departed = trip->departed,
        .arrives = trip->arrives,
        .seconds = group->due ? seconds_up(group->due - game->tick) : 0,
        .stance = stance_names[group->stance],
        .holdspace = rated.hold,
        .filled_space = cargo_space_used(game, captain, group),
        .speed = rated.speed_percent,
        .lasers = rated.lasers,
        .upkeep = rated.upkeep,
        .repair_cost = fleet_repair_cost(data, group),
        .profit = group->profit,
        .delivered = group->delivered,
        .collapsed = group->collapsed,
        .next_order = group->next_order,
    };
    row.has_profit_per_hour = fleet_profit_per_hour(game, group, &row.profit_per_hour);
    for (int i = 0; i < LENGTH(group->orders); i++) {
        *ADD_ROW(self->scratch, row.orders) = describe_order(data, &group->orders[i]);
    }
    for (int i = 0; i < cargo_kinds(captain, group); i++) {
        fleet_cargo goods = cargo_row(captain, group, i);
        *ADD_ROW(self->scratch, row.cargo) =
            (fleet_cargo_row){label_of(data, goods.item), goods.quantity, goods.cost,
                              .collapse = outlook_of(self, group, goods.item, goods.quantity),
                              .has_collapse = data->items[goods.item].hold_seconds != 0};
    }
    for (int i = 0; i < LENGTH(group->ships); i++) {
        *ADD_ROW(self->scratch, row.ships) = describe_vessel(game, &group->ships[i]);
    }
    return row;
}

void fleet_tell_named(session *self, const char *name) {
    EMIT(self, fleet_update,
         describe_fleet(self, fleet_find(self->game, session_player(self), name, NULL)));
}

void fleet_tell_of_ship(session *self, int64_t number) {
    EMIT(self, fleet_update,
         describe_fleet(self, fleet_find_ship(session_player(self), number, NULL).fleet));
}

uint64_t fleet_stuck_bits(const player *captain) {
    uint64_t bits = 0;
    for (int i = 0; i < LENGTH(captain->fleets); i++) {
        bits |= (uint64_t)(captain->fleets[i].halt > HALT_PAUSED) << i;
    }
    return bits;
}

void fleet_publish_stuck(session *self, uint64_t newly_stuck) {
    const player *captain = session_player(self);
    for (int i = 0; i < LENGTH(captain->fleets); i++) {
        if (newly_stuck >> i & 1) {
            PUBLISH(self, fleet_paused, {.status = describe_state(self, &captain->fleets[i])});
        }
    }
}

fleet_summary_row_list fleet_summaries(const session *self, const tally *since) {
    const player *captain = session_player(self);
    fleet_summary_row_list rows = {0};
    for (int i = 1; i < LENGTH(captain->fleets); i++) {
        const fleet *group = &captain->fleets[i];
        if (LENGTH(group->orders)) {
            *ADD_ROW(self->scratch, rows) = (fleet_summary_row){
                describe_state(self, group), group->profit - since->fleets[i].profit,
                group->delivered - since->fleets[i].delivered,
                group->dispatched_at > since->tick ? note_on(self, group) : NULL};
        }
    }
    return rows;
}

static void answer_fleets(session *self) {
    const player *captain = session_player(self);
    reason obstacle;
    bool is_free = orders_idle_fleet(captain) || fleet_spare_ship(self->game, captain, &obstacle);
    fleet_info info = {.reserve = MIN(captain->reserve, captain->cash),
                       .can_take_route = is_free,
                       .has_room = fleet_can_add(session_player(self), NULL),
                       .route_refusal = is_free ? NULL : obstacle.text};
    for (int i = 0; i < LENGTH(captain->fleets); i++) {
        *ADD_ROW(self->scratch, info.fleets) = describe_fleet(self, &captain->fleets[i]);
    }
    const content *data = self->game->content;
    bool has_fleets = !effect_of(captain, EFFECT_ONE_SHIP);
    if (has_fleets && dispatcher_is_hired(data, captain)) {
        info.dispatcher = captain->dispatcher_off ? "off" : "on";
    }
    for (item_id item = 0; has_fleets && item < data->item_count; item++) {
        if (supply_best_source(self->game, captain, item) != NO_ID) {
            *ADD_ROW(self->scratch, info.shelves) = label_of(data, item);
        }
    }
    EMIT(self, fleet_info, info);
}

static void offer_ships(const session *self, shelf_source_row *row, good_at source,
                        const char *name, fleet_rating ships, bool busy) {
    int64_t carried = supply_carried_by(self->game, &ships, source);
    if (ships.hold >= self->game->content->items[source.item].space) {
        *ADD_ROW(self->scratch, row->ships) = (shelf_ship_row){
            name, .carried = carried, .busy = busy,
            .collapse_percent = collapse_percent(supply_share_landed(self->game, &ships, source))};
    }
}

static void offer_purchase(const session *self, shelf_source_row *row, good_at source,
                           const fleet *joins) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    ship_offer offer = supply_fitting_ship(self->game, captain, joins, source);
    if (offer.type != NO_ID &&
        (joins ? fleet_has_room_for(data, joins, 1, NULL) : fleet_can_add(captain, NULL))) {
        *ADD_ROW(self->scratch, row->ships) = (shelf_ship_row){
            joins ? joins->name : NULL, data->ship_types[offer.type].name, offer.price,
            offer.carried, .collapse_percent = collapse_percent(offer.share)};
    }
}

// Ships that the player has come before those for sale.
static shelf_source_row describe_source(const session *self, good_at source, const fleet *named) {
    const world *game = self->game;
    const content *data = game->content;
    const player *captain = session_player(self);
    supply_rates rates = supply_rates_at(game, captain, source);
    market normal = market_normal(game, source);
    shelf_source_row row = {place_name(data, source.place), rates.made, rates.sold,
                            market_cost(&normal, MAX(rates.sold - rates.made, 0)), rates.carried};
    if (named && supply_fetches(named, source)) {
        offer_purchase(self, &row, source, named);
    } else if (named) {
        offer_ships(self, &row, source, named->name, fleet_rate(data, named),
                    LENGTH(named->orders));
    }
    free_ships idle = supply_free_ships(game, captain, source);
    if (idle.ship && !(named && idle.fleet == named)) {
        offer_ships(self, &row, source, idle.fleet ? idle.fleet->name : NULL, idle.rated, false);
    }
    EACH(group, captain->fleets) {
        if (group != named && supply_fetches(group, source)) {
            offer_purchase(self, &row, source, group);
        }
    }
    offer_purchase(self, &row, source, NULL);
    return row;
}

static bool answer_shelf_sources(session *self, const request *asked, reason *why) {
    const world *game = self->game;
    const player *captain = session_player(self);
    item_id item = asked->command.fleet.item;
    const char *name = asked->command.fleet.name;
    const fleet *named = name ? orders_find_fleet(game, captain, name, why) : NULL;
    if (name && !named) {
        return false;
    }
    fleet_shelf_sources answer = {.item = label_of(game->content, item)};
    place_id best = supply_best_source(game, captain, item);
    for (int i = 0; best != NO_ID && i < game->content->place_count; i++) {
        good_at source = {(best + i) % game->content->place_count, item};
        if (supply_has_source(game, captain, source, NULL)) {
            *ADD_ROW(self->scratch, answer.sources) = describe_source(self, source, named);
        }
    }
    EMIT(self, fleet_shelf_sources, answer);
    return true;
}

// For whichever ships action.fleet.take_route would send.
static bool answer_prospects(session *self, const request *asked, reason *why) {
    const world *game = self->game;
    const player *captain = session_player(self);
    const char *name = asked->command.fleet.name;
    const fleet *group = name ? fleet_find(game, captain, name, why) : orders_idle_fleet(captain);
    const vessel *spare = group || name ? NULL : fleet_spare_ship(game, captain, why);
    if (!group && !spare) {
        return false;
    }
    fleet_rating ships =
        group ? fleet_rate(game->content, group) : fleet_rate_ships(game->content, spare, 1);
    prospect found[PROSPECTS_KEPT];
    int count = prospects_find(game, captain, &ships, group, found);
    fleet_routes best = {.holdspace = ships.hold};
    EACH_OF(lap, found, count) {
        *ADD_ROW(self->scratch, best.routes) = (fleet_route_row){
            .item = label_of(game->content, lap->item),
            .from = place_name(game->content, lap->from),
            .to = place_name(game->content, lap->to),
            .back = lap->back == NO_ID ? NULL : game->content->items[lap->back].title,
            .lap_seconds = lap->lap_seconds,
            .collapse_percent = collapse_percent(lap->share),
            .profit_per_hour = lap->profit_per_hour,
        };
    }
    EMIT(self, fleet_routes, best);
    return true;
}

static void tell_fleet(session *self, const request *asked) {
    fleet_tell_named(self, asked->command.fleet.name);
}

static void tell_merged(session *self, const request *asked) {
    fleet_tell_named(self, asked->command.fleet.other);
}

static void tell_renamed(session *self, const request *asked) {
    char name[NAME_SIZE];
    text_player_name(name, asked->command.fleet.other, NULL);
    fleet_tell_named(self, name);
}

static void tell_split(session *self, const request *asked) {
    fleet_tell_of_ship(self, json_integer_value(json_array_get(asked->command.fleet.list, 0)));
}

static void tell_formation(session *self, const request *asked) {
    fleet_tell_of_ship(self, asked->command.fleet.ship);
}

static void tell_route(session *self, const request *asked) {
    const content *data = self->game->content;
    bool supply = asked->command.fleet.choice == ROUTE_SUPPLY;
    EMIT(self, fleet_route_taken,
         {.name = fleet_find_ship(session_player(self), asked->done.quantity, NULL).fleet->name,
          .item = label_of(data, asked->command.fleet.item),
          .kind = route_kinds[asked->command.fleet.choice],
          .from = supply ? NULL : place_name(data, asked->command.fleet.from),
          .to = place_name(data, asked->command.fleet.to)});
    fleet_tell_of_ship(self, asked->done.quantity);
}

static void tell_shelf(session *self, const request *asked) {
    const content *data = self->game->content;
    const fleet *group = fleet_find_ship(session_player(self), asked->done.quantity, NULL).fleet;
    EMIT(self, fleet_route_taken,
         {.name = group->name,
          .item = label_of(data, asked->command.fleet.item),
          .kind = "shelf",
          .from = place_name(data, group->orders[0].place),
          .to = place_name(data, data->career.home)});
    fleet_tell_of_ship(self, asked->done.quantity);
}

#define MESSAGE_LIST "protocol/messages/fleet.def"
#include "protocol/message_group.inc"
const message_group fleet_messages = {"Fleets", messages, events};
