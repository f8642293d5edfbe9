// Figures for Prometheus.
#pragma once

#include "base/base.h"

// Names get "starjar_" before them. A counter's should end in "_total".
void metric_gauge(FILE *out, const char *name, const char *help, int64_t value);
void metric_counter(FILE *out, const char *name, const char *help, int64_t value);
// The lines that come before a metric with labels.
void metric_heading(FILE *out, const char *name, const char *type, const char *help);
