#include "commands/commands.h"
#include "paint/painter.h"
#include "platform/files.h"
#include "platform/report.h"

#include <SDL_error.h>
#include <fnmatch.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SHEET_CELL = 256, SHEET_PITCH = SHEET_CELL + 8, SHEET_MOST = 900 };

typedef LIST_OF(Ref) Chosen;

static bool choose_textures(const Content *content, const char *pattern, Chosen *chosen)
{
    const int before = chosen->count;
    for (int ref = 0; ref < content_count(content, KIND_TEXTURE); ref++) {
        if (fnmatch(pattern, content_id(content, KIND_TEXTURE, (Ref)ref), 0) == 0) {
            LIST_PUSH(*chosen, (Ref)ref);
        }
    }
    if (chosen->count == before) {
        report("there is no texture \"%s\"", pattern);
    }
    return chosen->count > before;
}

/* Consumes `image`. */
static void paste_small(const Image *sheet, Image image, int left, int top)
{
    while (image.width > SHEET_CELL || image.height > SHEET_CELL) {
        const Image half = image_halve(&image);
        image_free(&image);
        image = half;
    }
    image_paste(sheet, &image, left, top);
    image_free(&image);
}

static Image paint_sheet(const Content *content, const Chosen *chosen, Faults *faults)
{
    const int columns = (int)ceil(sqrt(chosen->count));
    const Image sheet =
        image_new(columns * SHEET_PITCH, (chosen->count + columns - 1) / columns * SHEET_PITCH);
    for (int i = 0; i < chosen->count; i++) {
        paste_small(&sheet, texture_paint(content, chosen->items[i], faults), i % columns * SHEET_PITCH,
                    i / columns * SHEET_PITCH);
        const bool ends_row = (i + 1) % columns == 0 || i + 1 == chosen->count;
        printf("%s%c", content_id(content, KIND_TEXTURE, chosen->items[i]), ends_row ? '\n' : ' ');
    }
    return sheet;
}

static bool paint_to_file(const Content *content, const Chosen *chosen, const char *path)
{
    Faults faults = {0};
    Image image = chosen->count == 1 ? texture_paint(content, chosen->items[0], &faults)
                                     : paint_sheet(content, chosen, &faults);
    bool done = faults.count == 0;
    report_faults(&faults);
    if (done && !image_save_png(&image, path)) {
        report("cannot write %s: %s", path, SDL_GetError());
        done = false;
    }
    image_free(&image);
    return done;
}

static ExitCode run_paint(const Options *options, const Content *content)
{
    Chosen chosen = {0};
    bool done = true;
    for (int i = 0; done && i < options->argument_count; i++) {
        done = choose_textures(content, options->arguments[i], &chosen);
    }
    if (chosen.count > SHEET_MOST) {
        report("one sheet holds at most %d textures, and these are %d", SHEET_MOST, chosen.count);
        done = false;
    }
    done = done && paint_to_file(content, &chosen, options->out);
    free(chosen.items);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command paint_command = {
    .name = "paint",
    .usage = "TEXTURE... --out FILE.png",
    .summary = "Paint a texture, or a contact sheet of several; * matches any part of an id.",
    .options = WITH(OUT),
    .required = WITH(OUT),
    .min_arguments = 1,
    .max_arguments = ANY_NUMBER,
    .run = run_paint,
};
