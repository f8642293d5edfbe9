// The captain: logging in, cash, energy and goals.
#include "base/actions.h"
#include "protocol/messages/shared.h"
#include "world/income.h"
#include "world/kitchen/kitchen.h"
#include "world/player.h"
#include "world/runs/runs.h"
#include "world/trade/holdings.h"

static void tell_login(session *self) {
    const player *captain = session_player(self);
    EMIT(self, user_login_success, {.username = captain->name});
    EMIT(self, ship_equip_update, {.holdspace = holdings_capacity(self->game, captain, IN_HOLD)});
    EMIT(self, ship_destinations, {.destinations = destinations_of(self)});
}

static bool answer_user(session *self, const request *asked, reason *why) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    if (asked->text && !text_equal(asked->text, player_name(captain))) {
        return REFUSE(why, "You are %s, and can ask only about yourself.", player_name(captain));
    }
    user_info info = {
        .username = player_name(captain),
        .cash = captain->cash,
        .location = place_name(data, captain->ship.port),
        .destination = place_name(data, captain->ship.destination),
        .home = place_name(data, data->career.home),
        .year_seconds = data->career.year_seconds,
        .income = income_total(data, captain),
        .other_income = income_elsewhere(captain),
    };
    reason ban;
    info.no_ships = session_refusal(self, runs_permit_ship(data, captain, &ban), &ban);
    info.no_selling = session_refusal(self, runs_permit_selling(data, captain, &ban), &ban);
    for (const goal_def *goal = data->goals; goal < data->goals + data->goal_count; goal++) {
        *ADD_ROW(self->scratch, info.goals) =
            (goal_row){goal->name, session_format(self, "%s", with_usual_keys(goal->hint).text),
                       player_has_met(captain, goal->kind)};
    }
    EMIT(self, user_info, info);
    return true;
}

// A boost is over in a minute, so the wait for a tier leaves it out.
static void answer_income(session *self) {
    const world *game = self->game;
    const player *captain = session_player(self);
    money other = income_meter_read(&self->income, game, captain);
    int64_t seconds = income_seconds_to_tier_at(
        game, captain, money_add(kitchen_steady_income(game->content, &captain->kitchen), other));
    EMIT(self, income_info,
         {.income = money_add(kitchen_income(game->content, &captain->kitchen), other),
          .seconds_to_tier = seconds,
          .has_seconds_to_tier = seconds >= 0});
}

static void answer_energy(session *self) {
    const player *captain = session_player(self);
    energy_reading reading = player_energy(self->game, captain);
    EMIT(self, energy_info,
         {.current = reading.current,
          .max = captain->energy.max,
          .debt = reading.debt,
          .recovery_interval = seconds_up(captain->energy.recovery_interval),
          .recover_in = seconds_up(reading.recover_in),
          .recover_fully_in = seconds_up(reading.recover_fully_in)});
}

#define MESSAGE_LIST "protocol/messages/user.def"
#include "protocol/message_group.inc"
const message_group user_messages = {"The captain", messages, events};
