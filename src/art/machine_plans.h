// The drawings of machines: a few figures each, and how they move while it works.
#pragma once

#include "base/base.h"

typedef enum {
    STILL,
    SPIN,    // by `amount` degrees a cycle, which must bring it back to the same picture
    SWING,   // by as many each way
    BOB,     // up and down
    SLIDE,   // from side to side
    SHAKE,   // up and down, quickly
    PULSE,   // swelling by a share of its size
    FLICKER, // like a flame
    RISE,    // and fade; hidden at rest
} layer_motion;

typedef struct {
    const char *figure;
    layer_motion motion;
    double amount;
    double x, y; // what it turns or swells about
} machine_layer;

// What fills the rest of a long machine.
typedef enum { WORKS_MOVING, WORKS_HEAT, WORKS_FLUID } machine_works;

enum { MACHINE_LAYERS = 4 };

typedef struct {
    const char *look;
    machine_works works;
    uint32_t trim;
    machine_layer layers[MACHINE_LAYERS];
} machine_plan;

const machine_plan *machine_plan_named(const char *look); // one of looks_of_machines
