#include "scenes/battle_action.h"

#include "scenes/picture.h"
#include "widgets/context.h"

#include <math.h>

enum { SALVO_MS = 400, FLIGHT_MS = BATTLE_SHOT_MS, BURST_MS = 420, LONG_AGO_MS = 1000000 };
static_assert(SALVO_MS <= FLIGHT_MS, "no ship fires after it has been disabled");
static_assert(SALVO_MS + FLIGHT_MS + BURST_MS <= BATTLE_TURN_MS, "a turn ends before the next");

enum { NIGHT = 0x2E1D5C, MOST_BOLTS = 3 };

static int64_t elapsed(const ui_context *ui, const battle_scene *scene) {
    bool plays = scene->fired_at && !ui->display->cells && !ui->preferences->reduced_motion;
    return plays ? ui->now - scene->fired_at : LONG_AGO_MS;
}

static bool is_over(const ui_context *ui, const battle_scene *scene) {
    return elapsed(ui, scene) >= BATTLE_TURN_MS;
}

// The rules fire them all at once. Here they follow one another, so that each can be seen.
static int64_t since_firing(const ui_context *ui, const battle_scene *scene, int volley) {
    return elapsed(ui, scene) - SALVO_MS * volley / scene->volley_count;
}

battle_harm battle_harm_to(const ui_context *ui, const battle_scene *scene, bool ours, int cell) {
    battle_harm harm = {(ours ? scene->ours : scene->pirates)[cell].hull, 0, LONG_AGO_MS};
    for (int i = 0; i < scene->volley_count; i++) {
        const battle_volley *shot = &scene->volleys[i];
        int64_t since = since_firing(ui, scene, i) - FLIGHT_MS;
        if (shot->ours == ours || shot->to != cell || !shot->damage) {
            continue;
        }
        if (since < 0) {
            harm.hull += shot->damage;
        } else {
            harm.damage += shot->damage;
            harm.since_hit = MIN(harm.since_hit, since);
        }
    }
    return harm;
}

// A place on a ship, in hundredths of its length from its middle: forward, and down.
static ui_point on_ship(ui_rect ship, bool ours, int forward, int down) {
    ui_point middle = ui_middle(ship);
    return (ui_point){middle.x + (ours ? forward : -forward) * ship.width / 100,
                      middle.y + down * ship.width / 100};
}

static void put(ui_context *ui, sprite_id id, ui_point at, int side) {
    ui_sprite(ui, box_around(at, side, side), (sprite_look){id});
}

static void draw_shield(ui_context *ui, ui_rect box, bool ours, bool struck) {
    uint32_t color = struck ? 0xFFFFFF : ui_tone_color(UI_INFO);
    ui_sprite(ui, box_around(on_ship(box, ours, 52, 0), box.width / 4, box.height),
              (sprite_look){ours ? SPRITE_SPACE_SHIELD : SPRITE_SPACE_SHIELD_LEFT, {color}});
}

static void draw_ship(ui_context *ui, const battle_scene *scene, ui_rect box, bool ours, int cell) {
    const battle_ship *ship = &(ours ? scene->ours : scene->pirates)[cell];
    battle_harm harm = battle_harm_to(ui, scene, ours, cell);
    bool struck = harm.since_hit < BURST_MS;
    if (struck) { // it rocks back, and settles
        double left = 1 - (double)harm.since_hit / BURST_MS;
        box.x -= (int)((ours ? 0.05 : -0.05) * box.width * left * cos((double)harm.since_hit / 40));
    }
    ship_picture look = ship_picture_of(ship->name, ship->look, !ours);
    look.disabled = !harm.hull;
    look.leftward |= scene->fled && is_over(ui, scene) && harm.hull;
    ui_ship_at(ui, ui_middle(box), box.width, look);
    if (ship->armored && harm.hull && look.leftward != ours) {
        draw_shield(ui, box, ours, struck);
    }
    if (harm.hull * 10 <= ship->armor * 6) {
        put(ui, SPRITE_SPACE_SMOKE, on_ship(box, ours, -2, -12), box.width / 7);
        put(ui, SPRITE_SPACE_SMOKE, on_ship(box, ours, -10, -23), box.width / 10);
    }
    if (harm.hull && harm.hull * 10 <= ship->armor * 3) {
        put(ui, SPRITE_SPACE_BLAZE, on_ship(box, ours, 6, -4), box.width / 6);
    }
}

// From the gunner's bow. A shot that did no damage goes over its target.
static space_lane path_of(const battle_berths *berths, const battle_volley *shot) {
    ui_point from =
        on_ship(berths->ships[shot->ours][shot->from], shot->ours, 44, shot->ours ? 0 : 8);
    ui_point to =
        on_ship(berths->ships[!shot->ours][shot->to], !shot->ours, shot->damage ? 24 : -20,
                shot->damage ? 3 * (shot->from % BATTLE_RANKS) : -30);
    return lane_between(from, to, 0);
}

static void draw_bolts(ui_context *ui, space_lane path, int lasers, bool ours, double flown) {
    path.width = ui_size_or(ui, 0, 3, 2);
    path.color = 0xFFFFFF;
    path.rim_width = ui_size_or(ui, 0, 3, 2);
    path.rim = ui_tone_color(ours ? UI_GOOD : UI_BAD);
    for (int i = 0; i < MIN(lasers, MOST_BOLTS); i++) {
        double head = flown - 0.17 * i;
        if (head > 0 && head - 0.1 < 1) {
            ui_lane(ui, lane_part(path, MAX(head - 0.1, 0), MIN(head, 1)));
        }
    }
}

// It swells and shrinks, through few sizes since each is a bitmap.
static void draw_burst(ui_context *ui, ui_point at, int side, int64_t age) {
    int sixths = (int)lround(6 * sin(M_PI * sqrt((double)age / BURST_MS)));
    put(ui, SPRITE_SPACE_BURST, at, side * sixths / 6);
}

static void draw_volley(ui_context *ui, const battle_scene *scene, const battle_berths *berths,
                        int index) {
    const battle_volley *shot = &scene->volleys[index];
    const battle_ship *gunner = &(shot->ours ? scene->ours : scene->pirates)[shot->from];
    const battle_ship *target = &(shot->ours ? scene->pirates : scene->ours)[shot->to];
    int length = berths->ships[!shot->ours][shot->to].width;
    space_lane path = path_of(berths, shot);
    int64_t age = since_firing(ui, scene, index);
    draw_bolts(ui, path, MAX(gunner->lasers, 1), shot->ours, (double)age / FLIGHT_MS);
    if (age >= 0 && age < FLIGHT_MS / 3) {
        ui_sprite(ui, box_around(path.from, length / 4, length / 4),
                  (sprite_look){SPRITE_SPACE_TWINKLE, {0xFFFFFF}});
    }
    if (shot->damage && age >= FLIGHT_MS && age < FLIGHT_MS + BURST_MS) {
        draw_burst(ui, path.to, length * (target->hull ? 40 : 75) / 100, age - FLIGHT_MS);
    }
}

// What is left of a shot once the turn is over, so that it can still be read.
static void draw_trace(ui_context *ui, const battle_berths *berths, const battle_volley *shot) {
    space_lane path = path_of(berths, shot);
    path.width = MAX(ui_size(ui, 0, shot->damage ? 2 : 3), 1);
    path.dotted = !shot->damage;
    path.color = ui_mix_colors(ui_tone_color(shot->ours ? UI_GOOD : UI_BAD), NIGHT, 0.45);
    ui_lane(ui, path);
}

static void draw_damage(ui_context *ui, const battle_scene *scene, ui_rect ship, bool ours,
                        int cell) {
    battle_harm harm = battle_harm_to(ui, scene, ours, cell);
    if (!harm.damage) {
        return;
    }
    ui_style font = ship.width >= ui_size(ui, 0, 120) ? UI_TITLE : UI_STRONG;
    int risen = (int)(10 * MIN(harm.since_hit, BURST_MS) / BURST_MS);
    ui_draw_text(
        ui, box_around(on_ship(ship, ours, 32, -8 - risen), ship.width, ui_line_height(ui, font)),
        font | UI_CENTER | UI_OUTLINED | (ours ? UI_BAD : UI_PLAIN),
        ui_format(ui, "−%d", harm.damage));
}

void battle_draw_action(ui_context *ui, const battle_scene *scene, const battle_berths *berths) {
    bool over = is_over(ui, scene);
    for (int i = 0; over && !scene->verdict && i < scene->volley_count; i++) {
        draw_trace(ui, berths, &scene->volleys[i]);
    }
    for (int i = 0; i < 2 * BATTLE_CELLS; i++) {
        bool ours = i < BATTLE_CELLS;
        int cell = i % BATTLE_CELLS;
        if ((ours ? scene->ours : scene->pirates)[cell].name) {
            draw_ship(ui, scene, berths->ships[ours][cell], ours, cell);
        }
    }
    for (int i = 0; !over && i < scene->volley_count; i++) {
        draw_volley(ui, scene, berths, i);
    }
    for (int i = 0; i < 2 * BATTLE_CELLS; i++) {
        bool ours = i < BATTLE_CELLS;
        draw_damage(ui, scene, berths->ships[ours][i % BATTLE_CELLS], ours, i % BATTLE_CELLS);
    }
    if (!over) {
        ui_animate(ui);
    }
}

void battle_draw_verdict(ui_context *ui, const battle_scene *scene, ui_rect box) {
    if (!scene->verdict || ui->display->cells || !is_over(ui, scene)) {
        return;
    }
    ui_style font = ui_is_compact(ui) ? UI_HEADING : UI_TITLE;
    bool won = scene->verdict_tone == UI_GOOD;
    ui_rect banner =
        ui_centered(box, ui_text_width(ui, font, scene->verdict) + ui_size(ui, 0, won ? 130 : 48),
                    ui_line_height(ui, font) + ui_size_or(ui, 0, 16, 2));
    banner.y = box.y + ui_size_or(ui, 0, 26, 2);
    ui_draw_surface(ui, banner, won ? UI_ACCENT : scene->verdict_tone,
                    (surface_look){won ? SURFACE_CELEBRATION : SURFACE_NOTICE});
    ui_draw_text(ui, banner, font | UI_CENTER | (won ? UI_ON_ACCENT : scene->verdict_tone),
                 scene->verdict);
}
