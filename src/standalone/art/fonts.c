#include "art/fonts.h"

#include "base/memory.h"
#include "platform/places.h"

enum { DEEPEST_FOLDER = 4, FIRST_EMOJI = 0x1F000 };

static const struct {
    int weight;
    const char *file;
} shipped[] = {{400, "Inter-Regular.otf"},
               {600, "Inter-SemiBold.otf"},
               {700, "Inter-Bold.otf"},
               {800, "Inter-ExtraBold.otf"},
               {0, "DejaVuSans.ttf"}};

enum { WEIGHTS = COUNT_OF(shipped) - 1 };

typedef struct {
    uint32_t key; // a character
    hb_font_t *value;
} borrowed;

struct font_shelf {
    hb_font_t **fonts; // the shipped ones, and then the system's, once one of those has been wanted
    bool has_system;
    borrowed *found;
};

// A file that is no font gives one with no characters.
static hb_font_t *load(const char *path) {
    hb_blob_t *bytes = hb_blob_create_from_file(path);
    hb_face_t *face = hb_face_create(bytes, 0);
    hb_font_t *font = hb_font_create(face);
    hb_face_destroy(face);
    hb_blob_destroy(bytes);
    return font;
}

static bool is_regular(hb_font_t *font) {
    return hb_face_get_glyph_count(hb_font_get_face(font)) &&
           (int)hb_style_get_value(font, HB_STYLE_TAG_WEIGHT) == 400 &&
           (int)hb_style_get_value(font, HB_STYLE_TAG_ITALIC) == 0;
}

static void load_folder(font_shelf *self, const char *folder, int depth) {
    arena pool = {0};
    const char **paths = NULL;
    (void)folder_list(&pool, folder, &paths, NULL);
    for (int i = 0; i < LENGTH(paths); i++) {
        file_facts file = file_inspect(paths[i]);
        hb_font_t *font = file.is_ordinary ? load(paths[i]) : NULL;
        if (font && is_regular(font)) {
            arrput(self->fonts, font);
        } else {
            hb_font_destroy(font);
        }
        if (file.is_folder && depth < DEEPEST_FOLDER) {
            load_folder(self, paths[i], depth + 1);
        }
    }
    arrfree(paths);
    arena_free(&pool);
}

font_shelf *fonts_open(void) {
    font_shelf *self = NEW(font_shelf);
    for (int i = 0; i < COUNT_OF(shipped); i++) {
        arrput(self->fonts, load(file_shipped(path_format("fonts/%s", shipped[i].file).text).text));
    }
    return self;
}

void fonts_close(font_shelf *self) {
    for (int i = 0; i < LENGTH(self->fonts); i++) {
        hb_font_destroy(self->fonts[i]);
    }
    arrfree(self->fonts);
    hmfree(self->found);
    free(self);
}

static bool has(hb_font_t *font, uint32_t character) {
    return hb_font_get_nominal_glyph(font, character, &(hb_codepoint_t){0});
}

// For an emoji, the system's font before our own, which has a few in black and white.
static hb_font_t *search(font_shelf *self, uint32_t character) {
    hb_font_t *ours = has(self->fonts[WEIGHTS], character) ? self->fonts[WEIGHTS] : NULL;
    if (ours && character < FIRST_EMOJI) {
        return ours;
    }
    if (!self->has_system) {
        self->has_system = true;
        load_folder(self, place_of_fonts().text, 0);
    }
    for (int i = COUNT_OF(shipped); i < LENGTH(self->fonts); i++) {
        hb_face_t *face = hb_font_get_face(self->fonts[i]);
        if (!has(self->fonts[i], character)) {
            continue;
        }
        if (character < FIRST_EMOJI || hb_ot_color_has_layers(face) || hb_ot_color_has_png(face)) {
            return self->fonts[i];
        }
        ours = ours ?: self->fonts[i];
    }
    return ours ?: self->fonts[WEIGHTS];
}

hb_font_t *fonts_find(font_shelf *self, int weight, uint32_t character) {
    int nearest = 0;
    for (int i = 1; i < WEIGHTS; i++) {
        if (abs(shipped[i].weight - weight) < abs(shipped[nearest].weight - weight)) {
            nearest = i;
        }
    }
    if (has(self->fonts[nearest], character)) {
        return self->fonts[nearest];
    }
    if (hmgeti(self->found, character) < 0) {
        hb_font_t *font = search(self, character);
        hmput(self->found, character, font);
    }
    return hmget(self->found, character);
}
