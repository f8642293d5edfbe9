#include "scenes/port_scene.h"

#include "base/hash.h"
#include "base/looks.h"
#include "base/text.h"
#include "scenes/picture.h"
#include "widgets/context.h"
#include "widgets/figures.h"

#include <math.h>

enum { NIGHT = 0x1B1648, DUSK = 0x5A3078, SUNSET = 0xFFB890, PLUM = 0x3A2050 };

// In the order of looks_of_ports.
static const port_picture own_pictures[] = {
    {SPRITE_TOWN_APIARY, SPRITE_VISTA_APIARY, SPRITE_LAND_MESAS, NO_SPRITE, 0x5A2458, 0xD0605A,
     0xFFC483, 0xC4553A, .stars = 25},
    {SPRITE_TOWN_CARPARK, SPRITE_VISTA_CARPARK, SPRITE_LAND_CRATERS, NO_SPRITE, 0x12123A, 0x262A66,
     0x5560A8, 0xA9A8CC, .stars = 100},
    {SPRITE_TOWN_HEDGE, SPRITE_VISTA_HEDGE, SPRITE_LAND_HEDGES, NO_SPRITE, 0x43226E, 0xB8508E,
     0xFFC08A, 0x3F8A58, .stars = 30},
    {SPRITE_TOWN_HOME, SPRITE_VISTA_HOME, SPRITE_LAND_HILLS, NO_SPRITE, 0x2D62B8, 0x6DB4E8,
     0xFFEBC4, 0x6DB35A},
    {SPRITE_TOWN_HOTELS, SPRITE_VISTA_HOTELS, NO_SPRITE, NO_SPRITE, NIGHT, 0x4C2A72, 0xB04E7A,
     .stars = 100},
    {SPRITE_TOWN_ICEBOX, SPRITE_VISTA_ICEBOX, SPRITE_LAND_PEAKS, NO_SPRITE, 0x140F34, 0x2C2462,
     0x6A58A4, 0x9C98D4, .stars = 100},
    {SPRITE_TOWN_SIDEWAYS, SPRITE_VISTA_SIDEWAYS, NO_SPRITE, NO_SPRITE, 0x10203F, 0x1B4E68,
     0x3F9A9A, .stars = 100},
    {SPRITE_TOWN_TOWER, SPRITE_VISTA_TOWER, SPRITE_LAND_CLOUDS, NO_SPRITE, 0x12164E, 0x2642A4,
     0x6C9CF0, 0x4A6CD8, .stars = 50},
    {SPRITE_TOWN_WHISK, SPRITE_VISTA_WHISK, NO_SPRITE, NO_SPRITE, 0x231440, 0x63305E, 0xD9805E,
     .stars = 90},
};

// Composing a picture for a port that names none.

typedef struct {
    const char *word;
    sprite_id sprite;
} choice;

static const choice towns[] = {{"orbital", SPRITE_TOWN_ORBITAL},
                               {"dome", SPRITE_TOWN_DOME},
                               {"underground", SPRITE_TOWN_UNDERGROUND},
                               {"underwater", SPRITE_TOWN_UNDERWATER},
                               {"jump", SPRITE_TOWN_JUMP},
                               {NULL, SPRITE_TOWN_SURFACE}};

static const choice lands[] = {{"continents", SPRITE_LAND_HILLS}, {"jungle", SPRITE_LAND_HEDGES},
                               {"dusty", SPRITE_LAND_MESAS},      {"molten", SPRITE_LAND_MESAS},
                               {"frosted", SPRITE_LAND_PEAKS},    {"cracked", SPRITE_LAND_PEAKS},
                               {"hazy", SPRITE_LAND_HILLS},       {"clouded", SPRITE_LAND_CLOUDS},
                               {NULL, SPRITE_LAND_CRATERS}};

// By the kind of its rule, or else by its trade.
static const choice landmarks[] = {
    {"domes", SPRITE_SIEVE},       {"beds", SPRITE_HIVE},       {"foam", SPRITE_WHISK},
    {"islands", SPRITE_GRINDER},   {"sideways", SPRITE_CONCHE}, {"heat", SPRITE_CUTTER},
    {"seasons", SPRITE_VINE_OPEN}, {"hedges", SPRITE_BUSH},     {"agriculture", SPRITE_BARN},
    {"mining", SPRITE_DERRICK},    {"industry", SPRITE_PRESS},  {NULL, SPRITE_SILO}};

static sprite_id choose(const choice *from, const char *word) {
    while (from->word && !text_equal(from->word, word)) {
        from++;
    }
    return from->sprite;
}

static port_picture compose(port_look port) {
    uint32_t hue = port.world.color;
    port_picture picture = {choose(towns, port.type),
                            NO_SPRITE,
                            NO_SPRITE,
                            NO_SPRITE,
                            ui_mix_colors(NIGHT, hue, 0.06),
                            ui_mix_colors(0x3A2470, hue, 0.16),
                            ui_mix_colors(0x9A4888, hue, 0.35),
                            ui_mix_colors(hue, PLUM, 0.2),
                            .stars = 100};
    if (port.is_giant || picture.town == SPRITE_TOWN_ORBITAL || picture.town == SPRITE_TOWN_JUMP) {
        picture.globe = port.world;
        picture.globe_radius = 150;
        return picture;
    }
    picture.land = choose(lands, looks_of_worlds[port.world.look]);
    picture.landmark = choose(landmarks, *port.rule_kind ? port.rule_kind : port.trade);
    picture.vista = port.has_parent ? NO_SPRITE : SPRITE_MOONS;
    picture.globe = port.parent;
    picture.globe_radius = port.has_parent ? 84 : 0;
    if (picture.town == SPRITE_TOWN_UNDERWATER) {
        return (port_picture){picture.town,
                              SPRITE_VISTA_SEA,
                              SPRITE_LAND_HILLS,
                              NO_SPRITE,
                              ui_mix_colors(0x1C6A96, hue, 0.1),
                              0x17507E,
                              0x1E3468,
                              ui_mix_colors(0x2A6484, hue, 0.2)};
    }
    if (picture.land != SPRITE_LAND_CRATERS && picture.land != SPRITE_LAND_PEAKS) { // it has air
        picture.sky = ui_mix_colors(DUSK, hue, 0.5);
        picture.horizon = ui_mix_colors(SUNSET, hue, 0.3);
        picture.stars = 30;
    }
    return picture;
}

// Placing it.

static void draw_visitor(ui_context *ui, ui_rect box, const port_picture *port, visitor_look ship) {
    visitor_picture picture = {ship.picture,
                               text_equal(looks_of_ships[ship.picture.hull], "runabout"),
                               text_equal(ship.passenger, "pell"), ship.height > 0};
    picture.ship.parked = !picture.burning;
    text_copy(picture.name, sizeof picture.name, ui_printable(ui, ship.name));
    double unit = port->unit;
    // It comes in from the left and levels out, and never leaves the picture.
    double left = port->pad - 240 - 30 * ship.height;
    double top = -202 - 110 * ship.height;
    ui_rect place = {box.x + (int)lround(left * unit), box.y + port->deck + (int)lround(top * unit),
                     (int)lround(380 * unit), (int)lround(216 * unit)};
    scene_draw(ui, place, 0, NULL, (scene_picture){PICTURE_VISITOR, .visitor = picture});
}

bool ui_port(ui_context *ui, ui_rect box, int covered, port_look port, visitor_look ship,
             bool link) {
    int shown = box.height - covered;
    if (ui->display->cells || box.width <= 0 || shown <= 0) {
        return false;
    }
    int own = ui_look_index(looks_of_ports, port.look);
    port_picture picture = own >= 0 ? own_pictures[own] : compose(port);
    picture.pirates = port.has_pirates;
    picture.yacht = port.has_yacht;
    picture.corner = box.x > 0 ? ui_size(ui, 0, 14) : 0;
    int least_width = box.width > ui_size(ui, 0, 700) ? WHOLE_STAGE : NARROWEST_STAGE;
    picture.unit =
        MIN((float)shown / (STAGE_HEIGHT + BELOW_DECK), (float)box.width / (float)least_width);
    picture.deck = shown - (int)(BELOW_DECK * picture.unit);
    float width = (float)box.width / picture.unit;
    picture.right = MAX(width, 1000); // a narrow stage loses the vista's far side
    picture.pad = CLAMP_TO(0.39F * width, 440, 900);
    scene_draw(ui, box, 0, NULL, (scene_picture){PICTURE_PORT, .port = picture});
    if (ship.name) {
        draw_visitor(ui, box, &picture, ship);
    }
    return link && ui_take_click(ui, box);
}

ui_rect ui_offer_card(ui_context *ui, ui_rect box, bool chosen) {
    ui_draw_surface(ui, box, UI_ACCENT, (surface_look){SURFACE_PANEL, .selected = chosen});
    return ui_inset(box, ui_size(ui, 0, 10), ui_size(ui, 0, 10));
}

bool ui_offer_card_clicked(ui_context *ui, ui_rect box) {
    return ui_take_click(ui, box);
}

void ui_offer_picture(ui_context *ui, ui_rect box, sprite_id stand, ui_icon good, int64_t number) {
    static const uint32_t walls[] = {0x2E8C84, 0x7A4AA8, 0x3F68C0, 0xB04E6A, 0xB8683A};
    uint32_t hue = walls[hash_int(0, number) % COUNT_OF(walls)];
    ui_sprite(ui, box, (sprite_look){stand, {hue, ui_mix_colors(hue, NIGHT, 0.55)}});
    int side = MIN(box.width, box.height);
    ui_rect place = ui_centered(box, side * 3 / 4, side * 3 / 4);
    place.y -= side / 14;
    ui_icon_in(ui, place, good);
}
