// Amounts too large to show whole: four digits and a named size, such as 412.8Qa.
#pragma once

#include "base/format.h"

formatted format_price(money dollars);   // rounded up, so that it never looks within reach wrongly
formatted format_ticking(money dollars); // $1.350M: its zeros stay, so that its width does

// An amount as it stands in a text: 1,250 or 1.5M or 2.5e15.
typedef struct {
    int length;   // in bytes; 0 if the text doesn't start with one
    money digits; // it is digits × 10^power
    int power;
    const char *size; // "million" for M, or NULL
    int size_length;  // of the M
} written_amount;

written_amount amount_read(const char *text);
formatted amount_scientific(written_amount amount); // 4.128e17, with the digits that it had

// What a player typed or pasted, with or without a dollar sign. Fractions of a unit are dropped,
// and it stops at MONEY_MAX.
bool amount_parse(const char *text, money *out);
// The same, where the last character may be still to come: "5Q" is at least 5Qa.
bool amount_parse_begun(const char *text, money *least);
