// The parts of the game that the help covers besides the screens, which bring their own text.
#pragma once

typedef struct {
    const char *title, *text;
} help_topic;

extern const help_topic help_topics[];
extern const int help_topic_count;
