// The factory floor. Belts are lines through their tiles, and machines are named blocks.
#include "base/array.h"
#include "base/hash.h"
#include "base/text.h"
#include "terminal/painters.h"

#include <ctype.h>
#include <math.h>

enum { TURN_MS = 250, PULSE_MS = 750 };
enum { CELL_RAILS = 0xAFAFD7 };

static const char *const arrows[] = {"▸", "▾", "◂", "▴"};

// The cell of a tile through which its belt runs.
static ui_point hub_of(ui_rect tile) {
    return (ui_point){tile.x + (tile.width - 1) / 2, tile.y + (tile.height - 1) / 2};
}

// The last cell of a belt that leaves the tile that way.
static ui_point exit_of(ui_rect tile, part_dir direction) {
    ui_point hub = hub_of(tile), step = part_dir_step(direction);
    return (ui_point){CLAMP_TO(hub.x + step.x * tile.width, tile.x, tile.x + tile.width - 1),
                      CLAMP_TO(hub.y + step.y * tile.height, tile.y, tile.y + tile.height - 1)};
}

// Each kind has a character of its own, so that none depends on colour. Most are those of packs.
void cells_paint_ground(cell_grid *grid, const floor_ground *ground, ui_point tile, ui_rect box) {
    // Open ground has its world's own signs scattered among the dots that mark its tiles.
    static const char *const signs[TERRAIN_COUNT] = {
        [TERRAIN_CLOUDS] = "≈", [TERRAIN_DEEP] = "˙",   [TERRAIN_DUNES] = "∴",
        [TERRAIN_FIELDS] = ",", [TERRAIN_GARDEN] = "'", [TERRAIN_ICE] = "`",
        [TERRAIN_MOON] = "°",   [TERRAIN_NIGHT] = "˚",  [TERRAIN_RINGS] = "¨"};
    ui_point hub = hub_of(box);
    uint32_t soil = floor_ground_color(ground);
    bool bench = ground->look == TERRAIN_BENCH;
    bool has_sign =
        signs[ground->look] && !grid->ascii && random_at(0, 0, (uint64_t)tile.x, tile.y) % 5 == 0;
    switch (floor_ground_at(ground, tile)) {
    case GROUND_OPEN:
        grid_write(grid, hub.x, hub.y, has_sign ? signs[ground->look] : "·",
                   bench ? CELL_FAINT : ui_mix_colors(cells_legible(soil), CELL_FAINT, 0.3), 0);
        break;
    case GROUND_PAD:
        grid_fill(grid, box, 0x4E3A10, false);
        grid_write(grid, hub.x, hub.y, "=", 0xF2A93B, CELL_BOLD);
        break;
    case GROUND_ROCK:
        grid_repeat(grid, box, "#", ui_mix_colors(cells_legible(soil), CELL_FAINT, 0.5));
        break;
    case GROUND_VACUUM:
        grid_repeat(grid, box, "/", CELL_FAINT);
        break;
    case GROUND_GAP:
        grid_repeat(grid, box, "~", 0x3A3A87);
        break;
    case GROUND_HEDGE:
        grid_fill(grid, box, 0x0C4418, false);
        grid_repeat(grid, box, "%", 0x3F9850);
        break;
    }
}

static void paint_tunnel(cell_grid *grid, const floor_view *view, const placed_part *end) {
    bool across = part_dir_step(end->direction).x != 0;
    for (int i = 1; i < end->rule.tunnel_tiles; i++) {
        ui_point tile = floor_tunnel_tile(end, i);
        ui_rect box = floor_screen_box(view, (ui_rect){tile.x, tile.y, 1, 1});
        ui_point hub = hub_of(box);
        ui_rect line =
            across ? (ui_rect){box.x, hub.y, box.width, 1} : (ui_rect){hub.x, box.y, 1, box.height};
        // In ASCII a dashed line would be spelled as a belt is.
        grid_repeat(grid, line, grid->ascii ? "\"" : across ? "╌" : "╎", ui_tone_color(UI_INFO));
    }
}

void cells_paint_deposit(cell_grid *grid, const floor_view *view, const placed_deposit *deposit) {
    grid_repeat(grid, floor_screen_box(view, deposit->tiles), grid->ascii ? "▒" : "░",
                cells_legible(deposit->color));
}

static void paint_ground(cell_grid *grid, const floor_picture *floor) {
    const floor_view *view = &floor->view;
    ui_rect seen = view->visible;
    for (int i = 0; i < seen.width * seen.height; i++) {
        ui_point tile = {seen.x + i % seen.width, seen.y + i / seen.width};
        cells_paint_ground(grid, &floor->ground, tile,
                           floor_screen_box(view, (ui_rect){tile.x, tile.y, 1, 1}));
    }
    for (int i = 0; i < floor->deposit_count; i++) {
        cells_paint_deposit(grid, view, &floor->deposits[i]);
    }
    for (int i = 0; i < floor->part_count; i++) {
        paint_tunnel(grid, view, &floor->parts[i]);
    }
    paint_tunnel(grid, view, &view->ghost);
}

// `sides` has a bit for each direction in which a line leaves the hub.
static void paint_lines(cell_grid *grid, ui_rect tile, unsigned sides, bool rails, uint32_t ink) {
    static const char *const joints[2][16] = {
        {"·", "─", "│", "╭", "─", "─", "╮", "┬", "│", "╰", "│", "├", "╯", "┴", "┤", "┼"},
        {"═", "═", "║", "╔", "═", "═", "╗", "╦", "║", "╚", "║", "╠", "╝", "╩", "╣", "╬"}};
    ui_point hub = hub_of(tile);
    ui_rect arms[] = {{hub.x, hub.y, tile.x + tile.width - hub.x, 1},
                      {hub.x, hub.y, 1, tile.y + tile.height - hub.y},
                      {tile.x, hub.y, hub.x - tile.x, 1},
                      {hub.x, tile.y, 1, hub.y - tile.y}};
    for (int side = 0; side < 4; side++) {
        if (sides >> side & 1) {
            grid_repeat(grid, arms[side], joints[rails][1 << side], ink);
        }
    }
    grid_write(grid, hub.x, hub.y, joints[rails][sides], ink, 0);
}

static void paint_belt(cell_grid *grid, ui_rect tile, const placed_part *belt, uint32_t ink) {
    unsigned sides = belt->feeds | 1U << belt->direction | 1U << floor_belt_entry(belt);
    paint_lines(grid, tile, sides, false, ink);
    ui_point hub = hub_of(tile);
    ui_point step = part_dir_step(belt->direction);
    bool straight = sides == (1U << belt->direction | 1U << part_dir_turned(belt->direction, 2));
    // A bend keeps its corner if there is a cell after it for the arrow.
    ui_point after = {hub.x + step.x, hub.y + step.y};
    ui_point at = !straight && ui_contains(tile, after) ? after : hub;
    for (int i = 0; i <= belt->grade; i++) {
        grid_write(grid, at.x + (i == 2 ? -1 : i), at.y, arrows[belt->direction], ink, CELL_BOLD);
    }
    if (belt->dead_end) {
        ui_point end = exit_of(tile, belt->direction);
        // In a tile one row high, it goes beside the arrow.
        grid_write(grid, end.x + ui_same_point(end, hub), end.y, "×", ui_tone_color(UI_BAD),
                   CELL_BOLD);
    }
}

// The longest name that fits.
static const char *kind_name(const placed_part *part, int room) {
    static const char *const assembler[PART_LABELS] = {"As", "Asm", "Assemble"};
    bool assembles = part->kind == PART_CRAFTER && part->tiles.width * part->tiles.height > 1;
    const char *const *choices = assembles ? assembler : part_kinds[part->kind].labels;
    int choice = PART_LABELS - 1;
    while (choice > 0 && (int)strlen(choices[choice]) > room) {
        choice--;
    }
    return choices[choice];
}

// A long block keeps a cell clear at each end, for the brackets of its neighbours.
static formatted name_of(const placed_part *part, int room) {
    formatted name;
    room -= room > 6 ? 2 : 0;
    const char *whole = *part->name ? part->name : kind_name(part, room);
    size_t size = (int)strlen(whole) > room ? (size_t)CLAMP_TO(room, 1, 4) + 1 : sizeof name.text;
    text_copy(name.text, size, whole);
    return name;
}

char cells_part_initial(const placed_part *part) {
    return name_of(part, 1).text[0];
}

// "♣40%" for a hive's beds, and "^40%" for a press's heat.
static formatted yield_text(const placed_effect *rule, int room) {
    formatted text;
    snprintf(text.text, sizeof text.text, "%s%d%s", rule->yield_by == YIELD_BY_BEDS ? "♣" : "^",
             rule->yield, room > 3 + (rule->yield == FULL_YIELD) ? "%" : "");
    return text;
}

// What stands for its state where it has no status, or one that would mislead.
static const char *sign_of_rule(const placed_part *part) {
    if (part->kind == PART_BED) {
        return part->resting ? "z" : "♣";
    }
    return !part->resting ? NULL : part->kind == PART_GATE ? "‖" : "z";
}

static uint32_t paper_of(const placed_part *part) {
    static const uint32_t own[PART_KIND_COUNT] = {
        [PART_TRAIN] = 0x870000, [PART_BED] = 0x005F00, [PART_COOLER] = 0x005F87};
    // Neighbours differ in shade, so that a row of machines doesn't read as one.
    ui_rect tiles = part->tiles;
    if (MIN(tiles.width, tiles.height) > 1) {
        return (tiles.x / tiles.width + tiles.y / tiles.height) % 2 ? 0x4E4E4E : 0x444444;
    }
    return own[part->kind] ? own[part->kind] : (tiles.x + tiles.y) % 2 ? CELL_CONTROL : 0x303030;
}

static void paint_block(cell_grid *grid, ui_rect box, const placed_part *part, uint32_t ink,
                        int time_ms) {
    static const char *const turning[] = {"◐", "◓", "◑", "◒"};
    static const char *const signs[] = {[MACHINE_WORKING] = "✓",
                                        [MACHINE_STARVED] = "!",
                                        [MACHINE_BLOCKED] = "‖",
                                        [MACHINE_UNPOWERED] = "×",
                                        [MACHINE_IDLE] = "z"};
    grid_fill(grid, box, paper_of(part), true);
    bool directed = part_kind_carries(part->kind) || part->kind == PART_TRAIN;
    bool has_status = part->status != NO_STATUS;
    const char *sign = has_status ? signs[part->status] : directed ? arrows[part->direction] : "";
    if (time_ms && part->status == MACHINE_WORKING && part_kind_has_recipe(part->kind)) {
        sign = turning[time_ms / TURN_MS % COUNT_OF(turning)];
    }
    uint32_t sign_ink = has_status ? ui_tone_color(scene_status_tone(part->status)) : ink;
    if (sign_of_rule(part)) {
        sign = sign_of_rule(part);
        sign_ink = ui_tone_color(!part->resting            ? UI_GOOD
                                 : part->kind == PART_GATE ? UI_BAD
                                                           : UI_MUTED);
    }

    ui_rect name = ui_cut_top(&box, 1);
    ui_rect state = ui_is_empty(box) ? ui_cut_right(&name, *sign != 0) : ui_cut_bottom(&box, 1);
    // Where no sign ends the name, a space does, or "Asm" and its neighbour would read "AsmAsm".
    bool signed_name = state.y == name.y && *sign;
    int room =
        name.width - (!signed_name && (part->abuts || (name.width > 2 && state.y != name.y)));
    grid_write_centered(grid, name, name_of(part, room).text, ink, CELL_BOLD);
    // The yield has a row of its own, or else takes that of a machine that is never idle.
    bool steady = part->percent == 100 || !has_status;
    ui_rect spare = !ui_is_empty(box) ? ui_cut_bottom(&box, floor_shows_yield(part))
                    : steady          ? state
                                      : box;
    if (floor_shows_yield(part) && !ui_is_empty(spare) && spare.width >= 3) {
        grid_write_centered(grid, spare, yield_text(&part->rule, spare.width).text,
                            ui_tone_color(UI_WARNING), CELL_BOLD);
        state = spare.y == state.y ? (ui_rect){0} : state;
    }
    if (part->shape) {
        grid_write_centered(grid, box, cells_item_glyph(part->shape), cells_legible(part->color),
                            0);
    }

    char text[16];
    text_copy(text, sizeof text, sign);
    // The sign always shows, since it parts one figure from the next.
    int needed = part->percent == 100 ? 4 : 3;
    if (part->percent >= 0 && state.width >= needed) {
        text_format(text, sizeof text, "%s%d%s", sign, part->percent,
                    state.width > needed ? "%" : "");
    }
    if (part->filled && state.width >= 4) {
        text_format(text, sizeof text, "%s%d%%", sign, MIN(part->filled, 99));
    }
    if (!ui_is_empty(state)) {
        grid_write_centered(grid, state, text, sign_ink, CELL_BOLD);
    }
}

static void paint_part(cell_grid *grid, const floor_view *view, const placed_part *part,
                       uint32_t ink) {
    ui_rect box = floor_part_box(view, part);
    if (part->kind == PART_BELT) {
        static const ui_style grades[] = {UI_MUTED, UI_ACCENT, UI_INFO};
        paint_belt(grid, box, part, ink ? ink : ui_tone_color(grades[part->grade]));
    } else if (part->kind == PART_TRACK) {
        grid_repeat(grid, box, " ", CELL_LINE); // or it would be lost among the waves of a gap
        paint_lines(grid, box, floor_track_sides(part), true, ink ? ink : CELL_RAILS);
    } else {
        paint_block(grid, box, part, ink ? ink : ui_tone_color(UI_PLAIN), view->time_ms);
    }
}

static void paint_item(cell_grid *grid, const floor_view *view, const placed_item *item) {
    ui_point hub = hub_of(floor_screen_box(view, (ui_rect){0, 0, 1, 1}));
    // Bends are square here, so an item keeps to the row or the column of its belt.
    double x = item->x - 0.5;
    double y = item->y - 0.5;
    bool across = fabs(x - round(x)) >= fabs(y - round(y));
    grid_write(grid, hub.x + (int)lround((across ? x : round(x)) * view->tile_size.x),
               hub.y + (int)lround((across ? round(y) : y) * view->tile_size.y),
               cells_item_glyph(item->shape), cells_legible(item->color), 0);
}

static void paint_pop(cell_grid *grid, const floor_view *view, const placed_pop *pop) {
    ui_rect tile = floor_screen_box(view, (ui_rect){pop->from.tile.x, pop->from.tile.y, 1, 1});
    ui_point end = exit_of(tile, pop->from.direction);
    if (pop->age < 0.6) {
        grid_write(grid, end.x, end.y, "✦", cells_legible(pop->from.color), CELL_BOLD);
    }
}

static void paint_effect(cell_grid *grid, const floor_view *view, const placed_part *part) {
    const placed_effect *rule = &part->rule;
    ui_rect box = floor_screen_box(view, part->tiles);
    // Arrows to what it serves go round its sign, where it has a row for that.
    int columns[] = {box.width - 1, box.width / 2, 0, box.width / 2};
    static const char *const links[] = {"›", "↓", "‹", "↑"};
    for (part_dir side = 0; side < DIR_COUNT && box.height > 1; side++) {
        bool both = side % 2 && (rule->links >> DIR_SOUTH & rule->links >> DIR_NORTH & 1);
        if (rule->links >> side & 1) {
            grid_write(grid, box.x + columns[side] + (side % 2 && box.width > 4),
                       box.y + box.height - 1, both ? ":" : links[side], ui_tone_color(UI_PLAIN),
                       0);
        }
    }
    if (rule->collapses || rule->forbidden) {
        grid_write(grid, hub_of(box).x, hub_of(box).y, "X", ui_tone_color(UI_BAD),
                   CELL_BOLD | CELL_REVERSE);
    } else if (rule->foam_tile) {
        grid_write(grid, box.x, box.y + box.height - 1, format_count(rule->foam_tile).text,
                   ui_tone_color(UI_PLAIN), 0);
    }
    if (*part->note) {
        ui_rect row = ui_cut_bottom(&box, 1);
        grid_fill(grid, row, CELL_CONTROL, true);
        grid_write_centered(grid, row, part->note, ui_tone_color(floor_note_tone(part)), CELL_BOLD);
    }
}

static void paint_brackets(cell_grid *grid, ui_rect box, const char *left, const char *right,
                           ui_style tone) {
    for (int i = 0; i < 2 * box.height; i++) {
        ui_point at = {i % 2 ? box.x + box.width : box.x - 1, box.y + i / 2};
        const grid_cell *cell = grid_at(grid, at.x, at.y);
        // A lesser bottleneck is not worth a letter of its neighbour's name.
        if (cell && !(tone == UI_WARNING && isalnum((unsigned char)cell->text[0]))) {
            grid_write(grid, at.x, at.y, i % 2 ? right : left, ui_tone_color(tone), CELL_BOLD);
        }
    }
}

static void paint_cursor(cell_grid *grid, const floor_view *view) {
    bool has_ghost = !ui_is_empty(view->ghost.tiles);
    bool refused = has_ghost && !view->ghost_allowed;
    ui_style tone = refused ? UI_BAD : has_ghost ? UI_GOOD : UI_ACCENT;
    // A part that can't be built leaves what is in its way in sight.
    if (has_ghost && !refused) {
        paint_part(grid, view, &view->ghost, ui_tone_color(tone));
        paint_effect(grid, view, &view->ghost);
    }
    ui_rect box = floor_screen_box(view, has_ghost ? view->ghost.tiles : view->cursor);
    paint_brackets(grid, box, refused ? "×" : "[", refused ? "×" : "]", tone);
}

// The rows just above and below a deposit are kept for its name.
static bool is_by_deposit(const floor_picture *floor, ui_rect place) {
    for (int i = 0; i < floor->deposit_count; i++) {
        ui_rect patch = floor_screen_box(&floor->view, floor->deposits[i].tiles);
        if (ui_intersect(ui_inset(patch, -1, -1), place)) {
            return true;
        }
    }
    return false;
}

// Under its belt, if the ground there is bare.
static void paint_rate(cell_grid *grid, const floor_picture *floor, const placed_part *belt) {
    const floor_view *view = &floor->view;
    formatted rate = floor_rate_text(belt, "m");
    const char *text = rate.text;
    ui_rect tile = floor_screen_box(view, belt->tiles);
    bool across = part_dir_step(belt->direction).x != 0;
    ui_point at = across ? (ui_point){tile.x, hub_of(tile).y + 1}
                         : (ui_point){hub_of(tile).x + 2, hub_of(tile).y};
    int width = (int)strlen(text);
    if (is_by_deposit(floor, (ui_rect){at.x, at.y, width, 1})) {
        return;
    }
    for (int i = -1; i <= width; i++) { // with a margin, or it would run into a name
        const grid_cell *cell = grid_at(grid, at.x + i, at.y);
        if (!cell || !strstr(" ·.", cell->text)) {
            return;
        }
    }
    grid_write(grid, at.x, at.y, text, ui_tone_color(UI_MUTED), 0);
}

static void paint_frames(cell_grid *grid, const floor_view *view) {
    bool beat = view->time_ms / PULSE_MS % 2;
    paint_brackets(grid, floor_screen_box(view, view->bottleneck), beat ? "►" : "»",
                   beat ? "◄" : "«", UI_BAD);
    paint_brackets(grid, floor_screen_box(view, view->selection), "{", "}", UI_INFO);
}

static void paint_marks(cell_grid *grid, const floor_picture *floor) {
    const floor_view *view = &floor->view;
    EACH_OF(part, floor->parts, floor->part_count) {
        paint_effect(grid, view, part);
        if (part->rate) {
            paint_rate(grid, floor, part);
        }
        if (part->presence == SCENE_PLANNED) {
            ui_rect box = floor_screen_box(view, part->tiles);
            grid_write(grid, box.x + box.width - 1, box.y + box.height - 1, "?",
                       ui_tone_color(UI_INFO), CELL_BOLD);
        }
        if (part->fixed) {
            ui_rect box = floor_screen_box(view, part->tiles);
            grid_underline(grid, ui_cut_bottom(&box, 1));
        }
        if (part->marked) {
            paint_brackets(grid, floor_screen_box(view, part->tiles), ">", "<", UI_WARNING);
        }
    }
    paint_frames(grid, view);
}

void cells_paint_floor(cell_grid *grid, const floor_picture *floor) {
    const floor_view *view = &floor->view;
    if (view->tiles_a_cell.y) {
        cells_paint_far_floor(grid, floor);
        paint_frames(grid, view);
        paint_brackets(grid, floor_screen_box(view, view->cursor), "[", "]", UI_ACCENT);
        return;
    }
    paint_ground(grid, floor);
    for (floor_level level = FLOOR_LEVEL_GROUND; level <= FLOOR_LEVEL_GHOSTS; level++) {
        for (int i = 0; i < floor->part_count; i++) {
            const placed_part *part = &floor->parts[i];
            if (floor_level_of(part) == level) {
                paint_part(grid, view, part,
                           part->presence ? ui_tone_color(scene_presence_tone(part->presence)) : 0);
            }
        }
        for (int i = 0; i < floor->item_count && level == FLOOR_LEVEL_GROUND; i++) {
            paint_item(grid, view, &floor->items[i]);
        }
    }
    for (int i = 0; i < floor->pop_count; i++) {
        paint_pop(grid, view, &floor->pops[i]);
    }
    paint_marks(grid, floor);
    paint_cursor(grid, view);
}
