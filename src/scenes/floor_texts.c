#include "scenes/floor_texts.h"

#include "widgets/context.h"
#include "widgets/paragraph.h"

enum { TIP_ROWS = 3, CALLOUT_REACH = 5 };

static bool is_covered(const floor_picture *picture, ui_rect place) {
    for (int i = 0; i < picture->part_count; i++) {
        ui_rect part = floor_screen_box(&picture->view, picture->parts[i].tiles);
        if (ui_intersect(part, place)) {
            return true;
        }
    }
    return false;
}

static bool try_label(ui_context *ui, ui_rect box, const floor_picture *picture, ui_rect place,
                      const char *label) {
    // In the window, a part's figure stands above it.
    ui_rect reach = place;
    reach.height += ui->display->cells ? 0 : picture->view.tile_size.y / 3;
    bool fits = ui_encloses(box, place) && !is_covered(picture, reach);
    if (fits) {
        ui_draw_text(ui, place, UI_SMALL, label);
    }
    return fits;
}

// Above or below its deposit, wherever nothing is built. Failing that it goes on the ore, as it
// always does on a seam that runs out of view, since such seams lie close together.
static void label_deposit(ui_context *ui, ui_rect box, const floor_picture *picture,
                          const scene_deposit *deposit) {
    const floor_view *view = &picture->view;
    ui_rect patch = floor_screen_box(view, deposit->tiles);
    ui_rect seen = ui_overlap(patch, box);
    if (ui_is_empty(seen)) {
        return;
    }
    const char *label = deposit->label;
    ui_rect place = {0, 0, ui_text_width(ui, UI_SMALL, label), ui_line_height(ui, UI_SMALL)};
    place.x = MAX(ui_middle(seen).x - place.width / 2, MAX(view->origin.x, box.x));
    int rows[] = {patch.y - place.height, patch.y + patch.height};
    for (int i = 0; i < COUNT_OF(rows) && patch.width <= box.width; i++) {
        place.y = rows[i];
        if (try_label(ui, box, picture, place, label)) {
            return;
        }
    }
    ui_rect cursor = ui_inset(floor_screen_box(view, view->cursor), -1, 0);
    place.y = seen.y + (MIN(seen.height, view->tile_size.y) - place.height) / 2;
    for (place.x = seen.x + seen.width - place.width - ui_size(ui, 1, 8); place.x >= seen.x;
         place.x -= view->tile_size.x) {
        if (!ui_intersect(place, cursor) && try_label(ui, box, picture, place, label)) {
            return;
        }
    }
}

// Gives the height that all of it needs, so that an empty box measures it.
static int draw_tip_text(ui_context *ui, ui_rect box, const scene_tip *tip) {
    int height = ui_line_height(ui, UI_STRONG);
    ui_line(ui, &box, UI_STRONG, "%s", tip->title);
    ui_style tone = tip->tone ? tip->tone : UI_MUTED;
    for (const char *rest = tip->detail; *rest; rest += *rest == '\n', tone = UI_MUTED) {
        const char *line = arena_text(&ui->memory, rest, strcspn(rest, "\n"));
        height += ui_paragraph_height(ui, box.width, UI_SMALL, line);
        const char *fitting = box.height > 0 ? ui_sentences_to_fit(ui, box, UI_SMALL, line) : "";
        ui_paragraph(ui, &box, UI_SMALL | tone, *fitting ? fitting : line);
        rest += strlen(line);
    }
    return height;
}

// At the bottom right, unless the cursor is there, or it would hide parts that it wouldn't at the
// top.
static ui_rect draw_tip_card(ui_context *ui, ui_rect box, const floor_picture *picture,
                             const scene_tip *tip) {
    ui_point padding = {ui_size(ui, 0, 14), ui_size(ui, 0, 9)};
    int width = MAX(ui_text_width(ui, UI_STRONG, tip->title), ui_size(ui, 0, 340));
    width = MIN(width, box.width - 2 * padding.x);
    ui_rect card = {.width = width + 2 * padding.x,
                    .height = draw_tip_text(ui, (ui_rect){.width = width}, tip) + 2 * padding.y};
    card.x = box.x + box.width - card.width;
    card.y = box.y + box.height - card.height;
    ui_rect top = {card.x, box.y, card.width, card.height};
    ui_rect cursor = floor_screen_box(&picture->view, ui_inset(picture->view.cursor, -1, -1));
    if (ui_intersect(card, cursor) ||
        (is_covered(picture, card) && !is_covered(picture, top) && !ui_intersect(top, cursor))) {
        card = top;
    }
    ui_draw_surface(ui, card, tip->tone ? tip->tone : UI_MUTED, (surface_look){SURFACE_NOTICE});
    draw_tip_text(ui, ui_inset(card, padding.x, padding.y), tip);
    return card;
}

// The nearest place above or below the bottleneck that hides no part, or an empty one.
static ui_rect clear_place(const ui_context *ui, ui_rect box, const floor_picture *picture,
                           ui_point size, ui_rect taken) {
    const floor_view *view = &picture->view;
    ui_rect target = floor_screen_box(view, view->bottleneck);
    int lefts[] = {target.x - size.x / 4, target.x + target.width, target.x - size.x};
    for (int i = 0; ui_intersect(target, box) && i < CALLOUT_REACH * 2 * COUNT_OF(lefts); i++) {
        int gap = (ui->display->cells ? 1 : view->tile_size.y * 2 / 3) +
                  i / (2 * COUNT_OF(lefts)) * view->tile_size.y;
        ui_rect place = {
            CLAMP_TO(lefts[i / 2 % COUNT_OF(lefts)], box.x, box.x + box.width - size.x),
            i % 2 ? target.y - gap - size.y : target.y + target.height + gap, size.x, size.y};
        if (ui_encloses(box, place) && !ui_intersect(place, taken) && !is_covered(picture, place)) {
            return place;
        }
    }
    return (ui_rect){0};
}

// From the card to the ring round the bottleneck, with one bend if they are not in line.
static void draw_leader(ui_context *ui, ui_rect card, const floor_view *view) {
    int thickness = MAX(ui_size(ui, 0, 2), 1);
    int reach = view->tile_size.y / 2;
    ui_rect ring = ui_inset(floor_screen_box(view, view->bottleneck), -reach, -reach);
    ui_point bend = {ui_middle(ring).x - thickness / 2, ui_middle(card).y};
    int top = MIN(bend.y, ring.y + ring.height);
    int left = MIN(bend.x, ui_middle(card).x);
    ui_rect down = {bend.x, top, thickness, MAX(bend.y + thickness, ring.y) - top};
    ui_rect across = {left, bend.y, MAX(bend.x, ui_middle(card).x) - left, thickness};
    ui_draw_mark(ui, down, UI_BAD, MARK_CARET);
    ui_draw_mark(ui, across, UI_BAD, MARK_CARET);
}

// On a crowded floor it shrinks to its title, and then goes.
static void draw_callout(ui_context *ui, ui_rect box, const floor_picture *picture, scene_tip words,
                         ui_rect taken) {
    ui_point padding = {ui_size(ui, 1, 14), ui_size(ui, 0, 9)};
    ui_rect place = {0};
    for (int attempt = 0; attempt < 2 && ui_is_empty(place); attempt++) {
        words.detail = attempt ? "" : words.detail;
        int width = MIN(ui_text_width(ui, UI_SMALL, words.detail), ui_size(ui, 50, 340));
        width = MAX(width, ui_text_width(ui, UI_STRONG, words.title));
        int height = draw_tip_text(ui, (ui_rect){.width = width}, &words);
        place = clear_place(ui, box, picture,
                            (ui_point){width + 2 * padding.x, height + 2 * padding.y}, taken);
    }
    // It gives way to a player who wants to build where it lies.
    if (!ui_is_empty(place) &&
        !ui_intersect(place, floor_screen_box(&picture->view, picture->view.cursor))) {
        if (!ui->display->cells) {
            draw_leader(ui, place, &picture->view);
        }
        ui_draw_surface(ui, place, UI_BAD, (surface_look){SURFACE_NOTICE});
        draw_tip_text(ui, ui_inset(place, padding.x, padding.y), &words);
    }
}

void floor_draw_tip_rows(ui_context *ui, ui_rect *box, const scene_tip *tip) {
    if (tip && ui->display->cells) {
        draw_tip_text(ui, ui_inset(ui_cut_bottom(box, TIP_ROWS), 1, 0), tip);
    }
}

void floor_draw_texts(ui_context *ui, ui_rect box, const floor_scene *scene,
                      const floor_picture *picture) {
    for (int i = 0; i < scene->deposit_count; i++) {
        if (scene->deposits[i].label) {
            label_deposit(ui, box, picture, &scene->deposits[i]);
        }
    }
    ui_rect card = {0};
    if (scene->tip && *scene->tip->title && !ui->display->cells) {
        card = draw_tip_card(ui, box, picture, scene->tip);
    }
    if (scene->bottleneck && scene->callout_title) {
        draw_callout(
            ui, box, picture,
            (scene_tip){scene->callout_title, scene->callout_detail ? scene->callout_detail : ""},
            card);
    }
}
