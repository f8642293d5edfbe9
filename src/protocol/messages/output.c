// What factories have delivered, and the milestones that it earns.
#include "world/industry/output.h"

#include "base/format.h"
#include "content/formulas.h"
#include "protocol/messages/shared.h"
#include "world/industry/plots.h"
#include "world/trade/goods_rows.h"

static const char *const range_names[] = {"5_minutes", "hour", "10_hours", "all_time", NULL};

factory_milestone describe_milestone(const session *self, const milestone_def *milestone) {
    const content *data = self->game->content;
    char unlocks[400] = "";
    for (int i = 0; i < milestone->unlock_count; i++) {
        text_append(unlocks, sizeof unlocks, "%s%s", i ? ", " : "",
                    data->machines[milestone->unlocks[i]].title);
    }
    if (milestone->unlocks_bots) {
        text_append(unlocks, sizeof unlocks, "%sConstruction bots", *unlocks ? ", " : "");
    }
    return (factory_milestone){.name = milestone->name,
                               .rate = milestone->rate,
                               .energy = milestone->energy,
                               .unlocks = session_format(self, "%s", unlocks)};
}

void output_publish_milestones(session *self, int told_already) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    for (int i = 0; i < data->milestone_count; i++) {
        const milestone_mark *reached = milestone_reached(captain, &data->milestones[i]);
        if (reached && reached - captain->milestones >= told_already) {
            PUBLISH(self, factory_milestone, describe_milestone(self, &data->milestones[i]));
        }
    }
}

static const floor_stop *stop_of_maker(const content *data, const factory_floor *floor,
                                       const floor_stop *stops, item_id item) {
    for (int i = 0; stops && i < floor_part_count(floor); i++) {
        part_view view = floor_view_part(floor, i);
        bool makes =
            view.part.recipe != NO_ID && recipe_makes(&data->recipes[view.part.recipe], item);
        const floor_stop *stop = makes ? FIND(each, stops, each->line == view.line) : NULL;
        if (stop) {
            return stop;
        }
    }
    return NULL;
}

static const char *describe_stop(const session *self, const plot *leased, const floor_stop *stop) {
    const content *data = self->game->content;
    const char *line = session_format(self, "Its line on %s %d", place_name(data, leased->place),
                                      (int)leased->number);
    if (stop->cause == STOP_NO_POWER) {
        return session_format(self, "%s has no power.", line);
    }
    return session_format(self,
                          stop->cause == STOP_CONDITION ? "%s is shut by your condition on %s."
                                                        : "%s has run out of %s.",
                          line, data->items[stop->item].title);
}

const char *output_stoppage(const session *self, good_at good) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    const char *words = NULL;
    EACH(leased, captain->plots) {
        if (!words && leased->place == good.place && plots_makes(data, leased, good.item)) {
            floor_stop *stops = plots_stops(self->game, captain, leased);
            const floor_stop *stop = stop_of_maker(data, leased->floor, stops, good.item);
            words = stop ? describe_stop(self, leased, stop) : NULL;
            arrfree(stops);
        }
    }
    return words;
}

// Of several, the good of the latest tier matters most.
const char *output_shortfall(const session *self, const tally *since) {
    enum { LEAST_MINUTES = 10 }; // for a line to fill its belts
    const content *data = self->game->content;
    const player *captain = session_player(self);
    int64_t minutes = (self->game->tick - since->tick) / TICKS_PER_MINUTE;
    const char *words = NULL;
    int32_t tier = -1;
    EACH(history, captain->outputs) {
        const item_def *good = &data->items[history->key.item];
        const good_totals *now = GOODS_FIND(captain->totals, history->key);
        const good_totals *then = GOODS_FIND(since->totals, history->key);
        int64_t made = (now ? now->made : 0) - (then ? then->made : 0);
        money most = money_multiply(history->best_minute, minutes);
        bool is_short = minutes >= LEAST_MINUTES && good->tier > tier && made < most / 2;
        const char *cause = is_short ? output_stoppage(self, history->key) : NULL;
        if (cause) {
            tier = good->tier;
            words = session_format(self, "%s: %s made, of %s at its best pace. %s", good->title,
                                   format_count(made).text, format_count(most).text, cause);
        }
    }
    return words;
}

static output_row describe_history(const session *self, const output_history *history,
                                   output_scale scale) {
    static const int shown[] = {50, 60, 60, OUTPUT_BUCKETS};
    const world *game = self->game;
    const good_totals *totals = GOODS_FIND(session_player(self)->totals, history->key);
    int64_t minutes = game->tick / TICKS_PER_MINUTE - history->since + 1;
    output_series series = output_read(game, history, scale);
    output_row row = {
        .item = label_of(game->content, history->key.item),
        .location = place_name(game->content, history->key.place),
        .total = totals->made,
        .scrapped = totals->scrapped,
        .best_minute = history->best_minute,
        .uptime_percent = history->minutes_up
                              ? 100 * history->minutes_up / MAX(minutes, history->minutes_up)
                              : 100,
        .bucket_seconds = series.bucket_ticks / TICKS_PER_SECOND,
    };
    for (int i = MAX(series.count - shown[scale], 0); i < series.count; i++) {
        *ADD_ROW(self->scratch, row.counts) = series.counts[i];
    }
    return row;
}

static void answer_output(session *self, const request *asked) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    factory_output info = {0};
    for (int i = 0; i < LENGTH(captain->outputs); i++) {
        const good_totals *totals = GOODS_FIND(captain->totals, captain->outputs[i].key);
        if (totals && totals->made) {
            *ADD_ROW(self->scratch, info.goods) =
                describe_history(self, &captain->outputs[i], (output_scale)asked->choice);
        }
    }
    for (int i = 0; i < data->milestone_count; i++) {
        const milestone_mark *reached = milestone_reached(captain, &data->milestones[i]);
        *ADD_ROW(self->scratch, info.milestones) = (milestone_row){
            .milestone = describe_milestone(self, &data->milestones[i]),
            .reached = reached ? reached->tick : 0,
            .has_reached = reached,
        };
    }
    EMIT(self, factory_output, info);
}

#define MESSAGE_LIST "protocol/messages/output.def"
#include "protocol/message_group.inc"
const message_group output_messages = {"Output and milestones", messages, events};
