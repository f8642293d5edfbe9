// A score as it is written: parts, and sections in which each part has some bars of signs.
#pragma once

#include "base/arena.h"
#include "base/reason.h"
#include "sound/instruments.h"

enum { SHEET_MAX_PARTS = 12, SHEET_CHORDS = 0 }; // the chords are written as the first part

typedef struct {
    const char *name;
    instrument_id instrument;
    float level, pan;
    int lowest; // pitch of its chords, or of its drum
} sheet_part;

// Every array here is growable.

typedef struct {
    const char **signs; // which share the bar equally
    int line;
} sheet_bar;

typedef struct {
    const char *name;
    const sheet_bar *bars[SHEET_MAX_PARTS]; // by part; NULL where it is silent
} sheet_section;

typedef struct {
    arena memory;
    const char *title;
    int tempo, beats, swing, echo;
    sheet_part parts[SHEET_MAX_PARTS];
    int part_count;
    sheet_section *sections;
    int *form;          // sections, in the order played
    sheet_bar **staves; // owns the lists of bars, which sections may share
} sheet;

// Free it whether or not it could be read.
bool sheet_read(sheet *out, const char *text, reason *why);
void sheet_free(sheet *paper);
