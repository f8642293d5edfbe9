#include "challenge/daily/site.h"

enum { PLACES_TRIED = 80, PLACES_COMPARED = 10 };

typedef struct {
    day_site *site;
    uint64_t seed;
    ground_kind wall;
} sketch;

static int roll(const sketch *self, const char *what, int index, int low, int high) {
    return day_dice(self->seed, what, index, low, MAX(low, high));
}

static void fill(const sketch *self, grid_rect area, ground_kind ground) {
    for (int i = 0; i < area.width * area.height; i++) {
        floor_tile tile = {area.x + i % area.width, area.y + i / area.width};
        if (site_contains(self->site, tile)) {
            self->site->ground[tile.y * self->site->width + tile.x] = (char)ground;
        }
    }
}

static void block(const sketch *self, int x, int y, int width, int height) {
    fill(self, (grid_rect){x, y, width, height}, self->wall);
}

// A rectangle with its corners off.
static void fill_round(const sketch *self, grid_rect area, ground_kind ground) {
    fill(self, (grid_rect){area.x + 1, area.y, area.width - 2, area.height}, ground);
    fill(self, (grid_rect){area.x, area.y + 1, area.width, area.height - 2}, ground);
}

// The shapes. Each begins with open ground.

static void draw_boulders(const sketch *self, int width, int height) {
    for (int i = 0; i < width * height / 11; i++) {
        block(self, roll(self, "x", i, 0, width - 1), roll(self, "y", i, 0, height - 1),
              roll(self, "width", i, 1, 2), roll(self, "height", i, 1, 2));
    }
}

static void draw_pillars(const sketch *self, int width, int height) {
    int pitch = roll(self, "pitch", 0, 3, 4), stagger = roll(self, "stagger", 0, 0, 1);
    for (int y = roll(self, "y", 0, 1, 2); y < height; y += 3) {
        for (int x = 1 + stagger * (y / 3 % 2) * (pitch / 2); x < width; x += pitch) {
            block(self, x, y, pitch - 2, 1);
        }
    }
}

static void draw_river(const sketch *self, int width, int height) {
    int rivers = width > 15 ? 2 : 1;
    for (int river = 0; river < rivers; river++) {
        int x = width * (river + 1) / (rivers + 1) - 1;
        for (int y = 0; y < height; y++) {
            block(self, x, y, rivers > 1 ? 2 : roll(self, "width", y / 2, 2, 3), 1);
            x += y % 2 ? roll(self, "bend", y * rivers + river, -1, 1) : 0;
        }
    }
}

static void draw_rooms(const sketch *self, int width, int height) {
    int x = width / 2 + roll(self, "x", 0, -2, 1);
    block(self, x, 0, 1, height);
    block(self, 0, height / 2 + roll(self, "y", 0, -1, 1), x, 1);
    block(self, x, height / 2 + roll(self, "y", 1, -1, 1), width - x, 1);
    // A tunnel passes under any wall but a hedge.
    for (int door = 0; self->wall == GROUND_HEDGE && door < 2; door++) {
        int top = door ? height - 2 : 0, left = door ? width - 3 : 1;
        fill(self, (grid_rect){x, top, 1, 2}, GROUND_OPEN);
        fill(self, (grid_rect){left, 0, 2, height}, GROUND_OPEN);
    }
}

static void draw_maze(const sketch *self, int width, int height) {
    int side = roll(self, "side", 0, 0, 1);
    for (int x = roll(self, "x", 0, 3, 4); x < width - 2; x += roll(self, "x", x, 4, 5)) {
        int gap = roll(self, "gap", x, 3, 4);
        block(self, x, side ? gap : 0, 1, height - gap);
        side = !side;
    }
}

static void draw_lake(const sketch *self, int width, int height) {
    int left = roll(self, "x", 0, 3, 4), top = roll(self, "y", 0, 2, 3);
    fill_round(self, (grid_rect){left, top, width - left - roll(self, "x", 1, 3, 4), height - 5},
               self->wall);
}

static void draw_elbow(const sketch *self, int width, int height) {
    int across = width * roll(self, "x", 0, 45, 65) / 100, down = height / 2;
    int corner = roll(self, "corner", 0, 0, 3);
    fill_round(self,
               (grid_rect){corner % 2 ? width - across : -1, corner / 2 ? height - down : -1,
                           across + 1, down + 1},
               self->wall);
    block(self, corner % 2 ? 0 : width - 2, corner / 2 ? 0 : height - 1, 2, 1);
}

static void draw_cave(const sketch *self, int width, int height) {
    block(self, 0, 0, width, height);
    for (int x = 0; x < width - 2; x += 2) {
        for (int i = 2 * x; i < 2 * x + 2; i++) {
            int across = roll(self, "width", i, 3, 4), down = roll(self, "height", i, 3, 5);
            fill(self, (grid_rect){x, roll(self, "y", i, 0, height - down), across, down},
                 GROUND_OPEN);
        }
    }
}

static void draw_canyon(const sketch *self, int width, int height) {
    int top = roll(self, "top", 0, 0, 2);
    for (int x = 0; x < width; x += 2) {
        block(self, x, 0, 2, top);
        block(self, x, height - 2 + top, 2, 2);
        int drifted = top + roll(self, "drift", x, -1, 1);
        top = CLAMP_TO(drifted, 0, 2);
    }
}

static void draw_hourglass(const sketch *self, int width, int height) {
    int waist = width / 2 + roll(self, "x", 0, -2, 1), neck = roll(self, "y", 0, 2, height - 4);
    for (int x = 0; x < width; x++) {
        int open = abs(x - waist);
        block(self, x, 0, 1, MAX(neck - open, 0));
        block(self, x, neck + 2 + open, 1, height);
    }
}

static void draw_bubbles(const sketch *self, int width, int height) {
    block(self, 0, 0, width, height);
    int count = width > 16 ? 3 : 2;
    for (int i = 0; i < count; i++) {
        int left = (width + 1) * i / count, right = (width + 1) * (i + 1) / count - 1;
        int down = roll(self, "height", i, height - 3, height);
        fill_round(self,
                   (grid_rect){left, roll(self, "y", i, 0, height - down), right - left, down},
                   GROUND_OPEN);
    }
}

static const struct {
    void (*draw)(const sketch *self, int width, int height);
    int open_percent; // about
    int least_height, most_height;
} shapes[SHAPE_COUNT] = {
    [SHAPE_BOULDERS] = {draw_boulders, 80, 7, 11}, [SHAPE_PILLARS] = {draw_pillars, 80, 7, 10},
    [SHAPE_RIVER] = {draw_river, 76, 7, 10},       [SHAPE_ROOMS] = {draw_rooms, 76, 9, 11},
    [SHAPE_MAZE] = {draw_maze, 82, 7, 9},          [SHAPE_LAKE] = {draw_lake, 74, 9, 11},
    [SHAPE_ELBOW] = {draw_elbow, 74, 9, 12},       [SHAPE_CAVE] = {draw_cave, 70, 8, 11},
    [SHAPE_CANYON] = {draw_canyon, 74, 7, 8},      [SHAPE_HOURGLASS] = {draw_hourglass, 76, 7, 10},
    [SHAPE_BUBBLES] = {draw_bubbles, 66, 8, 10}};

// What stands on it.

item_id site_deposit_at(const day_site *site, floor_tile tile) {
    for (int i = 0; i < site->deposit_count; i++) {
        const deposit_def *ore = &site->deposits[i];
        if (tile.x >= ore->x && tile.x < ore->x + ore->width && tile.y >= ore->y &&
            tile.y < ore->y + ore->height) {
            return ore->item;
        }
    }
    return NO_ID;
}

static bool is_bare(const day_site *site, floor_tile tile) {
    return site_contains(site, tile) && site_deposit_at(site, tile) == NO_ID &&
           site->ground[tile.y * site->width + tile.x] == GROUND_OPEN;
}

static floor_tile middle_of(grid_rect area) {
    return (floor_tile){area.x + area.width / 2, area.y + area.height / 2};
}

// How far the area is from all that is placed, or 0 if it is no place for anything. A deposit
// may take a bite out of a wall.
static int seclusion(const day_site *site, grid_rect area) {
    int tiles = area.width * area.height, bare = 0, ways = 0, nearest = SITE_MAX_WIDTH;
    for (int i = 0; i < tiles; i++) {
        floor_tile tile = {area.x + i % area.width, area.y + i / area.width};
        if (site_deposit_at(site, tile) != NO_ID) {
            return 0;
        }
        bare += is_bare(site, tile);
    }
    floor_tile at = middle_of(area);
    for (part_dir dir = 0; dir < DIR_COUNT; dir++) {
        ways += is_bare(site, tile_toward(at, dir));
    }
    for (int i = 0; i < site->fixed_count; i++) {
        nearest = MIN(nearest, tiles_apart(at, part_tile(&site->fixed[i], 0)));
    }
    for (int i = 0; i < site->deposit_count; i++) {
        const deposit_def *ore = &site->deposits[i];
        grid_rect taken = {ore->x, ore->y, ore->width, ore->height};
        nearest = MIN(nearest, tiles_apart(at, middle_of(taken)));
    }
    return 4 * bare >= 3 * tiles && ways >= 3 && nearest > 3 ? nearest : 0;
}

// The most secluded of a few places, so that things are apart but not always in the corners.
static bool find_place(const sketch *self, grid_rect *area) {
    const day_site *site = self->site;
    int first = (site->fixed_count + site->deposit_count) * PLACES_TRIED, best = 0;
    for (int i = first, found = 0; i < first + PLACES_TRIED && found < PLACES_COMPARED; i++) {
        grid_rect tried = {roll(self, "place x", i, 0, site->width - area->width),
                           roll(self, "place y", i, 0, site->height - area->height), area->width,
                           area->height};
        int apart = seclusion(site, tried);
        found += apart > 0;
        if (apart > best) {
            best = apart;
            *area = tried;
        }
    }
    return best > 0;
}

static bool add_terminal(const sketch *self, machine_id type, item_id item) {
    grid_rect area = {0, 0, 1, 1};
    if (type == NO_ID || !find_place(self, &area)) {
        return false;
    }
    fill(self, area, GROUND_PAD);
    factory_part *part = &self->site->fixed[self->site->fixed_count++];
    *part = part_make(type, area.x, area.y, DIR_EAST);
    part->item = item;
    return true;
}

static bool add_deposit(const sketch *self, const content *data, const plan_stage *digging) {
    int tiles = (digging->count + 2) * machine_area(&data->machines[digging->machine]);
    int side = tiles > 12 ? 6 : tiles > 8 ? 5 : tiles > 5 ? 4 : tiles > 3 ? 3 : 2;
    bool upright = roll(self, "upright", self->site->deposit_count, 0, 1);
    grid_rect area = {0, 0, MAX(side - upright, 2), MAX(side - !upright, 2)};
    if (!find_place(self, &area)) {
        return false;
    }
    fill(self, area, GROUND_OPEN);
    self->site->deposits[self->site->deposit_count++] = (deposit_def){
        data->recipes[digging->recipe].outputs[0].item, area.x, area.y, area.width, area.height};
    return true;
}

static ground_kind wall_of(const content *data, const plot_rules *rules) {
    return plot_rule_of_kind(data, rules, RULE_DOMES)    ? GROUND_VACUUM
           : plot_rule_of_kind(data, rules, RULE_HEDGES) ? GROUND_HEDGE
                                                         : GROUND_ROCK;
}

bool site_draw(const content *data, const day_theme *theme, const day_plan *plan, uint64_t seed,
               int room, int worn_percent, day_site *out) {
    sketch self = {out, seed, wall_of(data, &theme->rules)};
    ground_shape shape = theme->ground->shape;
    int tiles = room * 100 / shapes[shape].open_percent;
    int height = roll(&self, "map", 0, shapes[shape].least_height, shapes[shape].most_height);
    height = CLAMP_TO(height, tiles / SITE_MAX_WIDTH, MAX(tiles / 11, shapes[shape].least_height));
    height = MIN(height, SITE_MAX_HEIGHT);
    *out = (day_site){CLAMP_TO(tiles / height, 11, SITE_MAX_WIDTH), height};
    memset(out->ground, GROUND_OPEN, sizeof out->ground);
    shapes[shape].draw(&self, out->width, out->height);
    for (int i = 0; i < out->width * out->height; i++) {
        if (roll(&self, "worn", i, 0, 99) < worn_percent) {
            out->ground[i] = GROUND_OPEN;
        }
    }

    bool placed = true;
    for (int i = 0; i < plan->source_count; i++) {
        const plan_source *source = &plan->sources[i];
        placed &=
            !source->dug || add_deposit(&self, data, plan_stage_making(data, plan, source->item));
    }
    for (int i = 0; i < plan->source_count; i++) {
        const plan_source *source = &plan->sources[i];
        placed &= source->dug ||
                  add_terminal(&self, content_find_machine(data, "supply", NULL), source->item);
    }
    // Last, so that it is far from every source, and the ground between them matters.
    return placed && add_terminal(&self, content_find_machine(data, "chest", NULL), NO_ID);
}
