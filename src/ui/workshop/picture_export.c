#include "ui/workshop/picture_export.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/paths.h"
#include "widgets/widgets.h"

enum { POLL_MS = 100 };

bool picture_export_start(picture_export *self, const char *code, const char *path, reason *why) {
    if (self->renderer) {
        return REFUSE(why, "The last picture is still being drawn. Try again in a moment.");
    }
    file_path program = file_beside_program("starjar-render");
    const char *fixed[] = {program.text, "render", "-", "-o", path};
    const char **arguments = NEW_ARRAY(const char *, COUNT_OF(fixed) + 2 * self->pack_count + 1);
    memcpy(arguments, fixed, sizeof fixed);
    for (int i = 0; i < self->pack_count; i++) {
        arguments[COUNT_OF(fixed) + 2 * i] = "--pack";
        arguments[COUNT_OF(fixed) + 2 * i + 1] = self->packs[i];
    }
    self->renderer = child_start(arguments, code, why);
    text_copy(self->path.text, sizeof self->path.text, path);
    free(arguments);
    return self->renderer != NULL;
}

static const char *after(const char *text, const char *prefix) {
    return text_starts_with(text, prefix) ? text + strlen(prefix) : text;
}

void picture_export_watch(picture_export *self, ui_context *ui) {
    if (!self->renderer) {
        return;
    }
    reason why;
    child_state state = child_poll(self->renderer, &why);
    if (state == CHILD_RUNNING) {
        ui_wake_in(ui, POLL_MS);
        return;
    }
    if (state == CHILD_SUCCEEDED) {
        ui_toast(ui, UI_GOOD, "Wrote %s", self->path.text);
    } else {
        ui_toast(ui, UI_BAD, "No picture was made. %s",
                 after(after(why.text, "starjar: "), "Standard input: "));
    }
    picture_export_close(self);
}

void picture_export_close(picture_export *self) {
    child_free(self->renderer);
    self->renderer = NULL;
}
