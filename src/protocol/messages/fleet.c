// Fleets and their standing orders.
#include "protocol/messages/fleets.h"

#include "world/fleet/fleet.h"
#include "world/fleet/order_list.h"
#include "world/fleet/orders.h"
#include "world/fleet/prospects.h"

static const char *const route_kinds[] = {"trade", "supply", "sell", "haul", NULL};

static void answer_fleets(session *self) {
    const player *captain = session_player(self);
    reason obstacle;
    bool is_free = orders_idle_fleet(captain) || fleet_spare_ship(self->game, captain, &obstacle);
    fleet_info info = {.reserve = MIN(captain->reserve, captain->cash),
                       .can_take_route = is_free,
                       .route_refusal = is_free ? NULL : obstacle.text};
    for (int i = 0; i < LENGTH(captain->fleets); i++) {
        *ADD_ROW(self->scratch, info.fleets) = describe_fleet(self, &captain->fleets[i]);
    }
    EMIT(self, fleet_info, info);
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
    for (const prospect *lap = found; lap < found + count; lap++) {
        *ADD_ROW(self->scratch, best.routes) = (fleet_route_row){
            .item = label_of(game->content, lap->item),
            .from = place_name(game->content, lap->from),
            .to = place_name(game->content, lap->to),
            .back = lap->back == NO_ID ? NULL : game->content->items[lap->back].title,
            .lap_seconds = lap->lap_seconds,
            .profit_per_hour = lap->profit_per_hour,
        };
    }
    EMIT(self, fleet_routes, best);
    return true;
}

static void tell_named(session *self, const char *name) {
    fleet_tell(self, fleet_find(self->game, session_player(self), name, NULL));
}

static void tell_ship(session *self, int64_t number) {
    fleet_tell(self, fleet_find_ship(session_player(self), number, NULL).fleet);
}

static void tell_fleet(session *self, const request *asked) {
    tell_named(self, asked->command.fleet.name);
}

static void tell_merged(session *self, const request *asked) {
    tell_named(self, asked->command.fleet.other);
}

static void tell_renamed(session *self, const request *asked) {
    char name[NAME_SIZE];
    text_player_name(name, asked->command.fleet.other, NULL);
    tell_named(self, name);
}

static void tell_split(session *self, const request *asked) {
    tell_ship(self, json_integer_value(json_array_get(asked->command.fleet.list, 0)));
}

static void tell_formation(session *self, const request *asked) {
    tell_ship(self, asked->command.fleet.ship);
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
    tell_ship(self, asked->done.quantity);
}

#define MESSAGE_LIST "protocol/messages/fleet.def"
#include "protocol/message_group.inc"
const message_group fleet_messages = {"Fleets", messages, events};
