#include "widgets/floating.h"

#include "base/array.h"
#include "widgets/context.h"

enum { MOST_CUTS = 10 }; // ui_clear_room tries both ways round this many panels

static int spacing(const ui_context *ui) {
    return ui_size_or(ui, 0, 8, 4);
}

static const ui_rect *cover_of(const ui_context *ui, ui_rect box) {
    return FIND(cover, ui->covers, ui_intersect(*cover, box));
}

bool ui_is_covered(const ui_context *ui, ui_rect box) {
    return cover_of(ui, box) != NULL;
}

static ui_rect anchored(ui_rect area, ui_anchor anchor, int width, int height) {
    ui_rect box = ui_centered(area, width, height);
    if (anchor != UI_BOTTOM_MIDDLE) {
        bool left = anchor == UI_TOP_LEFT || anchor == UI_BOTTOM_LEFT;
        box.x = left ? area.x : area.x + area.width - box.width;
    }
    box.y = anchor <= UI_TOP_RIGHT ? area.y : area.y + area.height - box.height;
    return box;
}

ui_rect ui_free_place(const ui_context *ui, ui_rect area, ui_anchor anchor, int width, int height) {
    ui_rect box = anchored(area, anchor, width, height);
    int gap = spacing(ui);
    for (const ui_rect *other; (other = cover_of(ui, ui_inset(box, -gap, -gap)));) {
        box.y =
            anchor <= UI_TOP_RIGHT ? other->y + other->height + gap : other->y - gap - box.height;
    }
    return ui_encloses(area, box) ? box : (ui_rect){0};
}

void ui_cover(ui_context *ui, ui_rect box) {
    if (!ui->covers) {
        ui->first_covering = LENGTH(ui->commands);
    }
    arrput(ui->covers, box);
}

int ui_float_padding(const ui_context *ui) {
    return ui_size_or(ui, 0, 5, 3);
}

ui_rect ui_float(ui_context *ui, ui_rect area, ui_anchor anchor, int width, int height) {
    int padding = ui_float_padding(ui);
    area = ui_inset(area, -padding, -padding);
    width += 2 * padding;
    height += 2 * padding;
    ui_rect box = ui_free_place(ui, area, anchor, width, height);
    box = ui_is_empty(box) ? anchored(area, anchor, width, height) : box;
    ui_cover(ui, box);
    ui_draw_surface(ui, box, 0, (surface_look){SURFACE_PANEL});
    return ui_inset(box, padding, padding);
}

ui_rect ui_floating_row(ui_context *ui, ui_rect *area, int width, int height) {
    return ui->display->cells ? ui_cut_top(area, height)
                              : ui_float(ui, *area, UI_TOP_LEFT, width, height);
}

// What is left on the roomier side of the panel: to its left or right, or else above or below.
static ui_rect room_beside(ui_rect room, ui_rect panel, bool sideways) {
    panel = ui_overlap(panel, room);
    if (ui_is_empty(panel)) {
        return room;
    }
    if (sideways) {
        int left = panel.x - room.x, right = room.width - left - panel.width;
        return left > right ? ui_cut_left(&room, left) : ui_cut_right(&room, right);
    }
    int above = panel.y - room.y, below = room.height - above - panel.height;
    return above > below ? ui_cut_top(&room, above) : ui_cut_bottom(&room, below);
}

ui_rect ui_clear_room(const ui_context *ui, ui_rect box, ui_point shape) {
    ui_rect best = box;
    int64_t best_fit = 0;
    for (unsigned ways = 0; ways < 1U << MIN(LENGTH(ui->covers), MOST_CUTS); ways++) {
        ui_rect room = box;
        for (int i = 0; i < LENGTH(ui->covers); i++) {
            room = room_beside(room, ui->covers[i], i < MOST_CUTS && ways >> i & 1);
        }
        int64_t fit = MIN((int64_t)room.width * shape.y, (int64_t)room.height * shape.x);
        if (fit > best_fit) {
            best = room;
            best_fit = fit;
        }
    }
    return best;
}

static ui_point way_into(ui_rect room, ui_rect thing) {
    ui_rect kept = ui_centered(thing, room.width, room.height);
    return (ui_point){CLAMP_TO(kept.x, room.x, room.x + room.width - kept.width) - kept.x,
                      CLAMP_TO(kept.y, room.y, room.y + room.height - kept.height) - kept.y};
}

static ui_rect moved(ui_rect box, ui_point by) {
    return (ui_rect){box.x + by.x, box.y + by.y, box.width, box.height};
}

ui_point ui_way_into_view(const ui_context *ui, ui_rect box, ui_rect thing) {
    ui_point way = way_into(box, thing);
    // Each turn rules out one panel for good.
    for (const ui_rect *panel; (panel = cover_of(ui, ui_overlap(moved(thing, way), box)));) {
        ui_rect sideways = room_beside(box, *panel, true),
                upright = room_beside(box, *panel, false);
        ui_point across = way_into(sideways, thing), down = way_into(upright, thing);
        bool is_nearer = abs(across.x) + abs(across.y) < abs(down.x) + abs(down.y);
        bool goes_across = sideways.width >= thing.width && is_nearer;
        box = goes_across ? sideways : upright;
        way = goes_across ? across : down;
    }
    return way;
}

void ui_slip_beneath(ui_context *ui) {
    int over = LENGTH(ui->commands) - 1 - ui->first_covering;
    if (ui->covers && ui->layer == 0 && over > 0) {
        draw_command last = arrlast(ui->commands), *first = &ui->commands[ui->first_covering];
        memmove(first + 1, first, (size_t)over * sizeof last);
        *first = last;
    }
}
