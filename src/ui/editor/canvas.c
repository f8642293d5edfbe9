// Turns the running floor, its analysis and what is in hand into a scene.
#include "ui/editor/editing.h"

enum { LEAST_PARTS_TO_FRAME = 24 }; // with fewer, room to build matters more

typedef enum { PLACE_UNKNOWN, PLACE_FIRST, PLACE_LATER } stretch_place;

typedef struct {
    const floor_editor *editor;
    ui_rect seen; // in tiles
    scene_part *parts;
    scene_item *items;
    bool moving;
    stretch_place *places; // of each belt, by its index, as far as they have been asked for
} staging;

static bool is_machine(part_kind kind) {
    return part_kind_has_recipe(kind) || kind == PART_SUPPLY || kind == PART_CHEST ||
           kind == PART_STATION;
}

// A machine that works half of the time would flicker between two states, so the steady one is
// shown, unless its line has stopped.
static machine_status shown_status(const floor_editor *self, const part_view *live,
                                   const part_report *report) {
    const floor_stop *stop = activity_stop_at(self, part_tile(&live->part, 0));
    bool stopped = stop && stop_is_of_whole_line(stop);
    return report && !stopped ? report->status : live->status;
}

// The belt that alone feeds this part, or NO_ID.
static int find_feeder(staging *cast, int index, const part_view *live) {
    const floor_editor *self = cast->editor;
    floor_tile back = tile_toward(part_tile(&live->part, 0), live->from);
    int feeder = live->fed_from == 1U << live->from
                     ? editor_part_at(self, (ui_point){back.x, back.y})
                     : NO_ID;
    bool found =
        feeder != NO_ID && editor_type(self, &self->design.parts[feeder])->kind == PART_BELT;
    cast->places[index] = found ? PLACE_LATER : PLACE_FIRST;
    return found ? feeder : NO_ID;
}

// A stretch of belt shows its rate once, on its second tile.
static bool shows_rate(staging *cast, int index, const part_view *live) {
    int feeder = find_feeder(cast, index, live);
    if (feeder != NO_ID && cast->places[feeder] == PLACE_UNKNOWN) {
        part_view behind = floor_view_part(cast->editor->site.floor, feeder);
        find_feeder(cast, feeder, &behind);
    }
    return feeder != NO_ID && cast->places[feeder] == PLACE_FIRST;
}

static void stage_part(staging *cast, int index) {
    const floor_editor *self = cast->editor;
    part_view live = floor_view_part(self->site.floor, index);
    part_kind kind = editor_type(self, &live.part)->kind;
    const part_report *possible = editor_report(self, &live.part);
    part_report now = possible ? editor_part_now(self, possible) : (part_report){0};
    const part_report *report = possible ? &now : NULL;
    scene_part part = scene_part_of(self->data, &live.part);
    if (is_machine(kind)) {
        part.status = (scene_status)((int)SCENE_WORKING + shown_status(self, &live, report));
        part.has_percent = report && part_kind_has_recipe(kind);
        part.percent = report ? percent_of(report->use) : 0;
        cast->moving |= part_kind_has_recipe(kind) && live.status == MACHINE_WORKING;
    } else if (kind == PART_BELT && report && shows_rate(cast, index, &live)) {
        part.rate = (int)fraction_scaled(analysis_total(report->rates), 10);
    } else if (kind == PART_TRAIN) {
        part.kind = SCENE_TRACK; // its home; the train itself is drawn where it has got to
    }
    part.fixed = editor_is_fixed(self, &live.part);
    for (int i = 1; i < editor_bottleneck_count(self); i++) {
        floor_tile at = editor_bottleneck(self, i)->at;
        part.marked |= ui_contains(part_bounds(self->data, &live.part), (ui_point){at.x, at.y});
    }
    arrput(cast->parts, part);

    bool underground = kind == PART_TUNNEL_OUT && live.progress < 500;
    if (part_kind_shows_one(kind) && live.item != NO_ID && !underground) {
        scene_item item = {part.tile, live.progress / 1000.0, item_icon(self->data, live.item),
                           true, (scene_direction)live.from};
        arrput(cast->items, item);
        cast->moving |= live.progress < 1000 &&
                        floor_view_line(self->site.floor, live.line).status == LINE_RUNNING;
    }
}

static void stage_trains(staging *cast) {
    const floor_editor *self = cast->editor;
    for (int i = 0; i < floor_train_count(self->site.floor); i++) {
        train_view train = floor_view_train(self->site.floor, i);
        bool lost = train.status == TRAIN_NO_SCHEDULE || train.status == TRAIN_NO_ROUTE;
        scene_part part = {SCENE_TRAIN,
                           {train.at.x, train.at.y},
                           (scene_direction)train.heading,
                           .status = lost ? SCENE_IDLE : SCENE_NO_STATUS,
                           .onward = train.progress / 1000.0};
        part.product = item_icon(self->data, train.cargo.count ? train.cargo.item : NO_ID);
        arrput(cast->parts, part);
        cast->moving |= train.status == TRAIN_MOVING;
    }
}

static void stage_ghost(staging *cast, const factory_part *part, scene_presence presence) {
    if (ui_intersect(part_bounds(cast->editor->data, part), cast->seen)) {
        scene_part ghost = scene_part_of(cast->editor->data, part);
        ghost.presence = presence;
        arrput(cast->parts, ghost);
    }
}

static staging stage_floor(const floor_editor *self) {
    staging cast = {self, ui_inset(self->camera.seen, -2, -2)};
    cast.places = NEW_ARRAY(stretch_place, LENGTH(self->design.parts));
    for (int i = 0; i < LENGTH(self->design.parts); i++) {
        if (ui_intersect(part_bounds(self->data, &self->design.parts[i]), cast.seen)) {
            stage_part(&cast, i);
        }
    }
    free(cast.places);
    cast.places = NULL;
    stage_trains(&cast);
    for (int i = 0; i < LENGTH(bots_waiting(self)); i++) {
        stage_ghost(&cast, &bots_waiting(self)[i], SCENE_PLANNED);
    }
    return cast;
}

floor_input canvas_draw(floor_editor *self, ui_rect box, bool with_callout) {
    staging cast = stage_floor(self);
    floor_edit *preview = building_preview(self);
    edit_verdict verdict = editor_judge(self, preview);
    for (int i = 0; self->hand == HAND_PASTE && i < LENGTH(preview); i++) {
        stage_ghost(&cast, &preview[i].part, verdict.allowed ? SCENE_FITS : SCENE_REFUSED);
    }
    const plot_def *plot = self->site.plot;
    scene_deposit *deposits = NEW_ARRAY(scene_deposit, plot ? plot->deposit_count : 0);
    if (plot) {
        scene_deposits_of(self->data, plot, deposits);
    }
    scene_part ghost = scene_part_of(self->data, &self->held);
    ghost.tile = self->cursor;
    scene_tip tip = tip_at_cursor(self, preview, &verdict);
    tip.detail = ui_with_page_keys(self->ui, tip.detail);
    floor_scene scene = {
        .width = self->site.width,
        .height = self->site.height,
        .deposits = deposits,
        .parts = cast.parts,
        .items = cast.items,
        .deposit_count = plot ? plot->deposit_count : 0,
        .part_count = LENGTH(cast.parts),
        .item_count = LENGTH(cast.items),
        .running = self->site.running && cast.moving,
        .cursor = &self->cursor,
        .ghost =
            self->hand == HAND_PART && !self->laying && !building_hides_ghost(self) ? &ghost : NULL,
        .ghost_allowed = verdict.allowed,
        .drag_pans = self->hand == HAND_EMPTY,
        .tip = &tip};
    if (!self->camera.placed && LENGTH(self->design.parts) >= LEAST_PARTS_TO_FRAME) {
        scene.built = design_bounds(self->data, &self->design);
    }
    if (editor_has_selection(self)) {
        scene.selection = editor_selection(self);
    }
    ui_point worst;
    if (editor_bottleneck_count(self)) {
        const bottleneck *limit = editor_bottleneck(self, 0);
        worst = (ui_point){limit->at.x, limit->at.y};
        scene.bottleneck = &worst;
        scene.callout_title = with_callout && self->hand == HAND_EMPTY ? limit->title : NULL;
        const char *fix = ui_with_page_keys(self->ui, tip_fix(self, limit));
        scene.callout_detail = strstr(tip.detail, fix) ? NULL : fix; // once is enough
    }
    floor_input mouse = ui_floor(self->ui, box, &scene, &self->camera);
    free(deposits);
    arrfree(preview);
    arrfree(cast.parts);
    arrfree(cast.items);
    return mouse;
}
