// Beside the tabs: who and where you are, energy, cash, income and the time to the next tier.
#include "scenes/sprites.h"
#include "ui/core/story.h"
#include "ui/play/internal.h"

enum {
    GLIDE_MS = 1000, // the time between answers
    GLIDE_FRAME_MS = 100,
};

// In its largest unit, since it is only an estimate. Empty at the last tier, or if far off.
static const char *tier_text(const stage *on, const income_info *earning) {
    if (!earning->has_seconds_to_tier || earning->seconds_to_tier >= TELLING_WAIT_SECONDS) {
        return "";
    }
    if (earning->seconds_to_tier == 0) {
        bool owed = ASK(on->client, query_kitchen_info)->next_tier.undelivered > 0;
        return owed ? "tier: deliver" : "tier ready";
    }
    return ui_format(on->ui, "tier in %s", rough_duration_text(on->ui, earning->seconds_to_tier));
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

static void draw_cash(cash_glide *glide, stage *on, ui_rect *area) {
    ui_context *ui = on->ui;
    const income_info *earning = ASK(on->client, query_income_info);
    money cash = stage_cash(on);
    money pace = ui_preferences(ui)->reduced_motion ? 0 : earning->income;
    const char *shown = ticking_text(ui, cash_glide_shown(glide, ui_now(ui), cash, pace));
    if (!text_equal(shown, ticking_text(ui, cash))) {
        ui_wake_in(ui, GLIDE_FRAME_MS);
    }
    const char *tier = tier_text(on, earning);
    const char *separator = !*tier ? "" : stage_is_wide(on) ? " · " : " ";
    const char *note =
        ui_format(ui, "+%s/s%s%s", ticking_text(ui, earning->income), separator, tier);
    ui_rect figure = ui_status_figure(ui, area, shown, UI_GOOD, note);
    // In steps, or it would shiver as the digits change.
    int side = ui_size(ui, 0, 20);
    int width = side ? (figure.width / side + 2) * side + side / 4 : 0;
    ui_rect coin = {figure.x + figure.width - width, figure.y, side, figure.height};
    ui_sprite(ui, coin, (sprite_look){SPRITE_COIN});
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
    ui_sprite(ui, ui_cut_right(&room, ui_size(ui, 0, 18)),
              (sprite_look){SPRITE_BOLT, {ui_tone_color(UI_INFO)}});
    ui_cut_right(area, width - room.width);
}

void status_bar_draw_compact(status_bar *self, stage *on, ui_rect bar) {
    ui_context *ui = on->ui;
    const user_info *user = ASK(on->client, query_user_info);
    const energy_info *energy = ASK(on->client, query_energy_info);
    bar = ui_inset(bar, 0, ui_size(ui, 0, 4));
    ui_cut_left(&bar, ui_size(ui, 0, 12));
    draw_cash(&self->cash, on, &bar);
    if (!user->stamp.arrived || !energy->stamp.arrived) {
        return;
    }
    ui_rect lower = ui_cut_bottom(&bar, ui_line_height(ui, UI_SMALL));
    ui_text(ui, bar, UI_STRONG | UI_ACCENT, "%s %s", *user->destination ? "To" : "At",
            *user->destination ? user->destination : user->location);
    ui_span(ui, &lower, UI_SMALL_STRONG | UI_INFO, "Energy %" PRId64 "/%" PRId64, stage_energy(on),
            energy->max);
    ui_gauge(ui, ui_cut_left(&lower, ui_size(ui, 0, 48)), UI_INFO,
             fraction_done(stage_energy(on), energy->max));
}

void status_bar_draw(status_bar *self, stage *on, ui_rect after_tabs, ui_rect area) {
    ui_context *ui = on->ui;
    const user_info *user = ASK(on->client, query_user_info);
    draw_cash(&self->cash, on, &area);

    const char *destination = user->destination;
    const char *place = ui_format(ui, "%s %s", *destination ? "to" : "at",
                                  *destination ? destination : user->location);
    int place_width = ui_text_width(ui, UI_SMALL, place);
    after_tabs = ui_centered(after_tabs, after_tabs.width, ui_line_height(ui, UI_STRONG));
    ui_cut_right(&after_tabs, ui_size(ui, 1, 4));
    bool fits = place_width + ui_size(ui, 4, 0) <= after_tabs.width;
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
    if (MIN(ui_text_width(ui, UI_SMALL, place), ui_size(ui, 5, 50)) <= row->width) {
        ui_span(ui, row, UI_SMALL | UI_MUTED | UI_RIGHT, "%s", place);
    }
    int least = MIN(ui_text_width(ui, UI_SMALL_STRONG, user->username), ui_size(ui, 10, 90));
    if (least <= after_tabs.width) {
        ui_span(ui, &after_tabs, UI_SMALL_STRONG | UI_RIGHT, "%s", user->username);
    }
}
