// Plots and their floors.
#include "protocol/messages/plot_rows.h"
#include "protocol/messages/shared.h"
#include "world/industry/plots.h"
#include "world/kitchen/research.h"
#include "world/trade/holdings.h"
#include "world/trade/travel.h"

static json_t *emit_about_plot(session *self, const char *name, const command *about) {
    json_t *event = session_emit(self, name);
    wire_put_text(event, "location", place_name(self->game->content, about->plot.place));
    wire_put_int(event, "plot", about->plot.number);
    return event;
}

static void tell_lease(session *self, const request *asked, const quote *done) {
    wire_put_money(emit_about_plot(self, "factory.leased", &asked->command), "cost", done->cost);
}

static void tell_edit(session *self, const request *asked, const quote *done) {
    json_t *event = emit_about_plot(self, "factory.edited", &asked->command);
    wire_put_money(event, "cost", done->cost);
    wire_put_bool(event, "overloads", done->overloads);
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

static bool answer_plots(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    const content *data = self->game->content;
    json_t *plots = wire_put_list(session_emit(self, "factory.plots"), "plots");
    for (place_id place = 0; place < data->place_count; place++) {
        bool seen = travel_has_seen(self->game, session_player(self), place, NULL);
        for (int number = 1; seen && number <= data->places[place].plot_count; number++) {
            json_t *row = wire_append_object(plots);
            describe_plot(self->game, session_player(self), place, number, row);
            describe_lock(self, data->places[place].plots[number - 1].tier, row);
            wire_put_int(row, "stopped_lines", count_stopped_lines(self, place, number));
        }
    }
    return true;
}

static void describe_stock(const session *self, place_id place, json_t *event) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    json_t *stock = wire_put_object(event, "stock");
    holding_range held = holdings_at(captain, place);
    for (int i = 0; i < held.count; i++) {
        good_at good = held.rows[i].key;
        wire_put_int(stock, data->items[good.item].name, holdings_available(captain, good));
    }
    wire_put_int(event, "capacity", holdings_capacity(self->game, captain, place));
    wire_put_int(event, "filled_space", holdings_space_used(self->game, captain, place));

    json_t *made = wire_put_object(event, "made");
    json_t *scrapped = wire_put_object(event, "scrapped");
    for (int i = 0; i < LENGTH(captain->totals); i++) {
        const good_totals *totals = &captain->totals[i];
        if (totals->key.place == place && (totals->made || totals->scrapped)) {
            wire_put_int(made, data->items[totals->key.item].name, totals->made);
            wire_put_int(scrapped, data->items[totals->key.item].name, totals->scrapped);
        }
    }
}

static bool answer_floor(session *self, const request *asked, reason *why) {
    const command *about = &asked->command;
    const plot *leased =
        plots_find(self->game, session_player(self), about->plot.place, about->plot.number, why);
    if (!leased) {
        return false;
    }
    json_t *event = emit_about_plot(self, "factory.floor", about);
    wire_put(event, "state", floor_to_json(leased->floor));
    wire_put(event, "planned", plots_plan_to_json(self->game->content, leased->planned));
    wire_put_int(event, "tier", session_player(self)->kitchen.tier + 1);
    wire_put_int(event, "free_power",
                 research_free_power(self->game->content, session_player(self)));
    output_describe_unlocks(self, event);
    describe_stock(self, about->plot.place, event);
    return true;
}

#define PLOT_FIELDS                                                                          \
    LOCATION_FIELD(command.plot.place), {                                                    \
        "plot", "its number there; 1 if left out", FIELD_INTEGER, INTO(command.plot.number), \
            .optional = true, .absent = 1, .min = 1, .max = CONTENT_MAX_PLOTS                \
    }

static const message_def messages[] = {
    {"action.factory.lease", "Leases a plot for good, on a world that you have seen.",
     "`factory.leased`", FIELDS(PLOT_FIELDS), .command = COMMAND_LEASE, .tell = tell_lease},
    {"action.factory.edit",
     "Changes a floor, from anywhere. The edits are done in order, or none is.", "`factory.edited`",
     FIELDS(
         PLOT_FIELDS,
         {"edits",
          "up to 5,000 of `{\"build\": ENTITY}`, `{\"change\": ENTITY}`, `{\"remove\": {\"x\", "
          "\"y\"}}` and `{\"priority\": {\"x\", \"y\", \"priority\"}}`, where an entity is as in "
          "a [design](factories.md)",
          FIELD_LIST, INTO(command.plot.edits)}),
     .command = COMMAND_EDIT_FLOOR, .tell = tell_edit},
    {"action.factory.plan",
     "Hands parts to the construction bots, once a milestone has unlocked them. They build what "
     "cash allows at once, and the rest on the minute as cash comes in. A part whose place has "
     "been taken is dropped.",
     "`factory.edited`",
     FIELDS(PLOT_FIELDS, {"edits", "only of `build`; at most 5,000 may wait", FIELD_LIST,
                          INTO(command.plot.edits)}),
     .command = COMMAND_PLAN, .tell = tell_edit},
    {"action.factory.cancel_plan", "Drops what the bots have yet to build.",
     FIELDS(PLOT_FIELDS,
            {"edits",
             "only of `remove`: just the parts at these places are dropped, or taken down if they "
             "are built",
             FIELD_LIST, INTO(command.plot.edits), .optional = true}),
     .command = COMMAND_CANCEL_PLAN},
    {"query.factory.plots", "Asks for the plots on the worlds that you have seen.",
     "`factory.plots`", .respond = answer_plots},
    {"query.factory.floor", "Asks for a floor as it is now.", "`factory.floor`",
     FIELDS(PLOT_FIELDS), .respond = answer_floor},
    {0},
};

static const event_def events[] = {
    {"factory.leased", "A plot was leased.", CARRIES({"location"}, {"plot"}, {"cost"})},
    {"factory.edited", "A floor was changed.",
     CARRIES({"location"}, {"plot"}, {"cost", "negative for a refund"},
             {"overloads", "whether the change leaves the plot shorter of power"})},
    {"factory.plots", "The plots.",
     CARRIES({"plots",
              "each with `location`, `plot`, `price`, `width`, `height`, `leased`, `parts`, "
              "`deposits` and `stopped_lines` (without power or stock, or with a supply or station "
              "shut), and what opens it if it is `locked`"})},
    {"factory.floor", "A floor, and the warehouse that it shares.",
     CARRIES({"location"}, {"plot"}, {"state", "every part and item, enough to run a copy"},
             {"planned", "the entities that wait for the bots"},
             {"locked", "by part, and `construction_bots`: what unlocks it"},
             {"locked_recipes", "likewise, by recipe"}, {"tier", "yours"},
             {"free_power", "with what research adds"},
             {"milestone", "the next, with `name` and `rate`; null after the last"},
             {"stock", "what supplies may take, by item"}, {"capacity"}, {"filled_space"},
             {"made", "by item, on this world, ever"}, {"scrapped", "likewise, for lack of room"})},
    {0},
};

const message_group factory_messages = {"Factories", messages, events};
