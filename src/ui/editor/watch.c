#include "ui/editor/watch.h"

#include "ui/editor/editing.h"

static void take_keys(floor_editor *editor, ui_context *ui) {
    floor_tile at = editor_cursor(editor);
    at.y -= ui_key(ui, UI_KEY_UP, "look");
    at.x -= ui_key(ui, UI_KEY_LEFT, "look");
    at.y += ui_key(ui, UI_KEY_DOWN, "look");
    at.x += ui_key(ui, UI_KEY_RIGHT, "look");
    editor_go_to(editor, at);
    editor->camera.zoom += ui_key(ui, '+', "zoom") || ui_key(ui, '=', NULL);
    editor->camera.zoom -= ui_key(ui, '-', "zoom");
}

void editor_watch(floor_editor *editor, ui_context *ui, ui_rect box) {
    bool wide = box.width >= ui_size(ui, 116, 0) && box.height >= ui_size(ui, 24, 0);
    take_keys(editor, ui);
    if (wide) {
        readout_draw_panels(editor, ui_take_right(ui, &box, ui_size(ui, 36, 304)));
        box = ui_tight_panel(ui, box, NULL);
    } else {
        readout_draw_rows(editor, &box);
    }
    floor_input mouse = canvas_draw(editor, box, wide);
    if (mouse.kind != FLOOR_INPUT_NONE) {
        editor->cursor = mouse.tile;
    }
}
