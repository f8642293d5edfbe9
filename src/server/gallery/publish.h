// Taking a design into the gallery: reading it, measuring it under its own rules within a budget of
// processor time, and storing it with its scores and tags.
#pragma once

#include "server/gallery/gallery.h"

// Call it on LANE_SLOW. Gives the status to answer with and sets `id`, or refuses the request
// itself and gives 0.
int gallery_publish(request *asked, const char **id);
// The job for a design that was stored without its rules: it is measured again, under a
// challenge's if it solves one.
void gallery_upgrade(job *taken);
