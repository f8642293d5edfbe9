// The formation editor, with the odds that each arrangement gives, and the standing answer.
#include "ui/fleet/pages.h"

enum { ODDS_REFRESH_SECONDS = 10 };

// The nth port with pirates, going round; NULL if there are none.
static const char *pirate_port(const map_info *map, int nth) {
    int count = 0;
    EACH_ROW(port, map->ports) {
        count += port->pirates > 0;
    }
    int skip = nth % MAX(count, 1);
    EACH_ROW(port, map->ports) {
        if (port->pirates && skip-- == 0) {
            return port->name;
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

static void draw_grid(formation_page *self, const fleet_context *at, fighter_row_list pirates,
                      ui_rect box) {
    ui_context *ui = at->on->ui;
    battle_scene scene = fights_scene((fighter_row_list){0}, pirates);
    int64_t numbers[BATTLE_CELLS] = {0};
    EACH_ROW(ship, at->fleet->ships) {
        int cell = battle_cell_at(ship->lane, ship->rank);
        scene.ours[cell] = battle_ship_of(
            (fighter_row){ship->type, ship->look, .armor = ship->armor, .hull = ship->hull,
                          .lasers = ship->lasers, .cover = ship->cover});
        numbers[cell] = ship->ship;
        scene.lifted = ship->ship == self->lifted ? cell : scene.lifted;
        self->cursor = self->opened ? self->cursor : cell;
        self->opened = true;
    }
    bool holding = scene.lifted != BATTLE_NO_CELL;
    scene.cursor = self->cursor = steered(ui, self->cursor);
    int clicked = ui_battle(ui, box, &scene);
    self->cursor = clicked == BATTLE_NO_CELL ? self->cursor : clicked;
    if (!ui_key(ui, ' ', holding ? "put down" : "pick up") && clicked == BATTLE_NO_CELL) {
        return;
    }
    if (holding) {
        SEND(at->on->client, action_fleet_formation, .ship = self->lifted,
             .lane = self->cursor / BATTLE_RANKS + 1, .rank = self->cursor % BATTLE_RANKS + 1);
    }
    self->lifted = holding ? 0 : numbers[self->cursor];
}

static void draw_stance(const fleet_context *at, ui_button_spec button, const char *outlook,
                        ui_rect *area) {
    ui_context *ui = at->on->ui;
    ui_rect row = ui_take_top(ui, area, ui_sizes(ui)->control);
    button.selected = text_equal(at->fleet->stance, button.hint);
    button.label = ui_format(ui, "%s%s", button.label, button.selected ? " ✓" : "");
    if (ui_button(ui, ui_cut_left(&row, ui_size(ui, 11, 130)), button)) {
        SEND(at->on->client, action_fleet_stance, .fleet = at->fleet->status.name,
             .stance = button.hint);
    }
    ui_cut_left(&row, ui_size(ui, 1, 14));
    ui_text(ui, row, button.selected ? UI_STRONG : UI_MUTED, "%s", outlook);
}

void formation_draw(formation_page *self, const fleet_context *at, ui_rect box) {
    stage *on = at->on;
    ui_context *ui = on->ui;
    const char *port = pirate_port(ASK(on->client, query_map_info), self->foe);
    const fight_odds *odds = port ? ASK_EVERY(on->client, ODDS_REFRESH_SECONDS, query_fight_odds,
                                              .location = port, .fleet = at->fleet->status.name)
                                  : &(fight_odds){0};
    bool known = odds->stamp.arrived;
    const char *title = known ? ui_format(ui, "Near %s, pirates stop %" PRId64 "%% of flights",
                                          port, odds->ambush_percent)
                              : "Formation";
    ui_rect area = ui_panel(ui, box, title);
    ui_rect answers = ui_take_bottom(ui, &area, 3 * ui_sizes(ui)->control + 2 * ui_sizes(ui)->gap);
    ui_rect note = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    // It shares its key with an action of the Orders page.
    ui_button_spec other = {"Other pirates", ACTION_FLEET_ADD, "other pirates"};
    self->foe += ui_button(ui, ui_take_right(ui, &note, ui_button_width(ui, other)), other);
    ui_text(ui, note, UI_SMALL | UI_MUTED,
            "Lasers aim best in front. Armor covers its lane. If met:");
    draw_grid(self, at, odds->pirates, area);
    draw_stance(at, (ui_button_spec){"Fight", '1', "fight"},
                known ? fights_odds_text(ui, odds->fight, false) : "", &answers);
    draw_stance(at, (ui_button_spec){"Flee", '2', "flee"},
                known ? fights_odds_text(ui, odds->flee, true) : "", &answers);
    draw_stance(at, (ui_button_spec){"Pay", '3', "pay"},
                known ? ui_format(ui, "%" PRId64 "%% of the cargo's worth.", odds->pay.toll_percent)
                      : "",
                &answers);
}
