// What the rival is doing, what it costs, and the answers to it.
#include "ui/market/pages.h"

enum { MOST_LINES = 4 };

typedef struct {
    const char *text[MOST_LINES];
    int count;
} raid_notes;

static const char *doing_text(const stage *on, const raid_row *raid) {
    ui_context *ui = on->ui;
    const char *market = ui_format(ui, "%s at %s", raid->item.title, raid->location);
    if (client_tick(on->client) < raid->lands) {
        return ui_format(ui, "%s will fall %" PRId64 "%% in %s.", market, raid->cut_percent,
                         countdown_to(on, raid->lands));
    }
    return ui_format(ui, "%s is down %" PRId64 "%% for %s. Lost so far: %s.", market,
                     raid->cut_percent, countdown_to(on, raid->leaves), money_text(ui, raid->cost));
}

static raid_notes notes_on(const stage *on, const raid_row *raid) {
    ui_context *ui = on->ui;
    raid_notes notes = {{doing_text(on, raid)}, 1};
    notes.text[notes.count++] =
        ui_format(ui, "She goes if you %s, or shelves gain %s.",
                  raid->undercut ? ui_format(ui, "sell %s more", count_text(ui, raid->quota))
                                 : ui_format(ui, "undercut (sell %s at %" PRId64 "%% off)",
                                             count_text(ui, raid->quota), raid->undercut_percent),
                  counted_text(ui, raid->levels, "level"));
    if (raid->has_bid) {
        notes.text[notes.count++] =
            ui_format(ui, "She bids for plot %" PRId64 " on %s: %s %s its price.", raid->bid.plot,
                      raid->bid.location,
                      client_tick(on->client) < raid->lands ? "lease it now, or pay" : "it costs",
                      multiplier_text(ui, (double)raid->bid.percent / 100));
    }
    return notes;
}

static void draw_answers(stage *on, const raid_row *raid, ui_rect row) {
    ui_context *ui = on->ui;
    if (button_on_right(ui, &row, BUTTON("Avoid her", ACTION_MARKET_AVOID, "avoid"))) {
        SEND(on->client, action_rival_answer, .answer = "avoid");
    }
    if (button_on_right(ui, &row,
                        BUTTON("Undercut", ACTION_MARKET_UNDERCUT, "undercut",
                               raid->undercut ? "Undercutting" : NULL))) {
        SEND(on->client, action_rival_answer, .answer = "undercut");
    }
}

void rival_draw(stage *on, ui_rect *box) {
    ui_context *ui = on->ui;
    const rival_info *rival = ASK(on->client, query_rival_info);
    bool wide = stage_is_wide(on);
    if (!*rival->name || (!rival->has_raid && !wide)) {
        return;
    }
    raid_notes notes = rival->has_raid ? notes_on(on, &rival->raid) : (raid_notes){0};
    int height = (notes.count + wide) * ui_line_height(ui, UI_BODY) +
                 (rival->has_raid ? ui_sizes(ui)->control : 0);
    const char *title =
        rival->cost ? ui_format(ui, "%s has cost you %s", rival->name, money_text(ui, rival->cost))
                    : rival->name;
    ui_rect area = ui_panel(ui, ui_top_pane(ui, box, ui_panel_height(ui, height)), title);
    if (wide) {
        ui_line(ui, &area, UI_MUTED, "\"%s\"", rival->says);
    }
    for (int i = 0; i < notes.count; i++) {
        ui_line(ui, &area, i ? UI_BODY : UI_STRONG | UI_WARNING, "%s", notes.text[i]);
    }
    if (rival->has_raid) {
        draw_answers(on, &rival->raid, row_above(ui, &area));
    }
}
