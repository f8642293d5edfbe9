#include "playing.h"

headless *play_gallery(gallery *state, gallery_page page) {
    *state = (gallery){.page = page};
    return headless_open((ui_app){gallery_frame, state}, 80, 24);
}
