// Turns the running floor, its analysis and what is in hand into a scene.
#include "ui/editor/internal.h"

#include <ctype.h>

enum { LEAST_PARTS_TO_FRAME = 24 }; // with fewer, room to build matters more

typedef enum { PLACE_UNKNOWN, PLACE_FIRST, PLACE_LATER } stretch_place;

typedef struct {
    floor_editor *editor;
    const hand_preview *hand;
    ui_rect seen; // in tiles
    scene_part *parts;
    scene_item *items;
    want_list starved;
    bool moving, shows_rates, shows_items, marks_limit;
    stretch_place *places; // of each belt, by its index, as far as they have been asked for
} scene_draft;

// A machine that works half of the time would flicker between two states, so the steady one is
// shown, unless its line has stopped.
static machine_status shown_status(const floor_editor *self, const part_view *live,
                                   const part_report *report) {
    const floor_stop *stop = activity_stop_at(self, part_tile(&live->part, 0));
    bool stopped = stop && stop_is_of_whole_line(stop);
    return report && !stopped ? report->status : live->status;
}

// The belt that alone feeds this part, or NO_ID.
static int find_feeder(scene_draft *draft, int index, const part_view *live) {
    const floor_editor *self = draft->editor;
    floor_tile back = tile_toward(part_tile(&live->part, 0), live->from);
    int feeder = live->fed_from == 1U << live->from ? editor_part_at(self, back) : NO_ID;
    bool found =
        feeder != NO_ID && editor_type(self, &self->design.parts[feeder])->kind == PART_BELT;
    draft->places[index] = found ? PLACE_LATER : PLACE_FIRST;
    return found ? feeder : NO_ID;
}

// A stretch of belt shows its rate once, on its second tile.
static bool shows_rate(scene_draft *draft, int index, const part_view *live) {
    int feeder = find_feeder(draft, index, live);
    if (feeder != NO_ID && draft->places[feeder] == PLACE_UNKNOWN) {
        part_view behind = floor_view_part(draft->editor->site.floor, feeder);
        find_feeder(draft, feeder, &behind);
    }
    return feeder != NO_ID && draft->places[feeder] == PLACE_FIRST;
}

// In the window, a floor that meets its goal is left in peace until the player asks.
static bool marks_limit(const floor_editor *self) {
    return ui_size(self->ui, 1, 0) || self->advice.has_shown || advice_ghost(self) ||
           view_shows_rates(self) || !readout_meets_goal(self);
}

static void add_part(scene_draft *draft, int index) {
    floor_editor *self = draft->editor;
    part_view live = floor_view_part(self->site.floor, index);
    part_kind kind = editor_type(self, &live.part)->kind;
    const part_report *possible = editor_report(self, &live.part);
    part_report now = possible ? editor_part_now(self, possible) : (part_report){0};
    const part_report *report = possible ? &now : NULL;
    scene_part part = scene_live_part_of(self->data, &live);
    if (report) {
        scene_show_report(&part, report);
    }
    if (part_kind_joins_lines(kind) && !part_kind_carries(kind)) {
        part.has_status = true;
        part.status = shown_status(self, &live, report);
        draft->moving |= part_kind_has_recipe(kind) && live.status == MACHINE_WORKING;
        if (part.status == MACHINE_STARVED && report) {
            wants_note(self, &draft->starved, index, &live, part.percent);
        }
    } else if (kind == PART_BELT && report && draft->shows_rates &&
               shows_rate(draft, index, &live)) {
        part.rate = (int)fraction_scaled(analysis_total(report->rates), 10);
    }
    part.has_percent &= draft->shows_rates;
    const yield_change *change = FIND(each, draft->hand->changes, each->part == index);
    if (change && draft->hand->verdict.allowed) {
        part.note = ui_format(self->ui, "%+d%%", change->after - change->before);
    }
    part.fixed = editor_is_fixed(self, &live.part);
    for (int i = 0; i < editor_bottleneck_count(self); i++) {
        part.marked |= (draft->shows_rates || (draft->marks_limit && i == self->advice.chosen)) &&
                       advice_rings(self, i, &live.part);
    }
    // A yield matters to a limit, to a puzzle, and to whatever is about to be put down.
    part.hides_yield =
        !draft->shows_rates && !part.marked && !self->site.puzzle && self->hand == HAND_EMPTY;
    const bottleneck *chosen = editor_bottleneck(self, self->advice.chosen);
    part.marked &= !chosen || !part_covers(self->data, &live.part, chosen->at); // it has its own
    arrput(draft->parts, part);

    scene_item item;
    if (draft->shows_items && scene_item_of(self->data, &live, &item)) {
        arrput(draft->items, item);
        draft->moving |= live.progress < 1000 &&
                         floor_view_line(self->site.floor, live.line).status == LINE_RUNNING;
    }
}

static void add_trains(scene_draft *draft) {
    const floor_editor *self = draft->editor;
    for (int i = 0; i < floor_train_count(self->site.floor); i++) {
        train_view train = floor_view_train(self->site.floor, i);
        scene_part part = scene_train_of(self->data, &train);
        part.has_status = train.status == TRAIN_NO_SCHEDULE || train.status == TRAIN_NO_ROUTE;
        part.status = MACHINE_IDLE;
        arrput(draft->parts, part);
        draft->moving |= train.status == TRAIN_MOVING;
    }
}

static void add_ghost(scene_draft *draft, const factory_part *part, scene_presence presence,
                      part_effect effect) {
    if (ui_intersect(part_bounds(draft->editor->data, part), draft->seen)) {
        scene_part ghost = scene_part_of(draft->editor->data, part);
        ghost.presence = presence;
        ghost.effect = effect;
        arrput(draft->parts, ghost);
    }
}

// A single part in hand is the scene's own ghost.
static void add_ghosts(scene_draft *draft, const hand_preview *hand) {
    const floor_editor *self = draft->editor;
    for (int i = 0; (self->hand != HAND_PART || self->crossing.open) && i < LENGTH(hand->ghosts);
         i++) {
        const ghost_part *ghost = &hand->ghosts[i];
        add_ghost(draft, &ghost->part,
                  ghost->refused || hand->refused_whole ? SCENE_REFUSED : SCENE_FITS,
                  ghost->effect);
    }
}

// A part that is only built again, to empty it, would look no different.
static void add_fix(scene_draft *draft) {
    const floor_editor *self = draft->editor;
    EACH(edit, advice_ghost(self)) {
        int index = editor_part_at(self, part_tile(&edit->part, 0));
        if (edit->kind != EDIT_REMOVE &&
            (index == NO_ID || !part_equal(&self->design.parts[index], &edit->part))) {
            add_ghost(draft, &edit->part, SCENE_PLANNED, (part_effect){0});
        }
    }
}

static scene_draft draft_scene(floor_editor *self, const hand_preview *hand) {
    scene_draft draft = {self,
                         hand,
                         ui_inset(self->camera.seen, -2, -2),
                         .shows_rates = view_shows_rates(self),
                         .marks_limit = marks_limit(self),
                         .shows_items = ui_size(self->ui, 1, 0) ||
                                        self->camera.shown.tile + 0.5 >= FLOOR_SMALLEST_ITEM_TILE};
    draft.places = NEW_ARRAY(stretch_place, LENGTH(self->design.parts));
    for (int i = 0; i < LENGTH(self->design.parts); i++) {
        if (ui_intersect(part_bounds(self->data, &self->design.parts[i]), draft.seen) &&
            !moving_has_lifted(self, i)) {
            add_part(&draft, i);
        }
    }
    free(draft.places);
    draft.places = NULL;
    add_trains(&draft);
    for (int i = 0; i < LENGTH(bots_waiting(self)); i++) {
        add_ghost(&draft, &bots_waiting(self)[i], SCENE_PLANNED, (part_effect){0});
    }
    add_ghosts(&draft, hand);
    add_fix(&draft);
    return draft;
}

bool canvas_is_built_up(const floor_editor *self) {
    return LENGTH(self->design.parts) >= LEAST_PARTS_TO_FRAME;
}

// All but its parts, items and words. The caller frees its deposits.
static floor_scene bare_scene(const floor_editor *self) {
    const plot_def *plot = self->site.plot;
    scene_deposit *deposits = NEW_ARRAY(scene_deposit, plot ? plot->deposit_count : 0);
    if (plot) {
        scene_deposits_of(self->data, plot, deposits);
    }
    floor_scene scene = {.width = self->site.width,
                         .height = self->site.height,
                         .deposits = deposits,
                         .deposit_count = plot ? plot->deposit_count : 0,
                         .ground = floor_ground_of(self->data, plot, floor_rules(self->site.floor)),
                         .shows_rates = view_shows_rates(self),
                         .cursor = &self->cursor,
                         .fitted = self->site.puzzle != NULL,
                         .drag_pans = self->hand == HAND_EMPTY};
    scene.port = self->site.port;
    scene.ground.pads = self->site.pads;
    if (!self->camera.steered && canvas_is_built_up(self)) {
        scene.built = design_bounds(self->data, &self->design);
    }
    if (editor_has_selection(self)) {
        scene.selection = editor_selection(self);
    }
    return scene;
}

// In the window a floor opens with no words about the part that the cursor happens to start on.
static scene_tip wanted_tip(floor_editor *self, const hand_preview *hand) {
    self->looked_at |= ui_size(self->ui, 1, 0) || !self->design.parts || self->camera.holds_still ||
                       (self->camera.placed && !ui_same_point(self->cursor, self->camera.followed));
    scene_tip tip = self->looked_at ? tip_at_cursor(self, hand) : (scene_tip){"", ""};
    tip.detail = ui_with_page_keys(self->ui, tip.detail);
    return tip;
}

static void add_callout(const floor_editor *self, floor_scene *scene, bool with_words) {
    const bottleneck *limit = editor_bottleneck(self, self->advice.chosen);
    if (limit && marks_limit(self)) {
        scene->bottleneck = &limit->at;
        scene->limit_is_mild = readout_limit_tone(self) != UI_BAD;
        scene->callout_title = with_words && self->hand == HAND_EMPTY ? limit->title : NULL;
        const char *fix = ui_with_page_keys(self->ui, advice_text(self, self->advice.chosen));
        bool is_wanted = limit->edits || self->advice.has_shown || !canvas_is_built_up(self);
        scene->callout_detail = is_wanted && !strstr(scene->tip->detail, fix) ? fix : NULL;
    }
}

// Nobody can count tiles, so each that the words name, as in "at 3,4", is tagged on the floor.
static void add_pins(floor_scene *scene, const char *words) {
    for (const char *at = words; at && (at = strstr(at, " at ")); at++) {
        char *end;
        ui_point tile = {(int)strtol(at + strlen(" at "), &end, 10), -1};
        if (*end == ',' && isdigit((unsigned char)end[1])) {
            tile.y = (int)strtol(end + 1, NULL, 10);
        }
        bool is_wanted = ui_contains((ui_rect){0, 0, scene->width, scene->height}, tile);
        for (int i = 0; i < scene->pin_count; i++) {
            is_wanted &= !ui_same_point(scene->pins[i], tile);
        }
        if (is_wanted && scene->pin_count < FLOOR_MOST_PINS) {
            scene->pins[scene->pin_count++] = tile;
        }
    }
}

floor_input canvas_draw(floor_editor *self, ui_rect box, ui_rect minimap, bool with_callout) {
    self->camera.holds_still |= self->hand != HAND_EMPTY;
    hand_preview hand = ghosts_preview(self);
    scene_tip tip = wanted_tip(self, &hand);
    floor_scene scene = bare_scene(self);
    // A view that glides would otherwise need each frame gathered twice.
    if (ui_size(self->ui, 0, 1) && !ui_is_empty(box)) {
        camera_steer(self->ui, box, &scene, &self->camera);
    }
    scene_draft draft = draft_scene(self, &hand);
    ghost_part held =
        self->hand == HAND_PART && hand.ghosts ? hand.ghosts[0] : (ghost_part){self->held};
    scene_part ghost = scene_part_of(self->data, &held.part);
    ghost.tile = self->cursor;
    ghost.effect = held.effect;
    bool shows_ghost = self->hand == HAND_PART && !self->laying && !self->crossing.open &&
                       !building_hides_ghost(self);
    scene.parts = draft.parts;
    scene.part_count = LENGTH(draft.parts);
    scene.items = draft.items;
    scene.item_count = LENGTH(draft.items);
    scene.wants = draft.starved.wants;
    scene.want_count = self->hand == HAND_EMPTY ? draft.starved.count : 0;
    scene.running = self->site.running && draft.moving;
    scene.ghost = shows_ghost ? &ghost : NULL;
    scene.ghost_allowed = hand.verdict.allowed;
    scene.tip = &tip;
    add_callout(self, &scene, with_callout);
    add_pins(&scene, tip.detail);
    add_pins(&scene, scene.callout_title ? scene.callout_detail : NULL);
    add_pins(&scene, readout_problem(self));
    floor_input mouse = ui_floor(self->ui, box, &scene, &self->camera);
    view_draw_minimap(self, minimap, &scene);
    free((void *)scene.deposits);
    ghosts_free(&hand);
    arrfree(draft.parts);
    arrfree(draft.items);
    return mouse;
}
