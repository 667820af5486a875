#include "platform/clock.h"

#include <SDL.h>
#include <time.h>

double clock_seconds(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

int clock_date(void)
{
    const time_t now = time(NULL);
    struct tm date = {0};
    gmtime_r(&now, &date);
    return (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
}
