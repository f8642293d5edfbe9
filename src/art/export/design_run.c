#include "art/export/design_run.h"

#include "base/hash.h"
#include "challenge/rules.h"
#include "scenes/part_looks.h"

enum {
    CACHE_BYTES = 16 << 20,
    WARM_UP_WORK = 1000000, // parts times shifts
    LEAST_WARM_UP = 10,     // shifts
    UNSETTLED_WARM_UP = 100,
};

static int64_t warm_up_shifts(const design_run *self) {
    const line_report *lines = self->verdict.analysis->lines;
    int64_t shifts = 0;
    for (int i = 0; i < LENGTH(lines); i++) {
        shifts = MAX(shifts, lines[i].settled ? lines[i].warm_up : UNSETTLED_WARM_UP);
    }
    int parts = LENGTH(self->design.parts);
    return MAX(MIN(shifts, WARM_UP_WORK / MAX(parts, 1)), LEAST_WARM_UP);
}

void design_run_rewind(design_run *self) {
    bench_free(self->bench);
    self->bench = bench_new(self->engine, &self->design);
    bench_advance(self->bench, warm_up_shifts(self) * SHIFT_TICKS);
}

bool design_run_open(design_run *self, const export_order *order, reason *why) {
    *self = (design_run){order};
    analysis_options options = {ENGINE_FAST, .rates_only = true, .effort = order->effort};
    rules_measure((design_rules){order->data, order->puzzle}, order->design, options,
                  &self->verdict);
    if (!self->verdict.analysis) {
        reason_set(why, "%s", self->verdict.faults[0].text);
        verdict_free(&self->verdict);
        return false;
    }
    self->design =
        order->puzzle ? judge_prepare(order->data, order->puzzle, order->design) : *order->design;
    self->plan = ground_plan_of(order->data, &self->design);
    self->engine = engine_new(order->data, ENGINE_FAST, CACHE_BYTES);
    design_run_rewind(self);
    return true;
}

void design_run_close(design_run *self) {
    bench_free(self->bench);
    engine_free(self->engine);
    ground_plan_free(&self->plan);
    verdict_free(&self->verdict);
    if (self->order->puzzle) {
        design_free(&self->design);
    }
}

typedef struct {
    const design_run *run;
    ui_point corner;
    scene_part *parts; // stb_ds arrays
    scene_item *items;
} scene_draft;

static ui_point place(const scene_draft *draft, int x, int y) {
    ui_point tile = ground_plan_place(&draft->run->plan, x, y);
    return (ui_point){draft->corner.x + tile.x, draft->corner.y + tile.y};
}

static void add_part(scene_draft *draft, int index) {
    const design_run *self = draft->run;
    const content *data = self->order->data;
    part_view live = floor_view_part(self->bench->floor, index);
    scene_part part = scene_live_part_of(data, &live);
    part.tile = place(draft, live.part.x, live.part.y);
    // The live status of a machine that works half of the time would flicker.
    scene_show_report(&part, &self->verdict.analysis->parts[index]);
    part.has_percent &= self->order->style != EXPORT_THUMBNAIL;
    arrput(draft->parts, part);

    scene_item item;
    if (scene_item_of(data, &live, &item)) {
        item.tile = part.tile;
        arrput(draft->items, item);
    }
}

static void add_train(scene_draft *draft, int index) {
    train_view train = floor_view_train(draft->run->bench->floor, index);
    scene_part part = scene_train_of(draft->run->order->data, &train);
    part.tile = place(draft, train.at.x, train.at.y);
    arrput(draft->parts, part);
}

static void add_deposits(const scene_draft *draft, floor_scene *scene, arena *memory) {
    const export_order *order = draft->run->order;
    const plot_def *map = &order->puzzle->map;
    scene_deposit *deposits = ARENA_ARRAY(memory, scene_deposit, map->deposit_count);
    scene_deposits_of(order->data, map, deposits);
    for (int i = 0; i < map->deposit_count; i++) {
        ui_rect tiles = deposits[i].tiles;
        ui_point from = place(draft, tiles.x, tiles.y);
        ui_point to = place(draft, tiles.x + tiles.width, tiles.y + tiles.height);
        deposits[i].tiles = (ui_rect){from.x, from.y, to.x - from.x, to.y - from.y};
    }
    scene->deposits = deposits;
    scene->deposit_count = map->deposit_count;
}

void design_run_picture(const design_run *self, ui_point corner, floor_picture *picture,
                        arena *memory) {
    scene_draft draft = {self, corner};
    for (int i = 0; i < floor_part_count(self->bench->floor); i++) {
        add_part(&draft, i);
    }
    for (int i = 0; i < floor_train_count(self->bench->floor); i++) {
        add_train(&draft, i);
    }
    floor_scene scene = {.width = picture->view.width,
                         .height = picture->view.height,
                         .parts = draft.parts,
                         .items = draft.items,
                         .part_count = LENGTH(draft.parts),
                         .item_count = LENGTH(draft.items),
                         .running = true};
    scene.ground = floor_ground_of(self->order->data, NULL, floor_rules(self->bench->floor));
    ui_point origin = place(&draft, 0, 0);
    scene.ground.plot.x = origin.x;
    scene.ground.plot.y = origin.y;
    if (self->order->puzzle) {
        floor_ground own = floor_ground_of(self->order->data, &self->order->puzzle->map, NULL);
        scene.ground.look = own.look;
        scene.ground.color = own.color;
        add_deposits(&draft, &scene, memory);
    }
    floor_fill_picture(picture, &scene, memory);
    arrfree(draft.parts);
    arrfree(draft.items);
}

uint64_t design_run_hash(const design_run *self) {
    const factory_floor *floor = self->bench->floor;
    uint64_t hash = 0;
    for (int i = 0; i < floor_part_count(floor); i++) {
        part_view live = floor_view_part(floor, i);
        part_kind kind = self->order->data->machines[live.part.type].kind;
        if (part_kind_shows_one(kind) && live.item != NO_ID) {
            int32_t seen[] = {i, live.item, live.progress, (int32_t)live.from};
            hash = hash_bytes(hash, seen, sizeof seen);
        }
    }
    for (int i = 0; i < floor_train_count(floor); i++) {
        train_view train = floor_view_train(floor, i);
        hash = hash_int(hash_int(hash_int(hash, train.at.x), train.at.y), train.progress);
    }
    return hash;
}
