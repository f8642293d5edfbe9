#include "scenes/screen_text.h"

#include "base/hash.h"
#include "base/long_text.h"
#include "base/memory.h"
#include "platform/files.h"
#include "scenes/picture.h"

static void print_line(long_text *out, ui_rect box, const char *label) {
    long_text_print(out, "%d %d %d %d\t%s\n", box.x, box.y, box.width, box.height, label);
}

static bool hides_what_is_under(const draw_command *command) {
    surface_kind kind = command->surface.kind;
    return command->kind == DRAW_SURFACE &&
           (kind == SURFACE_SHADE || kind == SURFACE_NOTICE || kind == SURFACE_CELEBRATION);
}

char *screen_text(draw_list drawing) {
    long_text out = {0};
    for (int i = 0; i < drawing.count; i++) {
        const draw_command *command = &drawing.commands[i];
        if (command->text) {
            print_line(&out, ui_is_empty(command->clip) ? command->box : command->clip,
                       command->text);
        }
        if (hides_what_is_under(command)) {
            print_line(&out, command->box, "[cover]");
        }
        const floor_picture *floor = drawn_floor(command);
        if (floor && !floor->view.moving) { // a script must wait for it to arrive
            print_line(&out, floor_screen_box(&floor->view, (ui_rect){0, 0, 1, 1}), "[tile]");
        }
    }
    return out.text ?: memory_copy_text("");
}

void screen_text_write(const char *path, draw_list drawing, uint64_t *last_hash) {
    char *text = screen_text(drawing);
    size_t size = strlen(text);
    uint64_t hash = hash_bytes(0, text, size);
    reason why;
    if (hash != *last_hash && !file_write(path, text, size, &why)) {
        fprintf(stderr, "%s\n", why.text);
    }
    *last_hash = hash;
    free(text);
}

void screen_text_log_frame(FILE *log, int64_t now_ms, draw_list drawing) {
    int items = 0;
    for (int i = 0; i < drawing.count; i++) {
        const floor_picture *floor = drawn_floor(&drawing.commands[i]);
        items += floor ? floor->item_count : 0;
    }
    fprintf(log, "%" PRId64 " %d\n", now_ms, items);
    fflush(log);
}
