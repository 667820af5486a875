#include "screens/solo.h"

#include "platform/files.h"
#include "platform/report.h"
#include "puzzles/puzzle_view.h"

#include <stdlib.h>

static const Field solo_fields[] = {
    FIELD(Solo, sitting, .schema = &sitting_schema, .required = true, .doc = "The puzzle as it stands."),
    FIELD(Solo, hints, .max = TICKS_MAX, .doc = "Hints asked for."),
};
static const Schema solo_schema = SCHEMA(Solo, solo_fields, .check = NULL);

static char *path_of(const App *app, PuzzleKind kind)
{
    return memory_printf("%s/saves/%s.json", app->home, puzzle_names[kind]);
}

static bool read_solo(Solo *solo, const Content *content, PuzzleKind kind, const char *path, Faults *faults)
{
    if (!files_read_if_there(path, &solo_schema, solo, faults)) {
        return false;
    }
    const char *damage = solo->sitting.kind != kind || !sitting_is_dealt(&solo->sitting)
                             ? "this does not hold the puzzle that its name says"
                             : sitting_restore(&solo->sitting, content);
    if (damage) {
        faults_add(faults, (Where){path, 1, 1}, "%s", damage);
    }
    return !damage;
}

Solo *solo_load(App *app, PuzzleKind kind)
{
    if (!app->home) {
        return NULL;
    }
    app_flush_files(app);
    char *path = path_of(app, kind);
    Solo *solo = memory_new(1, sizeof *solo);
    Faults faults = {0};
    const bool read = files_exist(path) && read_solo(solo, app->content, kind, path, &faults);
    if (faults.count > 0) {
        app_notify(app, UI_FORMAT(&app->ui, "puzzle.unread", {"cause", faults.items[0]}));
        free(files_set_aside(path, "kept-puzzle", &faults));
    }
    report_faults(&faults);
    free(path);
    if (read && puzzle_status(sitting_puzzle(&solo->sitting, app->content)) == PUZZLE_PLAYING) {
        return solo;
    }
    free(solo);
    return NULL;
}

void solo_save(App *app, const Solo *solo)
{
    if (app->home) {
        char *path = path_of(app, solo->sitting.kind);
        app_write_file(app, path,
                       fields_write(&solo_schema, solo, content_catalogues(app->content), JSON_ONE_LINE),
                       "app.unsaved");
        free(path);
    }
}

PuzzleTerms solo_terms(const App *app, PuzzleKind kind)
{
    return (PuzzleTerms){.relaxed = app->settings.relaxed && puzzle_view(kind)->relaxes,
                         .best_grade = (uint8_t)records_best_grade(session_records(app->session), kind)};
}
