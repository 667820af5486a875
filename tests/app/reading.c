#include "app/reading.h"

#include "gfx/text_watch.h"

#include <string.h>

typedef struct WordCount {
    const char *words;
    int count;
} WordCount;

static void count_line(void *self, const TextLine *line)
{
    WordCount *counted = self;
    counted->count += strstr(line->string, counted->words) != NULL;
}

int reading_count(App *app, const char *words)
{
    WordCount counted = {words};
    text_watch(app->canvas, (TextWatch){count_line, &counted});
    app_step(app, 0);
    text_watch(app->canvas, (TextWatch){0});
    return counted.count;
}
