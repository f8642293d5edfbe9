#include "server/metrics.h"

void metric_heading(FILE *out, const char *name, const char *type, const char *help) {
    fprintf(out, "# HELP starjar_%s %s\n# TYPE starjar_%s %s\n", name, help, name, type);
}

void metric_gauge(FILE *out, const char *name, const char *help, int64_t value) {
    metric_heading(out, name, "gauge", help);
    fprintf(out, "starjar_%s %" PRId64 "\n", name, value);
}

void metric_counter(FILE *out, const char *name, const char *help, int64_t value) {
    metric_heading(out, name, "counter", help);
    fprintf(out, "starjar_%s %" PRId64 "\n", name, value);
}
