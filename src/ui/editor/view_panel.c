// What moves and changes the view: its keys, its buttons and the minimap.
#include "scenes/floor_picture.h"
#include "ui/editor/internal.h"

void view_take_zoom_keys(floor_editor *self) {
    ui_context *ui = self->ui;
    camera_zoom(&self->camera, ui_key(ui, ACTION_FLOOR_ZOOM_IN, "zoom"));
    camera_zoom(&self->camera, -ui_key(ui, ACTION_FLOOR_ZOOM_OUT, "zoom"));
}

bool view_shows_rates(const floor_editor *self) {
    return self->flips_rates != (bool)ui_size(self->ui, 1, 0);
}

static bool is_drawn_back(const floor_editor *self) {
    return camera_is_drawn_back(self->ui, &self->camera,
                                (ui_point){self->site.width, self->site.height});
}

static void show_whole_or_cursor(floor_editor *self) {
    if (is_drawn_back(self)) {
        camera_show(&self->camera, self->cursor);
    } else {
        camera_show_whole(&self->camera);
    }
}

// A terminal's key bar is full, so it lists them only as the way back.
void view_take_keys_in_cells(floor_editor *self) {
    self->flips_rates ^= ui_key(self->ui, ACTION_FLOOR_RATES, self->flips_rates ? "rates" : NULL);
    if (ui_key(self->ui, UI_KEY_HOME, is_drawn_back(self) ? "near" : NULL)) {
        show_whole_or_cursor(self);
    }
}

static bool shows_minimap(const floor_editor *self, ui_rect area) {
    ui_context *ui = self->ui;
    bool sees_all =
        !self->camera.placed ||
        ui_encloses(self->camera.seen, (ui_rect){0, 0, self->site.width, self->site.height});
    return !sees_all && !ui_is_compact(ui) && !self->shows_figures &&
           area.height >= ui_size(ui, 0, 420);
}

static ui_rect float_minimap(floor_editor *self, ui_rect area, int width) {
    ui_context *ui = self->ui;
    int height = CLAMP_TO(width * self->site.height / self->site.width, width / 3, width * 3 / 5);
    return ui_float(ui, area, UI_BOTTOM_RIGHT, width, height);
}

// From too far out to write them, asking for rates goes nearer.
static void switch_rates(floor_editor *self) {
    self->flips_rates = !self->flips_rates;
    if (self->flips_rates && self->camera.aim.tile < SMALLEST_MARKED_TILE) {
        camera_show(&self->camera, self->cursor);
    }
}

// Where a phone has no room for them, they go in its actions menu.
ui_rect view_float_panel(floor_editor *self, ui_rect area) {
    ui_context *ui = self->ui;
    ui_button_spec rates = {"Rates", ACTION_FLOOR_RATES, "rates",
                            .selected = view_shows_rates(self)};
    ui_button_spec whole = {is_drawn_back(self) ? "Near" : "All", UI_KEY_HOME, "near or all"};
    ui_button_spec rule = {"Rule", ACTION_FACTORY_RULE, "rule"};
    bool has_rule = ui_is_compact(ui) && editor_rules(self)->count;
    int gap = ui_size(ui, 0, 4), each = ui_size_or(ui, 0, 100, 60),
        height = ui_target_size(ui, 0, 30);
    int width = (2 + has_rule) * (each + gap) - gap, padding = 2 * ui_float_padding(ui);
    ui_rect row = {0};
    if (!ui_is_empty(ui_free_place(ui, area, UI_BOTTOM_RIGHT, width + padding, height + padding))) {
        row = ui_float(ui, area, UI_BOTTOM_RIGHT, width, height);
    }
    if (has_rule) {
        self->shows_rules |= ui_button(ui, ui_cut_left(&row, each), rule);
        ui_cut_left(&row, gap);
    }
    if (ui_button(ui, ui_cut_left(&row, each), rates)) {
        switch_rates(self);
    }
    if (ui_button(ui, ui_cut_right(&row, each), whole)) {
        show_whole_or_cursor(self);
    }
    return shows_minimap(self, area) ? float_minimap(self, area, 2 * each + gap) : (ui_rect){0};
}

static void mark_parts(floor_editor *self) {
    for (int i = LENGTH(self->marks); i < LENGTH(self->design.parts); i++) {
        scene_part part = scene_part_of(self->data, &self->design.parts[i]);
        arrput(self->marks, floor_mark_of(&part));
    }
}

void view_draw_minimap(floor_editor *self, ui_rect box, const floor_scene *scene) {
    if (ui_is_empty(box)) {
        return;
    }
    mark_parts(self);
    floor_overview map = {
        scene->ground, {scene->width, scene->height}, scene->deposits,  scene->deposit_count,
        self->marks,   LENGTH(self->marks),           self->camera.seen};
    if (scene->bottleneck) {
        map.limit = (ui_rect){scene->bottleneck->x, scene->bottleneck->y, 1, 1};
    }
    ui_minimap(self->ui, box, &map, &self->camera);
}
