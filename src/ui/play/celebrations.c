#include "ui/play/celebrations.h"

#include "widgets/celebration.h"
#include "widgets/sounds.h"

// A line that is warming up beats its record every minute, which would soon be no news.
enum { ASK_SECONDS = 20, QUIET_MS = 3 * 60 * 1000, LEAST_RECORD = 30, LEAST_GAIN_PERCENT = 20 };

void celebrations_notice(ui_context *ui, const json_t *event) {
    const char *topic = wire_text(event, "event");
    const char *name = wire_text(event, "name");
    if (text_equal(topic, "kitchen.new_tier")) {
        ui_celebrate(ui, CELEBRATE_TRIUMPH, name,
                     ui_format(ui, "A new recipe: tier %" PRId64, wire_int(event, "tier")));
    } else if (text_equal(topic, "career.ending")) {
        ui_celebrate(
            ui, CELEBRATE_TRIUMPH, "The stars are fed",
            ui_format(ui, "From one jar, in %s", duration_text(ui, wire_int(event, "seconds"))));
    } else if (text_equal(topic, "factory.milestone")) {
        ui_celebrate(ui, CELEBRATE_MILESTONE, name,
                     ui_format(ui, "%s items a minute", count_text(ui, wire_int(event, "rate"))));
    }
}

void celebrations_notice_output(record_watch *self, ui_context *ui, const json_t *output) {
    const json_t *best = NULL;
    for (int i = 0; i < wire_count(output, "goods"); i++) {
        const json_t *good = wire_row(output, "goods", i);
        best = wire_int(good, "best_minute") > wire_int(best, "best_minute") ? good : best;
    }
    int64_t count = wire_int(best, "best_minute");
    if (!self->known) {
        *self = (record_watch){output != NULL, count};
    } else if (count >= LEAST_RECORD && ui_now(ui) >= self->quiet_until &&
               100 * count >= (100 + LEAST_GAIN_PERCENT) * self->best_minute) {
        *self = (record_watch){true, count, ui_now(ui) + QUIET_MS};
        ui_cue(ui, CUE_GOAL);
        ui_celebrate(ui, CELEBRATE_RECORD, "A new record",
                     ui_format(ui, "%s on %s: %s in a minute", wire_text(best, "title"),
                               wire_text(best, "location"), count_text(ui, count)));
    }
}

void celebrations_watch_records(record_watch *self, const stage *on) {
    view output = client_ask(on->client, stage_message("query.factory.output", "{}"), ASK_SECONDS);
    celebrations_notice_output(self, on->ui, output.data);
}
