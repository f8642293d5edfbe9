// The one other program is starjar-render, which is this module's `main`, run in a Web Worker.
#include "platform/programs.h"

#include "base/memory.h"
#include "page.h"

struct child {
    int id;
};

void program_replace(char *const *arguments, reason *why) {
    reason_set(why, "A browser can't run %s.", arguments[0]);
}

child *child_start(const char *const *arguments, const char *input, reason *why) {
    (void)why;
    child *self = NEW(child);
    self->id = page_start_program(arguments + 1, input);
    return self;
}

child_state child_poll(child *self, reason *why) {
    return (child_state)page_poll_program(self->id, why->text, sizeof why->text);
}

void child_free(child *self) {
    free(self);
}
