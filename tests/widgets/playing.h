// The gallery on a headless screen, for cmocka tests.
#pragma once

#include "gallery/gallery.h"
#include "support/headless.h"
#include "support/support.h"

// At 80×24.
headless *play_gallery(gallery *state, gallery_page page);

#define assert_sees(screen, text) assert_contains(headless_text(screen), text)
#define assert_hides(screen, text) assert_false(headless_sees(screen, text))
