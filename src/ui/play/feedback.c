// How a career marks its moments, with banners and fireworks.
#include "ui/play/internal.h"
#include "widgets/celebration.h"

// A line that is warming up beats its record every minute, which would soon be no news.
enum { RECORD_SECONDS = 20, QUIET_MS = 3 * 60 * 1000, LEAST_RECORD = 30, LEAST_GAIN_PERCENT = 20 };

void celebrations_notice(const stage *on, const json_t *event) {
    ui_context *ui = on->ui;
    const kitchen_new_tier *tier = EVENT_AS(on->client, kitchen_new_tier, event);
    const career_ending *ending = EVENT_AS(on->client, career_ending, event);
    const factory_milestone *milestone = EVENT_AS(on->client, factory_milestone, event);
    if (tier) {
        ui_celebrate(ui, CELEBRATE_TRIUMPH, tier->name,
                     ui_format(ui, "A new recipe: tier %" PRId64, tier->tier));
    } else if (ending) {
        ui_drop_notices(ui); // they would wait for the last chapter, and play after the end
        ui_celebrate(ui, CELEBRATE_TRIUMPH, "The stars are fed",
                     ui_format(ui, "From one jar, in %s", duration_text(ui, ending->seconds)));
    } else if (milestone) {
        ui_celebrate(ui, CELEBRATE_MILESTONE, milestone->name,
                     ui_format(ui, "%s items a minute", count_text(ui, milestone->rate)));
    }
}

void celebrations_notice_output(record_watch *self, ui_context *ui, const factory_output *output) {
    const output_row *best = ROW(output->goods, 0);
    EACH_ROW(good, output->goods) {
        best = good->best_minute > best->best_minute ? good : best;
    }
    int64_t count = best->best_minute;
    if (!self->known) {
        *self = (record_watch){output->stamp.arrived, count};
    } else if (count >= LEAST_RECORD && ui_now(ui) >= self->quiet_until &&
               100 * count >= (100 + LEAST_GAIN_PERCENT) * self->best_minute) {
        *self = (record_watch){true, count, ui_now(ui) + QUIET_MS};
        ui_cue(ui, CUE_GOAL);
        ui_celebrate(ui, CELEBRATE_RECORD, "A new record",
                     ui_format(ui, "%s on %s: %s in a minute", best->item.title, best->location,
                               count_text(ui, count)));
    }
}

void celebrations_watch_records(record_watch *self, const stage *on) {
    celebrations_notice_output(self, on->ui,
                               ASK_EVERY(on->client, RECORD_SECONDS, query_factory_output));
}
