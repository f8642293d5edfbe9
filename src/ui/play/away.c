#include "ui/play/away.h"

#include "content/content.h"
#include "widgets/celebration.h"

enum { LEAST_REPORTED_SECONDS = 60 };

void away_free(away_dialogs *self) {
    json_decref(self->reports);
    self->reports = NULL;
}

static bool is_worth_reporting(const json_t *summary) {
    return wire_int(summary, "seconds") >= LEAST_REPORTED_SECONDS ||
           wire_int(summary, "dropped_seconds") || wire_count(summary, "bank_losses");
}

static int by_revenue(const void *left, const void *right) {
    const json_t *a = *(const json_t *const *)left;
    const json_t *b = *(const json_t *const *)right;
    money more = wire_money(b, "revenue") - wire_money(a, "revenue");
    return more ? (more > 0 ? 1 : -1) : strcmp(wire_text(a, "title"), wire_text(b, "title"));
}

void away_notice(away_dialogs *self, const json_t *event) {
    const char *name = wire_text(event, "event");
    if (text_equal(name, "clock.catching_up")) {
        self->seconds_done = wire_int(event, "seconds_done");
        self->seconds = MAX(wire_int(event, "seconds"), 1);
    } else if (text_equal(name, "clock.summary")) {
        self->seconds_done = self->seconds = 0;
        if (is_worth_reporting(event)) {
            self->reports = self->reports ?: json_array();
            json_array_append_new(self->reports, json_deep_copy(event));
        }
    } else if (text_equal(name, "clock.date_ahead")) {
        self->date = date_dialog_for(event);
    }
}

static void draw_catch_up(const away_dialogs *self, stage *on) {
    ui_context *ui = on->ui;
    ui_rect area = ui_begin_dialog(ui, "Catching up", ui_size(ui, 52, 480), ui_size(ui, 7, 170));
    ui_meter(ui, &area, ui_format(ui, "Playing through %s", duration_text(ui, self->seconds)),
             ui_format(ui, "%d%%", (int)(100 * fraction_done(self->seconds_done, self->seconds))),
             UI_ACCENT, fraction_done(self->seconds_done, self->seconds));
    ui_rect buttons = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    bool quit =
        ui_button(ui, ui_grid_column(ui, buttons, 1, 2), (ui_button_spec){"Quit", 'q', "quit"});
    if (ui_button(ui, ui_grid_column(ui, buttons, 0, 2),
                  (ui_button_spec){"Cut short", 'c', "cut short"})) {
        client_do_named(on->client, "action.clock.cut_short");
    }
    ui_paragraph(
        ui, &area, UI_SMALL | UI_MUTED,
        "Cutting it short keeps what is done and gives up the rest. Quitting loses nothing.");
    if (ui_end_dialog(ui)) {
        ui_toast(ui, UI_INFO, "Wait for it, cut it short, or quit.");
    }
    if (quit) {
        ui_quit(ui);
    }
    ui_wake_in(ui, 0);
}

static void draw_goods(away_dialogs *self, ui_context *ui, const json_t *report, ui_rect box) {
    static const ui_column columns[] = {{"Good", 14, 1},
                                        {"Made", 7, 0, UI_RIGHT},
                                        {"Sold", 7, 0, UI_RIGHT},
                                        {"For", 8, 0, UI_RIGHT},
                                        {"Scrapped", 8, 0, UI_RIGHT}};
    const json_t *rows[CONTENT_MAX_ITEMS];
    int count = MIN(wire_count(report, "goods"), CONTENT_MAX_ITEMS);
    for (int i = 0; i < count; i++) {
        rows[i] = wire_row(report, "goods", i);
    }
    qsort(rows, (size_t)count, sizeof rows[0], by_revenue);
    ui_table table = ui_begin_table(ui, box, &self->goods, columns, COUNT_OF(columns), count);
    for (int i = table.first; i < MIN(table.end, count); i++) {
        const json_t *row = rows[i];
        int64_t scrapped = wire_int(row, "scrapped");
        ui_icon_cell(&table, i, 0, icon_of(row), UI_STRONG, wire_text(row, "title"));
        int64_t made = wire_int(row, "made");
        ui_cell(&table, i, 1, made ? UI_GOOD : UI_MUTED, "%s", count_text(ui, made));
        ui_cell(&table, i, 2, UI_BODY, "%s", count_text(ui, wire_int(row, "sold")));
        ui_cell(&table, i, 3, UI_BODY, "%s", money_text(ui, wire_money(row, "revenue")));
        ui_cell(&table, i, 4, scrapped ? UI_WARNING : UI_MUTED, "%s", count_text(ui, scrapped));
    }
}

static void remark_on_fleets(ui_context *ui, const json_t *report, char *text, size_t size) {
    const json_t *fights = json_object_get(report, "fights");
    const json_t *stuck = wire_find(report, "fleets", "state", "paused")
                              ?: wire_find(report, "fleets", "state", "laid up");
    money profit = 0;
    int64_t delivered = 0;
    for (int i = 0; i < wire_count(report, "fleets"); i++) {
        profit += wire_money(wire_row(report, "fleets", i), "profit");
        delivered += wire_int(wire_row(report, "fleets", i), "delivered");
    }
    if (delivered || profit) {
        text_append(text, size, "%s delivered %s, for %s. ",
                    ui_with_page_keys(ui, "Fleets ({career_fleet})"),
                    counted_text(ui, delivered, "good"), signed_money_text(ui, profit));
    }
    if (stuck) {
        text_append(text, size, "%s is %s. ", wire_text(stuck, "name"), wire_text(stuck, "state"));
    }
    if (wire_int(fights, "count")) {
        text_append(text, size, "Pirates met: %s; beaten: %s; in all %s. ",
                    count_text(ui, wire_int(fights, "count")),
                    count_text(ui, wire_int(fights, "won")),
                    signed_money_text(ui, wire_money(fights, "gain")));
    }
}

static const char *remarks(ui_context *ui, const json_t *report) {
    char text[1024] = "";
    remark_on_fleets(ui, report, text, sizeof text);
    if (*wire_text(report, "arrived")) {
        text_append(text, sizeof text, "Your ship landed at %s. ", wire_text(report, "arrived"));
    }
    if (wire_bool(report, "pantry_ran_out")) {
        text_append(text, sizeof text, "The pantry ran out. ");
    }
    for (int i = 0; i < wire_count(report, "goods"); i++) {
        if (wire_int(wire_row(report, "goods", i), "scrapped")) {
            text_append(text, sizeof text,
                        "A warehouse filled up, and the rest went as scrap for %s. A standing "
                        "order %s would get far more. ",
                        money_text(ui, wire_money(report, "scrap")),
                        ui_with_page_keys(ui, "({career_market}, {market_warehouse})"));
            break;
        }
    }
    for (int i = 0; i < wire_count(report, "bank_losses"); i++) {
        text_append(text, sizeof text, "%s ", wire_text(wire_row(report, "bank_losses", i), "msg"));
    }
    if (wire_int(report, "dropped_seconds")) {
        text_append(text, sizeof text, "The last %s was given up.",
                    duration_text(ui, wire_int(report, "dropped_seconds")));
    }
    return ui_format(ui, "%s", text);
}

static void draw_report(away_dialogs *self, ui_context *ui) {
    const json_t *report = json_array_get(self->reports, 0);
    ui_hold_notices(ui);
    const ui_metrics *sizes = ui_sizes(ui);
    const char *notes = remarks(ui, report);
    int width = ui_size(ui, 58, 560);
    int goods = MIN(wire_count(report, "goods"), 6);
    int goods_height = goods ? (goods + 1) * sizes->row + ui_size(ui, 1, 16) : 0;
    int notes_height = *notes ? ui_paragraph_height(ui, width, UI_SMALL, notes) : 0;
    ui_rect area = ui_begin_dialog(ui, "While you were away", width,
                                   ui_line_height(ui, UI_FIGURE) + 3 * sizes->row + goods_height +
                                       notes_height + sizes->control + ui_size(ui, 1, 24));
    bool done = button_below(
        ui, &area, (ui_button_spec){"Carry on", UI_KEY_ENTER, "carry on", .primary = true});
    ui_line(ui, &area, UI_FIGURE | UI_ACCENT, "%s", duration_text(ui, wire_int(report, "seconds")));
    ui_pair(ui, &area, "Jars made", UI_STRONG, "%s", count_text(ui, wire_money(report, "jars")));
    ui_pair(ui, &area, "Worth", UI_STRONG | UI_GOOD, "%s",
            money_text(ui, wire_money(report, "jars_value")));
    ui_pair(ui, &area, "Change in cash", UI_STRONG | gain_tone(wire_money(report, "cash")), "%s",
            signed_money_text(ui, wire_money(report, "cash")));
    if (goods) {
        ui_rect box = ui_cut_top(&area, goods_height);
        ui_cut_top(&box, ui_size(ui, 1, 8));
        draw_goods(self, ui, report, box);
    }
    ui_paragraph(ui, &area, UI_SMALL | UI_MUTED, notes);
    if (ui_end_dialog(ui) || done) {
        json_array_remove(self->reports, 0);
        self->goods = (ui_table_state){0};
    }
}

bool away_draw(away_dialogs *self, stage *on) {
    if (self->seconds) {
        draw_catch_up(self, on);
    } else if (json_array_size(self->reports)) {
        draw_report(self, on->ui);
    } else if (self->date.seconds_ahead) {
        date_dialog_draw(&self->date, on);
    } else {
        return false;
    }
    return true;
}
