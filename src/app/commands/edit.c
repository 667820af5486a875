/* `meanderley edit`: opens the editor of a room or a mouse level. */
#include "commands/launch.h"
#include "platform/report.h"
#include "screens/edit/editor.h"

#include <stdlib.h>

static ExitCode run_edit(const Options *options, const Content *unloaded)
{
    (void)unloaded;
    char *home = launch_home(options);
    Faults faults = {0};
    Editor *editor = editor_new(options->arguments[0],
                                (ModFolders){home, options->mods.items, options->mods.count}, &faults);
    report_faults(&faults);
    App *app = editor ? launch_app(options, editor_content(editor), home, false) : NULL;
    bool ran = false;
    if (app) {
        editor_start(editor, app);
        ran = app_run(app);
        editor_stop(editor, app);
        app_close(app);
    }
    if (editor) {
        editor_free(editor);
    }
    free(home);
    return ran ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command edit_command = {
    .name = "edit",
    .usage = "FILE",
    .summary =
        "Edit a file in rooms/, scenes/ or levels/mouse/ in a window; a new one starts from a template.",
    .options = WITH(SIZE),
    .min_arguments = 1,
    .max_arguments = 1,
    .run = run_edit,
    .loads_own_content = true,
};
