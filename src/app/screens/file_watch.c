#include "screens/file_watch.h"

#include "platform/content_files.h"
#include "platform/report.h"
#include "puzzles/mouse/mouse_view.h"
#include "screens/puzzle_state.h"

#include <stdlib.h>

static const float watch_seconds = 0.25F;

bool file_watch_mark(FileWatch *watch, ModFolders folders)
{
    const uint64_t old = watch->stamp;
    watch->stamp = content_files_stamp(folders.home, folders.mods, folders.count);
    return watch->stamp != old;
}

bool file_watch_poll(FileWatch *watch, App *app, ModFolders folders)
{
    const bool due = app_time(app) >= watch->look_at;
    if (due) {
        watch->look_at = app_time(app) + watch_seconds;
    }
    app_wake_after(app, (float)(watch->look_at - app_time(app)));
    return due && file_watch_mark(watch, folders);
}

static MouseOrbit *orbit_on_screen(const App *app)
{
    const PuzzleScreen *screen = app_screen(app, "puzzle");
    return screen && screen->view == &mouse_view ? mouse_view_orbit(screen->view_state) : NULL;
}

void file_watch_replace(FileWatch *watch, App *app, const Content *content)
{
    const MouseOrbit *orbit = orbit_on_screen(app);
    watch->keeps_orbit = orbit != NULL;
    if (orbit) {
        watch->orbit = *orbit;
    }
    app_replace_content(app, content);
}

void file_watch_report(FileWatch *watch, Faults *faults)
{
    free(watch->fault);
    watch->fault = faults->count > 0 ? memory_printf("%s", faults->items[0]) : NULL;
    watch->fault_count = faults->count;
    report_faults(faults);
}

static void show_fault(const FileWatch *watch, Ui *ui)
{
    Rect area = rect_inset(ui->bounds, THEME_MARGIN, 70);
    area = theme_panel(ui, rect_centred(rect_cut_top(&area, 170), 820, 170), SURFACE_PAPER);
    const char *key = watch->fault_count > 1 ? "workbench.faults" : "workbench.fault";
    text_draw(ui->canvas, UI_FORMAT(ui, key, {"count", .number = watch->fault_count}),
              rect_cut_top(&area, 30), (TextStyle){FACE_LABEL_BOLD, 19, THEME_WAX});
    text_draw_wrapped(ui->canvas, watch->fault, area,
                      text_fitted(ui->canvas, watch->fault, area, theme_text(ui, TEXT_LABEL, ALIGN_LEFT)));
}

void file_watch_show(FileWatch *watch, App *app)
{
    MouseOrbit *orbit = watch->keeps_orbit ? orbit_on_screen(app) : NULL;
    if (orbit) {
        *orbit = watch->orbit;
        app_redraw(app);
    }
    watch->keeps_orbit = false;
    if (watch->fault) {
        show_fault(watch, &app->ui);
    }
}

void file_watch_free(FileWatch *watch)
{
    free(watch->fault);
}
