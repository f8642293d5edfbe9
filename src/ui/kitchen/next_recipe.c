// The next recipe: how far off it is, what it still needs, and the button that buys it.
#include "scenes/sprites.h"
#include "ui/core/story.h"
#include "ui/kitchen/internal.h"

enum { MOST_DELIVERIES_SHOWN = 2 };

static delivery_row_list deliveries(const kitchen_view *view) {
    return ASK(view->on->client, query_career_info)->next.delivery;
}

static money means(const kitchen_view *view) {
    return money_add(stage_cash(view->on), view->jars_value);
}

static bool is_within_reach(const kitchen_view *view) {
    const tier_offer *next = &view->info->next_tier;
    return means(view) >= next->price && !next->undelivered && !kitchen_expected(view, EXPECT_TIER);
}

static int meter_height(const ui_context *ui) {
    return ui_size(ui, 1, 21);
}

int next_recipe_height(const kitchen_view *view) {
    const ui_context *ui = view->ui;
    if (!view->info->has_next_tier) {
        return ui_size(ui, 3, 56);
    }
    int meters = 1 + MIN(deliveries(view).count, MOST_DELIVERIES_SHOWN);
    return ui_size(ui, 4, 88) + MAX(meters * meter_height(ui), ui_size(ui, 0, 34));
}

static void draw_meter(ui_context *ui, ui_rect *area, ui_icon icon, const char *text, double done) {
    ui_rect row = ui_cut_top(area, meter_height(ui));
    ui_item_icon(ui, &row, icon);
    int spare = row.width - ui_text_width(ui, UI_SMALL, text) - ui_sizes(ui)->space;
    ui_gauge(ui, ui_cut_right(&row, CLAMP_TO(spare, 0, ui_size(ui, 8, 72))),
             done >= 1 ? UI_GOOD : UI_ACCENT, done);
    ui_text(ui, row, UI_SMALL | UI_MUTED, "%s", text);
}

static void draw_needs(const kitchen_view *view, ui_rect area) {
    ui_context *ui = view->ui;
    money price = view->info->next_tier.price;
    const char *have = means(view) < price ? money_text(ui, means(view)) : price_text(ui, price);
    draw_meter(ui, &area, (ui_icon){0}, ui_format(ui, "%s of %s", have, price_text(ui, price)),
               fraction_done(means(view), price));
    delivery_row_list owed = deliveries(view);
    for (int i = 0; i < MIN(owed.count, MOST_DELIVERIES_SHOWN) && area.height >= meter_height(ui);
         i++) {
        const delivery_row *row = &owed.rows[i];
        int64_t ready = MIN(row->delivered + row->at_hand, row->needed);
        draw_meter(ui, &area, label_icon(row->item),
                   ui_format(ui, "%s of %s", count_text(ui, ready),
                             counted_text(ui, row->needed, "crate")),
                   fraction_done(ready, row->needed));
    }
}

static const char *wait_text(const kitchen_view *view) {
    ui_context *ui = view->ui;
    if (is_within_reach(view)) {
        return "Clears the upgrades";
    }
    if (means(view) >= view->info->next_tier.price) {
        return view->info->next_tier.undelivered ? "Waiting for crates" : "Buying…";
    }
    int64_t seconds = ASK(view->on->client, query_income_info)->seconds_to_tier;
    if (seconds <= 0 || seconds >= TELLING_WAIT_SECONDS) {
        return "";
    }
    return ui_format(ui, view->info->next_tier.undelivered ? "%s, and crates" : "%s left",
                     duration_text(ui, seconds));
}

static void draw_buy(const kitchen_view *view, ui_rect box) {
    client *link = view->on->client;
    money price = view->info->next_tier.price;
    const char *what =
        ui_is_compact(view->ui) ? ui_format(view->ui, " %s", view->info->next_tier.name) : "";
    const char *label = ui_format(view->ui, "Buy%s for %s", what, price_text(view->ui, price));
    if (ui_button(view->ui, box,
                  BUTTON(label, ACTION_KITCHEN_NEXT_RECIPE, "next recipe", .primary = true))) {
        SEND(link, action_kitchen_next_tier);
        client_expect(link, EXPECT_CASH, view->jars_value - price);
        client_expect(link, EXPECT_JARS, -view->jars);
        client_expect(link, EXPECT_TIER, 1);
    }
}

void next_recipe_draw_strip(const kitchen_view *view, ui_rect box) {
    ui_context *ui = view->ui;
    const tier_offer *next = &view->info->next_tier;
    if (view->info->has_next_tier && is_within_reach(view)) {
        draw_buy(view, box);
        return;
    }
    ui_rect area = ui_inset(ui_tight_panel(ui, box, NULL), ui_size(ui, 0, 2), -ui_size(ui, 0, 3));
    if (!view->info->has_next_tier) {
        ui_text(ui, area, UI_MUTED | UI_CENTER, "This is the last recipe.");
        return;
    }
    ui_rect row = ui_cut_top(&area, ui_line_height(ui, UI_SMALL));
    ui_span(ui, &row, UI_SMALL_STRONG, "%s", next->name);
    ui_span(ui, &row, UI_SMALL_STRONG | UI_ACCENT | UI_RIGHT, "%s", wait_text(view));
    draw_needs(view, area);
}

void next_recipe_draw(const kitchen_view *view, ui_rect box) {
    ui_context *ui = view->ui;
    bool in_cells = ui_size(ui, 1, 0);
    ui_rect area = ui_card(ui, box, in_cells ? "Next recipe" : NULL);
    if (!view->info->has_next_tier) {
        ui_text(ui, area, UI_MUTED | UI_CENTER, "This is the last recipe.");
        return;
    }
    ui_rect heading = ui_cut_top(&area, ui_size(ui, 2, 66));
    ui_sprite(ui, ui_inset(ui_cut_left(&heading, ui_size(ui, 0, 42)), 0, ui_size(ui, 0, 3)),
              (sprite_look){SPRITE_NEXT_JAR});
    ui_cut_left(&heading, ui_size(ui, 0, 8));
    ui_text(ui, ui_cut_top(&heading, ui_size(ui, 0, 18)), UI_CAPTION | UI_MUTED, "Next recipe");
    const char *name = view->info->next_tier.name;
    ui_text(ui, ui_cut_top(&heading, ui_size(ui, 1, 28)),
            ui_text_width(ui, UI_HEADING, name) <= heading.width ? UI_HEADING : UI_STRONG, "%s",
            name);
    ui_text(ui, heading, UI_SMALL_STRONG | UI_ACCENT, "%s", wait_text(view));

    if (is_within_reach(view)) {
        draw_buy(view, ui_cut_bottom(&area, ui_size(ui, 1, 32)));
        return;
    }
    ui_cut_top(&area, ui_size(ui, 0, 4));
    draw_needs(view, area);
    if (ui_key(ui, ACTION_KITCHEN_NEXT_RECIPE, NULL)) {
        SEND(view->on->client, action_kitchen_next_tier); // the answer says what is missing
    }
}
