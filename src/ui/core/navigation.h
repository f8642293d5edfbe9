// The places that one screen can send the player to. app.c takes them there.
#pragma once

typedef enum {
    NAV_NONE,
    NAV_TITLE,
    NAV_ACADEMY,
    NAV_CHALLENGES,
    NAV_WORKSHOP,
    NAV_COMMUNITY,
    NAV_SETTINGS,
    NAV_SAVES,
    NAV_RANKED,
    NAV_SHARED_WORLDS,
} nav_target;
