#include "scenes/floor_labels.h"

#include "scenes/picture.h"
#include "widgets/context.h"
#include "widgets/figures.h"
#include "widgets/floating.h"

enum { TIP_ROWS = 3, MOST_KEPT = 8 + FLOOR_MOST_WANTS + FLOOR_MOST_PINS };
enum { SMALLEST_LABELLED_TILE = 12 }; // in pixels
enum { MACHINE_COST = 100 };          // of hiding one, where a belt costs 1

typedef struct {
    ui_context *ui;
    ui_rect box;
    const floor_picture *picture;
    ui_rect kept[MOST_KEPT]; // clear of any later label
    int kept_count;
} label_sheet;

static void keep(label_sheet *sheet, ui_rect box) {
    assert(sheet->kept_count < MOST_KEPT);
    sheet->kept[sheet->kept_count++] = box;
}

static bool is_free(const label_sheet *sheet, ui_rect place) {
    for (int i = 0; i < sheet->kept_count; i++) {
        if (ui_intersect(sheet->kept[i], place)) {
            return false;
        }
    }
    return !ui_is_empty(place) && ui_encloses(sheet->box, place) &&
           !ui_is_covered(sheet->ui, place);
}

static ui_rect on_screen(const label_sheet *sheet, ui_rect tiles) {
    return floor_screen_box(&sheet->picture->view, tiles);
}

// Parts go by rows, so most are ruled out by one comparison.
static int cost_of_hiding(const label_sheet *sheet, ui_rect place) {
    const floor_picture *picture = sheet->picture;
    ui_rect all = on_screen(sheet, (ui_rect){0, 0, picture->view.width, picture->view.height});
    int top = (place.y - all.y) * picture->view.height / MAX(all.height, 1) - 1;
    int bottom = (place.y + place.height - all.y) * picture->view.height / MAX(all.height, 1) + 1;
    int cost = 0;
    for (int i = 0; i < picture->part_count; i++) {
        const placed_part *part = &picture->parts[i];
        if (part->tiles.y <= bottom && part->tiles.y + part->tiles.height >= top &&
            ui_intersect(on_screen(sheet, part->tiles), place)) {
            bool is_flat = part_kinds[part->kind].flat && part->presence == SCENE_BUILT;
            cost += is_flat ? 1 : MACHINE_COST;
        }
    }
    return cost;
}

// Deposits.

static bool try_name(const label_sheet *sheet, ui_rect place, const char *name) {
    bool fits = ui_encloses(sheet->box, place) && !ui_is_covered(sheet->ui, place) &&
                !cost_of_hiding(sheet, place);
    if (fits) {
        ui_draw_text(sheet->ui, place, UI_SMALL | UI_OUTLINED, name);
    }
    return fits;
}

// Above or below its deposit, wherever nothing is built. Failing that it goes on the ore, as it
// always does on a seam that runs out of view, since such seams lie close together.
static void name_deposit(const label_sheet *sheet, const scene_deposit *deposit) {
    ui_context *ui = sheet->ui;
    const floor_view *view = &sheet->picture->view;
    ui_rect patch = on_screen(sheet, deposit->tiles), seen = ui_overlap(patch, sheet->box);
    // In the window, one that is being dug speaks for itself.
    if (ui_is_empty(seen) || (!ui->display->cells && !view->shows_rates &&
                              cost_of_hiding(sheet, patch) >= MACHINE_COST)) {
        return;
    }
    const char *name = deposit->label;
    ui_rect place = {0, 0, ui_text_width(ui, UI_SMALL, name), ui_line_height(ui, UI_SMALL)};
    place.x = MAX(ui_middle(seen).x - place.width / 2, MAX(view->origin.x, sheet->box.x));
    int rows[] = {patch.y - place.height, patch.y + patch.height};
    for (int i = 0; i < COUNT_OF(rows) && patch.width <= sheet->box.width; i++) {
        place.y = rows[i];
        if (is_free(sheet, place) && try_name(sheet, place, name)) {
            return;
        }
    }
    ui_rect cursor = ui_inset(on_screen(sheet, view->cursor), -1, 0);
    place.y = seen.y + (MIN(seen.height, view->tile_size.y) - place.height) / 2;
    for (place.x = seen.x + seen.width - place.width - ui_size(ui, 1, 8); place.x >= seen.x;
         place.x -= MAX(view->tile_size.x, ui_size(ui, 1, 24))) {
        if (!ui_intersect(place, cursor) && is_free(sheet, place) && try_name(sheet, place, name)) {
            return;
        }
    }
}

// The tip.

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

void floor_draw_tip_rows(ui_context *ui, ui_rect *box, const scene_tip *tip) {
    if (tip && ui->display->cells) {
        draw_tip_text(ui, ui_inset(ui_cut_bottom(box, TIP_ROWS), 1, 0), tip);
    }
}

// The corner where it hides the least; or an empty box, with a `cost` of INT32_MAX.
static ui_rect best_corner(const label_sheet *sheet, ui_point size, int *cost) {
    static const ui_anchor corners[] = {UI_BOTTOM_LEFT, UI_TOP_LEFT, UI_BOTTOM_RIGHT, UI_TOP_RIGHT};
    int margin = ui_size(sheet->ui, 0, 8);
    ui_rect area = ui_inset(sheet->box, margin, margin), best = {0};
    *cost = INT32_MAX;
    // On a phone, a wide one would ride up over the minimap to the middle of the floor.
    int first = size.x > area.width * 2 / 3;
    for (int i = first; i < COUNT_OF(corners); i++) {
        ui_rect place = ui_free_place(sheet->ui, area, corners[i], size.x, size.y);
        // Any machine counts the same, or the card would hop about as a crowded floor was panned.
        int hidden = is_free(sheet, place) ? MIN(cost_of_hiding(sheet, place), 1) : INT32_MAX;
        if (hidden < *cost) {
            best = place;
            *cost = hidden;
        }
        if (!hidden) {
            break;
        }
    }
    return best;
}

// Below what is in hand, or above it. It is empty if neither has room.
static ui_rect beside_hand(const label_sheet *sheet, ui_rect hand, ui_point size,
                           bool above_first) {
    ui_rect box = sheet->box;
    ui_rect place = {CLAMP_TO(ui_middle(hand).x - size.x / 2, box.x, box.x + box.width - size.x), 0,
                     size.x, size.y};
    for (int i = 0; i < 2; i++) {
        place.y = i == above_first ? hand.y + hand.height : hand.y - size.y;
        if (is_free(sheet, place)) {
            return place;
        }
    }
    return (ui_rect){0};
}

// Where no corner has room for all of it, it is cut to a few rows, and then to its title.
static void draw_tip_card(label_sheet *sheet, ui_rect hand, const scene_tip *tip) {
    ui_context *ui = sheet->ui;
    ui_point padding = {ui_size(ui, 0, 12), ui_size(ui, 0, 8)};
    int width = MAX(ui_text_width(ui, UI_STRONG, tip->title), ui_size_or(ui, 0, 272, 216));
    width = MIN(width, sheet->box.width - 2 * padding.x - ui_size(ui, 0, 16));
    int title = ui_line_height(ui, UI_STRONG) + 2 * padding.y;
    int few_rows = title + TIP_ROWS * ui_line_height(ui, UI_SMALL);
    ui_point size = {width + 2 * padding.x,
                     draw_tip_text(ui, (ui_rect){.width = width}, tip) + 2 * padding.y};
    if (ui_is_compact(ui)) { // it must leave most of a small floor in view
        size.y = MIN(size.y, MAX(sheet->box.height / 5, few_rows));
    }
    ui_rect card = tip->at_cursor ? beside_hand(sheet, hand, size, false) : (ui_rect){0};
    int cost = 0;
    card = ui_is_empty(card) ? best_corner(sheet, size, &cost) : card;
    if (cost > 0 && (ui_is_empty(card) || ui_is_compact(ui))) {
        card = best_corner(sheet, (ui_point){size.x, MIN(size.y, few_rows)}, &cost);
    }
    card = ui_is_empty(card) ? best_corner(sheet, (ui_point){size.x, title}, &cost) : card;
    // A paste may fill the view, and why it can't be built must still be told.
    if (ui_is_empty(card)) {
        card = ui_free_place(ui, sheet->box, UI_BOTTOM_LEFT, size.x, MIN(size.y, few_rows));
    }
    ui_draw_surface(ui, card, tip->tone ? tip->tone : UI_MUTED, (surface_look){SURFACE_NOTICE});
    draw_tip_text(ui, ui_inset(card, padding.x, padding.y), tip);
    keep(sheet, card);
}

static void draw_hand_label(label_sheet *sheet, ui_rect hand, const char *words) {
    ui_context *ui = sheet->ui;
    ui_point size = {ui_text_width(ui, UI_SMALL_STRONG, words) + ui_size(ui, 0, 24),
                     ui_size(ui, 0, 26)};
    ui_rect place = beside_hand(sheet, hand, size, true);
    ui_draw_surface(ui, place, UI_INFO, (surface_look){SURFACE_NOTICE});
    ui_draw_text(ui, place, UI_SMALL_STRONG | UI_CENTER, words);
    keep(sheet, place);
}

// Bubbles, which point at a part.

// The best place above or below the target that hides no machine, or an empty one.
static ui_rect bubble_place(const label_sheet *sheet, ui_rect target, ui_point size, int rows) {
    ui_context *ui = sheet->ui;
    ui_rect box = sheet->box, best = {0};
    int middle = ui_middle(target).x, shoulder = ui_size(ui, 2, 24);
    int lefts[] = {middle - size.x / 2, middle - shoulder, middle + shoulder - size.x};
    int row = ui->display->cells ? 1 : MAX(sheet->picture->view.tile_size.y / 2, shoulder / 2);
    int least = MACHINE_COST;
    bool shows = ui_encloses(box, target) && !ui_is_covered(ui, target);
    for (int i = 0; shows && i < rows * 2 * COUNT_OF(lefts); i++) {
        int far = i / (2 * COUNT_OF(lefts)), gap = ui_size(ui, 1, 12) + far * row;
        ui_rect place = {
            CLAMP_TO(lefts[i / 2 % COUNT_OF(lefts)], box.x, box.x + box.width - size.x),
            i % 2 ? target.y + target.height + gap : target.y - gap - size.y, size.x, size.y};
        if (far >= least || !is_free(sheet, place)) {
            continue;
        }
        int hidden = cost_of_hiding(sheet, place), cost = hidden + far;
        // A terminal can't show a belt's way under a card.
        if (cost < least && !(ui->display->cells && hidden)) {
            best = place;
            least = cost;
        }
    }
    return best;
}

static void draw_bubble(label_sheet *sheet, ui_rect body, ui_rect target, bool is_limit) {
    ui_context *ui = sheet->ui;
    if (ui->display->cells) {
        ui_draw_surface(ui, body, UI_BAD, (surface_look){SURFACE_NOTICE});
        keep(sheet, body);
        return;
    }
    int top = MIN(body.y, target.y + target.height);
    ui_rect whole = {body.x, top, body.width, MAX(body.y + body.height, target.y) - top};
    bubble_picture bubble = {body, ui_middle(target).x,
                             is_limit ? floor_limit_tone(&sheet->picture->view) : 0};
    int shadow = ui_size(ui, 0, 3);
    scene_draw(ui, ui_inset(whole, -shadow, -shadow), 0, NULL,
               (scene_picture){PICTURE_BUBBLE, .bubble = bubble});
    keep(sheet, ui_inset(body, -shadow, -shadow));
}

// Clear of the frame round it, and of its figure.
static ui_rect target_of(const label_sheet *sheet, ui_rect tiles) {
    const floor_view *view = &sheet->picture->view;
    int reach = sheet->ui->display->cells ? 0 : view->tile_size.y / (view->shows_rates ? 3 : 5);
    return ui_inset(on_screen(sheet, tiles), -reach, -reach);
}

// On a crowded floor it shrinks to its title, or is left to the card.
static void draw_callout(label_sheet *sheet, const char *title, const char *detail) {
    enum { ROWS_AWAY = 6 };
    ui_context *ui = sheet->ui;
    bool cells = ui->display->cells;
    ui_rect target = target_of(sheet, sheet->picture->view.bottleneck), place = {0};
    ui_point padding = {ui_size(ui, 1, 12), ui_size(ui, 0, 7)};
    int sign = ui_size(ui, 0, BUBBLE_SIGN_WIDTH);
    for (int attempt = 0; attempt < 2 && ui_is_empty(place); attempt++) {
        detail = attempt ? "" : detail;
        int width = MIN(ui_text_width(ui, UI_SMALL, detail), ui_size(ui, 50, 280));
        width = MAX(width, ui_text_width(ui, UI_STRONG, title));
        width = MIN(width, sheet->box.width - sign - 2 * padding.x);
        int height = ui_line_height(ui, UI_STRONG) +
                     (*detail ? ui_paragraph_height(ui, width, UI_SMALL, detail) : 0);
        ui_point size = {sign + width + 2 * padding.x, height + 2 * padding.y};
        place = bubble_place(sheet, target, size, ROWS_AWAY);
    }
    if (ui_is_empty(place)) {
        return;
    }
    draw_bubble(sheet, place, target, true);
    ui_rect inside = ui_inset(place, padding.x, padding.y);
    ui_cut_left(&inside, sign);
    ui_line(ui, &inside, UI_STRONG | (cells ? UI_PLAIN : UI_ON_ACCENT), "%s", title);
    ui_paragraph(ui, &inside, UI_SMALL | (cells ? UI_MUTED : UI_ON_ACCENT), detail);
}

static void draw_want(label_sheet *sheet, const scene_want *want) {
    ui_context *ui = sheet->ui;
    int height = ui_size(ui, 0, 28), padding = ui_size(ui, 0, 4);
    ui_point size = {height + ui_text_width(ui, UI_SMALL_STRONG, want->words) + 3 * padding,
                     height};
    ui_rect target = target_of(sheet, want->tiles), place = bubble_place(sheet, target, size, 1);
    if (!ui_is_empty(place)) {
        draw_bubble(sheet, place, target, false);
        ui_icon_in(ui, ui_inset(ui_cut_left(&place, height + padding), padding, padding / 2),
                   want->icon);
        ui_draw_text(ui, place, UI_SMALL_STRONG | UI_ON_ACCENT, want->words);
    }
}

// Above the tile or below it, whichever hides less.
static void draw_pin(label_sheet *sheet, ui_point tile) {
    ui_context *ui = sheet->ui;
    ui_rect target = on_screen(sheet, (ui_rect){tile.x, tile.y, 1, 1});
    const char *words = ui_format(ui, "%d,%d", tile.x, tile.y);
    int width = ui_text_width(ui, UI_SMALL_STRONG, words) + ui_size(ui, 1, 16);
    int height = ui_size(ui, 1, 20), gap = ui_size(ui, 0, 6);
    int left = ui->display->cells ? target.x : ui_middle(target).x - width / 2;
    ui_rect above = {CLAMP_TO(left, sheet->box.x, sheet->box.x + sheet->box.width - width),
                     target.y - gap - height, width, height},
            below = above;
    below.y = target.y + target.height + gap;
    bool is_below =
        !is_free(sheet, above) ||
        (is_free(sheet, below) && cost_of_hiding(sheet, below) < cost_of_hiding(sheet, above));
    ui_rect place = is_below ? below : above;
    if (!ui_encloses(sheet->box, target) || !is_free(sheet, place)) {
        return;
    }
    if (ui->display->cells) {
        ui_text(ui, place, UI_STRONG | UI_INFO, "%s%s", is_below ? "↑" : "↓", words);
        keep(sheet, place);
        return;
    }
    draw_bubble(sheet, place, target, false);
    ui_draw_text(ui, place, UI_SMALL_STRONG | UI_ON_ACCENT | UI_CENTER, words);
}

static ui_rect joined(ui_rect a, ui_rect b) {
    int left = MIN(a.x, b.x), top = MIN(a.y, b.y);
    return ui_is_empty(a)   ? b
           : ui_is_empty(b) ? a
                            : (ui_rect){left, top, MAX(a.x + a.width, b.x + b.width) - left,
                                        MAX(a.y + a.height, b.y + b.height) - top};
}

// The cursor and all that is in hand, in tiles. What would be built keeps its neighbours in view.
static ui_rect hand_of(const floor_picture *picture) {
    ui_rect held = picture->view.ghost.tiles;
    for (int i = 0; i < picture->part_count; i++) {
        held =
            picture->parts[i].presence >= SCENE_FITS ? joined(held, picture->parts[i].tiles) : held;
    }
    return joined(ui_is_empty(held) ? held : ui_inset(held, -1, -1), picture->view.cursor);
}

void floor_draw_labels(ui_context *ui, ui_rect box, const floor_scene *scene,
                       const floor_picture *picture) {
    const floor_view *view = &picture->view;
    bool cells = ui->display->cells;
    bool is_near = cells ? !view->tiles_a_cell.y : view->tile_size.x >= SMALLEST_LABELLED_TILE;
    label_sheet sheet = {ui, box, picture};
    ui_rect hand = on_screen(&sheet, hand_of(picture));
    for (int i = 0; is_near && i < scene->pin_count; i++) {
        draw_pin(&sheet, scene->pins[i]);
    }
    if (!cells) {
        keep(&sheet, hand);
        keep(&sheet, on_screen(&sheet, view->selection));
        keep(&sheet, on_screen(&sheet, view->bottleneck));
    }
    const scene_tip *tip = scene->tip && *scene->tip->title && !cells ? scene->tip : NULL;
    if (tip && tip->label && *tip->label) {
        draw_hand_label(&sheet, hand, tip->label);
    }
    if (tip) {
        draw_tip_card(&sheet, hand, tip);
    }
    if (scene->bottleneck && scene->callout_title) {
        keep(&sheet, on_screen(&sheet, view->cursor));
        draw_callout(&sheet, scene->callout_title, scene->callout_detail ?: "");
    }
    for (int i = 0; is_near && !cells && i < MIN(scene->want_count, FLOOR_MOST_WANTS); i++) {
        draw_want(&sheet, &scene->wants[i]);
    }
    for (int i = 0; is_near && i < scene->deposit_count; i++) {
        if (scene->deposits[i].label) {
            name_deposit(&sheet, &scene->deposits[i]);
        }
    }
}

void ui_season(ui_context *ui, ui_rect *area, scene_season season) {
    if (!season.seconds) {
        return;
    }
    const char *words = season.in_flower ? "In flower for" : "Flowers in";
    ui_style tone = season.in_flower ? UI_GOOD : UI_INFO;
    int padding = ui_size(ui, 1, 8), gauge = ui_size(ui, 12, 70);
    int width = ui_text_width(ui, UI_STRONG, "In flower for 00:00") + gauge + 3 * padding;
    ui_rect row = ui_floating_row(ui, area, width, ui_line_height(ui, UI_STRONG));
    row = ui_inset(ui_cut_left(&row, width), padding, 0);
    double left = (double)season.seconds_left / season.seconds;
    ui_gauge(ui, ui_cut_right(&row, gauge), tone, season.in_flower ? left : 1 - left);
    ui_line(ui, &row, UI_STRONG | tone, "%s %d:%02d", words, season.seconds_left / 60,
            season.seconds_left % 60);
}

void ui_dial(ui_context *ui, ui_rect box, ui_style tone, double share, ui_icon icon) {
    int percent = (int)(100 * CLAMP_TO(share, 0, 1));
    scene_draw(ui, box, tone, NULL, (scene_picture){PICTURE_DIAL, .dial_percent = percent});
    icon = icon.shape ? icon : (ui_icon){ui_tone_color(UI_MUTED), "jar"};
    ui_icon_in(ui, ui_inset(box, box.width / 5, box.height / 5), icon);
}
