// Fights on screen: the ambush that awaits an answer, its orders, a fight played again, the list,
// and the formation.
#include "scenes/sprites.h"
#include "ui/core/announce.h"
#include "ui/core/port_view.h"
#include "ui/fleet/pages.h"
#include "widgets/sounds.h"

enum { TURN_MS = 1100, SHIELDING_COVER = 60, DIALOG_WIDTH = 1140, DIALOG_HEIGHT = 580 };

static int battle_cell_at(int64_t lane, int64_t rank) {
    return (int)CLAMP_TO((lane - 1) * BATTLE_RANKS + rank - 1, 0, BATTLE_CELLS - 1);
}

static battle_ship battle_ship_of(fighter_row ship) {
    return (battle_ship){
        ship.type, (int)ship.hull, (int)ship.armor, (int)ship.lasers, ship.cover >= SHIELDING_COVER,
        ship.look};
}

battle_scene fights_scene(const stage *on, const char *port, fighter_row_list ours,
                          fighter_row_list pirates) {
    battle_scene scene = {
        .cursor = BATTLE_NO_CELL, .lifted = BATTLE_NO_CELL, .world = world_of_port(on, port)};
    EACH_ROW(ship, ours) {
        scene.ours[battle_cell_at(ship->lane, ship->rank)] = battle_ship_of(*ship);
    }
    EACH_ROW(ship, pirates) {
        scene.pirates[battle_cell_at(ship->lane, ship->rank)] = battle_ship_of(*ship);
    }
    return scene;
}

// A fight that is neither won nor lost can cost nothing, so the odds name that outcome too.
const char *fights_odds_text(ui_context *ui, fight_chances odds, bool fleeing, bool laden) {
    char text[200];
    text_format(text, sizeof text, "%" PRId64 "%% %s", fleeing ? odds.escaped : odds.won,
                fleeing ? "escape" : "win");
    if (odds.drawn) {
        text_append(text, sizeof text, ", %" PRId64 "%% draw", odds.drawn);
    }
    const char *comma = ". Expect ";
    int64_t percent = (odds.plunder_permille + 5) / 10;
    if (laden && odds.plunder_permille) {
        text_append(text, sizeof text, "%s%s%" PRId64 "%% of cargo lost", comma, percent ? "" : "<",
                    MAX(percent, 1));
        comma = ", ";
    }
    if (odds.repairs) {
        text_append(text, sizeof text, "%s%s repairs", comma, money_text(ui, odds.repairs));
        comma = ", ";
    }
    if (odds.loot) {
        text_append(text, sizeof text, "%s%s loot", comma, money_text(ui, odds.loot));
    }
    return ui_format(ui, "%s.", text);
}

static ui_style tone_of(const fight_ended *report) {
    return severity_tone(fight_severity(report));
}

static void play(fights_state *self, int64_t number) {
    self->shown = number;
    self->turn = 0;
    self->next_turn_ms = -1;
}

void fights_notice(fights_state *self, stage *on, const json_t *event) {
    const fight_ended *fight = EVENT_AS(on->client, fight_ended, event);
    if (!fight || !fight->with_captain) {
        return;
    }
    if (self->answered && !text_equal(fight->outcome, "paid")) {
        play(self, fight->number);
        self->turn = self->ordered;
    } else {
        ui_toast(on->ui, tone_of(fight), "%s", fight->msg);
    }
    self->answered = false;
    self->ordered = 0;
}

// A phone on its side has no height to spare, so there it grows only by what it needs.
static ui_rect begin_battle_dialog(ui_context *ui, const char *title, int rows) {
    return ui_begin_dialog(ui, title, ui_size(ui, 76, DIALOG_WIDTH),
                           ui_size_or(ui, rows, DIALOG_HEIGHT, ui_is_narrow(ui) ? 530 : 300));
}

// A turn's fire begins when it is first on screen. `turn` is 0 before there has been any.
static void show_turn(fights_state *self, ui_context *ui, battle_scene *scene, int turn) {
    if (turn != self->turn_on_screen) {
        self->turn_on_screen = turn;
        self->fired_at = ui_now(ui);
    }
    scene->fired_at = turn ? self->fired_at : 0;
}

// Beside a button. In the compact layout it takes smaller letters and a second line.
static void draw_outlook(ui_context *ui, ui_rect row, ui_style style, const char *text) {
    ui_cut_left(&row, ui_size_or(ui, 1, 14, 8));
    if (!ui_is_compact(ui)) {
        ui_text(ui, row, style, "%s", text);
        return;
    }
    style = UI_SMALL | (style & UI_TONE_MASK);
    row = ui_inset(row, 0, -ui_size(ui, 0, 5));
    row = ui_centered(row, row.width, ui_paragraph_height(ui, row.width, style, text));
    ui_paragraph(ui, &row, style, text);
}

// Off the bottom, and there wrapped.
static void draw_remark(ui_context *ui, ui_rect *area, ui_style style, const char *text) {
    if (!ui_is_compact(ui)) {
        ui_text(ui, ui_cut_bottom(area, ui_sizes(ui)->row), style, "%s", text);
        return;
    }
    ui_rect box = ui_take_bottom(ui, area, ui_paragraph_height(ui, area->width, style, text));
    ui_paragraph(ui, &box, style, text);
}

static bool draw_option(ui_context *ui, const char *refusal, ui_button_spec button,
                        const char *outlook, ui_rect *area) {
    ui_rect row = row_below(ui, area);
    button.refusal = *refusal ? "You can't" : NULL;
    bool pressed = ui_button(ui, ui_cut_left(&row, ui_size_or(ui, 12, 130, 84)), button);
    draw_outlook(ui, row, *refusal ? UI_WARNING : UI_BODY, *refusal ? refusal : outlook);
    return pressed;
}

static void answer(fights_state *self, stage *on, const char *stance) {
    self->answered = true;
    SEND(on->client, action_fight_answer, .answer = stance);
}

static void show_volleys(battle_scene *scene, volley_row_list volleys) {
    scene->volley_count = MIN(volleys.count, COUNT_OF(scene->volleys));
    for (int i = 0; i < scene->volley_count; i++) {
        volley_row row = volleys.rows[i];
        scene->volleys[i] =
            (battle_volley){row.ours, (int)CLAMP_TO(row.from, 0, BATTLE_CELLS - 1),
                            (int)CLAMP_TO(row.to, 0, BATTLE_CELLS - 1), (int)row.damage};
    }
}

static const char *verdict_of(const char *outcome) {
    return text_equal(outcome, "won")       ? "Victory"
           : text_equal(outcome, "lost")    ? "Beaten"
           : text_equal(outcome, "escaped") ? "Got away"
           : text_equal(outcome, "paid")    ? "Toll paid"
                                            : "A draw";
}

// The scene after so many turns, with the fire of the last of them.
static battle_scene scene_after(const stage *on, const fight_full_report *report, int turns) {
    const fight_ended *result = &report->result;
    battle_scene scene = fights_scene(on, result->destination, report->ships, report->pirates);
    if (report->stamp.arrived && turns == report->turns.count) {
        scene.verdict = verdict_of(result->outcome);
        scene.verdict_tone = text_equal(result->outcome, "won")    ? UI_GOOD
                             : text_equal(result->outcome, "lost") ? UI_BAD
                                                                   : UI_INFO;
        scene.fled = text_equal(result->outcome, "escaped");
    }
    for (int turn = 0; turn < turns; turn++) {
        show_volleys(&scene, ROW(report->turns, turn)->volleys);
        for (int i = 0; i < scene.volley_count; i++) {
            battle_volley shot = scene.volleys[i];
            (shot.ours ? scene.pirates : scene.ours)[shot.to].hull -= shot.damage;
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

static const char *move_text(const char *move) {
    return text_equal(move, "broadside") ? "line up a broadside"
           : text_equal(move, "turn")    ? "turn, and show their sterns"
                                         : "scatter";
}

static int64_t hull_of(fighter_row_list side) {
    int64_t hull = 0;
    EACH_ROW(ship, side) {
        hull += ship->hull;
    }
    return hull;
}

static const char *range_text(ui_context *ui, damage_range loss) {
    return loss.low == loss.high ? count_text(ui, loss.low)
                                 : ui_format(ui, "%s (%s–%s)", count_text(ui, loss.mean),
                                             count_text(ui, loss.low), count_text(ui, loss.high));
}

static void draw_tactics(fights_state *self, stage *on, const turn_choice *choice, ui_rect *area) {
    ui_context *ui = on->ui;
    const ui_button_spec buttons[TACTIC_COUNT] = {
        BUTTON("Fire", 'f', "fire"), BUTTON("Charge", 'c', "charge"), BUTTON("Evade", 'v', "evade"),
        BUTTON("Aim", 'a', "aim")};
    int columns = ui_size(ui, 1, 0) || ui_is_narrow(ui)
                      ? 1
                      : 2; // a window's buttons are tall, and the ships need room
    ui_rect line = {0};
    for (int i = TACTIC_COUNT - 1; i >= 0; i--) {
        line = i % columns == columns - 1 ? row_below(ui, area) : line;
        ui_rect box = ui_cut_right(&line, area->width / columns);
        const tactic_row *row = ROW(choice->orders, i);
        const char *outlook =
            ui_format(ui, "Deal %s, take %s.%s", range_text(ui, row->their_loss),
                      range_text(ui, row->our_loss),
                      i == TACTIC_AIM && *choice->next_move
                          ? ui_format(ui, " Next turn ×%g.", (double)choice->aimed_percent / 100)
                          : "");
        // A second press before the answer comes would order a turn that the player has not seen.
        if (draw_option(ui, "", buttons[i], outlook, &box) && self->ordered < choice->turn) {
            self->ordered = (int)choice->turn;
            self->answered = true;
            SEND(on->client, action_fight_order, .order = row->order);
        }
    }
}

static void draw_orders(fights_state *self, stage *on, const fight_ambush *fight) {
    ui_context *ui = on->ui;
    const turn_choice *choice = &fight->choice;
    const char *title = ui_format(ui, "%s %s: turn %" PRId64 " of %" PRId64,
                                  fight->storming ? "The base at" : "Pirates near",
                                  fight->destination, choice->turn, choice->turns);
    ui_rect area = begin_battle_dialog(ui, title, 19);
    ui_rect row = row_below(ui, &area);
    if (button_on_right(ui, &row, BUTTON("Leave it to the crew", 'l', "leave it"))) {
        answer(self, on, "fight");
    }
    if (button_on_right(
            ui, &row,
            BUTTON("Flee", 'e', "flee", .refusal = *fight->flee.refusal ? "Can't flee" : NULL))) {
        answer(self, on, "flee");
    }
    ui_text(ui, row, UI_SMALL | UI_MUTED,
            ui_is_narrow(ui) ? "Crew wins %" PRId64 "%%" : "The crew would win %" PRId64 "%%.",
            fight->fight.won);
    draw_tactics(self, on, choice, &area);
    draw_remark(
        ui, &area, UI_STRONG | UI_WARNING,
        ui_format(ui, "They are about to %s.%s", move_text(choice->move),
                  *choice->next_move ? ui_format(ui, " Then: %s.", choice->next_move) : ""));
    battle_scene scene = fights_scene(on, fight->destination, fight->ships, fight->pirates);
    show_volleys(&scene, choice->volleys);
    show_turn(self, ui, &scene, (int)choice->turn - 1);
    draw_remark(ui, &area, UI_BODY,
                ui_format(ui, "%s Hull left: yours %" PRId64 ", theirs %" PRId64 ".",
                          turn_text(ui, &scene, (int)choice->turn - 1), hull_of(fight->ships),
                          hull_of(fight->pirates)));
    ui_battle(ui, area, &scene);
    if (ui_end_dialog(ui)) {
        ui_toast(ui, UI_WARNING, "Give an order, flee, or leave it to the crew.");
    }
}

static void draw_demand(fights_state *self, stage *on, const fight_ambush *ambush) {
    ui_context *ui = on->ui;
    ui_rect area = begin_battle_dialog(
        ui, ui_format(ui, "Pirates, on the way to %s!", ambush->destination), 16);
    draw_remark(
        ui, &area, UI_SMALL | UI_MUTED,
        ui_format(ui, "Fleeing takes %" PRId64 " energy. With no answer in %s, your crew will %s.",
                  ambush->flee.energy, duration_text(ui, ambush->seconds),
                  ambush->standing_answer));
    if (draw_option(ui, ambush->pay.refusal, BUTTON("Pay", 'p', "pay"),
                    ui_format(ui, "%s, and keep a cargo worth %s.",
                              money_text(ui, ambush->pay.toll),
                              money_text(ui, ambush->cargo_worth)),
                    &area)) {
        answer(self, on, "pay");
    }
    if (draw_option(ui, ambush->flee.refusal, BUTTON("Flee", 'e', "flee"),
                    fights_odds_text(ui, ambush->flee, true, true), &area)) {
        answer(self, on, "flee");
    }
    if (draw_option(ui, ambush->fight.refusal, BUTTON("Fight", 'f', "fight"),
                    fights_odds_text(ui, ambush->fight, false, true), &area)) {
        self->commanding = ambush->tick;
        if (!ambush->has_choice) {
            answer(self, on, "fight");
        }
    }
    battle_scene scene = fights_scene(on, ambush->destination, ambush->ships, ambush->pirates);
    ui_battle(ui, area, &scene);
    if (ui_end_dialog(ui)) {
        ui_toast(ui, UI_WARNING, "The pirates want an answer: fight, flee or pay.");
    }
}

// Someone is watching, so it wins them time to read.
static void draw_ambush(fights_state *self, stage *on, const fight_ambush *ambush) {
    if (self->stalled != ambush->tick) {
        self->stalled = ambush->tick;
        SEND(on->client, action_fight_stall);
    }
    bool has_begun =
        ambush->storming || ambush->choice.turn > 1 || self->commanding == ambush->tick;
    (ambush->has_choice && has_begun ? draw_orders : draw_demand)(self, on, ambush);
}

static void step_turns(fights_state *self, ui_context *ui, int turns, ui_rect *row) {
    int step = button_in_row(ui, row, BUTTON("Back", UI_KEY_LEFT, "turn")) ? -1 : 0;
    step += button_in_row(ui, row, BUTTON("On", UI_KEY_RIGHT, "turn"));
    if (step) {
        self->turn = CLAMP_TO(self->turn + step, 0, turns);
        self->next_turn_ms = 0;
    } else if (self->next_turn_ms && self->turn < turns) {
        if (self->next_turn_ms <= ui_now(ui)) {
            self->turn += self->next_turn_ms > 0;
            self->next_turn_ms =
                ui_now(ui) + (ui_has_pictures(ui) && self->turn ? BATTLE_TURN_MS : TURN_MS);
        }
        ui_wake_in(ui, self->next_turn_ms - ui_now(ui));
    }
}

static void sound_turn(fights_state *self, ui_context *ui, const battle_scene *scene) {
    if (self->turn != self->turn_on_screen && scene->volley_count) {
        ui_cue(ui, CUE_SHOT);
        self->blast_due = false;
        for (int i = 0; i < scene->volley_count; i++) {
            self->blast_due |= scene->volleys[i].damage > 0;
        }
    } else if (self->blast_due && ui_now(ui) >= self->fired_at + BATTLE_SHOT_MS) {
        ui_cue(ui, CUE_BLAST);
        self->blast_due = false;
    }
}

static void draw_replay(fights_state *self, stage *on) {
    ui_context *ui = on->ui;
    const fight_full_report *report =
        ASK_EVERY(on->client, 0, query_fight_report, .number = self->shown);
    int turns = report->turns.count;
    ui_rect area =
        begin_battle_dialog(ui, ui_format(ui, "%s meets pirates", report->result.fleet), 16);
    ui_rect row = row_below(ui, &area);
    ui_rect words = ui_bottom_pane(ui, &area, ui_size(ui, 4, 70));
    step_turns(self, ui, turns, &row);
    bool ended = self->turn >= turns;
    bool pressed = ui_button(ui, ui_cut_right(&row, ui_size_or(ui, 24, 220, 160)),
                             ENTER_BUTTON(ended ? "Carry on" : "Skip to the end", NULL));
    self->turn = pressed || (ended && report->stamp.arrived) ? turns : self->turn;
    battle_scene scene = scene_after(on, report, self->turn);
    if (report->stamp.arrived) {
        sound_turn(self, ui, &scene);
        show_turn(self, ui, &scene, self->turn);
    }
    ui_battle(ui, area, &scene);
    ui_line(ui, &words, UI_BODY, "%s", turn_text(ui, &scene, self->turn));
    if (ended) {
        ui_paragraph(ui, &words, UI_STRONG | tone_of(&report->result), report->result.msg);
    }
    if (ui_end_dialog(ui) || (pressed && ended)) {
        self->shown = 0;
    }
}

bool fights_interrupt(fights_state *self, stage *on) {
    const fight_info *info = ASK(on->client, query_fight_info);
    if (self->shown) {
        draw_replay(self, on);
    } else if (info->has_ambush) {
        draw_ambush(self, on, &info->ambush);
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
    const fight_info *info = ASK(on->client, query_fight_info);
    ui_rect area = ui_panel(
        ui, box,
        ui_format(ui, "Pirates met: %s. Beaten: %s. In all: %s", count_text(ui, info->totals.count),
                  count_text(ui, info->totals.won), signed_money_text(ui, info->totals.gain)));
    if (info->reports.count == 0) {
        ui_empty_note(
            ui, area,
            "No fights yet. Pirates keep to the outer worlds, and to cargo worth taking.");
        return;
    }
    ui_rect row = row_below(ui, &area);
    if (ui_has_pictures(ui)) {
        const fight_full_report *chosen = ASK_EVERY(
            on->client, 0, query_fight_report,
            .number =
                ROW(info->reports, MIN(self->list.selected, info->reports.count - 1))->number);
        battle_scene scene = scene_after(on, chosen, chosen->turns.count);
        ui_battle(ui, ui_top_pane(ui, &area, ui_size(ui, 0, 280)), &scene);
    }
    ui_table table = BEGIN_TABLE(ui, area, &self->list, columns, info->reports.count);
    for (int i = table.first; i < table.end; i++) {
        const fight_ended *report = ROW(info->reports, i);
        money gain = report->loot + report->bounty - report->toll - report->plundered;
        ui_cell(&table, i, 0, UI_MUTED, "%s",
                duration_text(ui, (client_tick(on->client) - report->tick) / TICKS_PER_SECOND));
        ui_cell(&table, i, 1, UI_STRONG, "%s", report->fleet);
        ui_cell(&table, i, 2, UI_BODY, "%s", report->destination);
        ui_cell(&table, i, 3, UI_STRONG | tone_of(report), "%s", report->outcome);
        ui_cell(&table, i, 4, gain_tone(gain), "%s", signed_money_text(ui, gain));
        ui_cell(&table, i, 5, UI_BODY, "%s", money_text(ui, report->repairs));
    }
    if (button_in_row(ui, &row, BUTTON("Watch", 'w', "watch", .primary = true)) ||
        table.activated) {
        play(self, ROW(info->reports, self->list.selected)->number);
    }
}

// The formation editor, with the odds that each arrangement gives, and the standing answer.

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
    int rank = cell % BATTLE_RANKS - step_by_arrows(ui, "move");
    return CLAMP_TO(lane, 0, BATTLE_LANES - 1) * BATTLE_RANKS + CLAMP_TO(rank, 0, BATTLE_RANKS - 1);
}

static void draw_grid(formation_page *self, const fleet_context *at, const char *port,
                      fighter_row_list pirates, ui_rect box) {
    ui_context *ui = at->on->ui;
    battle_scene scene = fights_scene(at->on, port, (fighter_row_list){0}, pirates);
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
    ui_rect row = row_above(ui, area);
    button.selected = text_equal(at->fleet->stance, button.hint);
    button.label = ui_format(ui, "%s%s", button.label, button.selected ? " ✓" : "");
    if (ui_button(ui, ui_cut_left(&row, ui_size_or(ui, 11, 130, 84)), button)) {
        SEND(at->on->client, action_fleet_stance, .fleet = at->fleet->status.name,
             .stance = button.hint);
    }
    draw_outlook(ui, row, button.selected ? UI_STRONG : UI_MUTED, outlook);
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
    ui_rect note = row_below(ui, &area);
    // It shares its key with an action of the Orders page.
    ui_button_spec other = {"Other pirates", ACTION_FLEET_ADD, "other pirates"};
    self->foe += button_on_right(ui, &note, other);
    bool differs = false;
    EACH_ROW(fleet, at->info->fleets) {
        differs |= !text_equal(fleet->stance, at->fleet->stance);
    }
    ui_button_spec for_all = {ui_format(ui, "All fleets %s", at->fleet->stance), '0', "all fleets"};
    if (differs && button_on_right(ui, &note, for_all)) {
        SEND(on->client, action_fleet_stance, .stance = at->fleet->stance, .all = true);
    }
    ui_text(ui, note, UI_SMALL | UI_MUTED, "%sIf met:",
            ui_is_narrow(ui) || (differs && !stage_is_wide(on))
                ? ""
                : "Lasers aim best in front. Armor covers its lane. ");
    if (ui_is_compact(ui)) {
        ui_line(ui, &area, UI_SMALL | UI_MUTED, "Drag a ship, or tap it and then its new place.");
    }
    draw_grid(self, at, port ? port : at->fleet->location, odds->pirates, area);
    draw_stance(at, BUTTON("Fight", '1', "fight"),
                known ? fights_odds_text(ui, odds->fight, false, true) : "", &answers);
    draw_stance(at, BUTTON("Flee", '2', "flee"),
                known ? fights_odds_text(ui, odds->flee, true, true) : "", &answers);
    draw_stance(at, BUTTON("Pay", '3', "pay"),
                known ? ui_format(ui, "%" PRId64 "%% of the cargo's worth.", odds->pay.toll_percent)
                      : "",
                &answers);
}
