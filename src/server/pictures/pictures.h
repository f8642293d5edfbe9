// Pictures of designs, maps and scenery. They are drawn on threads of their own, while the requests
// for them wait without a thread, and the most recently used are kept in memory.
#pragma once

#include "server/area.h"

enum { PICTURES_EFFORT = 500 }; // whoever states a design's scores beside its picture uses this too

typedef struct {
    const char *key;          // names the layout, for ever
    const char *code;         // its share code
    const char *author;       // for the caption
    const puzzle_def *puzzle; // which it solves; may be NULL
} picture_subject;

// `file` is picture.png or picture.svg (with a caption), thumbnail.png, floor.png or floor.gif.
// False, with the request not answered, for any other. A design that is too large for a GIF gets
// floor.png in its place.
bool pictures_send(request *asked, const char *file, picture_subject subject);

void pictures_send_map(request *asked, const puzzle_def *puzzle);
// False, with the request not answered, unless scenery_exists.
bool pictures_send_scenery(request *asked, const char *file);

// The parts and recipes of designs that solve no puzzle: the workshop's and the career's.
const content *pictures_content(const server *host);
