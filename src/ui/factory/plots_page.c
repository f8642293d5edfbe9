#include "ui/factory/page.h"

#include "factory/view.h"
#include "scenes/part_looks.h"

enum { ASK_SECONDS = 6 };

static const plot_def *land_of(const content *data, const plot_row *row) {
    place_id place = content_find_place(data, row->land.location, NULL);
    return &data->places[place].plots[row->land.plot - 1];
}

static void draw_row(const ui_table *table, int i, const content *data, const plot_row *row) {
    ui_context *ui = table->ui;
    const plot_def *land = land_of(data, row);
    const char *ores = "";
    for (int n = 0; n < land->deposit_count; n++) {
        const char *title = data->items[land->deposits[n].item].title;
        ores = strstr(ores, title) ? ores : list_add(ui, ores, title);
    }
    ui_cell(table, i, 0, UI_STRONG, "%s %" PRId64, row->land.location, row->land.plot);
    ui_cell(table, i, 1, UI_MUTED, "%d × %d", land->width, land->height);
    list_cell(table, i, 2, UI_BODY, ores);
    if (row->stopped_lines) {
        ui_cell(table, i, 3, UI_WARNING, "%s stopped",
                counted_text(ui, row->stopped_lines, "line"));
    } else if (row->land.leased) {
        ui_cell(table, i, 3, UI_GOOD, "yours, %s", counted_text(ui, row->land.parts, "part"));
    } else if (*row->locked) {
        ui_cell(table, i, 3, UI_MUTED, "at tier %d", land->tier);
    } else {
        ui_cell(table, i, 3, UI_STRONG, "%s", money_text(ui, land->price));
    }
}

void plots_page_free(plots_page *self) {
    arrfree(self->parts);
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
                         .drag_pans = true,
                         .overview = true};
    ui_floor(ui, ui_tight_panel(ui, box, NULL), &scene, &self->camera);
    free(deposits);
}

const plot_row *plots_page_draw(plots_page *self, stage *on, const content *data,
                                const factory_plots *plots, ui_rect body) {
    static const ui_column columns[] = {
        {"Plot", 11}, {"Size", 8, 0, 0, 1}, {"Deposits", 34, 1}, {"Lease", 18, 0, UI_RIGHT}};
    ui_context *ui = on->ui;
    int count = plots->plots.count;
    if (count == 0) {
        ui_empty_note(ui, body, "No world that you have seen has land to lease.");
        return NULL;
    }
    ui_rect preview =
        stage_is_wide(on) ? ui_take_right(ui, &body, body.width * 42 / 100) : (ui_rect){0};
    ui_rect area = ui_panel(ui, body, "Plots");
    ui_rect button = row_below(ui, &area);
    ui_paragraph(ui, &area, UI_MUTED,
                 "A plot is leased once and for good, and runs while you are away. Dig its ore, "
                 "make something of it, and sell that from the warehouse.");
    ui_cut_top(&area, ui_size(ui, 1, 12));
    ui_table table = BEGIN_TABLE(ui, area, &self->table, columns, count);
    for (int i = table.first; i < table.end; i++) {
        draw_row(&table, i, data, ROW(plots->plots, i));
    }
    const plot_row *row = ROW(plots->plots, self->table.selected);
    const plot_def *land = land_of(data, row);
    if (!ui_is_empty(preview)) {
        draw_preview(self, on, data, row, preview);
    }

    bool leased = row->land.leased;
    ui_button_spec spec = {"Open", UI_KEY_ENTER, "open", .primary = true};
    if (!leased) {
        spec.label = ui_format(ui, "Lease for %s", money_text(ui, land->price));
        spec.hint = "lease";
        spec.refusal = *row->locked ? row->locked : stage_cash_refusal(on, land->price);
    }
    if (table.activated && spec.refusal) {
        ui_toast(ui, UI_WARNING, "%s", spec.refusal);
    }
    if (!ui_button(ui, button, spec) && (!table.activated || spec.refusal)) {
        return NULL;
    }
    if (!leased) {
        SEND(on->client, action_factory_lease, .location = row->land.location,
             .plot = row->land.plot);
        client_expect(on->client, EXPECT_CASH, -land->price);
    }
    return row;
}
