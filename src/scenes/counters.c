#include "scenes/counters.h"

#include "widgets/context.h"
#include "widgets/figures.h"

#include <math.h>

// A sprite that stands on the foot of a box, for placing things on it in the units of its sheet.
typedef struct {
    ui_rect box;
    double unit;
} prop;

static prop stand_in(ui_rect box, int width, int height) {
    double unit = MIN((double)box.width / width, (double)box.height / height);
    ui_rect place = ui_centered(box, (int)(width * unit), (int)(height * unit));
    place.y = box.y + box.height - place.height;
    return (prop){place, unit};
}

static ui_rect part_of(prop whole, int x, int y, int width, int height) {
    return (ui_rect){whole.box.x + (int)lround(x * whole.unit),
                     whole.box.y + (int)lround(y * whole.unit), (int)lround(width * whole.unit),
                     (int)lround(height * whole.unit)};
}

// The market.

int pile_size(int64_t quantity) {
    return quantity > 0 ? MIN(1 + (int)(2.25 * log10((double)quantity)), MOST_IN_A_PILE) : 0;
}

void ui_pile(ui_context *ui, ui_rect box, ui_icon good, int count) {
    int across = 1;
    while (across * (across + 1) / 2 < count) {
        across++;
    }
    int side = (int)(MIN(box.width / (0.25 + 0.75 * MAX(across, 2)),
                         box.height / (0.55 + 0.45 * MAX(across, 2))));
    int pitch = side * 3 / 4;
    for (int y = box.y + box.height - side; count > 0; y -= side * 9 / 20, across--) {
        int x = box.x + (box.width - side - (across - 1) * pitch) / 2;
        for (int i = 0; i < across && count > 0; i++, count--) {
            ui_icon_in(ui, (ui_rect){x + i * pitch, y, side, side}, good);
        }
    }
}

static void draw_wares(ui_context *ui, prop booth, stall_look stall) {
    if (stall.kind == STALL_SELLS) {
        ui_pile(ui, part_of(booth, 18, 56, 114, 80), stall.good, stall.pile);
    } else if (stall.kind == STALL_BUYS) {
        ui_text(ui, part_of(booth, 15, 52, 120, 19), UI_CAPTION | UI_MUTED | UI_CENTER, "Wanted");
        ui_icon_in(ui, part_of(booth, 55, 70, 40, 40), stall.good);
        ui_sprite(ui, part_of(booth, 43, 103, 64, 31), (sprite_look){SPRITE_BASKET});
    } else {
        ui_sprite(ui, booth.box, (sprite_look){SPRITE_SHUTTER});
    }
}

static void draw_signs(ui_context *ui, prop booth, stall_look stall) {
    if (stall.price) {
        ui_rect ticket = part_of(booth, 0, 120, 150, 32);
        int hole = ticket.height / 2;
        ticket = ui_centered(ticket, ui_text_width(ui, UI_STRONG, stall.price) + 9 * hole / 4,
                             ticket.height);
        ui_stretched_sprite(ui, ticket, (sprite_look){SPRITE_TICKET});
        ui_cut_left(&ticket, hole);
        ui_cut_bottom(&ticket, hole / 6);
        ui_draw_text(ui, ticket, UI_STRONG | UI_ON_ACCENT | UI_CENTER, stall.price);
    }
    if (stall.bargain) {
        ui_rect star = part_of(booth, 0, 8, 152, 0);
        star.height = ui_size(ui, 0, 56);
        star = ui_cut_right(&star, star.height);
        ui_sprite(ui, star, (sprite_look){SPRITE_BURST, {ui_tone_color(UI_GOOD)}});
        ui_draw_text(ui, star, UI_SMALL_STRONG | UI_ON_ACCENT | UI_CENTER, stall.bargain);
    }
    if (stall.yours) {
        ui_rect badge = part_of(booth, 4, 12, 0, 26);
        int edge = badge.height / 6;
        badge.width = badge.height + ui_text_width(ui, UI_SMALL_STRONG, stall.yours) + 2 * edge;
        ui_draw_surface(ui, badge, 0, (surface_look){SURFACE_SLOT});
        ui_sprite(ui, ui_inset(ui_cut_left(&badge, badge.height), edge, edge),
                  (sprite_look){SPRITE_CARGO});
        ui_draw_text(ui, badge, UI_SMALL_STRONG, stall.yours);
    }
}

void ui_stall(ui_context *ui, ui_rect box, stall_look stall) {
    static const uint32_t awnings[] = {0xE0504A, 0x3FA89A, 0x4F8FDF, 0xE9863F, 0x5FAF55, 0xE0709A};
    prop booth = stand_in(box, 150, 210);
    uint32_t hue = awnings[ui_color_by_name(stall.name) % COUNT_OF(awnings)];
    if (stall.selected) {
        ui_sprite(ui, part_of(booth, -30, -40, 210, 210), (sprite_look){SPRITE_HALO});
    }
    ui_sprite(ui, booth.box,
              stall.kind == STALL_SELLS ? (sprite_look){SPRITE_BOOTH, {hue, 0xFFF4DC}}
                                        : (sprite_look){SPRITE_BOOTH, {0x6F5A8C, 0xB9A8CC}});
    draw_wares(ui, booth, stall);
    draw_signs(ui, booth, stall);
    ui_name_plate(ui, part_of(booth, 8, 153, 134, 25), stall.kind == STALL_SHUT ? UI_MUTED : 0,
                  stall.name, stall.selected);
    ui_draw_text(ui, part_of(booth, 8, 178, 134, 21), UI_SMALL | UI_CENTER | stall.note_tone,
                 stall.note);
}

void ui_crates(ui_context *ui, ui_rect box, const ui_icon *goods, int count, int places) {
    int side = MIN(box.width / (places / 2), box.height / 2);
    box = ui_centered(box, side * (places / 2), 2 * side);
    for (int i = 0; i < places; i++) {
        ui_rect crate = {box.x + i / 2 * side, box.y + (1 - i % 2) * side, side, side};
        ui_sprite(ui, crate, (sprite_look){i < count ? SPRITE_CARGO : SPRITE_NO_CARGO});
        if (i < count) {
            ui_icon_in(ui, ui_inset(crate, side / 7, side / 7), goods[i]);
        }
    }
}

// The bank.

static int pieces_for(double share, int most) {
    return (int)ceil(most * CLAMP_TO(share, 0, 1));
}

void ui_coin_heap(ui_context *ui, ui_rect box, double share) {
    // From the back to the front: where each stack stands, and its height in a full heap.
    static const struct {
        short x, y, coins;
    } stacks[] = {{42, 150, 15}, {118, 150, 17}, {80, 150, 22}, {4, 154, 8},  {156, 154, 9},
                  {22, 166, 5},  {138, 166, 6},  {60, 166, 10}, {100, 166, 8}};
    enum { TALLEST = 22 };
    prop heap = stand_in(box, 200, 180);
    int level = pieces_for(share, TALLEST);
    for (int i = 0; i < COUNT_OF(stacks); i++) {
        for (int coin = 0; coin < stacks[i].coins * level / TALLEST; coin++) {
            ui_sprite(ui,
                      part_of(heap, stacks[i].x + (coin * 7 + i) % 3 - 1,
                              stacks[i].y - 6 - 6 * coin, 40, 20),
                      (sprite_look){SPRITE_FLAT_COIN});
        }
    }
}

void ui_vault(ui_context *ui, ui_rect box, bool open, double share) {
    prop vault = stand_in(box, 520, 320);
    ui_sprite(ui, vault.box, (sprite_look){open ? SPRITE_VAULT : SPRITE_VAULT_SHUT});
    // Behind a shut door the coins would say nothing, so they wait beside it.
    ui_coin_heap(ui, open ? part_of(vault, 105, 84, 190, 171) : part_of(vault, 350, 167, 170, 153),
                 share);
}

void ui_debt_desk(ui_context *ui, ui_rect box, double share) {
    prop desk = stand_in(box, 300, 320);
    ui_sprite(ui, desk.box, (sprite_look){SPRITE_DESK});
    for (int i = 0; i < pieces_for(share, 22); i++) {
        ui_sprite(ui, part_of(desk, 58 + i * 11 % 7 * 3, 196 - 6 * i, 90, 26),
                  (sprite_look){SPRITE_BILL});
    }
}

// Boards.

void ui_podium(ui_context *ui, ui_rect box, const podium_place *places, int count) {
    static const uint32_t metals[] = {0xFFD35E, 0xCFD8E6, 0xD08A4E};
    static const int columns[] = {1, 0, 2};
    box = ui_centered(box, ui_size(ui, 0, 540), box.height);
    for (int i = 0; i < MIN(count, COUNT_OF(columns)); i++) {
        int level = (int)CLAMP_TO(places[i].rank - 1, 0, 2); // players who tie stand as high
        ui_rect column = ui_grid_column(ui, box, columns[i], COUNT_OF(columns));
        ui_rect plinth = ui_cut_bottom(&column, ui_size(ui, 0, 76 - 12 * level));
        ui_stretched_sprite(ui, plinth, (sprite_look){SPRITE_PLINTH, {metals[level]}});
        ui_sprite(ui, ui_cut_bottom(&column, ui_size(ui, 0, 64 - 6 * level)),
                  (sprite_look){SPRITE_CUP, {metals[level]}});
        ui_rect words = ui_centered(plinth, plinth.width - ui->sizes.gap, ui_size(ui, 0, 40));
        words.y += ui_size(ui, 0, 4);
        ui_text(ui, ui_cut_top(&words, ui_size(ui, 0, 22)), UI_STRONG | UI_CENTER, "%s",
                places[i].name);
        ui_text(ui, words, UI_SMALL | UI_CENTER, "%s", places[i].score);
    }
}

// Shelves.

enum { BELOW_PLANK = 54, PLANK_THICKNESS = 10 };

void ui_shelves(ui_context *ui, const ui_tiles *tiles) {
    for (int row = 0; row < tiles->rows; row++) {
        ui_rect tile = ui_tile_box(tiles, tiles->first + row);
        ui_stretched_sprite(ui,
                            (ui_rect){tiles->box.x,
                                      tile.y + tile.height - ui_size(ui, 0, BELOW_PLANK),
                                      tiles->box.width, ui_size(ui, 0, 22)},
                            (sprite_look){SPRITE_PLANK});
    }
}

ui_rect ui_shelf_place(ui_context *ui, ui_rect tile, const char *name, bool selected,
                       ui_style note_tone, const char *note) {
    ui_rect words = ui_cut_bottom(&tile, ui_size(ui, 0, BELOW_PLANK));
    ui_cut_top(&words, ui_size(ui, 0, PLANK_THICKNESS + 3));
    ui_name_plate(ui, ui_cut_top(&words, ui_size(ui, 0, 22)), 0, name, selected);
    ui_draw_text(ui, words, UI_SMALL_STRONG | UI_CENTER | note_tone, note);
    ui_cut_top(&tile, MAX(tile.height - ui_size(ui, 0, 190), ui_size(ui, 0, 4)));
    if (selected) {
        ui_sprite(ui, tile, (sprite_look){SPRITE_HALO});
    }
    return tile;
}
