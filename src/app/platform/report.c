#include "platform/report.h"

#include <cJSON.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

void report(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("meanderley: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
}

void report_faults(Faults *faults)
{
    for (int i = 0; i < faults->count; i++) {
        fprintf(stderr, "%s\n", faults->items[i]);
    }
    faults_free(faults);
}

bool report_is_on_terminal(void)
{
    return isatty(STDERR_FILENO);
}

void report_json(cJSON *result)
{
    char *text = cJSON_PrintUnformatted(result);
    puts(text);
    cJSON_free(text);
    cJSON_Delete(result);
}

void report_choices(const char *const *names, int count)
{
    fputs("Choose from:", stderr);
    for (int i = 0; i < count; i++) {
        fprintf(stderr, " %s%s", names[i], i + 1 < count ? "," : "");
    }
    fputc('\n', stderr);
}

Ref report_find(const Catalogue *catalogue, const char *id)
{
    const Ref ref = catalogue_find(catalogue, id);
    if (ref == NO_REF) {
        report("there is no %s \"%s\"", catalogue->noun, id);
        report_choices(catalogue->ids, catalogue->count);
    }
    return ref;
}
