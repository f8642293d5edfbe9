// The texts that players give their designs, and how they are searched.
#pragma once

#include "base/arena.h"
#include "base/reason.h"

enum {
    GALLERY_MAX_NAME = 60, // in characters, as are the other lengths
    GALLERY_MAX_DESCRIPTION = 1000,
    GALLERY_MAX_TAGS = 8,
    GALLERY_MAX_TAG = 24,
    GALLERY_MAX_SEARCH = 100,
    GALLERY_MAX_WORDS = 8,
};

const char *wording_cut(arena *pool, const char *text, int characters);

// "Pip @wren", for where a player is named in plain text. Marks of direction keep a name that is
// written from right to left from drawing in what follows it.
const char *wording_player(arena *pool, const char *username, const char *display_name);

// Each gives the text as it is kept, without the space around it, or NULL if it can't be.
const char *wording_name(arena *pool, const char *typed, reason *why);
const char *wording_description(arena *pool, const char *typed, reason *why);
const char *wording_tag(arena *pool, const char *typed, reason *why); // in lower case

// Lists of tags, in which each ends in '\n'. One that is NULL, empty or there already is not added.
bool wording_has_tag(arena *pool, const char *tags, const char *tag);
const char *wording_add_tag(arena *pool, const char *tags, const char *tag);

// Without case or accents. Both databases search this, since their own ideas of case differ.
const char *wording_folded(arena *pool, const char *text);
// A pattern for LIKE ... ESCAPE '!' from each word; the rest match anything.
bool wording_patterns(arena *pool, const char *search, const char *patterns[GALLERY_MAX_WORDS],
                      reason *why);
