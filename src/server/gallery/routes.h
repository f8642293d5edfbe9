// What the gallery's handlers share.
#pragma once

#include "server/gallery/gallery.h"

enum { GALLERY_MAX_BODY = 256 << 10 };

void gallery_publish(request *asked);
// Answers with the design as the asker sees it, or with why there is none.
void gallery_reply_design(request *asked, int status, const char *id);
void gallery_upgrade(job *taken);
