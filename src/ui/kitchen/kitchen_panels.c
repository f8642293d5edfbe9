#include "ui/kitchen/kitchen_panels.h"

typedef struct {
    const char *name, *title;
    expected_value value, level;
} upgrade_kind;

static const upgrade_kind upgrades[] = {
    {"price_each", "Price each", EXPECT_PRICE_EACH, EXPECT_PRICE_EACH_LEVEL},
    {"batch_size", "Batch size", EXPECT_BATCH_SIZE, EXPECT_BATCH_SIZE_LEVEL},
    {"batch_rate", "Batch rate", EXPECT_BATCH_RATE, EXPECT_BATCH_RATE_LEVEL},
};

static const char *value_text(ui_context *ui, int which, money value) {
    if (which == 0) {
        return money_text(ui, value);
    }
    return ui_format(ui, "%s %s", count_text(ui, value),
                     which == 2   ? "/ s"
                     : value == 1 ? "jar"
                                  : "jars");
}

static void draw_upgrade(stage *on, view kitchen, int which, ui_rect box) {
    ui_context *ui = on->ui;
    const upgrade_kind *kind = &upgrades[which];
    const json_t *offer = json_object_get(json_object_get(kitchen.data, "upgrades"), kind->name);
    money price = wire_money(json_object_get(kitchen.data, "upgrade_prices"), kind->name);
    money value = view_amount(kitchen, kind->name, kind->value);
    money next = wire_money(offer, "next");
    bool just_bought = view_expected(kitchen, kind->level) > 0;

    ui_rect area = ui_panel(ui, box, kind->title);
    ui_button_spec buy = {ui_format(ui, "Upgrade for %s", money_text(ui, price)),
                          ACTION_KITCHEN_UPGRADE_1 + which, "upgrade",
                          stage_cash_refusal(on, price), .primary = true};
    if (buy.refusal &&
        ui_text_width(ui, UI_STRONG, buy.refusal) > area.width - ui_size(ui, 2, 40)) {
        buy.refusal = ui_format(ui, "Need %s more", money_text(ui, price - stage_cash(on)));
    }
    money in_jars = money_multiply(view_amount(kitchen, "jars", EXPECT_JARS),
                                   view_amount(kitchen, "price_each", EXPECT_PRICE_EACH));
    if (buy.refusal && money_add(stage_cash(on), in_jars) >= price) {
        buy.refusal = ui_format(ui, "%s: sell jars", money_text(ui, price));
    }
    if (ui_button_width(ui, buy) > area.width + ui_size(ui, 2, 0)) {
        buy.label = ui_format(ui, "Buy for %s", money_text(ui, price));
    }
    buy.refusal = just_bought ? "Buying…" : !next ? "At its best" : buy.refusal;
    if (button_below(ui, &area, buy)) {
        ui_cue(ui, CUE_PURCHASE);
        client_do(on->client,
                  stage_message("action.kitchen.upgrade", "{s:s}", "upgrade", kind->name));
        client_expect(on->client, EXPECT_CASH, -price);
        client_expect(on->client, kind->value, next - value);
        client_expect(on->client, kind->level, 1);
    }
    ui_rect row = ui_cut_top(&area, ui_line_height(ui, UI_FIGURE));
    if (next && !just_bought) {
        money payback = MIN(wire_money(offer, "payback_seconds"), INT64_MAX);
        ui_span(ui, &row, UI_HEADING | UI_GOOD | UI_RIGHT, "→ %s", value_text(ui, which, next));
        const char *time = duration_text(ui, (int64_t)payback);
        const char *words = ui_format(ui, "Pays for itself in %s", time);
        bool fits = ui_text_width(ui, UI_SMALL, words) <= area.width;
        const char *brief = ui_format(ui, "Payback %s", time);
        int line = ui_line_height(ui, UI_SMALL);
        if (area.height >= line) {
            ui_line(ui, &area, UI_SMALL | UI_MUTED, "%s", fits ? words : brief);
        } else if (ui_size(ui, 0, 1)) { // a low card has room beside its title
            ui_rect beside = {area.x, row.y - ui_size(ui, 0, 23), area.width, line};
            ui_text(ui, beside, UI_SMALL | UI_MUTED | UI_RIGHT, "%s", brief);
        }
    }
    ui_span(ui, &row, UI_FIGURE, "%s", value_text(ui, which, value));
}

void kitchen_draw_upgrades(stage *on, view kitchen, ui_rect column) {
    for (int which = 0; which < COUNT_OF(upgrades); which++) {
        draw_upgrade(on, kitchen, which, ui_grid_row(on->ui, column, which, COUNT_OF(upgrades)));
    }
}

static const char *pantry_advice(ui_context *ui, const json_t *pantry) {
    const char *seller = json_string_value(wire_row(pantry, "sold_at", 0));
    int64_t factor = wire_int(pantry, "factor");
    if (wire_int(pantry, "quantity")) {
        return ui_format(ui, "Batches ×%" PRId64 " for %s", factor,
                         duration_text(ui, wire_int(pantry, "seconds_left")));
    }
    return ui_format(ui, "Batches ×%" PRId64 "; buy it at %s", factor, seller ?: "a far port");
}

void kitchen_draw_pantry(stage *on, view kitchen, ui_rect *column) {
    ui_context *ui = on->ui;
    const json_t *pantry = json_object_get(kitchen.data, "pantry");
    if (!json_is_object(pantry)) {
        return;
    }
    int64_t added = (int64_t)view_expected(kitchen, EXPECT_PANTRY);
    int64_t held = wire_int(pantry, "quantity") + added;
    int64_t can_add = wire_int(pantry, "can_add") - added;
    int inside = ui_size(ui, 3, 76) + (can_add > 0 ? ui_sizes(ui)->control : 0);
    ui_rect area = ui_panel(ui, ui_take_bottom(ui, column, ui_panel_height(ui, inside)), "Pantry");

    ui_button_spec stock = {ui_format(ui, "Stock %" PRId64, can_add), ACTION_KITCHEN_PANTRY,
                            "pantry", .primary = true};
    if (can_add > 0 ? ui_button(ui, ui_cut_bottom(&area, ui_sizes(ui)->control), stock)
                    : ui_key(ui, ACTION_KITCHEN_PANTRY, NULL)) {
        client_do_named(on->client, "action.kitchen.stock_pantry");
        client_expect(on->client, EXPECT_PANTRY, MAX(can_add, 0));
    }
    ui_rect row = ui_cut_top(&area, ui_sizes(ui)->row);
    ui_span(ui, &row, UI_STRONG | UI_RIGHT, "%" PRId64, held);
    ui_item_icon(ui, &row, icon_of(pantry));
    ui_span(ui, &row, UI_BODY, "%s", wire_text(pantry, "title"));
    ui_gauge(ui, ui_cut_top(&area, ui_size(ui, 0, 16)), UI_GOOD,
             fraction_done(held, wire_int(pantry, "capacity")));
    ui_paragraph(ui, &area, UI_SMALL | (held ? UI_GOOD : UI_MUTED), pantry_advice(ui, pantry));
}

int kitchen_energy_height(const ui_context *ui) {
    return ui_size(ui, 4, 96);
}

void kitchen_draw_energy(stage *on, view kitchen, ui_rect box) {
    ui_context *ui = on->ui;
    const json_t *energy = client_view(on->client, "query.energy.info").data;
    const json_t *boost = json_object_get(kitchen.data, "boost");
    int64_t left = wire_int(boost, "seconds_left") + (int64_t)view_expected(kitchen, EXPECT_BOOST);
    int64_t cost = wire_int(boost, "energy");
    int64_t factor = wire_int(boost, "factor");

    ui_rect area = ui_tight_panel(ui, box, NULL);
    area = ui_inset(area, ui_size(ui, 0, 10), ui_size(ui, 0, 6));
    const char *label =
        left ? ui_format(ui, "Boost ×%" PRId64 ": %s", factor, countdown_text(ui, left))
             : ui_format(ui, "Boost ×%" PRId64 ": %" PRId64 " energy", factor, cost);
    ui_button_spec button = {label, ACTION_KITCHEN_BOOST, "boost", stage_energy_refusal(on, cost),
                             .selected = left > 0};
    if (ui_button(ui, ui_cut_bottom(&area, ui_sizes(ui)->control), button)) {
        client_do_named(on->client, "action.kitchen.boost");
        client_expect(on->client, EXPECT_ENERGY, -cost);
        client_expect(on->client, EXPECT_BOOST, wire_int(boost, "seconds"));
    }
    ui_rect row = ui_cut_top(&area, ui_line_height(ui, UI_SMALL));
    if (wire_int(energy, "recover_in")) {
        ui_span(ui, &row, UI_SMALL | UI_INFO, "Energy full in %s",
                countdown_text(ui, wire_int(energy, "recover_fully_in")));
    } else {
        ui_span(ui, &row, UI_SMALL | UI_INFO, "Energy is full");
    }
}
