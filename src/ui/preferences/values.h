// Each preference as a name and a value in words. They are numbered, with the keys last.
#pragma once

#include "widgets/bindings.h"

int setting_count(void);
formatted setting_name(int setting);
const char *setting_note(int setting); // what it may be; NULL for a key
action_id setting_action(int setting); // ACTION_NONE unless it is a key
int setting_named(const char *name);   // -1 if there is none

typedef struct {
    char text[sizeof((preferences *)0)->music_folder + 2];
} setting_text;

setting_text setting_write(const preferences *chosen, int setting);
// A bad value changes nothing. Clashes of keys are the caller's to find.
bool setting_read(preferences *chosen, int setting, const char *text, reason *why);
