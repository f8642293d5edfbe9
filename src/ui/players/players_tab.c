// The other players of a shared world: its live wealth board, and visits to their factories.
#include "ui/core/announce.h"
#include "ui/core/pictured.h"
#include "ui/core/stage.h"
#include "ui/core/summaries.h"
#include "ui/editor/editor.h"

enum { CACHE_BYTES = 8 << 20, BOARD_SECONDS = 2, FLOOR_SECONDS = 6, AMPLE = 1000000 };
enum { MOST_POWER = 100000000 }; // a server is not trusted

typedef struct {
    ui_table_state table;
    char chosen[NAME_SIZE]; // the table follows this player as ranks change
    bool visiting;
    int plot; // among theirs

    content *data;
    reason unreadable;
    factory_engine *engine;
    floor_editor *editor;
    factory_floor *floor; // a copy, which runs on between the world's answers
    factory_warehouse store;
    int64_t serial;
} players_screen;

static void drop_floor(players_screen *self) {
    floor_free(self->floor);
    self->floor = NULL;
    self->serial = 0;
    if (self->editor) {
        editor_reset(self->editor);
    }
}

static void release(void *state) {
    players_screen *self = state;
    if (self->data) {
        drop_floor(self);
        editor_free(self->editor);
        engine_free(self->engine);
        content_free(self->data);
    }
}

static void draw_board(players_screen *self, stage *on, ui_rect body) {
    ui_context *ui = on->ui;
    const world_board *board = ASK_EVERY(on->client, BOARD_SECONDS, query_world_board);
    ui_rect row = row_below(ui, &body);
    ui_rect area = ui_panel(ui, body, ui_format(ui, "The richest in %s", on->shared_world));
    int followed = ROW_INDEX(board->entries, username, self->chosen);
    self->table.selected = followed >= 0 ? followed : self->table.selected;
    ui_table table = world_board_draw(ui, area, &self->table, board, board->you.username);
    const standing_row *player = ROW(board->entries, self->table.selected);
    if (!*player->username) {
        return;
    }
    text_copy(self->chosen, sizeof self->chosen, player->username);
    if (button_in_row(ui, &row, ENTER_BUTTON("Visit their factories", "visit")) ||
        table.activated) {
        self->visiting = true;
        self->plot = 0;
        drop_floor(self);
    }
    ui_text(ui, ui_inset(row, ui_size(ui, 1, 0), 0), UI_STRONG | UI_RIGHT, "You are #%s of %s",
            count_text(ui, board->you.rank), count_text(ui, board->players));
}

static const plot_def *find_land(const content *data, const plot_outline *row) {
    place_id place = content_find_place(data, row->location, NULL);
    return place != NO_ID && row->plot >= 1 && row->plot <= data->places[place].plot_count
               ? &data->places[place].plots[row->plot - 1]
               : NULL;
}

// The owner's warehouse is private, so the copy draws on one that never runs out.
static void take_floor(players_screen *self, const plot_def *land, const visit_floor *seen) {
    floor_free(self->floor);
    self->serial = seen->stamp.serial;
    self->floor = floor_from_json(
        self->engine, land, (int)CLAMP_TO(seen->free_power, 0, MOST_POWER), seen->state, NULL);
    int64_t stocked = (int64_t)AMPLE * self->data->item_count;
    self->store = (factory_warehouse){2 * stocked, stocked};
    for (item_id item = 0; item < self->data->item_count; item++) {
        self->store.stock[item] = AMPLE;
    }
}

// False while there is no floor to show.
static bool draw_floor(players_screen *self, stage *on, const plot_outline *plot, ui_rect box) {
    const plot_def *land = find_land(self->data, plot);
    if (!land) {
        return false;
    }
    const visit_floor *seen =
        ASK_EVERY(on->client, FLOOR_SECONDS, query_visit_floor, .username = self->chosen,
                  .location = plot->location, .plot = plot->plot);
    if (seen->stamp.arrived && seen->stamp.serial != self->serial) {
        take_floor(self, land, seen);
    }
    int64_t now = client_tick(on->client);
    if (!self->floor || now - floor_tick(self->floor) > TICKS_PER_MINUTE) {
        return false;
    }
    floor_advance(&self->floor, 1, &self->store, MAX(now, floor_tick(self->floor)));
    editor_update(self->editor, on->ui,
                  (editor_site){.floor = self->floor, .plot = land, .running = true});
    editor_watch(self->editor, on->ui, box);
    return true;
}

static void copy_code(const players_screen *self, ui_context *ui) {
    blueprint plan = {editor_copy(self->editor)};
    plan.design.caps = (design_caps){
        .rules = plan.design.caps.rules}; // a plot's free power is no part of a design
    text_copy(plan.author, sizeof plan.author, self->chosen);
    copy_blueprint(ui, self->data, &plan);
    ui_toast(ui, UI_GOOD, "Its share code is on the clipboard. Paste it on a floor of your own.");
    design_free(&plan.design);
}

static void draw_visit(players_screen *self, stage *on, ui_rect body) {
    ui_context *ui = on->ui;
    if (!self->data && (self->data = world_content_load(on, &self->unreadable))) {
        self->engine = engine_new(self->data, ENGINE_FAST, CACHE_BYTES);
        self->editor = editor_new(self->data);
    }
    const visit_plots *plots =
        ASK_EVERY(on->client, FLOOR_SECONDS, query_visit_plots, .username = self->chosen);
    int count = plots->plots.count;
    ui_rect row = row_below(ui, &body);
    const plot_outline *plot = ROW(plots->plots, self->plot);
    bool shown = self->data && draw_floor(self, on, plot, body);
    if (!shown) {
        ui_empty_note(ui, body,
                      *self->unreadable.text           ? self->unreadable.text
                      : plots->stamp.arrived && !count ? "They have leased no plot yet."
                                                       : "On the way there…");
    }
    self->visiting = !button_in_row(ui, &row, BUTTON("Back", UI_KEY_ESCAPE, "back"));
    if (shown && button_in_row(ui, &row, BUTTON("Code", 'y', "copy code"))) {
        copy_code(self, ui);
    }
    if (count > 1 && button_in_row(ui, &row, BUTTON("Next plot", 'n', "next plot"))) {
        self->plot = (self->plot + 1) % count;
        drop_floor(self);
    }
    row = ui_centered(row, row.width - ui_size(ui, 2, 0), ui_line_height(ui, UI_STRONG));
    if (self->plot < count) {
        ui_span(ui, &row, UI_MUTED | UI_RIGHT, "plot %" PRId64 " on %.100s", plot->plot,
                plot->location);
    }
    ui_span(ui, &row, UI_STRONG | UI_ACCENT | UI_RIGHT, "%s", self->chosen);
}

static void notice(void *state, stage *on, const json_t *event) {
    (void)state;
    if (MESSAGE_IS(stream_reset, event)) {
        announce(on, SEVERITY_INFO, false,
                 "The server could not replay every message. All figures are up to date.");
    }
}

static void draw(void *state, stage *on, ui_rect body) {
    players_screen *self = state;
    if (self->visiting) {
        draw_visit(self, on, body);
    } else {
        page_draw_scenery(on->ui, &body, (sprite_look){SPRITE_NIGHT});
        draw_board(self, on, body);
    }
}

const tab_def players_tab = {
    "Everyone in this world, by wealth. You share markets, news, wars and orbits with them, so "
    "what one of you sells lowers the price for the next. Kitchens, ships, plots and bank accounts "
    "are each player's own.\n"
    "Visit someone to watch their factories run, and to copy a floor's share code.",
    sizeof(players_screen),
    draw,
    .notice = notice,
    .release = release,
};
