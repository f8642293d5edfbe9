// UTF-8 text in fixed buffers. Whatever is cut short is cut between characters.
#pragma once

#include "base/reason.h"

void text_copy(char *out, size_t size, const char *text);
PRINTF_LIKE(3) void text_format(char *out, size_t size, const char *format, ...);
PRINTF_LIKE(3) void text_append(char *out, size_t size, const char *format, ...);

// Copies with control characters and broken UTF-8 replaced by '?', so text can't drive a terminal.
void text_printable(char *out, size_t size, const char *text);

bool text_equal(const char *a, const char *b);
bool text_starts_with(const char *text, const char *prefix);

// Whether two names differ only in ASCII case, or in their spaces, hyphens and underscores.
bool text_same_name(const char *a, const char *b);

// A whole decimal number with nothing before or after it.
bool text_to_int(const char *text, int64_t *out);

// Finds the likeliest meaning of a misspelt name: offer each candidate, then read `best`.
typedef struct {
    const char *typed;
    const char *best; // NULL while nothing is close
    int distance;
} text_guess;
void text_guess_offer(text_guess *guess, const char *candidate);

enum { NAME_MAX_CHARACTERS = 24, NAME_SIZE = 4 * NAME_MAX_CHARACTERS + 1 };

// Checks a name chosen by a player, in any script, and copies it without surrounding spaces.
bool text_player_name(char out[NAME_SIZE], const char *typed, reason *why);
