#include "widgets/tree.h"

#include "widgets/context.h"
#include "widgets/tiles.h"

enum { MOST_COLUMNS = 4, MOST_NARROW_COLUMNS = 3 }; // in view at once

typedef struct {
    ui_context *ui;
    ui_tree_state *state;
    const ui_tree_node *nodes;
    int count;
    ui_point *at; // by node: its column and row
    int columns, rows;
    ui_rect box;
    ui_tree_painter draw_picture;
    int pitch_x, pitch_y, link; // `link` is the width of the gap that lines run in
} tree;

// A first child is level with its parent, and each further one is under all that the last leads to.
static void place_children(tree *self, int parent, int column) {
    bool is_first = parent >= 0;
    for (int i = parent + 1; i < self->count; i++) {
        if (self->nodes[i].parent == parent) {
            self->rows += !is_first;
            is_first = false;
            self->at[i] = (ui_point){column, self->rows - 1};
            self->columns = MAX(self->columns, column + 1);
            place_children(self, i, column + 1);
        }
    }
}

// The nearest child or sibling after a node, or before it; -1 if there is none.
static int next_with_parent(const tree *self, int from, int step, int parent) {
    for (int i = from + step; i >= 0 && i < self->count; i += step) {
        if (self->nodes[i].parent == parent) {
            return i;
        }
    }
    return -1;
}

// On the next row up or down, the node whose column is nearest.
static int neighbor(const tree *self, int from, int step) {
    ui_point here = self->at[from];
    int best = -1;
    for (int i = 0; i < self->count; i++) {
        if (self->at[i].y == here.y + step &&
            (best < 0 || abs(self->at[i].x - here.x) < abs(self->at[best].x - here.x))) {
            best = i;
        }
    }
    return best;
}

static void take_arrows(tree *self) {
    ui_context *ui = self->ui;
    int from = self->state->selected;
    int to = from;
    to = ui_key(ui, UI_KEY_UP, "choose") ? neighbor(self, from, -1) : to;
    to = ui_key(ui, UI_KEY_DOWN, "choose") ? neighbor(self, from, 1) : to;
    to = ui_key(ui, UI_KEY_LEFT, "choose") ? self->nodes[from].parent : to;
    to = ui_key(ui, UI_KEY_RIGHT, "choose") ? next_with_parent(self, from, 1, from) : to;
    self->state->selected = to < 0 ? from : to;
}

// With the gap on its left. Empty if it is out of view.
static ui_rect cell_at(const tree *self, int column, int row) {
    ui_rect cell = {self->box.x + (column - self->state->first_column) * self->pitch_x - self->link,
                    self->box.y + (row - self->state->first_row) * self->pitch_y, self->pitch_x,
                    self->pitch_y};
    ui_rect view = self->box;
    view.x -= self->link;
    view.width += self->link;
    return ui_encloses(view, cell) ? cell : (ui_rect){0};
}

typedef struct {
    bool left, up, down, right;
    bool is_lit; // to the right
} junction;

static void draw_junction(const tree *self, int column, int row, junction ways, ui_style tone,
                          ui_style down_tone) {
    ui_context *ui = self->ui;
    ui_rect cell = cell_at(self, column, row);
    if (ui_is_empty(cell) || column == self->state->first_column) {
        return;
    }
    ui_rect gap = ui_cut_left(&cell, self->link);
    if (ui->display->cells) {
        const char *glyph = !ways.right ? "│"
                            : ways.left ? (ways.down ? "┬" : "─")
                                        : (ways.down ? "├" : "└");
        ui_draw_text(ui, gap, tone, glyph);
        return;
    }
    int thick = ui_size(ui, 1, 3);
    ui_point middle = ui_middle(gap);
    const ui_rect lines[] = {
        {gap.x, middle.y, ways.left ? middle.x - gap.x : 0, thick},
        {middle.x, middle.y, ways.right ? gap.x + gap.width - middle.x : 0, thick},
        {middle.x, gap.y, thick, ways.up ? middle.y - gap.y : 0},
        {middle.x, middle.y, thick, ways.down ? gap.y + gap.height - middle.y : 0}};
    const ui_style inks[] = {tone, ways.is_lit ? UI_ACCENT : UI_MUTED, tone, down_tone};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (!ui_is_empty(lines[i])) {
            ui_draw_mark(ui, lines[i], inks[i], MARK_CARET);
        }
    }
}

// Of the line that runs down to a node and on to its later siblings.
static ui_style trunk_tone(const tree *self, int index) {
    while (index >= 0 && !self->nodes[index].lit) {
        index = next_with_parent(self, index, 1, self->nodes[index].parent);
    }
    return index >= 0 ? UI_ACCENT : UI_MUTED;
}

static void draw_lines_to(const tree *self, int index) {
    ui_point at = self->at[index];
    int before = next_with_parent(self, index, -1, self->nodes[index].parent);
    int next = next_with_parent(self, index, 1, self->nodes[index].parent);
    ui_style trunk = trunk_tone(self, index);
    for (int row = before < 0 ? at.y : self->at[before].y + 1; row < at.y; row++) {
        draw_junction(self, at.x, row, (junction){.up = true, .down = true}, trunk, trunk);
    }
    draw_junction(self, at.x, at.y,
                  (junction){before < 0, before >= 0, next >= 0, true, self->nodes[index].lit},
                  trunk, trunk_tone(self, next));
}

// On a phone the picture goes over the words, and the note gives way.
static void draw_pictured(const tree *self, const ui_tree_node *node, const char *label,
                          ui_rect face) {
    ui_context *ui = self->ui;
    if (ui_is_narrow(ui)) {
        face = ui_inset(face, -ui_size(ui, 0, 6), 0);
        ui_draw_text(ui, ui_cut_bottom(&face, ui_line_height(ui, UI_SMALL)),
                     UI_SMALL_STRONG | UI_CENTER | node->tone, label);
        self->draw_picture(ui, face, node->subject);
        return;
    }
    self->draw_picture(ui, ui_cut_left(&face, MIN(face.height, ui_size(ui, 0, 48))), node->subject);
    ui_cut_left(&face, ui_size(ui, 0, 6));
    face = ui_centered(face, face.width, ui_size(ui, 0, *node->note ? 38 : 22));
    bool fits = ui_text_width(ui, UI_STRONG, label) <= face.width;
    ui_draw_text(ui, ui_cut_top(&face, ui_size(ui, 0, 22)),
                 (fits ? UI_STRONG : UI_SMALL_STRONG) | node->tone, label);
    ui_draw_text(ui, face, UI_SMALL | UI_MUTED, node->note);
}

// In cells, a line fills what the label leaves, on the way to the first child.
static void draw_node(const tree *self, int index) {
    ui_context *ui = self->ui;
    const ui_tree_node *node = &self->nodes[index];
    ui_rect box = cell_at(self, self->at[index].x, self->at[index].y);
    ui_cut_left(&box, self->link);
    box = ui_inset(box, 0, ui_size(ui, 0, 3));
    if (ui_is_empty(box)) {
        return;
    }
    bool selected = index == self->state->selected;
    if (ui_click_if(ui, ui_take_click(ui, box))) {
        self->state->selected = index;
    }
    const char *label = ui_format(ui, "%s%s%s", node->sign, *node->sign ? " " : "", node->label);
    if (!ui->display->cells) {
        draw_pictured(self, node, label, ui_choice_card(ui, box, selected));
        return;
    }
    ui_draw_surface(ui, box, 0, ui_pointed_look(ui, box, SURFACE_SLOT, selected));
    ui_rect text = ui_draw_text(ui, ui_inset(box, 1, 0), UI_STRONG | node->tone, label);
    int child = next_with_parent(self, index, 1, index);
    if (child >= 0 && !selected) {
        ui_cut_left(&box, text.x + text.width + 1 - box.x);
        ui_draw_mark(ui, box, self->nodes[child].lit ? UI_ACCENT : UI_MUTED, MARK_RULE);
    }
}

static void fit(tree *self) {
    ui_context *ui = self->ui;
    ui_tree_state *state = self->state;
    self->link = ui_size_or(ui, 1, 28, 12);
    int least = ui_size_or(ui, 1, 52, 66);
    ui_need_height(ui, self->box, MIN(self->rows, 5) * least);
    self->pitch_y = CLAMP_TO(self->box.height / MAX(self->rows, 1), least, ui_size(ui, 1, 72));
    int rows = MAX(self->box.height / self->pitch_y, 1);
    int columns = MIN(self->columns, ui_is_narrow(ui) ? MOST_NARROW_COLUMNS : MOST_COLUMNS);
    ui_point chosen = self->at[state->selected];
    if (state->followed != state->selected + 1) {
        state->followed = state->selected + 1;
        state->first_row = CLAMP_TO(state->first_row, chosen.y - rows + 1, chosen.y);
    }
    state->first_column = CLAMP_TO(chosen.x - columns + 2, 0, self->columns - columns);
    ui_scroll(ui, &self->box, rows, self->rows, &state->first_row);
    self->pitch_x = (self->box.width + self->link) / MAX(columns, 2);
}

bool ui_tree(ui_context *ui, ui_rect box, ui_tree_state *state, const ui_tree_node *nodes,
             int count, ui_tree_painter draw_picture) {
    if (count == 0) {
        return false;
    }
    tree self = {ui,
                 state,
                 nodes,
                 count,
                 NEW_ARRAY(ui_point, count),
                 .box = box,
                 .draw_picture = draw_picture};
    place_children(&self, -1, 0);
    state->selected = CLAMP_TO(state->selected, 0, count - 1);
    take_arrows(&self);
    fit(&self);
    for (int i = 0; i < count; i++) {
        draw_lines_to(&self, i);
        draw_node(&self, i);
    }
    free(self.at);
    return ui_key(ui, UI_KEY_ENTER, NULL);
}
