#include "gallery/gallery.h"
#include "scenes/floor_camera.h"
#include "scenes/hotbar.h"

enum { WIDTH = 19, HEIGHT = 10 };

static const ui_icon iron = {0x8793B5, "lump"}, copper = {0xD1773A, "lump"},
                     plate = {0xD5DDEC, "plate"}, cable = {0xFFBE85, "coil"},
                     circuit = {0x46C98B, "chip"};

static const ui_slot_spec tools[] = {{"Belt", "$5", '1', PART_BELT},
                                     {"Tunnel", "$20", '2', PART_TUNNEL_IN},
                                     {"Splitter", "$25", '3', PART_SPLITTER},
                                     {"Merger", "$25", '4', PART_MERGER},
                                     {"Miner", "$50", '5', PART_MINER},
                                     {"Smelter", "$40", '6', PART_CRAFTER},
                                     {"Assembler", "$100", '7', PART_CRAFTER, 2},
                                     {"Chest", "$30", '8', PART_CHEST},
                                     {"Power", "$900", '9', PART_SOLAR, .dimmed = true}};

static scene_part *part_at(gallery_floor *floor, ui_point tile) {
    for (int i = 0; i < floor->part_count; i++) {
        if (ui_same_point(floor->parts[i].tile, tile)) {
            return &floor->parts[i];
        }
    }
    return NULL;
}

static void add(gallery_floor *floor, scene_part part) {
    if (floor->part_count < GALLERY_MAX_PARTS) {
        floor->parts[floor->part_count++] = part;
    }
}

static void add_machine(gallery_floor *floor, part_kind kind, ui_point tile, int length,
                        machine_status status, int percent, ui_icon product) {
    add(floor, (scene_part){kind, tile, DIR_EAST, length, 0, true, status, true, percent, product});
}

// One part a letter of `path`, which names the direction that it faces.
static void add_run(gallery_floor *floor, scene_part part, const char *path) {
    static const char letters[] = "eswn";
    for (; *path; path++) {
        part.direction = (part_dir)(strchr(letters, *path) - letters);
        add(floor, part);
        part.tile.x += (*path == 'e') - (*path == 'w');
        part.tile.y += (*path == 's') - (*path == 'n');
    }
}

static void add_belt(gallery_floor *floor, int x, int y, const char *path, ui_icon load) {
    add_run(floor, (scene_part){PART_BELT, {x, y}, .product = load}, path);
}

static void build_circuit_line(gallery_floor *floor) {
    for (int y = 1; y <= 3; y += 2) {
        add_machine(floor, PART_MINER, (ui_point){1, y}, 1, MACHINE_BLOCKED, 67, (ui_icon){0});
        add_belt(floor, 2, y, "eeee", iron);
        add_machine(floor, PART_CRAFTER, (ui_point){6, y}, 1, MACHINE_WORKING, 100, (ui_icon){0});
        add_belt(floor, 7, y, y == 1 ? "ees" : "een", plate);
    }
    add(floor, (scene_part){PART_MERGER, {9, 2}});
    add_belt(floor, 10, 2, "eeess", plate);
    add_machine(floor, PART_CRAFTER, (ui_point){13, 4}, 2, MACHINE_STARVED, 44, circuit);
    add_belt(floor, 15, 4, "ee", circuit);
    add(floor, (scene_part){PART_CHEST, {17, 4}, .has_status = true, .status = MACHINE_WORKING});
    add_machine(floor, PART_MINER, (ui_point){1, 7}, 1, MACHINE_BLOCKED, 67, (ui_icon){0});
    add_belt(floor, 2, 7, "ee", copper);
    add_machine(floor, PART_CRAFTER, (ui_point){4, 7}, 1, MACHINE_WORKING, 100, (ui_icon){0});
    add_belt(floor, 5, 7, "eee", (ui_icon){0xF59B55, "plate"});
    add_machine(floor, PART_CRAFTER, (ui_point){8, 7}, 2, MACHINE_STARVED, 67, cable);
    add_belt(floor, 10, 7, "eeennn", cable);
}

static void build_every_part(gallery_floor *floor) {
    add(floor, (scene_part){PART_SUPPLY, {1, 1}, .product = plate});
    for (int grade = 0; grade < 3; grade++) {
        add_run(floor, (scene_part){PART_BELT, {2 + 2 * grade, 1}, .grade = grade}, "ee");
    }
    add(floor, (scene_part){PART_TUNNEL_IN, {8, 1}});
    add(floor, (scene_part){PART_TUNNEL_OUT, {10, 1}});
    add_belt(floor, 11, 1, "e", plate);
    add(floor, (scene_part){PART_SPLITTER, {12, 1}});
    add_belt(floor, 12, 2, "seen", plate);
    add_belt(floor, 14, 2, "n", plate);
    add_belt(floor, 13, 1, "ee", plate);
    add(floor, (scene_part){PART_BUFFER, {15, 1}});
    add(floor, (scene_part){PART_PRIORITY_SPLITTER, {16, 1}});
    add(floor, (scene_part){PART_CHEST, {17, 1}});
    add_machine(floor, PART_GENERATOR, (ui_point){1, 4}, 1, MACHINE_WORKING, 100, (ui_icon){0});
    add(floor, (scene_part){PART_SOLAR, {2, 4}});
    add_machine(floor, PART_MINER, (ui_point){4, 4}, 1, MACHINE_UNPOWERED, 0, iron);
    add_machine(floor, PART_CRAFTER, (ui_point){6, 4}, 1, MACHINE_IDLE, 0, plate);
    add(floor, (scene_part){PART_CRAFTER, {8, 3}, DIR_SOUTH, 2, 1, true, MACHINE_WORKING});
    add(floor, (scene_part){PART_STATION, {1, 7}});
    add_run(floor, (scene_part){PART_TRACK, {2, 7}}, "eeeeeseee");
    add(floor, (scene_part){PART_TRAIN, {4, 7}});
}

static void steer(ui_context *ui, gallery_floor *floor, floor_input mouse, scene_part ghost) {
    floor->cursor.x -= ui_key(ui, UI_KEY_LEFT, "move");
    floor->cursor.x += ui_key(ui, UI_KEY_RIGHT, "move");
    floor->cursor.y -= ui_key(ui, UI_KEY_UP, "move");
    floor->cursor.y += ui_key(ui, UI_KEY_DOWN, "move");
    floor->cursor.x = CLAMP_TO(floor->cursor.x, 0, WIDTH - 1);
    floor->cursor.y = CLAMP_TO(floor->cursor.y, 0, HEIGHT - 1);
    floor->facing = (floor->facing + ui_key(ui, 'r', "rotate")) % 4;
    camera_zoom(&floor->camera, ui_key(ui, '+', "zoom"));
    camera_zoom(&floor->camera, -ui_key(ui, '-', "zoom"));

    if (mouse.kind != FLOOR_INPUT_NONE) {
        floor->cursor = mouse.tile;
    }
    bool dragged = mouse.kind == FLOOR_INPUT_DRAGGED;
    if (dragged && part_at(floor, mouse.from)) {
        part_at(floor, mouse.from)->direction = ghost.direction = mouse.heading;
    }
    bool placing =
        ui_key(ui, UI_KEY_ENTER, "build") || dragged || mouse.kind == FLOOR_INPUT_PRESSED;
    if (placing && floor->tool && !part_at(floor, floor->cursor)) {
        ghost.tile = floor->cursor;
        add(floor, ghost);
    }
}

static void draw_floor(ui_context *ui, ui_rect area, gallery_floor *floor, floor_scene scene) {
    ui_slot_spec slots[COUNT_OF(tools)];
    for (int i = 0; i < COUNT_OF(tools); i++) {
        slots[i] = tools[i];
        slots[i].selected = floor->tool == i + 1;
    }
    int chosen = ui_hotbar(ui, &area, slots, COUNT_OF(slots));
    if (chosen >= 0) {
        floor->tool = slots[chosen].selected ? 0 : chosen + 1;
    }
    scene_item items[GALLERY_MAX_PARTS];
    for (int i = 0; i < floor->part_count; i++) {
        const scene_part *part = &floor->parts[i];
        if (part->kind == PART_BELT && part->product.shape) {
            double progress = (double)(ui_now(ui) % 1000) / 1000;
            items[scene.item_count++] = (scene_item){part->tile, progress, part->product};
        }
    }
    const ui_slot_spec *tool = &tools[MAX(floor->tool - 1, 0)];
    scene_part ghost = {tool->kind, floor->cursor, floor->facing, tool->length};
    scene.width = WIDTH;
    scene.height = HEIGHT;
    scene.parts = floor->parts;
    scene.part_count = floor->part_count;
    scene.items = items;
    scene.running = true;
    scene.cursor = &floor->cursor;
    scene.ghost = floor->tool ? &ghost : NULL;
    scene.ghost_allowed = !part_at(floor, floor->cursor);
    scene.drag_pans = !floor->tool;
    area = ui_size(ui, 1, 0) ? ui_tight_panel(ui, area, NULL) : area;
    steer(ui, floor, ui_floor(ui, area, &scene, &floor->camera), ghost);
}

static void draw_dashboard(ui_context *ui, ui_rect area, gallery_floor *floor) {
    static const double rates[] = {0, 0, 2, 6.7, 6.7, 6.7, 6.7, 6.7, 9, 13.3, 13.3, 13.3, 13.3};
    ui_rect card = ui_panel(ui, ui_take_top(ui, &area, ui_size(ui, 7, 212)), "Circuits");
    ui_rect row = ui_take_top(ui, &card, ui_line_height(ui, UI_HUGE));
    ui_span(ui, &row, UI_HUGE | UI_WARNING, "13.3");
    ui_span(ui, &row, UI_MUTED, "/ min, of 20");
    ui_chart(
        ui, card,
        (ui_chart_spec){rates, COUNT_OF(rates), UI_WARNING, true, 20, NULL, "5 min ago", "now"});

    card = ui_panel(ui, ui_take_top(ui, &area, ui_size(ui, 6, 172)), "This plot");
    ui_meter(ui, &card, "Efficiency", "77%", UI_WARNING, 0.77);
    ui_meter(ui, &card, "Parts", ui_format(ui, "%d / 60", floor->part_count), UI_GOOD,
             floor->part_count / 60.0);
    ui_meter(ui, &card, "Warehouse", "410 / 2,000", UI_INFO, 0.2);

    card = ui_panel(ui, area, "Bottlenecks");
    if (ui_button(ui, ui_cut_bottom(&card, ui_sizes(ui)->control),
                  (ui_button_spec){"Show me", 'b', "bottleneck", .primary = true})) {
        floor->cursor = (ui_point){4, 7};
    }
    ui_bullet(ui, &card, UI_BAD, "Copper smelter at capacity", "Fix it for +6.7 / min");
    ui_bullet(ui, &card, UI_WARNING, "Next: copper miner", "Then limits you to 20 / min");
}

void gallery_factory(ui_context *ui, ui_rect area, gallery_floor *floor) {
    if (floor->part_count == 0) {
        build_circuit_line(floor);
    }
    ui_rect side = ui_take_right(ui, &area, ui_size(ui, 21, 304));
    scene_deposit deposits[] = {{{0, 0, 3, 5}, iron, "Iron ore"},
                                {{0, 6, 3, 3}, copper, "Copper ore"}};
    draw_floor(ui, area, floor,
               (floor_scene){.deposits = deposits,
                             .deposit_count = COUNT_OF(deposits),
                             .bottleneck = &(ui_point){4, 7},
                             .callout_title = "This smelter holds the line back",
                             .callout_detail = "One more here: +6.7 circuits / min, for $40"});
    draw_dashboard(ui, side, floor);
}

void gallery_parts(ui_context *ui, ui_rect area, gallery_floor *floor) {
    if (floor->part_count == 0) {
        build_every_part(floor);
    }
    draw_floor(ui, area, floor, (floor_scene){0});
}
