#include "ui/career/achievements_page.h"

#include "scenes/counters.h"
#include "scenes/things.h"
#include "ui/core/pictured.h"

typedef struct {
    const char *name;
    int earned, count;
} group_total;

// All of them, and then each group as the content first mentions it. An stb_ds array.
static group_total *groups_of(const achievements_info *info) {
    group_total *groups = NULL;
    arrput(groups, ((group_total){"All", (int)info->earned_count, info->achievements.count}));
    EACH_ROW(row, info->achievements) {
        group_total *group =
            FIND(known, groups, known > groups && text_equal(known->name, row->group));
        if (!group) {
            arrput(groups, (group_total){row->group});
            group = &arrlast(groups);
        }
        group->earned += row->earned;
        group->count++;
    }
    return groups;
}

// Those within reach by how near they are, then those that must wait for a run, then the earned.
static int64_t nearness(const achievement_row *row) {
    return row->earned ? -2 : row->missed ? -1 : row->permille;
}

static int nearer_first(const void *a, const void *b) {
    const achievement_row *first = *(const achievement_row *const *)a;
    const achievement_row *second = *(const achievement_row *const *)b;
    int64_t lead = nearness(first) - nearness(second);
    return lead > 0 ? -1 : lead < 0 ? 1 : (int)(first - second);
}

// An stb_ds array. A NULL group takes all.
static const achievement_row **rows_of(const achievements_info *info, const char *group) {
    const achievement_row **rows = NULL;
    EACH_ROW(row, info->achievements) {
        if (!group || text_equal(row->group, group)) {
            arrput(rows, row);
        }
    }
    if (rows) {
        qsort((void *)rows, (size_t)LENGTH(rows), sizeof *rows, nearer_first);
    }
    return rows;
}

static const char *tally_text(ui_context *ui, const group_total *group) {
    return ui_format(ui, "%d/%d", group->earned, group->count);
}

// As many as fit, round the chosen one. Gives the one that is chosen afterwards.
static int list_groups(ui_context *ui, const group_total *groups, int chosen, ui_rect box) {
    ui_rect area = ui_inset(ui_tight_panel(ui, box, NULL), ui_size(ui, 0, 8), ui_size(ui, 0, 8));
    int count = LENGTH(groups);
    int height = CLAMP_TO(area.height / count, ui_size(ui, 1, 24), ui_size(ui, 1, 38));
    int shown = MIN(area.height / height, count);
    int first = CLAMP_TO(chosen - shown / 2, 0, count - shown);
    int wanted = chosen;
    for (int i = first; i < first + shown; i++) {
        const char *label = ui_format(ui, "%s %s", groups[i].name, tally_text(ui, &groups[i]));
        ui_rect row = ui_inset(ui_cut_top(&area, height), 0, ui_size(ui, 0, 1));
        if (ui_button(ui, row, BUTTON(label, .selected = i == chosen))) {
            wanted = i;
        }
    }
    return wanted;
}

// For a narrow screen.
static int step_groups(ui_context *ui, const group_total *groups, int chosen, ui_rect *body) {
    const group_total *group = &groups[chosen];
    const char *label = ui_format(ui, "%s %s →", group->name, tally_text(ui, group));
    return chosen + button_above(ui, body, BUTTON(label));
}

static const char *standing_text(ui_context *ui, const achievement_row *row) {
    return row->earned ? "✓ earned"
           : row->missed
               ? "next run"
               : ui_format(ui, "%s/%s", count_text(ui, row->progress), count_text(ui, row->goal));
}

static void draw_row(const ui_table *table, int i, const achievement_row *row) {
    ui_context *ui = table->ui;
    ui_style tone = row->earned ? UI_GOOD : row->missed ? UI_MUTED : UI_PLAIN;
    ui_cell(table, i, 0, UI_STRONG | tone, "%s", row->name);
    ui_cell(table, i, 1, UI_MUTED, "%s", row->text);
    ui_rect bar = ui_cell_box(table, i, 2);
    if (!row->missed && !ui_is_empty(bar)) {
        ui_gauge(ui, bar, row->earned ? UI_GOOD : UI_ACCENT, fraction_done(row->permille, 1000));
    }
    ui_cell(table, i, 3, tone, "%s", standing_text(ui, row));
}

static void draw_chosen(const stage *on, const achievement_row *row, ui_rect box) {
    ui_context *ui = on->ui;
    ui_rect area = ui_panel(ui, box, ui_format(ui, "%s: %s", row->group, row->name));
    const char *too_late = on->shared_world ? " It is too late for that in this world."
                                            : " It is too late in this run, but not in the next.";
    ui_paragraph(ui, &area, UI_BODY, ui_format(ui, "%s%s", row->text, row->missed ? too_late : ""));
}

// Each gives whether the player chose another.

// A rosette is gold once it is earned, and until then grey, over a gauge.
static bool draw_cabinet(ui_table_state *state, ui_context *ui, const achievement_row **rows,
                         ui_rect box) {
    ui_point size = {ui_size_or(ui, 0, 190, 150), ui_size(ui, 0, 136)};
    ui_tiles tiles = ui_begin_tiles(ui, box, state, size, LENGTH(rows));
    ui_shelves(ui, &tiles);
    for (int i = tiles.first; i < tiles.end; i++) {
        const achievement_row *row = rows[i];
        ui_rect place = ui_shelf_place(ui, ui_tile_box(&tiles, i), row->name, i == state->selected,
                                       row->earned ? UI_GOOD : UI_MUTED, standing_text(ui, row));
        int side = place.height * 64 / 76;
        place = ui_centered(place, side, place.height);
        ui_sprite(ui, place,
                  row->earned ? (sprite_look){SPRITE_ROSETTE, {0xFFD35E, 0xE0504A}}
                              : (sprite_look){SPRITE_ROSETTE, {0x9A8CB4, 0x6F5A8C}});
        (row->missed ? ui_faint_sprite : ui_sprite)(
            ui, (ui_rect){place.x + side / 4, place.y + side * 7 / 32, side / 2, side / 2},
            thing_picture("", row->group));
        if (!row->earned && !row->missed) {
            ui_cut_bottom(&place, ui_size(ui, 0, 6));
            ui_gauge(ui, ui_cut_bottom(&place, ui_sizes(ui)->gauge), UI_GOOD,
                     fraction_done(row->permille, 1000));
        }
    }
    return tiles.moved;
}

static bool draw_table(ui_table_state *state, ui_context *ui, const achievement_row **rows,
                       ui_rect box) {
    static const ui_column columns[] = {{NULL, 26, 1},
                                        {NULL, 44, 4, .expendable = 2},
                                        {NULL, 8, 1, .expendable = 1},
                                        {NULL, 13, 0, UI_RIGHT}};
    ui_table table = BEGIN_TABLE(ui, ui_inset(ui_tight_panel(ui, box, NULL), ui_size(ui, 1, 8), 0),
                                 state, columns, LENGTH(rows));
    for (int i = table.first; i < table.end; i++) {
        draw_row(&table, i, rows[i]);
    }
    return table.moved;
}

// The order changes as the player gets on, so the selection goes by name.
static void draw_rows(achievements_page *self, const stage *on, const achievement_row **rows,
                      ui_rect body) {
    ui_context *ui = on->ui;
    int count = LENGTH(rows);
    self->table.selected = 0;
    for (int i = 0; i < count; i++) {
        self->table.selected = text_equal(rows[i]->name, self->chosen) ? i : self->table.selected;
    }
    ui_rect lower = ui_bottom_pane(ui, &body, ui_size(ui, 4, 104));
    if ((page_is_pictured(ui) ? draw_cabinet : draw_table)(&self->table, ui, rows, body)) {
        text_copy(self->chosen, sizeof self->chosen, rows[self->table.selected]->name);
    }
    draw_chosen(on, rows[self->table.selected], lower);
}

void achievements_page_draw(achievements_page *self, stage *on, ui_rect body) {
    ui_context *ui = on->ui;
    const achievements_info *info = ASK(on->client, query_achievements_info);
    if (!info->stamp.arrived) {
        return;
    }
    group_total *groups = groups_of(info);
    int count = LENGTH(groups);
    if (count == 0) {
        ui_empty_note(ui, body,
                      "This career has no achievements. One from the first release gets them when "
                      "it goes on the Milk Run.");
        return;
    }
    int chosen = self->group % count;
    chosen = ui_is_compact(ui) || body.width < ui_size(ui, 70, 700)
                 ? step_groups(ui, groups, chosen, &body)
                 : list_groups(ui, groups, chosen, ui_take_left(ui, &body, ui_size(ui, 21, 200)));
    chosen = (chosen + step_by_arrows(ui, "group") + count) % count;
    if (chosen != self->group) {
        *self = (achievements_page){chosen};
    }
    const achievement_row **rows = rows_of(info, chosen ? groups[chosen].name : NULL);
    if (rows) {
        draw_rows(self, on, rows, body);
    }
    arrfree(rows);
    arrfree(groups);
}
