#include "ui/factory/plots_page.h"

#include "factory/view.h"
#include "scenes/part_looks.h"
#include "scenes/space_scene.h"
#include "ui/core/pictured.h"
#include "ui/core/port_view.h"
#include "ui/core/rule_notes.h"
#include "ui/editor/editor.h"
#include "widgets/tiles.h"

enum { ASK_SECONDS = 6 };

static const plot_def *land_of(const content *data, const plot_row *row) {
    place_id place = content_find_place(data, row->land.location, NULL);
    return &data->places[place].plots[row->land.plot - 1];
}

static const char *name_of(ui_context *ui, const plot_row *row) {
    return ui_format(ui, "%s %" PRId64, row->land.location, row->land.plot);
}

// Whose it is, or what it would take.
static const char *standing_of(stage *on, const plot_def *land, const plot_row *row,
                               ui_style *tone) {
    ui_context *ui = on->ui;
    if (row->stopped_lines) {
        *tone = UI_WARNING;
        return ui_format(ui, "%s stopped", counted_text(ui, row->stopped_lines, "line"));
    }
    if (row->land.leased) {
        *tone = UI_GOOD;
        return ui_format(ui, "yours, %s", counted_text(ui, row->land.parts, "part"));
    }
    if (*row->locked) {
        *tone = UI_MUTED;
        return land->tier > ASK(on->client, query_kitchen_info)->jar.tier
                   ? ui_format(ui, "at tier %d", land->tier)
                   : "on landing";
    }
    *tone = UI_PLAIN;
    return price_text(ui, land->price);
}

static void draw_row(const ui_table *table, int i, stage *on, const content *data,
                     const plot_row *row) {
    ui_context *ui = table->ui;
    const plot_def *land = land_of(data, row);
    const char *ores = "";
    for (int n = 0; n < land->deposit_count; n++) {
        const char *title = data->items[land->deposits[n].item].title;
        ores = strstr(ores, title) ? ores : list_add(ui, ores, title);
    }
    ui_cell(table, i, 0, UI_STRONG, "%s", name_of(ui, row));
    ui_cell(table, i, 1, UI_MUTED, "%d × %d", land->width, land->height);
    const char *rules = rule_titles(ui, data, &land->rules);
    list_cell(table, i, 2, *rules ? UI_INFO : UI_BODY,
              *rules && *ores ? ui_format(ui, "%s: %s", rules, ores)
              : *rules        ? rules
                              : ores);
    ui_style tone;
    const char *standing = standing_of(on, land, row, &tone);
    ui_cell(table, i, 3, tone == UI_PLAIN ? UI_STRONG : tone, "%s", standing);
}

// As much of its north-west corner as shows at a size where the ground can be made out.
static void draw_ground(ui_context *ui, const content *data, const plot_def *land, ui_rect box) {
    int tile = ui_size(ui, 0, land->rules.ground ? 8 : 18); // a shaped plot is known by its outline
    scene_deposit *deposits = NEW_ARRAY(scene_deposit, land->deposit_count);
    scene_deposits_of(data, land, deposits);
    floor_scene scene = {CLAMP_TO(box.width / tile, 1, land->width),
                         CLAMP_TO(box.height / tile, 1, land->height), deposits,
                         .deposit_count = land->deposit_count,
                         .ground = floor_ground_of(data, land, NULL)};
    ui_floor_thumbnail(ui, box, &scene);
    free(deposits);
}

// Each good once, as far as there is room.
static void draw_ores(ui_context *ui, const content *data, const plot_def *land, ui_rect row) {
    for (int i = 0; i < land->deposit_count && row.width >= row.height; i++) {
        int first = 0;
        while (land->deposits[first].item != land->deposits[i].item) {
            first++;
        }
        if (first == i) {
            ui_icon_in(ui, ui_cut_right(&row, row.height), item_icon(data, land->deposits[i].item));
        }
    }
}

static void draw_card(stage *on, const content *data, const plot_row *row, ui_rect box) {
    ui_context *ui = on->ui;
    const plot_def *land = land_of(data, row);
    int side = ui_size(ui, 0, 40);
    ui_rect foot = ui_cut_bottom(&box, side);
    draw_ground(ui, data, land, ui_inset(box, 0, ui_size(ui, 0, 3)));
    ui_world_at(ui, ui_middle(ui_cut_left(&foot, side * 3 / 4)), side * 3 / 10,
                world_of_port(on, row->land.location));
    ui_cut_left(&foot, ui_size(ui, 0, 6));
    ui_style tone;
    const char *standing = standing_of(on, land, row, &tone);
    ui_text(ui, ui_cut_bottom(&foot, ui_line_height(ui, UI_SMALL)), UI_SMALL | tone, "%s",
            standing);
    ui_span(ui, &foot, UI_STRONG, "%s", name_of(ui, row));
    draw_ores(ui, data, land, ui_inset(foot, 0, ui_size(ui, 0, 2)));
}

static void read_parts(plots_page *self, stage *on, const content *data, const plot_row *row) {
    const factory_floor_info *seen =
        ASK_EVERY(on->client, ASK_SECONDS, query_factory_floor, .location = row->land.location,
                  .plot = row->land.plot);
    if (!seen->stamp.arrived || (self->parts && seen->stamp.tick == self->read_at)) {
        return;
    }
    self->read_at = seen->stamp.tick;
    arrfree(self->parts);
    factory_engine *engine = engine_new(data, ENGINE_REFERENCE, 0);
    factory_floor *floor =
        floor_from_json(engine, land_of(data, row), (int)seen->free_power, seen->state, NULL);
    for (int i = 0; floor && i < floor_part_count(floor); i++) {
        part_view built = floor_view_part(floor, i);
        arrput(self->parts, scene_part_of(data, &built.part));
    }
    floor_free(floor);
    engine_free(engine);
}

static void draw_preview(plots_page *self, stage *on, const content *data, const plot_row *row,
                         ui_rect box) {
    ui_context *ui = on->ui;
    const plot_def *land = land_of(data, row);
    bool built_on = row->land.parts > 0;
    if (self->previewed != self->table.selected || !built_on) {
        arrfree(self->parts);
    }
    if (self->previewed != self->table.selected) {
        self->previewed = self->table.selected;
        self->camera = (floor_camera){0};
    }
    if (built_on) {
        read_parts(self, on, data, row);
    }
    scene_deposit *deposits = NEW_ARRAY(scene_deposit, land->deposit_count);
    scene_deposits_of(data, land, deposits);
    floor_scene scene = {land->width,
                         land->height,
                         deposits,
                         self->parts,
                         .deposit_count = land->deposit_count,
                         .part_count = LENGTH(self->parts),
                         .ground = floor_ground_of(data, land, NULL),
                         .drag_pans = true,
                         .overview = true};
    ui_floor(ui, ui_tight_panel(ui, box, NULL), &scene, &self->camera);
    free(deposits);
}

static bool draw_table(plots_page *self, stage *on, const content *data, const factory_plots *plots,
                       ui_rect area) {
    static const ui_column columns[] = {
        {"Plot", 11}, {"Size", 8, 0, 0, 1}, {"Ground", 34, 1}, {"Lease", 18, 0, UI_RIGHT}};
    ui_table table = BEGIN_TABLE(on->ui, area, &self->table, columns, plots->plots.count);
    for (int i = table.first; i < table.end; i++) {
        draw_row(&table, i, on, data, ROW(plots->plots, i));
    }
    return table.activated;
}

static bool draw_cards(plots_page *self, stage *on, const content *data, const factory_plots *plots,
                       ui_rect area) {
    ui_context *ui = on->ui;
    ui_point size = {ui_size_or(ui, 0, 190, 150), ui_size_or(ui, 0, 124, 112)};
    ui_tiles tiles = ui_begin_tiles(ui, area, &self->table, size, plots->plots.count);
    for (int i = tiles.first; i < tiles.end; i++) {
        ui_rect box = ui_centered(ui_tile_box(&tiles, i), size.x * 3 / 2, size.y * 3 / 2);
        box = ui_inset(box, ui_size(ui, 0, 3), ui_size(ui, 0, 3));
        draw_card(on, data, ROW(plots->plots, i),
                  ui_choice_card(ui, box, i == self->table.selected));
    }
    ui_tiles_take_sideways(ui, &tiles, &self->table);
    return tiles.activated;
}

static bool confirm_lease(plots_page *self, ui_context *ui, const plot_row *row, money price) {
    const char *text =
        ui_format(ui, "It costs %s, once. A lease can't be given back.", price_text(ui, price));
    int width = ui_dialog_width(ui, 56, 460);
    int height =
        ui_paragraph_height(ui, width, UI_BODY, text) + ui_size(ui, 1, 24) + ui_sizes(ui)->control;
    ui_rect area = ui_begin_dialog(ui, ui_format(ui, "Lease %s?", name_of(ui, row)), width, height);
    dialog_answer answer =
        confirm_buttons(ui, row_below(ui, &area), ENTER_BUTTON("Lease it", "lease"));
    ui_paragraph(ui, &area, UI_BODY, text);
    self->confirming = !ui_end_dialog(ui) && !answer.accepted && !answer.cancelled;
    return answer.accepted;
}

// Once the same key opens some plots, it asks before it leases another.
static bool take_choice(plots_page *self, stage *on, const plot_row *row, money price,
                        ui_rect button, bool activated, bool asks) {
    ui_context *ui = on->ui;
    if (row->land.leased) {
        self->confirming = false;
        return ui_button(ui, button, ENTER_BUTTON("Open", "open")) || activated;
    }
    ui_button_spec spec =
        ENTER_BUTTON(ui_format(ui, "Lease for %s", price_text(ui, price)), "lease");
    spec.refusal = *row->locked ? row->locked : stage_cash_refusal(on, price);
    if (activated && spec.refusal) {
        ui_toast(ui, UI_WARNING, "%s", spec.refusal);
    }
    bool pressed = ui_button(ui, button, spec) || (activated && !spec.refusal);
    self->confirming = (self->confirming || (pressed && asks)) && !spec.refusal;
    if (self->confirming ? !confirm_lease(self, ui, row, price) : !pressed) {
        return false;
    }
    SEND(on->client, action_factory_lease, .location = row->land.location, .plot = row->land.plot);
    client_expect(on->client, EXPECT_CASH, -price);
    return true;
}

const plot_row *plots_page_draw(plots_page *self, stage *on, const content *data,
                                const factory_plots *plots, ui_rect body) {
    ui_context *ui = on->ui;
    if (plots->plots.count == 0) {
        ui_empty_note(ui, body, "No world that you have seen has land to lease.");
        return NULL;
    }
    bool pictured = page_is_pictured(ui), any_ruled = false, any_leased = false;
    EACH_ROW(each, plots->plots) {
        any_ruled |= land_of(data, each)->rules.count > 0;
        any_leased |= each->land.leased;
    }
    int preview_width = body.width * (pictured ? 32 : 42) / 100;
    bool previews = stage_is_wide(on) && !(pictured && ui_is_compact(ui));
    ui_rect preview = previews ? ui_right_pane(ui, &body, preview_width, 260) : (ui_rect){0};
    ui_rect area = pictured ? body : ui_panel(ui, body, "Plots");
    ui_rect button = row_below(ui, &area);
    page_offer_tables(ui, &button);
    if (!pictured || !any_leased) {
        ui_paragraph(
            ui, &area, UI_MUTED,
            "A plot is leased once and for good, and runs while you are away. Dig its ore, "
            "make something of it, and sell that from the warehouse.");
        ui_cut_top(&area, ui_size(ui, 1, 12));
    }
    // Room is kept for the rule whichever plot is selected, so that the list holds still.
    ui_rect rule = any_ruled ? ui_take_bottom(ui, &area, ui_size(ui, 2, 44)) : (ui_rect){0};
    bool activated = (pictured ? draw_cards : draw_table)(self, on, data, plots, area);
    const plot_row *row = ROW(plots->plots, self->table.selected);
    const plot_def *land = land_of(data, row);
    if (!ui_is_empty(preview)) {
        draw_preview(self, on, data, row, preview);
    }
    rule_banner(ui, &rule, data, &land->rules, &self->shows_rules);
    rule_dialog(ui, data, &land->rules, &self->shows_rules, &self->rules_scroll);
    return take_choice(self, on, row, land->price, button, activated, any_leased) ? row : NULL;
}

void plots_page_free(plots_page *self) {
    arrfree(self->parts);
}
