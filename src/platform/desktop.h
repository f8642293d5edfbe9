// What SDL doesn't tell about the desktop that a window is on.
#pragma once

#include "base/base.h"

typedef struct desktop desktop;

// For SDL's video driver of that name. NULL for one that measures windows in units, not pixels.
desktop *desktop_open(const char *driver);
void desktop_close(desktop *self);
// How many pixels the player wants for each of an ordinary screen's.
double desktop_density(desktop *self);

// Another program can destroy an X11 window with none of the usual asking. SDL takes no notice, and
// would wait for ever to close it.
void desktop_watch(desktop *self, unsigned long window);
bool desktop_lost_window(desktop *self);

// Xlib would end the process unsaved, say for drawing on a window just destroyed.
void desktop_overlook_errors(void);
// For when the display itself goes. The handler must not return. NULL puts the usual one back.
void desktop_on_loss(void (*handler)(void));

// Shows why the game has stopped, if it has no standard error to say so on.
void desktop_alert(const char *text);
