// Beside the tabs: who and where you are, energy, cash, income and the time to the next tier.
#include "ui/play/internal.h"

enum {
    SAMPLE_TICKS = 10 * TICKS_PER_SECOND,
    LEAST_SPAN_TICKS = 60 * TICKS_PER_SECOND, // so that one sale is not taken for a rate
    GLIDE_MS = 1000,                          // the time between answers
    GLIDE_FRAME_MS = 100,
};

// Dollars a second from trade and factories, over the last few minutes.
static money watch_income(income_watch *self, const stage *on) {
    int64_t due = self->count ? self->samples[self->count - 1].tick + SAMPLE_TICKS : 0;
    const career_info *career =
        client_tick(on->client) >= due ? ASK(on->client, query_career_info) : NULL;
    if (career && career->stamp.arrived && career->stamp.tick >= due) {
        if (self->count == COUNT_OF(self->samples)) {
            memmove(self->samples, self->samples + 1,
                    (size_t)--self->count * sizeof *self->samples);
        }
        money earned = *ENTRY(career->income, "trade") + *ENTRY(career->income, "factories");
        self->samples[self->count++] = (income_sample){career->stamp.tick, earned};
    }
    income_sample first = self->samples[0], last = self->samples[MAX(self->count - 1, 0)];
    return money_multiply(last.earned - first.earned, TICKS_PER_SECOND) /
           MAX(last.tick - first.tick, LEAST_SPAN_TICKS);
}

typedef struct {
    money income;     // a second, from everything
    const char *tier; // how far off the next one is, or ""
} outlook;

// In its largest unit, since it is only an estimate.
static const char *wait_text(ui_context *ui, money seconds) {
    enum { YEAR = 365 * 86400 };
    if (seconds >= YEAR) {
        return "tier in years";
    }
    const char *whole = duration_text(ui, (int64_t)seconds);
    size_t number = strcspn(whole, " ") + 1;
    return ui_format(ui, "tier in %.*s", (int)(number + strcspn(whole + number, " ")), whole);
}

static outlook read_outlook(status_bar *self, const stage *on) {
    const kitchen_info *kitchen = ASK(on->client, query_kitchen_info);
    outlook ahead = {money_add(kitchen->income, watch_income(&self->income, on)), ""};
    if (!kitchen->has_next_tier) {
        return ahead;
    }
    money funds = money_add(stage_cash(on), money_multiply(kitchen->jars, kitchen->price_each));
    money missing = kitchen->next_tier.price - funds;
    if (missing <= 0) {
        ahead.tier = kitchen->next_tier.undelivered ? "tier: deliver" : "tier ready";
    } else if (ahead.income > 0) {
        ahead.tier = wait_text(on->ui, (missing + ahead.income - 1) / ahead.income);
    }
    return ahead;
}

money cash_glide_shown(cash_glide *self, int64_t now, money cash, money income) {
    int64_t left = CLAMP_TO(self->since + GLIDE_MS - now, 0, GLIDE_MS);
    money shown = self->cash - money_scale_down(self->behind, left, GLIDE_MS);
    if (cash != self->cash) {
        bool steady = cash > self->cash && cash - shown <= money_multiply(income, 3);
        shown = steady ? shown : cash;
        *self = (cash_glide){cash, cash - shown, now};
    }
    return shown;
}

static void draw_cash(status_bar *self, stage *on, ui_rect *area) {
    ui_context *ui = on->ui;
    outlook ahead = read_outlook(self, on);
    money cash = stage_cash(on);
    money pace = ui_preferences(ui)->reduced_motion ? 0 : ahead.income;
    const char *shown = ticking_text(ui, cash_glide_shown(&self->cash, ui_now(ui), cash, pace));
    if (!text_equal(shown, ticking_text(ui, cash))) {
        ui_wake_in(ui, GLIDE_FRAME_MS);
    }
    const char *separator = !*ahead.tier ? "" : stage_is_wide(on) ? " · " : " ";
    ui_status_figure(ui, area, shown, ahead.income < 0 ? UI_BAD : UI_GOOD,
                     ui_format(ui, "%s%s/s%s%s", ahead.income > 0 ? "+" : "",
                               ticking_text(ui, ahead.income), separator, ahead.tier));
}

static void draw_energy(stage *on, ui_rect *area, int kept_for_place) {
    ui_context *ui = on->ui;
    const energy_info *energy = ASK(on->client, query_energy_info);
    if (!energy->stamp.arrived) {
        return;
    }
    int current = (int)stage_energy(on);
    int most = (int)energy->max;
    int64_t next = energy->recover_in;
    ui_rect room = *area;
    ui_cut_left(&room, kept_for_place);
    int width = room.width;
    ui_status_pips(ui, &room, ui_format(ui, "Energy %d/%d", current, most),
                   next ? ui_format(ui, "+1 in %s", countdown_text(ui, next)) : "full", current,
                   most);
    ui_cut_right(area, width - room.width);
}

void status_bar_draw(status_bar *self, stage *on, ui_rect after_tabs, ui_rect area) {
    ui_context *ui = on->ui;
    draw_cash(self, on, &area);

    const user_info *user = ASK(on->client, query_user_info);
    const char *destination = user->destination;
    const char *place = ui_format(ui, "%s %s", *destination ? "to" : "at",
                                  *destination ? destination : user->location);
    int place_width = ui_text_width(ui, UI_SMALL, place);
    after_tabs = ui_centered(after_tabs, after_tabs.width, ui_line_height(ui, UI_STRONG));
    ui_cut_right(&after_tabs, ui_size(ui, 1, 16));
    bool fits = place_width + ui_size(ui, 4, 40) <= after_tabs.width;
    draw_energy(on, &area, fits ? 0 : ui_size(ui, MIN(place_width, 12) + 2, 0));
    if (!user->stamp.arrived) {
        return;
    }

    // A long name gives way to the place. Where the tabs leave no room, it goes beside the figures.
    bool in_status = !fits && area.width > after_tabs.width;
    ui_rect *row = in_status ? &area : &after_tabs;
    if (place_width > row->width) {
        place = ui_format(ui, "%s%s", *destination ? "→" : "", place + strlen("at "));
    }
    ui_span(ui, row, UI_SMALL | UI_MUTED | UI_RIGHT, "%s", place);
    if (fits || ui_text_width(ui, UI_SMALL_STRONG, user->username) <= after_tabs.width) {
        ui_span(ui, &after_tabs, UI_SMALL_STRONG | UI_RIGHT, "%s", user->username);
    }
}
