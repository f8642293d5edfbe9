#include "protocol/screens.h"

#define SCREEN_DEF(id, tab, ...) {__VA_ARGS__},
const screen_def screens[SCREEN_COUNT] = {SCREENS(SCREEN_DEF)};
