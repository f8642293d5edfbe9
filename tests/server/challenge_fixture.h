// Solutions to send to a server, and short ways to read what it answers.
#pragma once

#include "fixture.h"

#define GEARS "/api/v1/challenges/first-gears"

// Each of these gives a request's body, which lasts until the next is made.
const char *body_of_design(const char *design);
const char *body_of_solution(const char *name);  // thrifty, compact or busy
const char *body_of_line(unsigned fast_belts);   // compact, with a bit for each of its five belts
const char *body_of_endless(int splitter_count); // never settles, and is slow to show it

// As compact JSON with ' for ", or "none". The path is like "entries.0.rank"; at a * it goes on
// into each item of a list. It lasts until the next call.
const char *pick(const json_t *answer, const char *path);
#define assert_picks(answer, path, wanted) assert_string_equal(pick(answer, path), wanted)

// Fails unless the answer has this status, and holds these words.
void test_answers(server *host, server_question question, int status, const char *words);
// Waits until no job is left.
void test_await_jobs(server *host);
