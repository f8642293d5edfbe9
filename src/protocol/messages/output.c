// What factories have delivered, and the milestones that it earns.
#include "world/industry/output.h"

#include "protocol/messages/shared.h"
#include "world/industry/milestone.h"
#include "world/kitchen/ladder.h"
#include "world/trade/goods_rows.h"

static const char *const range_names[] = {"5_minutes", "hour", "10_hours", "all_time", NULL};

static void describe_milestone(const content *data, const milestone_def *milestone, json_t *row) {
    char unlocks[400] = "";
    for (int i = 0; i < milestone->unlock_count; i++) {
        text_append(unlocks, sizeof unlocks, "%s%s", i ? ", " : "",
                    data->machines[milestone->unlocks[i]].title);
    }
    if (milestone->unlocks_bots) {
        text_append(unlocks, sizeof unlocks, "%sConstruction bots", *unlocks ? ", " : "");
    }
    wire_put_text(row, "name", milestone->name);
    wire_put_int(row, "rate", milestone->rate);
    wire_put_int(row, "energy", milestone->energy);
    wire_put_text(row, "unlocks", unlocks);
}

void output_publish_milestones(session *self, int told_already) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    for (int i = 0; i < data->milestone_count; i++) {
        const achievement *reached = milestone_reached(captain, &data->milestones[i]);
        if (reached && reached - captain->achievements >= told_already) {
            describe_milestone(data, &data->milestones[i],
                               session_publish(self, "factory.milestone", NO_ID));
        }
    }
}

static void note_lock(json_t *locked, const char *name, const milestone_def *needed) {
    if (needed) {
        wire_put(locked, name, json_sprintf("Unlocks at %d items a minute", needed->rate));
    }
}

static void note_tier(const session *self, json_t *locked, const char *name, int32_t tier) {
    if (!ladder_is_open(session_player(self), tier)) {
        wire_put_text(locked, name, ladder_lock(self->game->content, tier).text);
    }
}

void output_describe_unlocks(const session *self, json_t *event) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    json_t *locked = wire_put_object(event, "locked");
    for (machine_id type = 0; type < data->machine_count; type++) {
        note_lock(locked, data->machines[type].name, milestone_for_part(data, captain, type));
        note_tier(self, locked, data->machines[type].name, data->machines[type].tier);
    }
    json_t *recipes = wire_put_object(event, "locked_recipes");
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        note_tier(self, recipes, data->recipes[id].name, data->recipes[id].tier);
    }
    note_lock(locked, "construction_bots", milestone_for_bots(data, captain));
    const milestone_def *next = milestone_next(data, captain);
    wire_put(event, "milestone", next ? json_object() : json_null());
    if (next) {
        describe_milestone(data, next, json_object_get(event, "milestone"));
    }
}

static void describe_history(const session *self, const output_history *history, output_scale scale,
                             json_t *row) {
    static const int shown[] = {50, 60, 60, OUTPUT_BUCKETS};
    const world *game = self->game;
    const good_totals *totals = GOODS_FIND(session_player(self)->totals, history->key);
    int64_t minutes = game->tick / TICKS_PER_MINUTE - history->since + 1;
    describe_item(game->content, history->key.item, row);
    wire_put_text(row, "location", place_name(game->content, history->key.place));
    wire_put_int(row, "total", totals->made);
    wire_put_int(row, "scrapped", totals->scrapped);
    wire_put_int(row, "best_minute", history->best_minute);
    wire_put_int(row, "uptime_percent",
                 history->minutes_up ? 100 * history->minutes_up / MAX(minutes, history->minutes_up)
                                     : 100);

    output_series series = output_read(game, history, scale);
    wire_put_int(row, "bucket_seconds", series.bucket_ticks / TICKS_PER_SECOND);
    json_t *counts = wire_put_list(row, "counts");
    for (int i = MAX(series.count - shown[scale], 0); i < series.count; i++) {
        json_array_append_new(counts, json_integer(series.counts[i]));
    }
}

static bool answer_output(session *self, const request *asked, reason *why) {
    (void)why;
    const content *data = self->game->content;
    const player *captain = session_player(self);
    json_t *event = session_emit(self, "factory.output");
    json_t *goods = wire_put_list(event, "goods");
    for (int i = 0; i < LENGTH(captain->outputs); i++) {
        const good_totals *totals = GOODS_FIND(captain->totals, captain->outputs[i].key);
        if (totals && totals->made) {
            describe_history(self, &captain->outputs[i], (output_scale)asked->choice,
                             wire_append_object(goods));
        }
    }
    json_t *milestones = wire_put_list(event, "milestones");
    for (int i = 0; i < data->milestone_count; i++) {
        const achievement *reached = milestone_reached(captain, &data->milestones[i]);
        json_t *row = wire_append_object(milestones);
        describe_milestone(data, &data->milestones[i], row);
        wire_put(row, "reached", reached ? json_integer(reached->tick) : json_null());
    }
    return true;
}

static const message_def messages[] = {
    {"query.factory.output", "Asks what your chests have delivered, and about milestones.",
     "`factory.output`",
     FIELDS({"range", "5 minutes if left out", FIELD_CHOICE, INTO(choice), .optional = true,
             .choices = range_names}),
     .respond = answer_output},
    {0},
};

static const event_def events[] = {
    {"factory.output", "The history of your factories.",
     CARRIES({"goods",
              "by world and good: `location`, `commodity`, `total`, `scrapped`, `best_minute`, "
              "`uptime_percent` (of the minutes since the first delivery, those with one), and "
              "`counts`, "
              "oldest first, each for `bucket_seconds`"},
             {"milestones",
              "each as in `factory.milestone`, with the tick when it was `reached`, or null"})},
    {"factory.milestone", "Your factories mined or crafted so many items in one minute.",
     CARRIES({"name"}, {"rate"}, {"energy", "the bonus over the maximum"},
             {"unlocks", "in words"})},
    {0},
};

const message_group output_messages = {"Output and milestones", messages, events};
