#include "gallery/gallery.h"
#include "scenes/orbit_scene.h"

enum { EARTH = 2, FLIGHT_MS = 8000 };

static const orbit_body bodies[] = {
    {"Mercury", "rocky", ORBIT_NONE, 387, 0.55, 0xB5A79A},
    {"Venus", "rocky", ORBIT_NONE, 723, 0.8, 0xE8C98A},
    {"Earth", "rocky", ORBIT_NONE, 1000, 0.05, 0x5AA9F5},
    {"Luna", "rocky", EARTH, 3, 0.17, 0xD5D8DE},
    {"Mars", "rocky", ORBIT_NONE, 1524, 0.15, 0xE0704A},
    {"Ceres", "icy", ORBIT_NONE, 2767, 0.36, 0x9C968C},
    {"Jupiter", "gas giant", ORBIT_NONE, 5203, 0.93, 0xD9A877},
    {"Europa", "icy", 6, 4, 0.6, 0xCFE6FF},
    {"Saturn", "gas giant", ORBIT_NONE, 9537, 0.45, 0xE6D3A0},
    {"Uranus", "ice giant", ORBIT_NONE, 19190, 0.7, 0x9FE3E0},
    {"Neptune", "ice giant", ORBIT_NONE, 30070, 0.24, 0x5470E8},
    {"Pluto", "icy", ORBIT_NONE, 39480, 0.58, 0xC9B29B},
};

void gallery_map(ui_context *ui, ui_rect area, gallery *state) {
    static const ui_column columns[] = {{"Port", 8, 1}, {"Time", 5, 0, UI_RIGHT}};
    ui_rect side = ui_panel(ui, ui_take_right(ui, &area, ui_size(ui, 22, 304)), "Destinations");
    state->flying ^= ui_button(ui, ui_take_bottom(ui, &side, ui_sizes(ui)->control),
                               (ui_button_spec){"Fly", 'f', "fly", .primary = true});
    ui_table table = ui_begin_table(ui, side, &state->ports, columns, 2, COUNT_OF(bodies));
    for (int row = table.first; row < table.end; row++) {
        ui_cell(&table, row, 0, 0, "%s", bodies[row].label);
        ui_cell(&table, row, 1, UI_MUTED, "%d s", 10 + 4 * row);
    }

    int chosen = state->ports.selected;
    orbit_scene scene = {bodies,
                         COUNT_OF(bodies),
                         0xFFD75A,
                         EARTH,
                         chosen,
                         state->flying,
                         (double)(ui_now(ui) % FLIGHT_MS) / FLIGHT_MS,
                         ui_format(ui, "%d s", 10 + 4 * chosen)};
    const char *title = ui_format(ui, "To %s", bodies[chosen].label);
    orbit_input input = ui_orbit_map(ui, ui_tight_panel(ui, area, title), &scene);
    if (input.clicked != ORBIT_NONE) {
        state->ports.selected = input.clicked;
    }
    if (state->flying) {
        ui_animate(ui);
    }
}
