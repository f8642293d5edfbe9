// Taking a design into the gallery: reading it, measuring it under its own rules within a budget of
// processor time, and storing it with its scores and tags.
#pragma once

#include "server/gallery/gallery.h"

#define GALLERY_UPGRADE_JOB "gallery-upgrade"

// Call it on LANE_SLOW. Gives the status to answer with and sets `id`, or refuses the request
// itself and gives 0.
int gallery_publish(request *asked, const char **id);
// The job for a design that was stored without its rules: it is measured again, under a
// challenge's if it solves one.
void gallery_upgrade(job *taken);
// Queues that job for the designs that are the same as an entry that has just been accepted.
void gallery_follow_entry(database *tx, int64_t entry_id);
