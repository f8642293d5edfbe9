// How many pixels the desktop wants for each of an ordinary screen's.
#pragma once

// On X11, where windows are measured in pixels: from Xft.dpi or GDK_SCALE. Elsewhere 1, since the
// window system does the multiplying. Call it once SDL's video has started.
double desktop_density(void);
