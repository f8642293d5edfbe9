#include "scenes/battle_scene.h"

#include "scenes/picture.h"
#include "widgets/context.h"
#include "widgets/figures.h"

typedef struct {
    ui_context *ui;
    ui_rect grid;
    const battle_scene *scene;
} battle_layout;

// The parts of one cell.
typedef struct {
    ui_rect whole, sprite, name, gauge, note;
} berth_boxes;

static ui_rect column_box(const battle_layout *layout, bool ours, int rank) {
    int width = (layout->grid.width - ui_size_or(layout->ui, 2, 70, 10)) / (2 * BATTLE_RANKS);
    int from_edge = (BATTLE_RANKS - 1 - rank) * width;
    int x =
        ours ? layout->grid.x + from_edge : layout->grid.x + layout->grid.width - from_edge - width;
    return (ui_rect){x, layout->grid.y, width, layout->grid.height};
}

static berth_boxes boxes_of(const battle_layout *layout, bool ours, int cell) {
    ui_context *ui = layout->ui;
    ui_rect box = column_box(layout, ours, cell % BATTLE_RANKS);
    box.height /= BATTLE_LANES;
    box.y += cell / BATTLE_RANKS * box.height;
    berth_boxes parts = {.whole = ui_inset(box, ui_size(ui, 0, 3), ui_size(ui, 0, 3))};
    box = ui_inset(parts.whole, ui_size_or(ui, 1, 9, 2), ui_size(ui, 0, 5));
    int line = ui_line_height(ui, UI_SMALL);
    if (ui->display->cells) {
        parts.name = ui_cut_top(&box, 1);
        parts.sprite = ui_cut_left(&parts.name, 1);
        parts.gauge = ui_cut_top(&box, 1);
        parts.note = ui_cut_top(&box, 1);
    } else {
        parts.gauge = ui_cut_bottom(&box, ui_sizes(ui)->gauge);
        // A low cell has its words beside the ship, which would otherwise be a speck.
        ui_rect words = box.height < 4 * line && !ui_is_narrow(ui)
                            ? ui_cut_right(&box, box.width / 2)
                            : ui_cut_bottom(&box, 2 * line);
        parts.note = ui_centered(words, words.width, 2 * line);
        parts.name = ui_cut_top(&parts.note, line);
        parts.sprite = box;
        int reach = ui_is_narrow(ui) ? ui_size(ui, 0, 8) : 0; // words need the gaps between cells
        parts.name = ui_inset(parts.name, -reach, 0);
        parts.note = ui_inset(parts.note, -reach, 0);
    }
    return parts;
}

static int damage_to(const battle_scene *scene, bool ours, int cell) {
    int damage = 0;
    for (int i = 0; i < scene->volley_count; i++) {
        const battle_volley *shot = &scene->volleys[i];
        damage += shot->ours != ours && shot->to == cell ? shot->damage : 0;
    }
    return damage;
}

static void label_ship(const battle_layout *layout, bool ours, int cell) {
    ui_context *ui = layout->ui;
    const battle_ship *ship = &(ours ? layout->scene->ours : layout->scene->pirates)[cell];
    berth_boxes parts = boxes_of(layout, ours, cell);
    ui_style placement = ui->display->cells ? 0 : UI_CENTER;
    if (!ship->name) {
        ui_draw_text(ui, parts.whole, UI_SMALL | UI_MUTED | UI_CENTER, ours ? "·" : "");
        return;
    }
    int damage = damage_to(layout->scene, ours, cell);
    double health = (double)ship->hull / MAX(ship->armor, 1);
    bool roomy =
        !ui_is_narrow(ui) || ui_text_width(ui, UI_SMALL_STRONG, ship->name) < parts.whole.width;
    ui_draw_text(ui, parts.name,
                 (roomy ? UI_SMALL_STRONG : UI_SMALL) | placement |
                     (ship->hull ? UI_PLAIN : UI_MUTED),
                 ship->name);
    ui_gauge(ui, parts.gauge, health > 0.6 ? UI_GOOD : health > 0.3 ? UI_WARNING : UI_BAD, health);
    const char *note = !ship->hull ? "disabled"
                       : damage    ? ui_format(ui, "hit −%d", damage)
                       : ship->lasers
                           ? ui_format(ui, "%d laser%s", ship->lasers, ship->lasers == 1 ? "" : "s")
                           : "unarmed";
    ui_draw_text(ui, parts.note, UI_SMALL | placement | (damage ? UI_BAD : UI_MUTED), note);
}

static battle_picture *picture_of(const battle_layout *layout) {
    const battle_scene *scene = layout->scene;
    battle_picture *picture = ARENA_ARRAY(&layout->ui->memory, battle_picture, 1);
    for (int i = 0; i < 2 * BATTLE_CELLS; i++) {
        bool ours = i < BATTLE_CELLS;
        int cell = i % BATTLE_CELLS;
        const battle_ship *ship = &(ours ? scene->ours : scene->pirates)[cell];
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
                          ui_middle(boxes_of(layout, !shot->ours, shot->to).sprite), shot->ours,
                          shot->damage > 0};
    }
    return picture;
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
    battle_picture *picture = picture_of(&layout);
    if (scene->cursor != BATTLE_NO_CELL) {
        picture->cursor = boxes_of(&layout, true, scene->cursor).whole;
        for (int cell = 0; cell < BATTLE_CELLS; cell++) {
            picture->berths[cell] = boxes_of(&layout, true, cell).whole;
        }
    }
    if (scene->lifted != BATTLE_NO_CELL) {
        picture->lifted = boxes_of(&layout, true, scene->lifted).whole;
    }
    scene_draw(ui, box, 0, NULL, (scene_picture){PICTURE_BATTLE, .battle = picture});

    for (int i = 0; i < 2 * BATTLE_RANKS; i++) {
        ui_rect column = column_box(&layout, i < BATTLE_RANKS, i % BATTLE_RANKS);
        ui_draw_text(ui, (ui_rect){column.x, header.y, column.width, header.height},
                     UI_CAPTION | UI_MUTED | UI_CENTER, ranks[i % BATTLE_RANKS]);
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
    return clicked;
}
