#include "ui/fleet/fights.h"

enum { TURN_MS = 1100, SHIELDING_COVER = 60 };

int fights_cell_of(const json_t *ship) {
    int64_t cell = (wire_int(ship, "lane") - 1) * BATTLE_RANKS + wire_int(ship, "rank") - 1;
    return (int)CLAMP_TO(cell, 0, BATTLE_CELLS - 1);
}

static void place_side(const json_t *event, const char *list, battle_ship *side) {
    for (int i = 0; i < wire_count(event, list); i++) {
        const json_t *ship = wire_row(event, list, i);
        side[fights_cell_of(ship)] = (battle_ship){wire_text(ship, "type"),
                                                   (int)wire_int(ship, "hull"),
                                                   (int)wire_int(ship, "armor"),
                                                   (int)wire_int(ship, "lasers"),
                                                   wire_int(ship, "cover") >= SHIELDING_COVER,
                                                   wire_text(ship, "look")};
    }
}

battle_scene fights_scene(const json_t *ours, const json_t *pirates) {
    battle_scene scene = {.cursor = BATTLE_NO_CELL, .lifted = BATTLE_NO_CELL};
    place_side(ours, "ships", scene.ours);
    place_side(pirates, "pirates", scene.pirates);
    return scene;
}

const char *fights_odds_text(ui_context *ui, const json_t *odds, bool fleeing) {
    if (!odds) {
        return "";
    }
    return ui_format(ui, "%" PRId64 "%% %s. Expect %" PRId64 "%% of cargo lost, %s repairs%s.",
                     wire_int(odds, fleeing ? "escaped" : "won"), fleeing ? "escape" : "win",
                     (wire_int(odds, "plunder_permille") + 5) / 10,
                     money_text(ui, wire_money(odds, "repairs")),
                     wire_money(odds, "loot")
                         ? ui_format(ui, ", %s loot", money_text(ui, wire_money(odds, "loot")))
                         : "");
}

severity fights_severity(const json_t *report) {
    const char *outcome = wire_text(report, "outcome");
    if (text_equal(outcome, "lost") || wire_money(report, "plundered")) {
        return SEVERITY_ERROR;
    }
    bool paid_its_way =
        text_equal(outcome, "won") && wire_money(report, "loot") >= wire_money(report, "repairs");
    return paid_its_way || text_equal(outcome, "escaped") ? SEVERITY_GOOD : SEVERITY_WARNING;
}

static ui_style tone_of(const json_t *report) {
    return severity_tone(fights_severity(report));
}

static void play(fights_state *self, int64_t number) {
    self->shown = number;
    self->turn = 0;
    self->next_turn_ms = -1;
}

void fights_notice(fights_state *self, stage *on, const json_t *event) {
    if (!text_equal(wire_text(event, "event"), "fight.ended") ||
        !wire_bool(event, "with_captain")) {
        return;
    }
    if (self->answered && !text_equal(wire_text(event, "outcome"), "paid")) {
        play(self, wire_int(event, "number"));
    } else {
        ui_toast(on->ui, tone_of(event), "%s", wire_text(event, "msg"));
    }
    self->answered = false;
}

static ui_rect begin_battle_dialog(ui_context *ui, const char *title) {
    return ui_begin_dialog(ui, title, ui_size(ui, 76, 940), ui_size(ui, 16, 500));
}

static void draw_answer(fights_state *self, stage *on, const json_t *ambush, ui_button_spec button,
                        const char *outlook, ui_rect *area) {
    ui_context *ui = on->ui;
    const char *refusal = wire_text(json_object_get(ambush, button.hint), "refusal");
    ui_rect row = ui_take_bottom(ui, area, ui_sizes(ui)->control);
    button.refusal = *refusal ? "You can't" : NULL;
    if (ui_button(ui, ui_cut_left(&row, ui_size(ui, 11, 130)), button)) {
        self->answered = true;
        client_do(on->client, stage_message("action.fight.answer", "{s:s}", "answer", button.hint));
    }
    ui_cut_left(&row, ui_size(ui, 1, 14));
    ui_text(ui, row, *refusal ? UI_WARNING : UI_BODY, "%s", *refusal ? refusal : outlook);
}

// Someone is watching, so it wins them time to read.
static void draw_ambush(fights_state *self, stage *on, const json_t *ambush) {
    ui_context *ui = on->ui;
    const json_t *flee = json_object_get(ambush, "flee");
    if (self->stalled != wire_int(ambush, "tick")) {
        self->stalled = wire_int(ambush, "tick");
        client_do_named(on->client, "action.fight.stall");
    }
    ui_rect area = begin_battle_dialog(
        ui, ui_format(ui, "Pirates, on the way to %s!", wire_text(ambush, "destination")));
    ui_text(ui, ui_cut_bottom(&area, ui_sizes(ui)->row), UI_SMALL | UI_MUTED,
            "Fleeing takes %" PRId64 " energy. With no answer in %s, your crew will %s.",
            wire_int(flee, "energy"), duration_text(ui, wire_int(ambush, "seconds")),
            wire_text(ambush, "standing_answer"));
    draw_answer(self, on, ambush, (ui_button_spec){"Pay", 'p', "pay"},
                ui_format(ui, "%s, and keep a cargo worth %s.",
                          money_text(ui, wire_money(json_object_get(ambush, "pay"), "toll")),
                          money_text(ui, wire_money(ambush, "cargo_worth"))),
                &area);
    draw_answer(self, on, ambush, (ui_button_spec){"Flee", 'e', "flee"},
                fights_odds_text(ui, flee, true), &area);
    draw_answer(self, on, ambush, (ui_button_spec){"Fight", 'f', "fight"},
                fights_odds_text(ui, json_object_get(ambush, "fight"), false), &area);
    battle_scene scene = fights_scene(ambush, ambush);
    ui_battle(ui, area, &scene);
    if (ui_end_dialog(ui)) {
        ui_toast(ui, UI_WARNING, "The pirates want an answer: fight, flee or pay.");
    }
}

// The scene after so many turns, with the fire of the last of them.
static battle_scene scene_after(const json_t *report, int turns) {
    battle_scene scene = fights_scene(report, report);
    for (int turn = 0; turn < turns; turn++) {
        const json_t *volleys = wire_row(report, "turns", turn);
        scene.volley_count = MIN((int)json_array_size(volleys), COUNT_OF(scene.volleys));
        for (int i = 0; i < scene.volley_count; i++) {
            const json_t *row = json_array_get(volleys, (size_t)i);
            battle_volley shot = {wire_bool(row, "ours"),
                                  (int)CLAMP_TO(wire_int(row, "from"), 0, BATTLE_CELLS - 1),
                                  (int)CLAMP_TO(wire_int(row, "to"), 0, BATTLE_CELLS - 1),
                                  (int)wire_int(row, "damage")};
            (shot.ours ? scene.pirates : scene.ours)[shot.to].hull -= shot.damage;
            scene.volleys[i] = shot;
        }
    }
    return scene;
}

static const char *turn_text(ui_context *ui, const battle_scene *scene, int turn) {
    int damage[2] = {0, 0};
    for (int i = 0; i < scene->volley_count; i++) {
        damage[scene->volleys[i].ours] += scene->volleys[i].damage;
    }
    return turn ? ui_format(ui, "Turn %d: you dealt %d damage, and took %d.", turn, damage[1],
                            damage[0])
                : "The two sides meet.";
}

static void step_turns(fights_state *self, ui_context *ui, int turns, ui_rect *row) {
    int step = button_in_row(ui, row, (ui_button_spec){"Back", UI_KEY_LEFT, "turn"}) ? -1 : 0;
    step += button_in_row(ui, row, (ui_button_spec){"On", UI_KEY_RIGHT, "turn"});
    if (step) {
        self->turn = CLAMP_TO(self->turn + step, 0, turns);
        self->next_turn_ms = 0;
    } else if (self->next_turn_ms && self->turn < turns) {
        if (self->next_turn_ms <= ui_now(ui)) {
            self->turn += self->next_turn_ms > 0;
            self->next_turn_ms = ui_now(ui) + TURN_MS;
        }
        ui_wake_in(ui, self->next_turn_ms - ui_now(ui));
    }
}

static void draw_replay(fights_state *self, stage *on) {
    ui_context *ui = on->ui;
    const json_t *report =
        client_ask(on->client,
                   stage_message("query.fight.report", "{s:I}", "number", (json_int_t)self->shown),
                   0)
            .data;
    int turns = wire_count(report, "turns");
    ui_rect area =
        begin_battle_dialog(ui, ui_format(ui, "%s meets pirates", wire_text(report, "fleet")));
    ui_rect row = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    ui_rect words = ui_take_bottom(ui, &area, ui_size(ui, 4, 70));
    step_turns(self, ui, turns, &row);
    bool ended = self->turn >= turns;
    bool pressed = ui_button(
        ui, ui_cut_right(&row, ui_size(ui, 24, 220)),
        (ui_button_spec){ended ? "Carry on" : "Skip to the end", UI_KEY_ENTER, .primary = true});
    self->turn = pressed ? turns : self->turn;
    battle_scene scene = scene_after(report, self->turn);
    ui_battle(ui, area, &scene);
    ui_line(ui, &words, UI_BODY, "%s", turn_text(ui, &scene, self->turn));
    if (ended) {
        ui_paragraph(ui, &words, UI_STRONG | tone_of(report), wire_text(report, "msg"));
    }
    if (ui_end_dialog(ui) || (pressed && ended)) {
        self->shown = 0;
    }
}

bool fights_interrupt(fights_state *self, stage *on) {
    const json_t *ambush =
        json_object_get(client_view(on->client, "query.fight.info").data, "ambush");
    if (self->shown) {
        draw_replay(self, on);
    } else if (json_is_object(ambush)) {
        draw_ambush(self, on, ambush);
    } else {
        return false;
    }
    return true;
}

void fights_draw(fights_state *self, stage *on, ui_rect box) {
    static const ui_column columns[] = {{"Ago", 11, 1},           {"Fleet", 14, 2},
                                        {"Bound for", 10, 2},     {"Result", 7, 1},
                                        {"Gain", 8, 1, UI_RIGHT}, {"Damage", 7, 1, UI_RIGHT}};
    ui_context *ui = on->ui;
    const json_t *info = client_view(on->client, "query.fight.info").data;
    ui_rect area = ui_panel(ui, box,
                            ui_format(ui, "Pirates met: %s. Beaten: %s. In all: %s",
                                      count_text(ui, wire_int(info, "count")),
                                      count_text(ui, wire_int(info, "won")),
                                      signed_money_text(ui, wire_money(info, "gain"))));
    if (wire_count(info, "reports") == 0) {
        say_empty(ui, area,
                  "No fights yet. Pirates keep to the outer worlds, and to cargo worth taking.");
        return;
    }
    ui_rect row = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    ui_table table = ui_begin_table(ui, area, &self->list, columns, COUNT_OF(columns),
                                    wire_count(info, "reports"));
    for (int i = table.first; i < table.end; i++) {
        const json_t *report = wire_row(info, "reports", i);
        money gain = wire_money(report, "loot") - wire_money(report, "toll") -
                     wire_money(report, "plundered");
        ui_cell(&table, i, 0, UI_MUTED, "%s",
                duration_text(ui, (client_tick(on->client) - wire_int(report, "tick")) /
                                      TICKS_PER_SECOND));
        ui_cell(&table, i, 1, UI_STRONG, "%s", wire_text(report, "fleet"));
        ui_cell(&table, i, 2, UI_BODY, "%s", wire_text(report, "destination"));
        ui_cell(&table, i, 3, UI_STRONG | tone_of(report), "%s", wire_text(report, "outcome"));
        ui_cell(&table, i, 4, gain_tone(gain), "%s", signed_money_text(ui, gain));
        ui_cell(&table, i, 5, UI_BODY, "%s", money_text(ui, wire_money(report, "repairs")));
    }
    if (button_in_row(ui, &row, (ui_button_spec){"Watch", 'w', "watch", .primary = true}) ||
        table.activated) {
        play(self, wire_int(wire_row(info, "reports", self->list.selected), "number"));
    }
}
