// The shelves, and the dialog that says what holds one back. A pantry is one shelf, filled by hand.
#include "ui/core/shelf_dialog.h"
#include "ui/kitchen/internal.h"

#include <limits.h>
#include <math.h>

static const char *rate_text(ui_context *ui, double rate) {
    return count_text(ui, (money)rate);
}

// What stands between it and its next level, in a word or two.
static const char *need_of(ui_context *ui, const shelf_row *shelf) {
    const char *obstacle = shelf->held_by;
    if (!*obstacle) {
        return "top level";
    }
    if (text_equal(obstacle, "limit")) {
        return shelf->limit ? "held" : "off";
    }
    if (text_equal(obstacle, "reserve")) {
        return "set aside";
    }
    if (shelf->rising || shelf->only_just) {
        return shelf->only_just ? "make more" : "rising";
    }
    if (*shelf->found_on) {
        return "land first";
    }
    bool lacks_supply = text_equal(obstacle, "supply");
    bool makes_enough = (double)shelf->making >= shelf->next_takes;
    const char *verb = makes_enough && !text_equal(obstacle, "floors") ? "haul"
                       : lacks_supply && shelf->sold_at.count ? "get" // by buying or making
                                                              : "make";
    return ui_format(ui, "%s +%s", verb,
                     rate_text(ui, MAX(ceil(shelf->next_takes) - (double)shelf->counted, 1)));
}

// Why the figure is less than what arrives, or why the shelf stays down although it is met.
static const char *unit_of(const shelf_row *shelf) {
    if (shelf->rising || shelf->only_just) {
        return shelf->only_just ? ", no spare" : ", rising";
    }
    return shelf->counts_made ? " made/min" : " a minute";
}

static shelf_look look_of(const kitchen_view *view, const shelf_row *shelf) {
    ui_context *ui = view->ui;
    bool rises = shelf->next_takes > 0 && !text_equal(shelf->held_by, "limit");
    double supply = rises ? (double)shelf->counted : shelf->takes;
    return (shelf_look){
        .name = shelf->item.title,
        .multiplier = multiplier_text(ui, shelf->multiplier),
        .supply = rate_text(ui, supply),
        .wanted = rises ? rate_text(ui, ceil(shelf->next_takes)) : "",
        .unit = rises ? unit_of(shelf) : " a minute",
        .icon = label_icon(shelf->item),
        .level = (int)shelf->level,
        .most = (int)(shelf->has_limit ? shelf->limit : view->info->shelf_rules.levels),
        .progress = rises ? supply / shelf->next_takes : shelf->level > 0,
        .weakest = shelf->weakest && view->info->shelves.count > 1,
        .need = need_of(ui, shelf),
    };
}

// The pantry.

static const char *pantry_advice(ui_context *ui, const pantry_status *pantry) {
    const char *factor = multiplier_text(ui, pantry->factor);
    if (pantry->quantity) {
        return ui_format(ui, "Batches %s for %s", factor, duration_text(ui, pantry->seconds_left));
    }
    return ui_format(ui, "Batches %s; buy it at %s", factor,
                     pantry->sold_at.count ? pantry->sold_at.rows[0] : "a far port");
}

static void stock_pantry(const kitchen_view *view, int64_t can_add) {
    SEND(view->on->client, action_kitchen_stock_pantry);
    client_expect(view->on->client, EXPECT_PANTRY, MAX(can_add, 0));
}

static void draw_pantry(const kitchen_view *view, ui_rect *column) {
    ui_context *ui = view->ui;
    const pantry_status *pantry = &view->info->pantry;
    int64_t added = (int64_t)kitchen_expected(view, EXPECT_PANTRY);
    int64_t held = pantry->quantity + added;
    int64_t can_add = pantry->can_add - added;
    int button = can_add > 0 ? ui_target_size(ui, 1, 36) : 0;
    ui_rect box = ui_take_top(ui, column, ui_cabinet_height(ui, ui_size(ui, 3, 126) + button));
    const char *multiplier = multiplier_text(ui, view->info->multiplier);
    ui_rect area = ui_cabinet(ui, box, "Pantry", ui_format(ui, "Batches %s", multiplier));

    shelf_look look = {pantry->item.title,
                       "",
                       count_text(ui, held),
                       count_text(ui, pantry->capacity),
                       " in stock",
                       label_icon(pantry->item),
                       .level = held > 0,
                       .most = 1,
                       .progress = fraction_done(held, pantry->capacity)};
    bool clicked = ui_shelf(ui, ui_cut_top(&area, ui_size(ui, 1, 100)), look);
    ui_button_spec stock = {ui_format(ui, "Stock %" PRId64, can_add), ACTION_KITCHEN_PANTRY,
                            "pantry", .primary = true};
    if ((button ? ui_button(ui, ui_cut_bottom(&area, button), stock)
                : ui_key(ui, ACTION_KITCHEN_PANTRY, NULL)) ||
        clicked) {
        stock_pantry(view, can_add);
    }
    ui_cut_top(&area, ui_size(ui, 0, 4));
    ui_paragraph(ui, &area, UI_SMALL | UI_CENTER, pantry_advice(ui, pantry));
}

// Shelves that fill themselves.

static int weakest_shelf(const kitchen_info *info) {
    for (int i = 0; i < info->shelves.count; i++) {
        if (info->shelves.rows[i].weakest) {
            return i;
        }
    }
    return 0;
}

typedef struct {
    int columns, rows;
    int pitch;     // of rows
    int shown;     // a pack may have more than fit
    int spare_row; // the height of one for shelves still to be found, if the last row is full
} shelf_grid;

static int column_count(const ui_context *ui) {
    return ui_is_compact(ui)   ? ui_screen(ui).width / ui_size(ui, 0, 120)
           : ui_size(ui, 1, 0) ? 1
                               : 2;
}

int shelves_compact_height(const kitchen_view *view, int room) {
    const ui_context *ui = view->ui;
    if (!view->info->shelf_rules.automatic) {
        return view->info->has_pantry ? ui_cabinet_height(ui, ui_size(ui, 0, 170)) : 0;
    }
    int rows = (view->info->shelves.count + column_count(ui) - 1) / column_count(ui);
    int pitch = ui_size(ui, 0, 88), fitting = (room - ui_cabinet_height(ui, 0)) / pitch;
    return ui_cabinet_height(ui, CLAMP_TO(rows, 1, fitting > 0 ? fitting : INT_MAX) * pitch);
}

static shelf_grid grid_for(const kitchen_view *view, int height) {
    const ui_context *ui = view->ui;
    int count = view->info->shelves.count;
    int least = ui_size(ui, 1, 76);
    shelf_grid grid = {.columns = column_count(ui)};
    height -= ui_cabinet_height(ui, 0);
    grid.rows = CLAMP_TO((count + grid.columns - 1) / grid.columns, 1, MAX(height / least, 1));
    grid.shown = MIN(count, grid.rows * grid.columns);
    int spare = ui_size(ui, 1, 46);
    if (view->info->shelves_to_find && count % grid.columns == 0 &&
        grid.rows * least + spare <= height) {
        grid.spare_row = spare;
    }
    grid.pitch = MIN((height - grid.spare_row) / grid.rows, ui_size(ui, 1, 102));
    return grid;
}

static ui_rect place_of(const ui_context *ui, shelf_grid grid, ui_rect area, int index) {
    int gap = ui_size(ui, 0, 4);
    int width = (area.width + gap) / grid.columns;
    return (ui_rect){area.x + index % grid.columns * width,
                     area.y + index / grid.columns * grid.pitch, width - gap, grid.pitch - gap};
}

// Where they don't all fit, the last place turns to the others. The page is the one that holds the
// shelf last looked at.
static void draw_places(shelf_details *details, const kitchen_view *view, shelf_grid grid,
                        ui_rect area) {
    ui_context *ui = view->ui;
    int count = view->info->shelves.count;
    bool paged = ui_is_compact(ui) && grid.shown < count && grid.shown > 1;
    int each = grid.shown - paged;
    int first = paged ? MIN(details->shelf, count - 1) / each * each : 0;
    int end = MIN(first + each, count);
    for (int i = first; i < end; i++) {
        if (ui_shelf(ui, place_of(ui, grid, area, i - first),
                     look_of(view, &view->info->shelves.rows[i]))) {
            *details = (shelf_details){true, i};
        }
    }
    int weakest = weakest_shelf(view->info);
    const char *label = ui_format(ui, "%d more ›%s", count - (end - first),
                                  weakest < first || weakest >= end ? "\n! Weakest" : "");
    if (paged && ui_button(ui, place_of(ui, grid, area, each), (ui_button_spec){label})) {
        details->shelf = end % count;
    }
}

void shelves_draw(shelf_details *details, const kitchen_view *view, ui_rect *column) {
    ui_context *ui = view->ui;
    const kitchen_info *info = view->info;
    if (!info->shelf_rules.automatic) {
        if (info->has_pantry) {
            draw_pantry(view, column);
        }
        return;
    }
    shelf_grid grid = grid_for(view, column->height);
    ui_rect box =
        ui_take_top(ui, column, ui_cabinet_height(ui, grid.rows * grid.pitch + grid.spare_row));
    ui_rect area = ui_cabinet(ui, box, "Shelves",
                              ui_format(ui, "Together %s", multiplier_text(ui, info->multiplier)));
    draw_places(details, view, grid, area);
    if (info->shelves_to_find && grid.shown == info->shelves.count &&
        (grid.spare_row || grid.shown % grid.columns)) {
        ui_empty_shelves(ui,
                         grid.spare_row ? ui_cut_bottom(&area, grid.spare_row)
                                        : place_of(ui, grid, area, grid.shown),
                         (int)info->shelves_to_find);
    }
    if (ui_key(ui, ACTION_KITCHEN_SHELVES, "shelves")) {
        *details = (shelf_details){true, weakest_shelf(info)};
    }
    if (ui_key(ui, ACTION_KITCHEN_PANTRY, NULL)) {
        stock_pantry(view, 0);
    }
}

// One shelf's dialog.

static void draw_figures(const kitchen_view *view, const shelf_row *shelf, ui_rect *area) {
    ui_context *ui = view->ui;
    ui_pair(ui, area, ui_format(ui, "Level %" PRId64, shelf->level), UI_STRONG,
            "%s, takes %s a minute", multiplier_text(ui, shelf->multiplier),
            rate_text(ui, ceil(shelf->takes)));
    if (shelf->next_takes > 0) {
        ui_pair(ui, area, ui_format(ui, "Level %" PRId64, shelf->level + 1), UI_STRONG | UI_GOOD,
                "%s, takes %s a minute", multiplier_text(ui, shelf->next_multiplier),
                rate_text(ui, ceil(shelf->next_takes)));
    }
    ui_pair(ui, area, "Reaching the shelf", UI_STRONG, "%s a minute",
            rate_text(ui, MAX(shelf->share, (double)shelf->counted)));
    ui_pair(ui, area, "Made by your factories", UI_STRONG, "%s a minute",
            count_text(ui, shelf->making));
    ui_pair(ui, area, "In stock", UI_STRONG, "%s of %s", count_text(ui, shelf->quantity),
            count_text(ui, shelf->capacity));
    if (shelf->sold_at.count) {
        ui_pair(ui, area, "Sold at", UI_BODY, "%s", shelf->sold_at.rows[0]);
    }
}

// Lowering starts from the level that the shelf is at, and raising past the top lifts the limit.
static void draw_limit(const kitchen_view *view, const shelf_row *shelf, ui_rect row) {
    ui_context *ui = view->ui;
    client *link = view->on->client;
    const char *good = shelf->item.commodity;
    if (shelf->has_limit && button_at_end(ui, &row, BUTTON("No limit", 'n', "no limit"))) {
        SEND(link, action_kitchen_shelf, .commodity = good);
    }
    if (shelf->has_limit && button_at_end(ui, &row, BUTTON("Raise", '+', "limit"))) {
        SEND(link, action_kitchen_shelf, .commodity = good, .level = shelf->limit + 1,
             .has_level = true);
    }
    int64_t lower = shelf->has_limit ? shelf->limit - 1 : shelf->level;
    const char *label = shelf->has_limit ? "Lower" : lower ? "Hold at this level" : "Switch off";
    if (lower >= 0 && button_at_end(ui, &row, BUTTON(label, '-', "limit"))) {
        SEND(link, action_kitchen_shelf, .commodity = good, .level = lower, .has_level = true);
    }
    ui_text(ui, row, UI_BODY, "%s",
            !shelf->has_limit ? "No limit"
            : shelf->limit    ? ui_format(ui, "Limit: level %" PRId64, shelf->limit)
                              : "Switched off");
}

static bool can_be_shipped(const kitchen_view *view, const shelf_row *shelf) {
    EACH_ROW(good, ASK(view->on->client, query_fleet_info)->shelves) {
        if (text_equal(good->commodity, shelf->item.commodity)) {
            return true;
        }
    }
    return false;
}

void shelves_draw_details(shelf_details *self, const kitchen_view *view) {
    ui_context *ui = view->ui;
    int count = view->info->shelves.count;
    self->open &= self->shelf < count;
    if (!self->open) {
        return;
    }
    const shelf_row *shelf = &view->info->shelves.rows[self->shelf];
    ui_rect area = ui_begin_dialog(ui, ui_format(ui, "Shelf: %s", shelf->item.title),
                                   ui_size(ui, 62, 560), ui_size(ui, 13, 400));
    ui_rect buttons = row_below(ui, &area);
    ui_cut_bottom(&area, ui_size(ui, 1, 0));
    draw_limit(view, shelf, row_below(ui, &area));
    ui_rect top = ui_top_pane(ui, &area, ui_size(ui, 3, 100));
    ui_rect picture = ui_take_left(ui, &top, ui_size_or(ui, 0, 200, 140));
    ui_shelf(ui, ui_cut_top(&picture, ui_size(ui, 3, 100)), look_of(view, shelf));
    ui_paragraph(ui, &top, UI_STRONG | (shelf->weakest ? UI_BAD : UI_ACCENT), shelf->advice);
    if (shelf->weakest) {
        ui_paragraph(ui, &top, UI_MUTED, "This is the cheapest shelf to raise.");
    }
    draw_figures(view, shelf, &area);

    int step = button_in_row(ui, &buttons, BUTTON("Back", UI_KEY_LEFT, "shelf")) ? count - 1 : 0;
    step += button_in_row(ui, &buttons, BUTTON("Next", UI_KEY_RIGHT, "shelf"));
    self->shelf = (self->shelf + step) % count;
    if (can_be_shipped(view, shelf) &&
        button_at_end(ui, &buttons, ENTER_BUTTON("Keep it supplied", "supply"))) {
        shelf_dialog_open(view->on, shelf->item.commodity, NULL);
        self->open = false;
    }
    self->open &= !ui_end_dialog(ui);
}
