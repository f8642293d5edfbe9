// The places that one screen can send the player to. app.c takes them there.
#pragma once

typedef enum {
    DOOR_NONE,
    DOOR_TITLE,
    DOOR_ACADEMY,
    DOOR_CHALLENGES,
    DOOR_WORKSHOP,
    DOOR_COMMUNITY,
    DOOR_SETTINGS,
    DOOR_SAVES,
    DOOR_RANKED,
    DOOR_SHARED_WORLDS,
} door;
