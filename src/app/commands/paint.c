#include "commands/commands.h"
#include "paint/painter.h"
#include "platform/files.h"
#include "platform/report.h"

#include <SDL_error.h>
#include <stdlib.h>

static ExitCode run_paint(const Options *options, const Content *content)
{
    const Ref texture = content_find(content, KIND_TEXTURE, options->arguments[0]);
    if (texture == NO_REF) {
        report("there is no texture \"%s\"", options->arguments[0]);
        return EXIT_BAD_INPUT;
    }
    Faults faults = {0};
    char *assets = files_shipped("assets");
    Image image = texture_paint(content, texture, assets, &faults);
    bool done = faults.count == 0;
    report_faults(&faults);
    if (done && !image_save_png(&image, options->out)) {
        report("cannot write %s: %s", options->out, SDL_GetError());
        done = false;
    }
    image_free(&image);
    free(assets);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command paint_command = {
    .name = "paint",
    .usage = "TEXTURE --out FILE.png",
    .summary = "Paint one texture into a picture file.",
    .options = WITH(OUT),
    .required = WITH(OUT),
    .min_arguments = 1,
    .max_arguments = 1,
    .run = run_paint,
};
