// Places the room, which art/room.c paints as one bitmap, and over it whatever moves.
#include "scenes/room_scene.h"

#include "base/looks.h"
#include "scenes/picture.h"
#include "widgets/context.h"

#include <math.h>

enum { STEP_MS = 50 };

typedef struct {
    ui_context *ui;
    ui_rect box;
    room_picture room;
    room_work work;
    jar_look jar;
    int64_t step; // of all that moves
} room_stage;

// From the room's units to the screen's.
static ui_rect place(const room_stage *self, ui_rect in_room) {
    double unit = self->room.unit;
    return (ui_rect){self->box.x + self->room.foot.x +
                         (int)lround((in_room.x - ROOM_MIDDLE) * unit),
                     self->box.y + self->room.foot.y + (int)lround((in_room.y - ROOM_FOOT) * unit),
                     (int)lround(in_room.width * unit), (int)lround(in_room.height * unit)};
}

static void put(const room_stage *self, ui_rect in_room, sprite_id id, uint32_t tint) {
    ui_sprite(self->ui, place(self, in_room), (sprite_look){id, {tint}});
}

static void keep_clear(const room_stage *self, ui_rect in_room) {
    ui_draw_surface(self->ui, place(self, in_room), 0, (surface_look){SURFACE_CLEARING});
}

static ui_rect square(double x, double y, double side) {
    return (ui_rect){(int)(x - side / 2), (int)(y - side / 2), (int)side, (int)side};
}

// From 0 to 1, over and over, for one of `count` things that follow each other.
static double lap(const room_stage *self, int steps, int index, int count) {
    return (double)((self->step + steps * index / count) % steps) / steps;
}

// One of four poses. A boost doubles everyone's pace.
static sprite_id pose(const room_stage *self, int steps_each, const sprite_id poses[4]) {
    return poses[self->step * (1 + self->work.boosted) / steps_each % 4];
}

// They climb from behind the jar, and dwindle. There is one more for each tenfold of the fleet.
static void draw_ships(const room_stage *self) {
    int count = self->work.ships > 1 ? MIN(1 + (int)log10(self->work.ships), 3) : 0;
    ui_point far = {WINDOW_RIGHT - 100 * self->room.window_percent / 100,
                    WINDOW_SILL - 285 * self->room.window_percent / 100};
    for (int i = 0; i < count; i++) {
        double along = lap(self, 330, 2 * i + 1, 2 * count);
        int width = (int)(34 * sqrt(1 - along)) * 2;
        ui_point at = {690 + (int)((far.x - 690 - 30 * i) * along),
                       290 + (int)((far.y - 290) * along * (2 - along))};
        put(self, (ui_rect){at.x - width / 2, at.y - width / 4, width, width / 2}, SPRITE_FREIGHTER,
            self->jar.lid_color);
    }
}

// A jar for each level of the batch's size, in a pyramid.
static void draw_stack(const room_stage *self) {
    static const ui_point spots[] = {{2, 0}, {4, 0}, {3, 1}, {0, 0}, {1, 1}, {2, 2}};
    for (int i = 0; i < MIN(self->work.batch_level, COUNT_OF(spots)); i++) {
        put(self, (ui_rect){334 + spots[i].x * 11, 506 - spots[i].y * 27, 22, 29},
            SPRITE_STACKED_JAR, self->jar.lid_color);
    }
}

static void draw_pot(const room_stage *self) {
    static const sprite_id stirs[] = {SPRITE_STIR_A, SPRITE_STIR_B, SPRITE_STIR_C, SPRITE_STIR_B};
    const room_company *company = &self->room.company;
    bool stirred = company->hands || company->marge;
    if (stirred) {
        put(self, (ui_rect){404, 414, 108, 100}, pose(self, 4, stirs),
            company->marge ? 0x2F8570 : 0xC4463C);
        keep_clear(self, (ui_rect){412, 350, 92, 110});
    }
    for (int i = 0; i < (stirred ? 0 : 3); i++) {
        double risen = lap(self, 60, i, 3);
        put(self,
            square(446 + 12 * i + 5 * sin(6 * risen), 468 - 56 * risen, 26 * sin(M_PI * risen)),
            SPRITE_POT_STEAM, 0);
    }
    put(self, (ui_rect){405, 467, 106, 75}, SPRITE_POT,
        company->marge ? 0xC2306B : self->jar.butter_color);
}

static void draw_hands(const room_stage *self) {
    static const sprite_id lids[] = {SPRITE_LID_UP, SPRITE_LID_MID, SPRITE_LID_DOWN,
                                     SPRITE_LID_MID};
    static const sprite_id stamps[] = {SPRITE_STAMP_UP, SPRITE_STAMP_UP, SPRITE_STAMP_UP,
                                       SPRITE_STAMP_DOWN};
    if (self->room.company.hands) {
        put(self, (ui_rect){816, 406, 76, 84}, pose(self, 4, lids), self->jar.lid_color);
        keep_clear(self, (ui_rect){768, 350, 76, 100});
    }
    if (self->room.company.buyers) {
        put(self, (ui_rect){904, 368, 100, 140},
            self->work.buying ? pose(self, 5, stamps) : SPRITE_ROBOT_ASLEEP, 0);
        keep_clear(self, (ui_rect){898, 380, 72, 72});
    }
}

// Small jars ride out from behind the big one and into the till, which throws up coins.
static void draw_conveyor(const room_stage *self) {
    enum { PITCH = 46, JARS = 7, COINS = 3 };
    int pace = (4 + MIN(self->work.batch_rate, 10)) * (1 + self->work.boosted);
    int travel = (int)(self->step * pace / 6 % PITCH);
    for (int i = 0; i < JARS; i++) {
        put(self, (ui_rect){696 + i * PITCH + travel, 472, 30, 39}, SPRITE_STACKED_JAR,
            self->jar.lid_color);
    }
    for (int i = 0; i < COINS; i++) {
        double flown = lap(self, 33, i, COINS);
        double height = 36 * 4 * flown * (1 - flown);
        put(self, square(1066 + (i - 1) * (16 + 18 * flown), 426 - height, 19), SPRITE_COIN, 0);
    }
    ui_rect till = {1006, 358, 126, 188};
    put(self, till, SPRITE_TILL, 0);
    keep_clear(self, till);
}

static ui_rect pell_place(const room_stage *self) {
    return (ui_rect){1164 + (self->room.close_up ? CLOSE_UP_VISITOR : 0), 236, 140, 200};
}

static void keep_visitors_clear(const room_stage *self) {
    int shift = self->room.close_up ? CLOSE_UP_VISITOR : 0;
    if (self->room.company.pell) {
        keep_clear(self, pell_place(self));
    }
    keep_clear(self, self->room.company.grout ? (ui_rect){1046 + shift, 256, 92, 110}
                                              : (ui_rect){1040, 228, 82, 104}); // Marge's photo
}

static void draw_life(room_stage *self) {
    if (!ui_preferences(self->ui)->reduced_motion) {
        self->step = self->ui->now / STEP_MS;
        ui_animate_every(self->ui, STEP_MS);
    }
    draw_ships(self);
    draw_stack(self);
    if (self->work.hurried) {
        put(self, (ui_rect){160, 505, 40, 24}, SPRITE_CAT_AWAKE, 0);
    }
    if (self->room.look != ROOM_PLAIN && self->room.look != ROOM_DIAMOND) {
        double turn = 2 * M_PI * lap(self, 90, 0, 1);
        put(self, square(482 + 6 * sin(turn), 246 + 5 * sin(2 * turn), 54), SPRITE_BEE, 0);
    }
    draw_pot(self);
    draw_hands(self);
    if (self->room.company.till) {
        draw_conveyor(self);
    }
}

static room_picture picture_of(const ui_context *ui, ui_rect box, int foot, jar_look jar) {
    int look = ui_look_index(looks_of_jars, jar.style);
    bool close_up = ui_is_compact(ui);
    int percent = MIN(box.width * 100 / (close_up ? CLOSE_UP_WIDTH : ROOM_WIDTH),
                      (foot - box.y) * 100 / (close_up ? CLOSE_UP_HEIGHT : ROOM_HEIGHT));
    room_picture room = {.look = look < 0 ? ROOM_PLAIN : (room_look)look,
                         .at_peace = jar.wiped,
                         .foot = {box.width / 2, foot - box.y},
                         .unit = (float)percent / 100,
                         .close_up = close_up};
    room.foot.x -= close_up ? (CLOSE_UP_MIDDLE - ROOM_MIDDLE) * percent / 100 : 0;
    room.window_percent = room.look == ROOM_PLAIN     ? 68
                          : room.look == ROOM_HONEY   ? 78
                          : room.look == ROOM_WHIPPED ? 87
                                                      : 97;
    return room;
}

room_places ui_room(ui_context *ui, ui_rect box, int foot, room_company company, room_work work,
                    jar_look jar) {
    static const ui_rect jar_place = {486, 218, 281, 324};
    room_stage self = {ui, box, picture_of(ui, box, foot, jar), work, jar};
    self.room.company = company;
    scene_draw(ui, box, 0, NULL, (scene_picture){PICTURE_ROOM, .room = self.room});
    draw_life(&self);
    keep_visitors_clear(&self);
    keep_clear(&self, jar_place);
    return (room_places){.jar = place(&self, jar_place),
                         .sky = place(&self, (ui_rect){456, 70, 540, 400}),
                         .till = place(&self, (ui_rect){1023, 415, 86, 24}),
                         .counter = place(&self, (ui_rect){772, 408, 280, 136}),
                         .visitor = place(&self, pell_place(&self)),
                         .plaque = place(&self, (ui_rect){426, 551, 400, 36})};
}
