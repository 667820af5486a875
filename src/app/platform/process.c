#include "platform/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

double process_age(void)
{
#ifdef __linux__
    enum { FIELDS_FROM_NAME_TO_START = 20 };
    char line[1024] = "";
    FILE *file = fopen("/proc/self/stat", "r");
    const char *at = file && fgets(line, sizeof line, file) ? strrchr(line, ')') : NULL;
    if (file) {
        fclose(file);
    }
    for (int i = 0; at && i < FIELDS_FROM_NAME_TO_START; i++) {
        at = strchr(at + 1, ' ');
    }
    struct timespec now;
    if (at && clock_gettime(CLOCK_BOOTTIME, &now) == 0) {
        return (double)now.tv_sec + (double)now.tv_nsec / 1e9 -
               strtod(at, NULL) / (double)sysconf(_SC_CLK_TCK);
    }
#endif
    return 0;
}

double process_work(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

double process_peak_mebibytes(void)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return (double)usage.ru_maxrss / (1 << 20);
#else
    return (double)usage.ru_maxrss / (1 << 10);
#endif
}
