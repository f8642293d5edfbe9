// What the test bench, the blueprint library and the comparison share. A career's Factory tab has
// one, and so has the Workshop that opens from the title screen.
#pragma once

#include "content/content.h"

typedef struct workshop workshop;

// The content must outlive it.
workshop *workshop_open(const content *data);
// Saves what is on the bench. It may be NULL.
void workshop_close(workshop *shop);
