#include "meanderley/faults.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_COMPARED = 64, MOST_LISTED = 10 };

void faults_add(Faults *faults, Where where, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *cause = memory_vprintf(format, args);
    va_end(args);
    LIST_PUSH(*faults, memory_printf("%s:%d:%d: %s", where.file, where.line, where.column, cause));
    free(cause);
}

/* Levenshtein's distance, without regard to case. */
static int spelling_distance(const char *typed, const char *known)
{
    int length = (int)strlen(typed);
    if (length > LONGEST_COMPARED) {
        return length;
    }
    int row[LONGEST_COMPARED + 1];
    for (int i = 0; i <= length; i++) {
        row[i] = i;
    }
    for (; *known; known++) {
        int diagonal = row[0]++;
        for (int i = 1; i <= length; i++) {
            int replaced =
                diagonal + (tolower((unsigned char)typed[i - 1]) != tolower((unsigned char)*known));
            diagonal = row[i];
            row[i] = MIN(replaced, MIN(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

static const char *nearest_name(const char *name, const char *const *known, int known_count)
{
    const char *nearest = NULL;
    int best = MIN((int)strlen(name) / 2, 3) + 1;
    for (int i = 0; i < known_count; i++) {
        int distance = spelling_distance(name, known[i]);
        if (distance < best) {
            best = distance;
            nearest = known[i];
        }
    }
    return nearest;
}

static char *advice_for(const char *name, const char *const *known, int known_count)
{
    const char *nearest = nearest_name(name, known, known_count);
    if (nearest) {
        return memory_printf("; did you mean \"%s\"?", nearest);
    }
    char *advice = memory_printf("%s", "");
    for (int i = 0; known_count <= MOST_LISTED && i < known_count; i++) {
        char *longer = memory_printf("%s%s%s", advice, i ? ", " : "; expected one of ", known[i]);
        free(advice);
        advice = longer;
    }
    return advice;
}

void faults_add_unknown(Faults *faults, Where where, const char *noun, const char *name,
                        const char *const *known, int known_count)
{
    char *advice = advice_for(name, known, known_count);
    faults_add(faults, where, "unknown %s \"%s\"%s", noun, name, advice);
    free(advice);
}

void faults_free(Faults *faults)
{
    for (int i = 0; i < faults->count; i++) {
        free(faults->items[i]);
    }
    free(faults->items);
    *faults = (Faults){0};
}
