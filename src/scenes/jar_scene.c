#include "scenes/jar_scene.h"

#include "base/hash.h"
#include "base/text.h"
#include "scenes/picture.h"
#include "widgets/context.h"

#include <math.h>

enum { SQUASH_MS = 280, POP_MS = 1100 };

jar_label_colors jar_label(jar_look look) {
    return ui_is_light(look.label_color) ? (jar_label_colors){look.label_color, 0x25407E}
                                         : (jar_label_colors){0xFFF3DC, look.label_color};
}

uint64_t jar_look_hash(jar_look look) {
    uint32_t colors[] = {look.butter_color, look.lid_color, look.label_color, look.wiped};
    uint64_t hash = hash_text(hash_bytes(0, colors, sizeof colors), look.style ? look.style : "");
    hash = hash_text(hash, look.recipe ? look.recipe : "");
    return hash_text(hash_text(hash, look.name), look.small_print);
}

void jar_squash(jar_motion *motion, int64_t now) {
    motion->still_at = now + SQUASH_MS;
}

void jar_pop(jar_motion *motion, int64_t now, const char *text) {
    int slot = motion->pop_count % JAR_MAX_POPS;
    text_copy(motion->pops[slot].text, sizeof motion->pops[slot].text, text);
    motion->pops[slot].gone_at = now + POP_MS;
    motion->pops[slot].serial = motion->pop_count;
    motion->pop_count = (motion->pop_count + 1) % (1000 * JAR_MAX_POPS);
}

// The jar's box leaves it room to bulge as it squashes.
static ui_rect jar_box(const ui_context *ui, ui_rect box) {
    int height = MIN(box.height, ui_size(ui, 15, 340));
    if (ui->display->cells) {
        return ui_centered(box, (height * 4 / 3 + 5) | 1, height);
    }
    height = MIN(height * 9 / 10, box.width);
    return ui_centered(box, height * 9 / 10, height);
}

static void draw_jar(ui_context *ui, ui_rect box, jar_look look, double squash) {
    look.name = ui_printable(ui, look.name ? look.name : "");
    look.small_print = ui_printable(ui, look.small_print ? look.small_print : "");
    look.style = ui_printable(ui, look.style ? look.style : "");
    look.recipe = ui_printable(ui, look.recipe ? look.recipe : "");
    scene_draw(ui, box, 0, "[jar]", (scene_picture){PICTURE_JAR, .jar = {look, squash}});
}

static ui_rect place_pop(const ui_context *ui, ui_rect box, ui_rect jar, int width, int serial,
                         double age) {
    int away = ui_size(ui, 0, 6) + serial * 7 % 5 * ui_size(ui, 1, 16);
    double height =
        (ui->display->cells ? 0.55 : 0.15) + serial * 3 % 4 * 0.06 - 0.55 * age * (2 - age);
    int x = serial % 2 ? jar.x - away - width : jar.x + jar.width + away;
    return (ui_rect){CLAMP_TO(x, box.x, box.x + box.width - width),
                     jar.y + (int)(height * jar.height), width, ui_line_height(ui, UI_TITLE)};
}

// Newest first. One that touches a newer one is left out, or two +1s would read +11.
static void draw_pops(ui_context *ui, ui_rect box, ui_rect jar, const jar_motion *motion) {
    ui_rect places[JAR_MAX_POPS];
    int count = 0;
    bool still = ui_preferences(ui)->reduced_motion; // then only the newest shows, in one place
    for (int back = 1; back <= (still ? 1 : JAR_MAX_POPS); back++) {
        int slot = (motion->pop_count + JAR_MAX_POPS - back) % JAR_MAX_POPS;
        if (motion->pops[slot].gone_at <= ui->now) {
            break;
        }
        ui_animate(ui);
        const char *text = ui_printable(ui, motion->pops[slot].text);
        double age = still ? 0 : 1 - (double)(motion->pops[slot].gone_at - ui->now) / POP_MS;
        ui_rect place = place_pop(ui, box, jar, ui_text_width(ui, UI_TITLE, text),
                                  still ? 0 : motion->pops[slot].serial, age);
        bool clear = ui_encloses(box, place);
        for (int i = 0; i < count; i++) {
            clear &= !ui_intersect(ui_inset(place, -1, place.height / 6), places[i]);
        }
        if (clear) {
            places[count++] = place;
            ui_draw(ui, (draw_command){DRAW_TEXT, place, UI_TITLE | UI_ACCENT | UI_OUTLINED, text,
                                       .fade = age * age});
        }
    }
}

// Each click makes a ripple, and throws up peanuts and a spark.
static void draw_crumbs(ui_context *ui, ui_rect box, ui_rect jar, const jar_motion *motion) {
    enum { CRUMB_MS = 640, RING_MS = 200 };
    for (int i = 0; i < JAR_MAX_POPS; i++) {
        int64_t age_ms = POP_MS - (motion->pops[i].gone_at - ui->now);
        if (motion->pops[i].gone_at <= ui->now || age_ms >= CRUMB_MS) {
            continue;
        }
        double age = (double)age_ms / CRUMB_MS;
        for (int crumb = 0; crumb < 3; crumb++) {
            int serial = 3 * motion->pops[i].serial + crumb;
            double across = (serial * 7 % 11 - 5) / 8.0, up = 0.85 + serial * 5 % 7 / 12.0;
            int side = jar.width * (int)(9 - 8 * age * age * age) / (crumb ? 110 : 80);
            ui_rect at = {ui_middle(jar).x + (int)(jar.width * across * (0.3 + age)) - side / 2,
                          jar.y + (int)(jar.height * (age * (1.2 * age - up))), side, side};
            if (ui_encloses(box, at)) {
                ui_sprite(ui, at,
                          crumb == 1 ? (sprite_look){SPRITE_SPARK, {0xFFE7A8}}
                                     : (sprite_look){SPRITE_PEANUT});
            }
        }
        if (age_ms < RING_MS) {
            int side = jar.width * (3 + (int)age_ms / 34) / 20;
            ui_point at = ui_is_hovering(ui, jar) ? ui->pointer : ui_middle(jar);
            ui_sprite(ui, (ui_rect){at.x - side / 2, at.y - side / 2, side, side},
                      (sprite_look){SPRITE_CLICK_RIPPLE});
        }
    }
}

bool ui_jar(ui_context *ui, ui_rect box, jar_look look, const jar_motion *motion) {
    scene_draw(ui, box, 0, NULL, (scene_picture){PICTURE_GLOW, .glow_color = look.butter_color});
    return ui_standing_jar(ui, box, jar_box(ui, box), look, motion);
}

bool ui_standing_jar(ui_context *ui, ui_rect box, ui_rect jar, jar_look look,
                     const jar_motion *motion) {
    double squash = 0;
    if (ui->now < motion->still_at && !ui_preferences(ui)->reduced_motion) {
        double left = (double)(motion->still_at - ui->now) / SQUASH_MS;
        squash = left * cos((1 - left) * 1.5 * M_PI);
        ui_animate(ui);
    }
    draw_jar(ui, jar, look, squash);
    if (!ui->display->cells && !ui_preferences(ui)->reduced_motion) {
        draw_crumbs(ui, box, jar, motion);
    }
    draw_pops(ui, box, jar, motion);
    return ui_take_click(ui, jar);
}

void ui_jar_picture(ui_context *ui, ui_rect box, jar_look look) {
    int height = MIN(box.height, box.width * 10 / 9);
    draw_jar(ui, ui_centered(ui_cut_bottom(&box, height), height * 9 / 10, height), look, 0);
}

// The title screen.

// The jar as a rocket, inside a ring of peanuts, with the captain's ship in pursuit.
static void draw_hero(ui_context *ui, ui_rect box, jar_look look) {
    enum { WIDTH = 680, HEIGHT = 620 };
    static const struct {
        sprite_id sprite; // SPRITE_COUNT for the jar
        ui_rect place;
    } layers[] = {
        {SPRITE_HALO, {120, 0, 460, 460}},         {SPRITE_RING_BEHIND, {30, 110, 640, 340}},
        {SPRITE_BOOSTER, {120, 196, 460, 437}},    {SPRITE_COUNT, {197, 14, 306, 340}},
        {SPRITE_RING_BEFORE, {30, 110, 640, 340}}, {SPRITE_EXHAUST, {0, 420, 247, 140}},
        {SPRITE_RUNABOUT, {0, 420, 247, 140}}};
    double unit = MIN((double)box.width / WIDTH, (double)box.height / HEIGHT);
    box = ui_centered(box, (int)(WIDTH * unit), (int)(HEIGHT * unit));
    for (int i = 0; i < COUNT_OF(layers); i++) {
        ui_rect place = layers[i].place;
        place = (ui_rect){box.x + (int)(place.x * unit), box.y + (int)(place.y * unit),
                          (int)(place.width * unit), (int)(place.height * unit)};
        if (layers[i].sprite == SPRITE_COUNT) {
            draw_jar(ui, place, look, 0);
        } else {
            ui_sprite(ui, place, (sprite_look){layers[i].sprite});
        }
    }
}

// Off the top, in the middle.
static void draw_name(ui_context *ui, ui_rect *box, int height, const char *name,
                      const char *tagline) {
    ui_rect logo = ui_cut_top(box, height);
    scene_draw(ui, ui_centered(logo, height * 16 / 5, height), UI_ACCENT, ui_printable(ui, name),
               (scene_picture){PICTURE_LOGO});
    ui_line(ui, box, UI_STRONG | UI_CENTER, "%s", tagline);
    ui_cut_top(box, 2 * ui->sizes.gap);
}

static ui_rect draw_title_in_cells(ui_context *ui, ui_rect box, jar_look look, const char *name,
                                   const char *tagline) {
    scene_draw(ui, box, 0, NULL, (scene_picture){PICTURE_SKY, .glow_color = look.butter_color});
    ui_cut_top(&box, MAX((box.height - 23) / 3, 1));
    ui_rect hero = ui_centered(ui_cut_top(&box, 10), 68, 9);
    draw_jar(ui, jar_box(ui, ui_cut_left(&hero, 18)), look, 0);
    ui_cut_left(&hero, 1);
    ui_cut_top(&hero, 1);
    scene_draw(ui, ui_cut_top(&hero, 5), UI_ACCENT, ui_printable(ui, name),
               (scene_picture){PICTURE_LOGO});
    ui_cut_top(&hero, 1);
    // Letters made of blocks are no use to a screen reader or a search.
    ui_paragraph(ui, &hero, UI_MUTED, ui_format(ui, "%s: %s", name, tagline));
    return box;
}

ui_rect ui_title_backdrop(ui_context *ui, ui_rect box, jar_look look, const char *name,
                          const char *tagline) {
    if (ui->display->cells) {
        return draw_title_in_cells(ui, box, look, name, tagline);
    }
    ui_scenery(ui, box, (sprite_look){SPRITE_DAWN});
    if (ui_is_compact(ui)) { // the jar stands over the name, if the screen is tall enough
        int hero = MIN(ui_screen(ui).height - ui_size(ui, 0, 550), ui_size(ui, 0, 420));
        if (hero >= ui_size(ui, 0, 80)) {
            draw_hero(ui, ui_inset(ui_cut_top(&box, hero), 0, ui->sizes.gap), look);
        }
        draw_name(ui, &box, ui_size(ui, 0, 64), name, tagline);
        return box;
    }
    ui_rect hero = ui_cut_right(&box, box.width * 54 / 100);
    ui_cut_bottom(&hero, ui_size(ui, 0, 90));
    draw_hero(ui, ui_inset(hero, ui->sizes.gap, 0), look);
    ui_cut_left(&box, ui_size(ui, 0, 40));
    ui_cut_top(&box, MAX((box.height - ui_size(ui, 0, 500)) / 2, 0));
    draw_name(ui, &box, ui_size(ui, 0, 150), name, tagline);
    return box;
}
