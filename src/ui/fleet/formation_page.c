// The formation editor, with the odds that each arrangement gives, and the standing answer.
#include "scenes/battle_scene.h"
#include "ui/fleet/fights.h"
#include "ui/fleet/pages.h"

enum { ODDS_REFRESH_SECONDS = 10 };

// The nth port with pirates, going round; NULL if there are none.
static const char *haunted_port(const json_t *map, int nth) {
    int count = 0;
    for (int i = 0; i < wire_count(map, "ports"); i++) {
        count += wire_int(wire_row(map, "ports", i), "pirates") > 0;
    }
    for (int i = 0, skip = nth % MAX(count, 1); count; i++) {
        if (wire_int(wire_row(map, "ports", i), "pirates") && skip-- == 0) {
            return wire_text(wire_row(map, "ports", i), "name");
        }
    }
    return NULL;
}

// The front is to the right.
static int steered(ui_context *ui, int cell) {
    int lane = cell / BATTLE_RANKS - ui_key(ui, UI_KEY_UP, "move");
    lane += ui_key(ui, UI_KEY_DOWN, "move");
    int rank = cell % BATTLE_RANKS + ui_key(ui, UI_KEY_LEFT, "move");
    rank -= ui_key(ui, UI_KEY_RIGHT, "move");
    return CLAMP_TO(lane, 0, BATTLE_LANES - 1) * BATTLE_RANKS + CLAMP_TO(rank, 0, BATTLE_RANKS - 1);
}

static void draw_grid(formation_page *self, const fleet_context *at, const json_t *odds,
                      ui_rect box) {
    ui_context *ui = at->on->ui;
    battle_scene scene = fights_scene(at->fleet, odds);
    int64_t numbers[BATTLE_CELLS] = {0};
    for (int i = 0; i < wire_count(at->fleet, "ships"); i++) {
        const json_t *ship = wire_row(at->fleet, "ships", i);
        int cell = fights_cell_of(ship);
        numbers[cell] = wire_int(ship, "ship");
        scene.lifted = numbers[cell] == self->lifted ? cell : scene.lifted;
    }
    if (!self->opened) {
        self->opened = true;
        self->cursor = fights_cell_of(wire_row(at->fleet, "ships", 0));
    }
    bool holding = scene.lifted != BATTLE_NO_CELL;
    scene.cursor = self->cursor = steered(ui, self->cursor);
    int clicked = ui_battle(ui, box, &scene);
    self->cursor = clicked == BATTLE_NO_CELL ? self->cursor : clicked;
    if (!ui_key(ui, ' ', holding ? "put down" : "pick up") && clicked == BATTLE_NO_CELL) {
        return;
    }
    if (holding) {
        client_do(at->on->client,
                  stage_message("action.fleet.formation", "{s:I,s:i,s:i}", "ship",
                                (json_int_t)self->lifted, "lane", self->cursor / BATTLE_RANKS + 1,
                                "rank", self->cursor % BATTLE_RANKS + 1));
    }
    self->lifted = holding ? 0 : numbers[self->cursor];
}

static void draw_stance(const fleet_context *at, ui_button_spec button, const char *outlook,
                        ui_rect *area) {
    ui_context *ui = at->on->ui;
    ui_rect row = ui_take_top(ui, area, ui_sizes(ui)->control);
    button.selected = text_equal(wire_text(at->fleet, "stance"), button.hint);
    button.label = ui_format(ui, "%s%s", button.label, button.selected ? " ✓" : "");
    if (ui_button(ui, ui_cut_left(&row, ui_size(ui, 11, 130)), button)) {
        client_do(at->on->client,
                  fleet_message(at->fleet, stage_message("action.fleet.stance", "{s:s}", "stance",
                                                         button.hint)));
    }
    ui_cut_left(&row, ui_size(ui, 1, 14));
    ui_text(ui, row, button.selected ? UI_STRONG : UI_MUTED, "%s", outlook);
}

void formation_draw(formation_page *self, const fleet_context *at, ui_rect box) {
    stage *on = at->on;
    ui_context *ui = on->ui;
    const char *port = haunted_port(client_view(on->client, "query.map.info").data, self->foe);
    const json_t *odds =
        port ? client_ask(on->client,
                          fleet_message(at->fleet, stage_message("query.fight.odds", "{s:s}",
                                                                 "location", port)),
                          ODDS_REFRESH_SECONDS)
                   .data
             : NULL;
    const char *title = odds ? ui_format(ui, "Near %s, pirates stop %" PRId64 "%% of flights", port,
                                         wire_int(odds, "ambush_percent"))
                             : "Formation";
    ui_rect area = ui_panel(ui, box, title);
    ui_rect answers = ui_take_bottom(ui, &area, 3 * ui_sizes(ui)->control + 2 * ui_sizes(ui)->gap);
    ui_rect note = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    // It shares its key with an action of the Orders page.
    ui_button_spec other = {"Other pirates", ACTION_FLEET_ADD, "other pirates"};
    self->foe += ui_button(ui, ui_take_right(ui, &note, ui_button_width(ui, other)), other);
    ui_text(ui, note, UI_SMALL | UI_MUTED,
            "Lasers aim best in front. Armor covers its lane. If met:");
    draw_grid(self, at, odds, area);
    draw_stance(at, (ui_button_spec){"Fight", '1', "fight"},
                fights_odds_text(ui, json_object_get(odds, "fight"), false), &answers);
    draw_stance(at, (ui_button_spec){"Flee", '2', "flee"},
                fights_odds_text(ui, json_object_get(odds, "flee"), true), &answers);
    draw_stance(at, (ui_button_spec){"Pay", '3', "pay"},
                odds ? ui_format(ui, "%" PRId64 "%% of the cargo's worth.",
                                 wire_int(json_object_get(odds, "pay"), "toll_percent"))
                     : "",
                &answers);
}
