// Plots and their floors.
#include "factory/view.h"
#include "protocol/messages/shared.h"
#include "world/contracts/rival.h"
#include "world/effects.h"
#include "world/industry/output.h"
#include "world/industry/plots.h"
#include "world/kitchen/ladder.h"
#include "world/kitchen/research.h"
#include "world/runs/runs.h"
#include "world/trade/caps.h"
#include "world/trade/holdings.h"
#include "world/trade/travel.h"

static void tell_lease(session *self, const request *asked) {
    EMIT(self, factory_leased,
         {.location = place_name(self->game->content, asked->command.plot.place),
          .plot = asked->command.plot.number,
          .cost = asked->done.cost});
}

static void tell_edit(session *self, const request *asked) {
    EMIT(self, factory_edited,
         {.location = place_name(self->game->content, asked->command.plot.place),
          .plot = asked->command.plot.number,
          .cost = asked->done.cost,
          .overloads = asked->done.overloads});
}

plot_outline plot_outline_of(const session *self, const player *owner, place_id place, int number) {
    const content *data = self->game->content;
    const plot_def *land = &data->places[place].plots[number - 1];
    const plot *leased = plots_find(self->game, owner, place, number, NULL);
    plot_outline outline = {
        .location = place_name(data, place),
        .plot = number,
        .price = rival_plot_price(self->game, owner, place, number),
        .width = land->width,
        .height = land->height,
        .leased = leased,
        .parts = leased ? floor_part_count(leased->floor) : 0,
    };
    for (int i = 0; i < land->deposit_count; i++) {
        const deposit_def *ore = &land->deposits[i];
        *ADD_ROW(self->scratch, outline.deposits) =
            (deposit_row){label_of(data, ore->item), ore->x, ore->y, ore->width, ore->height};
    }
    return outline;
}

static int count_stopped_lines(const session *self, place_id place, int number) {
    const plot *leased = plots_find(self->game, session_player(self), place, number, NULL);
    floor_stop *stops = leased ? plots_stops(self->game, session_player(self), leased) : NULL;
    int count = 0;
    for (int i = 0; i < LENGTH(stops); i++) {
        count += i == 0 || stops[i].line != stops[i - 1].line;
    }
    arrfree(stops);
    return count;
}

static const char *plot_lock_words(const session *self, place_id place, const plot_def *land) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    reason why;
    return session_refusal(self, runs_permit_plot(data, captain, place, land, &why), &why)
               ?: lock_words(self, ladder_lock_on_plot(data, captain, place, land));
}

static void answer_plots(session *self) {
    const content *data = self->game->content;
    factory_plots all = {0};
    for (place_id place = 0; place < data->place_count; place++) {
        bool seen = travel_has_seen(self->game, session_player(self), place, NULL);
        for (int number = 1; seen && number <= data->places[place].plot_count; number++) {
            *ADD_ROW(self->scratch, all.plots) = (plot_row){
                .land = plot_outline_of(self, session_player(self), place, number),
                .locked = plot_lock_words(self, place, &data->places[place].plots[number - 1]),
                .stopped_lines = count_stopped_lines(self, place, number),
            };
        }
    }
    EMIT(self, factory_plots, all);
}

static const char *milestone_lock(const session *self, const milestone_def *needed) {
    return needed ? session_format(self, "Unlocks at %d items a minute", needed->rate) : NULL;
}

static const char *research_lock(const session *self, const research_def *needed) {
    return research_allows(self->game->content, session_player(self), needed, "", NULL)
               ? NULL
               : session_format(self, "Opens with the research %s", needed->name);
}

static void note_lock(const session *self, text_list *locked, const char *name, const char *lock) {
    if (lock) {
        *ADD_ENTRY(self->scratch, *locked, name) = lock;
    }
}

static void add_locks(const session *self, factory_floor_info *info) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    for (machine_id type = 0; type < data->machine_count; type++) {
        note_lock(self, &info->locked, data->machines[type].name,
                  lock_text(self, data->machines[type].tier) ?: research_lock(self, data->machines[type].opened_by)
                      ?: milestone_lock(self, milestone_for_part(data, captain, type)));
    }
    note_lock(self, &info->locked, "construction_bots",
              milestone_lock(self, milestone_for_bots(data, captain)));
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        note_lock(self, &info->locked_recipes, data->recipes[id].name,
                  lock_text(self, data->recipes[id].tier)
                      ?: research_lock(self, data->recipes[id].opened_by));
    }
}

static void add_stock(const session *self, place_id place, factory_floor_info *info) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    holding_range held = holdings_at(captain, place);
    for (int i = 0; i < held.count; i++) {
        good_at good = held.rows[i].key;
        *ADD_ENTRY(self->scratch, info->stock, item_name(data, good.item)) =
            holdings_available(captain, good);
    }
    EACH(totals, captain->totals) {
        if (totals->key.place == place && (totals->made || totals->scrapped)) {
            const char *name = item_name(data, totals->key.item);
            *ADD_ENTRY(self->scratch, info->made, name) = totals->made;
            *ADD_ENTRY(self->scratch, info->scrapped, name) = totals->scrapped;
            int64_t cap = caps_of(self->game, captain, totals->key);
            if (cap != NO_CAP) {
                *ADD_ENTRY(self->scratch, info->caps, name) =
                    cap - holdings_quantity(captain, totals->key) +
                    holdings_available(captain, totals->key);
            }
        }
    }
}

static bool answer_floor(session *self, const request *asked, reason *why) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    place_id place = asked->command.plot.place;
    const plot *leased = plots_find(self->game, captain, place, asked->command.plot.number, why);
    if (!leased) {
        return false;
    }
    const milestone_def *next = milestone_next(data, captain);
    factory_floor_info info = {
        .location = place_name(data, place),
        .plot = asked->command.plot.number,
        .state = floor_to_json(leased->floor),
        .planned = plots_plan_to_json(data, leased->planned),
        .tier = captain->kitchen.tier + 1,
        .free_power = effects_free_power(data, captain),
        .has_milestone = next,
        .capacity = holdings_capacity(self->game, captain, place),
        .filled_space = holdings_space_used(self->game, captain, place),
    };
    if (next) {
        info.milestone = describe_milestone(self, next);
    }
    add_locks(self, &info);
    add_stock(self, place, &info);
    EMIT(self, factory_floor_info, info);
    return true;
}

#define MESSAGE_LIST "protocol/messages/factory.def"
#include "protocol/message_group.inc"
const message_group factory_messages = {"Factories", messages, events};
