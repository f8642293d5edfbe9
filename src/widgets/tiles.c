#include "widgets/tiles.h"

#include "widgets/context.h"
#include "widgets/controls.h"

static void fit(ui_tiles *tiles, ui_point size, int count) {
    int across = MAX(tiles->box.width / size.x, 1);
    tiles->rows = CLAMP_TO(tiles->box.height / size.y, 1, MAX((count + across - 1) / across, 1));
    tiles->columns = CLAMP_TO((count + tiles->rows - 1) / tiles->rows, 1, across);
}

// Gives the first of the page that the player turned to, or else `selected`.
static int turn_pages(ui_context *ui, ui_rect strip, int selected, int each, int count) {
    int pages = (count + each - 1) / each;
    int page = selected / each;
    int line = ui_line_height(ui, UI_SMALL_STRONG);
    strip = ui_centered(strip, strip.width, 2 * strip.width + line);
    int step = -ui_button(ui, ui_cut_top(&strip, strip.width), (ui_button_spec){"‹"});
    step += ui_button(ui, ui_cut_bottom(&strip, strip.width), (ui_button_spec){"›"});
    ui_text(ui, ui_inset(strip, -ui_size(ui, 0, 4), 0), UI_SMALL_STRONG | UI_CENTER, "%d/%d",
            page + 1, pages);
    return step ? (page + step + pages) % pages * each : selected;
}

ui_tiles ui_begin_tiles(ui_context *ui, ui_rect box, ui_table_state *state, ui_point size,
                        int count) {
    ui_need_height(ui, box, size.y);
    bool focused = ui_join_focus(ui, box, CLAIMS_SCROLLING);
    ui_tiles tiles = {.box = box, .count = count};
    fit(&tiles, size, count);
    ui_rect pager = {0};
    if (tiles.columns * tiles.rows < count) {
        pager = ui_cut_right(&tiles.box, ui_target_size(ui, 0, 34));
        fit(&tiles, size, count);
    }
    int each = tiles.columns * tiles.rows;
    int last = MAX(count - 1, 0);
    int before = CLAMP_TO(state->selected, 0, last);
    int step = ui_take_scroll_keys(ui, focused, "choose", each, count) + ui_take_wheel(ui, box);
    int selected = CLAMP_TO(before + step, 0, last);
    selected = ui_is_empty(pager) ? selected : turn_pages(ui, pager, selected, each, count);
    tiles.first = selected / each * each;
    tiles.end = MIN(tiles.first + each, count);
    tiles.activated = focused && count > 0 && ui_take_key(ui, UI_KEY_ENTER, true);
    for (int i = tiles.first; i < tiles.end; i++) {
        if (ui_take_click(ui, ui_tile_box(&tiles, i))) {
            tiles.activated = ui->press.twice && i == before;
            selected = i;
        }
    }
    tiles.moved = selected != before;
    state->selected = selected;
    return tiles;
}

void ui_tiles_take_sideways(ui_context *ui, const ui_tiles *tiles, ui_table_state *state) {
    int step = -ui_key(ui, UI_KEY_LEFT, "choose");
    step += ui_key(ui, UI_KEY_RIGHT, "choose");
    int wanted = state->selected + step * tiles->rows;
    state->selected = wanted < 0 ? state->selected : MIN(wanted, MAX(tiles->count - 1, 0));
}

ui_rect ui_tile_box(const ui_tiles *tiles, int index) {
    int width = tiles->box.width / tiles->columns;
    int height = tiles->box.height / tiles->rows;
    index -= tiles->first;
    return (ui_rect){tiles->box.x + index / tiles->rows * width,
                     tiles->box.y + index % tiles->rows * height, width, height};
}

ui_rect ui_choice_card(ui_context *ui, ui_rect box, bool selected) {
    ui_draw_surface(ui, box, UI_ACCENT, (surface_look){SURFACE_PANEL, .selected = selected});
    return ui_inset(box, ui_size(ui, 0, 8), ui_size(ui, 0, 4));
}

void ui_name_plate(ui_context *ui, ui_rect box, ui_style tone, const char *name, bool selected) {
    int padding = ui_size(ui, 0, 6);
    bool fits = ui_text_width(ui, UI_STRONG, name) + 2 * padding <= box.width;
    ui_style font = fits ? UI_STRONG : UI_SMALL_STRONG;
    ui_rect plate = ui_centered(box, ui_text_width(ui, font, name) + 3 * padding, box.height);
    ui_draw_surface(ui, plate, 0, ui_pointed_look(ui, box, SURFACE_TAB, selected));
    ui_draw_text(ui, box, font | UI_CENTER | (selected ? UI_ON_ACCENT : tone), name);
}
