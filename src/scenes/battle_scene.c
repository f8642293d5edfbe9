#include "scenes/battle_scene.h"

#include "scenes/battle_action.h"
#include "scenes/picture.h"
#include "widgets/context.h"
#include "widgets/figures.h"

// A fight in the window leaves out empty lanes and ranks, so that its ships can be large.
typedef struct {
    ui_context *ui;
    ui_rect grid;
    const battle_scene *scene;
    unsigned lanes, ranks[2]; // a bit for each that is shown; the second is by `ours`
} battle_layout;

// The parts of one cell.
typedef struct {
    ui_rect whole, sprite, name, gauge, note;
    ui_rect plate; // behind the words, in the window
} berth_boxes;

static const battle_ship *ship_at(const battle_scene *scene, bool ours, int cell) {
    return &(ours ? scene->ours : scene->pirates)[cell];
}

static int bits_below(unsigned bits, int place) {
    return __builtin_popcount(bits & ((1U << place) - 1));
}

static void choose_berths(battle_layout *layout) {
    bool all = layout->ui->display->cells || layout->scene->cursor != BATTLE_NO_CELL;
    for (int i = 0; i < 2 * BATTLE_CELLS; i++) {
        bool ours = i < BATTLE_CELLS;
        int cell = i % BATTLE_CELLS;
        if (all || ship_at(layout->scene, ours, cell)->name) {
            layout->lanes |= 1U << cell / BATTLE_RANKS;
            layout->ranks[ours] |= 1U << cell % BATTLE_RANKS;
        }
    }
}

static ui_rect column_box(const battle_layout *layout, bool ours, int rank) {
    ui_rect grid = layout->grid;
    int ranks = MAX(
        MAX(bits_below(layout->ranks[0], BATTLE_RANKS), bits_below(layout->ranks[1], BATTLE_RANKS)),
        1);
    int gap = ui_size_or(layout->ui, 2, 70 + 70 * (BATTLE_RANKS - ranks),
                         10 + 20 * (BATTLE_RANKS - ranks));
    int width = (grid.width - gap) / (2 * ranks);
    int from_edge = (ranks - 1 - bits_below(layout->ranks[ours], rank)) * width;
    return (ui_rect){ours ? grid.x + from_edge : grid.x + grid.width - from_edge - width, grid.y,
                     width, grid.height};
}

static berth_boxes boxes_of(const battle_layout *layout, bool ours, int cell) {
    ui_context *ui = layout->ui;
    ui_rect box = column_box(layout, ours, cell % BATTLE_RANKS);
    box.height /= MAX(bits_below(layout->lanes, BATTLE_LANES), 1);
    box.y += bits_below(layout->lanes, cell / BATTLE_RANKS) * box.height;
    berth_boxes parts = {.whole = ui_inset(box, ui_size(ui, 0, 3), ui_size(ui, 0, 3))};
    box = ui_inset(parts.whole, ui_size_or(ui, 1, 4, 2), ui_size(ui, 0, 3));
    if (ui->display->cells) {
        parts.name = ui_cut_top(&box, 1);
        parts.sprite = ui_cut_left(&parts.name, 1);
        parts.gauge = ui_cut_top(&box, 1);
        parts.note = ui_cut_top(&box, 1);
        return parts;
    }
    int line = ui_line_height(ui, UI_SMALL);
    int gauge = ui_sizes(ui)->gauge;
    int pad = ui_size(ui, 0, 6);
    bool wide = box.width >= ui_size(ui, 0, 150);
    ui_rect words;
    if (wide && box.height < 6 * line) { // beside the ship, which would otherwise be a speck
        int width = ui_size(ui, 0, 84);
        box = ui_centered(box, box.height * 104 / 60 + width, box.height);
        words = (ours ? ui_cut_left : ui_cut_right)(&box, width);
        parts.plate = box_around(ui_middle(words), width, 2 * line + gauge + pad);
    } else {
        int below = gauge + pad / 2 + (wide ? line + pad / 2 : 2 * line);
        box = ui_centered(box, box.width, MIN(box.width, ui_size(ui, 0, 290)) * 60 / 104 + below);
        words = ui_cut_bottom(&box, below);
        parts.plate =
            wide ? ui_centered(words, ui_size(ui, 0, 156), below) : ui_inset(words, -pad / 2, 0);
    }
    int length = MIN(box.width, box.height * 104 / 60);
    parts.sprite = ui_centered(box, length, length * 60 / 104);
    words = wide ? parts.plate : words;
    ui_cut_bottom(&words, pad / 2);
    parts.gauge = ui_inset(ui_cut_bottom(&words, gauge), wide ? 2 * pad : pad, 0);
    // On a phone, words need the gaps between cells.
    words = ui_inset(words, ui_is_narrow(ui) && !wide ? -ui_size(ui, 0, 8) : 0, 0);
    parts.note = ui_cut_bottom(&words, line);
    parts.name = words.height >= line ? ui_cut_bottom(&words, line) : parts.note;
    return parts;
}

static void label_ship(const battle_layout *layout, bool ours, int cell) {
    ui_context *ui = layout->ui;
    const battle_ship *ship = ship_at(layout->scene, ours, cell);
    berth_boxes parts = boxes_of(layout, ours, cell);
    bool cells = ui->display->cells;
    if (!ship->name) {
        bool is_free = ours && (cells || layout->scene->cursor != BATTLE_NO_CELL);
        ui_draw_text(ui, parts.whole, UI_SMALL | UI_MUTED | UI_CENTER, is_free ? "·" : "");
        return;
    }
    battle_harm harm = battle_harm_to(ui, layout->scene, ours, cell);
    double health = (double)harm.hull / MAX(ship->armor, 1);
    ui_draw_surface(ui, parts.plate, 0, (surface_look){SURFACE_PANEL});
    ui_gauge(ui, parts.gauge, health > 0.6 ? UI_GOOD : health > 0.3 ? UI_WARNING : UI_BAD, health);
    const char *note = !harm.hull    ? "disabled"
                       : harm.damage ? ui_format(ui, "hit −%d", harm.damage)
                       : ship->lasers
                           ? ui_format(ui, "%d laser%s", ship->lasers, ship->lasers == 1 ? "" : "s")
                           : "unarmed";
    int name_width = ui_text_width(ui, UI_SMALL_STRONG, ship->name);
    ui_style placement = cells ? 0 : UI_CENTER;
    if (parts.name.y == parts.note.y && !cells) {
        int note_width = ui_text_width(ui, UI_SMALL, note) + ui_size(ui, 0, 8);
        parts.name = ui_centered(parts.name, name_width + note_width, parts.name.height);
        parts.note = ui_cut_right(&parts.name, note_width);
    }
    bool roomy = !ui_is_narrow(ui) || name_width < parts.whole.width;
    ui_draw_text(ui, parts.name,
                 (roomy ? UI_SMALL_STRONG : UI_SMALL) | placement |
                     (harm.hull ? UI_PLAIN : UI_MUTED),
                 ship->name);
    ui_draw_text(ui, parts.note, UI_SMALL | placement | (harm.damage ? UI_BAD : UI_MUTED), note);
}

static void place_for_terminal(const battle_layout *layout, battle_picture *picture) {
    const battle_scene *scene = layout->scene;
    for (int i = 0; i < 2 * BATTLE_CELLS; i++) {
        bool ours = i < BATTLE_CELLS;
        int cell = i % BATTLE_CELLS;
        const battle_ship *ship = ship_at(scene, ours, cell);
        if (ship->name) {
            ship_picture look = ship_picture_of(ship->name, ship->look, !ours);
            look.disabled = !ship->hull;
            picture->ships[picture->ship_count++] =
                (placed_ship){boxes_of(layout, ours, cell).sprite, look, ship->armored};
        }
    }
    for (int i = 0; i < scene->volley_count; i++) {
        const battle_volley *shot = &scene->volleys[i];
        picture->beams[picture->beam_count++] =
            (placed_beam){ui_middle(boxes_of(layout, shot->ours, shot->from).sprite),
                          ui_middle(boxes_of(layout, !shot->ours, shot->to).sprite), shot->ours};
    }
}

static void draw_picture(const battle_layout *layout, ui_rect box) {
    ui_context *ui = layout->ui;
    const battle_scene *scene = layout->scene;
    battle_picture *picture = ARENA_ARRAY(&ui->memory, battle_picture, 1);
    if (ui->display->cells) {
        place_for_terminal(layout, picture);
        scene_draw(ui, box, 0, NULL, (scene_picture){PICTURE_BATTLE, .battle = picture});
        return;
    }
    battle_berths berths = {box};
    for (int cell = 0; cell < BATTLE_CELLS; cell++) {
        berths.ships[true][cell] = boxes_of(layout, true, cell).sprite;
        berths.ships[false][cell] = boxes_of(layout, false, cell).sprite;
        picture->berths[cell] = boxes_of(layout, true, cell).whole;
    }
    ui_space(ui, box, scene->world, VIEW_OVER_WORLD);
    if (scene->cursor != BATTLE_NO_CELL) {
        picture->cursor = picture->berths[scene->cursor];
        picture->lifted =
            scene->lifted == BATTLE_NO_CELL ? (ui_rect){0} : picture->berths[scene->lifted];
        scene_draw(ui, box, 0, NULL, (scene_picture){PICTURE_BATTLE, .battle = picture});
    }
    battle_draw_action(ui, scene, &berths);
}

static void mark_cell(const battle_layout *layout, int cell, ui_style tone, const char *left,
                      const char *right) {
    ui_context *ui = layout->ui;
    ui_rect box = boxes_of(layout, true, cell).whole;
    if (ui->display->cells) {
        box = ui_cut_top(&box, 1);
        ui_draw_text(ui, box, UI_STRONG | tone, left);
        ui_draw_text(ui, box, UI_STRONG | tone | UI_RIGHT, right);
    }
}

// A press lifts a ship, so letting go over another cell is as good as a click there.
static bool is_chosen(const battle_layout *layout, int cell) {
    ui_context *ui = layout->ui;
    const battle_scene *scene = layout->scene;
    ui_rect box = boxes_of(layout, true, cell).whole;
    if (scene->ours[cell].name) {
        ui_take_drags(ui, box);
    }
    bool dropped = ui->event.kind == UI_EVENT_RELEASE && scene->lifted != BATTLE_NO_CELL &&
                   scene->lifted != cell && ui_is_hovering(ui, box) &&
                   ui_contains(boxes_of(layout, true, scene->lifted).whole, ui->press.at);
    if (dropped) {
        ui_use_event(ui);
    }
    return ui_take_click(ui, box) || dropped;
}

int ui_battle(ui_context *ui, ui_rect box, const battle_scene *scene) {
    static const char *const ranks[BATTLE_RANKS] = {"Front", "Middle", "Rear"};
    ui_need_height(ui, box, ui_size(ui, 0, ui_is_narrow(ui) ? 280 : 200));
    battle_layout layout = {ui, box, scene};
    ui_rect header = ui_cut_top(&layout.grid, ui_size(ui, 1, 24));
    layout.grid = ui_inset(layout.grid, ui_size_or(ui, 0, 8, 0), 0);
    ui_cut_bottom(&layout.grid, ui_size(ui, 0, 6));
    choose_berths(&layout);
    draw_picture(&layout, box);

    for (int i = 0; i < 2 * BATTLE_RANKS; i++) {
        bool ours = i < BATTLE_RANKS;
        int rank = i % BATTLE_RANKS;
        ui_rect column = column_box(&layout, ours, rank);
        bool under_verdict = scene->verdict && ui_is_compact(ui);
        if (layout.ranks[ours] >> rank & 1 && !under_verdict) {
            ui_draw_text(ui, (ui_rect){column.x, header.y, column.width, header.height},
                         UI_CAPTION | UI_MUTED | UI_CENTER, ranks[rank]);
        }
    }
    int clicked = BATTLE_NO_CELL;
    for (int cell = 0; cell < BATTLE_CELLS; cell++) {
        label_ship(&layout, true, cell);
        label_ship(&layout, false, cell);
        if (cell == scene->lifted) {
            mark_cell(&layout, cell, UI_GOOD, "(", ")");
        } else if (cell == scene->cursor) {
            mark_cell(&layout, cell, UI_ACCENT, "[", "]");
        }
        if (scene->cursor != BATTLE_NO_CELL && is_chosen(&layout, cell)) {
            clicked = cell;
        }
    }
    battle_draw_verdict(ui, scene, box);
    return clicked;
}
