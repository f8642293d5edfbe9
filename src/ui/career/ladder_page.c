// The tiers, what the chosen one opens, and the progress toward the next.
#include "ui/career/pages.h"

static const char *delivery_text(ui_context *ui, const json_t *tier) {
    int kinds = wire_count(tier, "delivery");
    int64_t total = 0;
    for (int i = 0; i < kinds; i++) {
        total += wire_int(wire_row(tier, "delivery", i), "needed");
    }
    const char *what = kinds == 1 ? wire_text(wire_row(tier, "delivery", 0), "title")
                                  : ui_format(ui, "of %d kinds", kinds);
    return kinds ? ui_format(ui, "%s %s", count_text(ui, total), what) : "";
}

static void draw_row(const ui_table *table, int i, const json_t *tier, const json_t *career) {
    ui_context *ui = table->ui;
    const json_t *reached = wire_row(career, "history", i);
    bool next = i == wire_count(career, "history");
    ui_style tone = reached || next ? UI_PLAIN : UI_MUTED;
    ui_icon jar = {wire_color(tier, "lid_color"), "jar"};
    ui_cell(table, i, 0, UI_MUTED, "%d", i + 1);
    ui_icon_cell(table, i, 1, jar, UI_STRONG | tone, wire_text(tier, "name"));
    ui_cell(table, i, 2, tone, "%s", wire_text(tier, "world"));
    ui_cell(table, i, 3, tone, "%s", i ? money_text(ui, wire_money(tier, "price")) : "");
    ui_cell(table, i, 4, tone, "%s", delivery_text(ui, tier));
    if (reached) {
        int64_t ticks =
            wire_int(reached, "tick") - wire_int(wire_row(career, "history", 0), "tick");
        ui_cell(table, i, 5, UI_GOOD, "✓ %s", i ? duration_text(ui, ticks / TICKS_PER_SECOND) : "");
    } else if (next) {
        ui_cell(table, i, 5, UI_STRONG | UI_ACCENT, "next");
    }
}

static void draw_openings(ladder_page *self, ui_context *ui, const json_t *tier, ui_rect box) {
    static const char *const lists[][2] = {{"goods", "Goods"},       {"ships", "Ships"},
                                           {"plots", "Plots"},       {"machines", "Parts"},
                                           {"products", "Products"}, {"research", "Research"}};
    ui_rect area = ui_panel(ui, box, ui_format(ui, "%s opens", wire_text(tier, "name")));
    // Pixels have room for a row each; cells run them together.
    bool in_rows = ui_size(ui, 0, 1);
    const char *text = "";
    for (int i = 0; i < COUNT_OF(lists); i++) {
        const char *names = list_text(ui, tier, lists[i][0]);
        if (*names && in_rows) {
            ui_rect row = ui_cut_top(&area, ui_size(ui, 1, 26));
            ui_text(ui, ui_cut_left(&row, ui_size(ui, 9, 84)), UI_MUTED, "%s", lists[i][1]);
            ui_text(ui, row, UI_BODY, "%s", names);
        } else if (*names) {
            text = ui_format(ui, "%s%s%s: %s.", text, *text ? " " : "", lists[i][1], names);
        }
    }
    if (!in_rows) {
        ui_scrolling_text(ui, area, UI_BODY, text, &self->first_line);
    }
}

// Gives how many are at hand. There is room for a meter only if it is the only one.
static int64_t draw_delivery(stage *on, const json_t *owed, bool alone, ui_rect *area) {
    ui_context *ui = on->ui;
    int64_t needed = wire_int(owed, "needed");
    int64_t ready = wire_int(owed, "delivered") + wire_int(owed, "at_hand");
    const char *figure = ui_format(ui, "%s of %s", count_text(ui, ready), count_text(ui, needed));
    ui_style tone = ready >= needed ? UI_GOOD : UI_INFO;
    if (alone) {
        ui_meter(ui, area, wire_text(owed, "title"), figure, tone, fraction_done(ready, needed));
    } else {
        ui_pair(ui, area, wire_text(owed, "title"), tone, "%s", figure);
    }
    if (alone && ready < needed && wire_count(owed, "sold_at")) {
        ui_line(ui, area, UI_SMALL | UI_MUTED, "Make them (%s), or buy at %s.",
                ui_with_page_keys(ui, "{C}"), list_text(ui, owed, "sold_at"));
    }
    return wire_int(owed, "at_hand");
}

static void draw_next(stage *on, const json_t *next, ui_rect box) {
    ui_context *ui = on->ui;
    ui_rect area = ui_panel(ui, box, ui_format(ui, "Next: %s", wire_text(next, "name")));
    ui_rect buttons = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    money price = wire_money(next, "price"), funds = wire_money(next, "funds");
    ui_meter(ui, &area, "Money",
             ui_format(ui, "%s of %s", money_text(ui, MIN(funds, price)), money_text(ui, price)),
             funds >= price ? UI_GOOD : UI_ACCENT, fraction_done(funds, price));
    int64_t at_hand = 0;
    for (int i = 0; i < wire_count(next, "delivery"); i++) {
        at_hand += draw_delivery(on, wire_row(next, "delivery", i),
                                 wire_count(next, "delivery") == 1, &area);
    }
    // Neither is ever disabled: the world's refusal says exactly what is missing.
    bool can_buy = wire_bool(next, "can_buy");
    if (button_in_row(ui, &buttons,
                      (ui_button_spec){"Buy it", 'n', "buy tier", .primary = can_buy})) {
        client_do_named(on->client, "action.kitchen.next_tier");
        on->tab = can_buy ? SCREEN_KITCHEN : on->tab;
    }
    const char *label = at_hand ? ui_format(ui, "Deliver %s", count_text(ui, at_hand)) : "Deliver";
    if (wire_count(next, "delivery") &&
        button_in_row(ui, &buttons, (ui_button_spec){label, 'd', "deliver", .primary = at_hand})) {
        client_do_named(on->client, "action.career.deliver");
    }
}

static bool draw_finished(ui_context *ui, ui_rect box) {
    ui_rect area = ui_panel(ui, box, "The top of the ladder");
    bool again = button_below(ui, &area, (ui_button_spec){"See the ending", 'e', "ending"});
    ui_paragraph(ui, &area, UI_BODY, "The story is told. The jars, ships and factories carry on.");
    return again;
}

bool ladder_page_draw(ladder_page *self, stage *on, ui_rect body) {
    static const ui_column columns[] = {{"", 1},
                                        {"Tier", 23, 2},
                                        {"World", 7, 1},
                                        {"Price", 8, 1, UI_RIGHT},
                                        {"Delivery", 18, 2, UI_RIGHT},
                                        {"Reached", 13, 1, UI_RIGHT}};
    ui_context *ui = on->ui;
    const json_t *career = client_view(on->client, "query.career.info").data;
    const json_t *ladder =
        client_ask(on->client, stage_message("query.career.ladder", "{}"), 0).data;
    if (!career || !ladder) {
        return false;
    }
    int count = wire_count(ladder, "tiers");
    if (self->tier != wire_int(career, "tier")) {
        self->tier = wire_int(career, "tier");
        self->table.selected = (int)MIN(self->tier, count - 1);
    }
    ui_rect lower = ui_take_bottom(ui, &body, ui_size(ui, 8, 228));
    ui_table table =
        ui_begin_table(ui, ui_inset(ui_tight_panel(ui, body, NULL), ui_size(ui, 1, 8), 0),
                       &self->table, columns, COUNT_OF(columns), count);
    for (int i = table.first; i < table.end; i++) {
        draw_row(&table, i, wire_row(ladder, "tiers", i), career);
    }
    self->first_line = table.moved ? 0 : self->first_line;
    ui_rect progress = ui_take_left(ui, &lower, ui_size(ui, 35, 420));
    draw_openings(self, ui, wire_row(ladder, "tiers", self->table.selected), lower);
    const json_t *next = json_object_get(career, "next");
    if (!json_is_object(next)) {
        return draw_finished(ui, progress);
    }
    draw_next(on, next, progress);
    return false;
}
