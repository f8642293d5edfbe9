#include "scenes/things.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

static const struct {
    sprite_id picture;
    const char *words;
} things[] = {
    {SPRITE_THING_TIMER, "timer slow"},
    {SPRITE_THING_TAG, "labels haggler brand wholesale name trade"},
    {SPRITE_THING_CUP, "coffee espresso"},
    {SPRITE_THING_THERMOS, "thermos"},
    {SPRITE_THING_HAMMOCK, "hammock hibernation"},
    {SPRITE_THING_CARD, "cards recipe notes contracts"},
    {SPRITE_THING_JAR, "lid lids jars jam top shelves kitchen"},
    {SPRITE_THING_OVEN, "oven autoclave"},
    {SPRITE_THING_SPOON, "spoon ladle helpings"},
    {SPRITE_THING_POT, "pot cooker"},
    {SPRITE_THING_BOX, "box boxes stacking cargo"},
    {SPRITE_THING_TELESCOPE, "telescope"},
    {SPRITE_THING_MAP, "atlas chart miles tour"},
    {SPRITE_THING_BLACK_FLAG, "black smuggler pirates risk"},
    {SPRITE_THING_WHITE_FLAG, "white bases"},
    {SPRITE_THING_CAN, "polish can"},
    {SPRITE_THING_ROCKET, "stripes tailwind hulls ship running fleets"},
    {SPRITE_THING_FORKLIFT, "forklifts crew"},
    {SPRITE_THING_SANDWICH, "lunches"},
    {SPRITE_THING_SHED, "shed shop allotments"},
    {SPRITE_THING_PLUG, "power lead"},
    {SPRITE_THING_BONE, "bone"},
    {SPRITE_THING_LADDER, "ladders"},
    {SPRITE_THING_BOOK, "book notebooks school story"},
    {SPRITE_THING_BRICKS, "firebricks"},
    {SPRITE_THING_FLAME, "bellows rush"},
    {SPRITE_THING_GEAR, "arms handle factories"},
    {SPRITE_THING_SOCK, "socks"},
    {SPRITE_THING_FUNNEL, "sieves"},
    {SPRITE_THING_BATTERY, "cells"},
    {SPRITE_THING_CHIMNEY, "chimneys"},
    {SPRITE_THING_CRYSTAL, "candy crystal grout"},
    {SPRITE_THING_KEY, "key porter"},
    {SPRITE_THING_TIN, "tin"},
    {SPRITE_THING_APRON, "apron"},
    {SPRITE_THING_CLOCK, "clock"},
    {SPRITE_THING_PURSE, "money banks"},
    {SPRITE_THING_HAND, "fingers thumb cousins large"},
    {SPRITE_THING_MOON, "away"},
    {SPRITE_THING_TROPHY, "perks"},
    {SPRITE_THING_FLASK, "research"},
    {SPRITE_THING_WORLD, "worlds"},
    {SPRITE_THING_MILK, "milk"},
    {SPRITE_THING_KEYRING, "keys"},
    {SPRITE_THING_SLATE, "slate"},
    {SPRITE_THING_FORK, "cutlery"},
    {SPRITE_THING_DOILY, "doilies"},
    {SPRITE_THING_PENCIL, "marginal"},
    {SPRITE_THING_DEED, "deed"},
    {SPRITE_THING_TRUNK, "trunk"},
    {SPRITE_THING_PULLEY, "dumbwaiter"},
    {SPRITE_THING_RULER, "rule"},
    {SPRITE_THING_PAN, "pan"},
    {SPRITE_THING_POSTCARD, "postcards"},
};

static bool has_word(const char *words, const char *word) {
    size_t length = strlen(word);
    for (const char *at = strstr(words, word); at; at = strstr(at + 1, word)) {
        if ((at == words || at[-1] == ' ') && (!at[length] || at[length] == ' ')) {
            return true;
        }
    }
    return false;
}

// The word is the first `length` bytes of the text. SPRITE_COUNT if it has no picture.
static sprite_id picture_of_word(const char *text, size_t length) {
    char word[32] = "";
    for (size_t i = 0; i < MIN(length, sizeof word - 1); i++) {
        word[i] = (char)tolower((unsigned char)text[i]);
    }
    for (int i = 0; length && i < COUNT_OF(things); i++) {
        if (has_word(things[i].words, word)) {
            return things[i].picture;
        }
    }
    return SPRITE_COUNT;
}

// For the first word that has a picture.
static sprite_id picture_for(const char *text, sprite_id otherwise) {
    while (*text) {
        size_t length = strcspn(text, " ");
        sprite_id picture = picture_of_word(text, length);
        if (picture != SPRITE_COUNT) {
            return picture;
        }
        text += length + (text[length] == ' ');
    }
    return otherwise;
}

sprite_look thing_picture(const char *name, const char *kind) {
    // Everything of the kitchen's would be a jar, so that word counts only as a kind.
    name += text_starts_with(name, "Kitchen ") * strlen("Kitchen ");
    return (sprite_look){picture_for(name, picture_for(kind, SPRITE_THING_BOX))};
}
