/* An editor's life: opening, keeping edits, saving, playing and reloading. */
#include "screens/edit/editor_state.h"

#include "platform/files.h"
#include "platform/report.h"

#include <stdlib.h>
#include <string.h>

static const double complaint_seconds = 5;

Editor *editor_new(const char *path, ModFolders folders, Faults *faults)
{
    Editor *editor = memory_new(1, sizeof *editor);
    editor->content = workpiece_open(&editor->piece, path, folders, faults);
    if (!editor->content) {
        editor_free(editor);
        return NULL;
    }
    editor->craft = editor->piece.kind == KIND_MOUSE ? &table_craft : &room_craft;
    file_watch_mark(&editor->watch, workpiece_folders(&editor->piece));
    return editor;
}

const Content *editor_content(const Editor *editor)
{
    return editor->content;
}

void *editor_for_screen(App *app, const char *argument)
{
    (void)argument;
    if (!app_attendant(app)) {
        report("that screen is opened by: meanderley edit FILE");
    }
    return app_attendant(app);
}

void editor_complain(Editor *editor, App *app, const char *words)
{
    free(editor->complaint);
    editor->complaint = memory_printf("%s", words);
    editor->complaint_ends = app_time(app) + complaint_seconds;
    app->ui.sound = "refusal";
    app_keep_awake(app);
}

bool editor_commit(Editor *editor, App *app, Step step)
{
    Document *document = &editor->piece.document;
    char *text = tidy_json_print(document->root);
    Faults faults = {0};
    free(editor->complaint);
    editor->complaint = NULL;
    const bool kept =
        strcmp(text, document_text(document)) != 0 && editor->craft->read(editor, app, text, false, &faults);
    if (kept) {
        document_record(document, text, step);
    } else {
        free(text);
        document_travel(document, 0);
    }
    if (!kept && faults.count > 0) {
        editor_complain(editor, app,
                        UI_FORMAT(&app->ui, "edit.refused", {"cause", fault_cause(faults.items[0], NULL)}));
    }
    faults_free(&faults);
    app_redraw(app);
    return kept;
}

void editor_read_again(Editor *editor, App *app)
{
    Faults faults = {0};
    /* An old version may name something that has since left the other files. */
    if (!editor->craft->read(editor, app, document_text(&editor->piece.document), true, &faults)) {
        editor_complain(editor, app, fault_cause(faults.items[0], NULL));
    }
    faults_free(&faults);
    app_redraw(app);
}

bool editor_save(Editor *editor, App *app)
{
    Workpiece *piece = &editor->piece;
    Ui *ui = &app->ui;
    editor->craft->rest(editor, app, true);
    const bool overtaken = document_is_unsaved(&piece->document) && workpiece_is_overtaken(piece);
    const bool must_reload = file_watch_mark(&editor->watch, workpiece_folders(piece)) || editor->watch.fault;
    const bool names_scene = piece->room_text != NULL;
    Faults faults = {0};
    const bool saved = workpiece_save(piece, &faults);
    if (saved) {
        const char *key = overtaken ? "edit.saved.over" : names_scene ? "edit.saved.both" : "edit.saved";
        app_notify(
            app, UI_FORMAT(ui, key, {"file", piece->place}, {"room", names_scene ? piece->room_place : ""}));
    } else {
        app_push(app, "notice", UI_FORMAT(ui, "edit.not_saved", {"cause", faults.items[0]}));
    }
    report_faults(&faults);
    /* Its own writing is no news. Any other is, and a stamp that fits no files has them read again. */
    file_watch_mark(&editor->watch, workpiece_folders(piece));
    editor->watch.stamp += must_reload;
    return saved;
}

void editor_leave(Editor *editor, App *app)
{
    editor->craft->rest(editor, app, false);
    if (workpiece_is_unsaved(&editor->piece)) {
        app_push(app, "edit_question", NULL);
    } else {
        app_quit(app);
    }
}

/* A second demand may be the system shutting down, which nobody is there to answer. */
static bool may_quit(void *self, App *app)
{
    Editor *editor = self;
    if (!app_screen(app, "edit_question")) {
        editor_leave(editor, app);
        return false;
    }
    const char *text = document_text(&editor->piece.document);
    char *path = memory_printf("%s.unsaved", editor->piece.path);
    Faults faults = {0};
    if (files_write(path, text, strlen(text), BACKUP_NONE, &faults)) {
        report("the unsaved work is in %s", path);
    }
    report_faults(&faults);
    free(path);
    return true;
}

static void show_content(Editor *editor, App *app, Content *content, bool playing)
{
    editor->craft->release(editor, app);
    file_watch_replace(&editor->watch, app, content);
    content_free(editor->content);
    editor->content = content;
    editor_read_again(editor, app);
    app_switch(app, "edit", NULL);
    if (playing) {
        app_push(app, "puzzle", ui_printf(&app->ui, "mouse:%s", workpiece_id(&editor->piece)));
    }
}

static void reload(Editor *editor, App *app)
{
    Workpiece *piece = &editor->piece;
    editor->craft->rest(editor, app, false);
    const bool was_unsaved = document_is_unsaved(&piece->document);
    const int version = piece->document.current;
    Faults faults = {0};
    Content *content = workpiece_reload(piece, &faults);
    file_watch_report(&editor->watch, &faults);
    if (content) {
        show_content(editor, app, content, app_screen(app, "puzzle") != NULL);
    }
    if (was_unsaved && piece->document.current != version) {
        app_notify(app, ui_text(&app->ui, "edit.overtaken"));
    }
}

static void play(Editor *editor, App *app)
{
    editor->craft->rest(editor, app, false);
    Faults faults = {0};
    Content *content = workpiece_try(&editor->piece, document_text(&editor->piece.document), &faults);
    if (content) {
        show_content(editor, app, content, true);
    } else {
        editor_complain(editor, app, fault_cause(faults.items[0], NULL));
    }
    faults_free(&faults);
}

static void before_frame(void *self, App *app)
{
    Editor *editor = self;
    if (file_watch_poll(&editor->watch, app, workpiece_folders(&editor->piece))) {
        reload(editor, app);
    }
    if (editor->wants_play) {
        editor->wants_play = false;
        play(editor, app);
    }
}

static void over_screens(void *self, App *app)
{
    /* The message would lie over a sheet's own words. */
    if (strcmp(app_top(app), "edit") == 0 || strcmp(app_top(app), "puzzle") == 0) {
        file_watch_show(&((Editor *)self)->watch, app);
    }
}

void editor_start(Editor *editor, App *app)
{
    app->home = NULL;
    app_replace_content(app, editor->content);
    app_attend(app, (Attendant){before_frame, over_screens, editor, may_quit});
    editor->self = editor->craft->open();
    editor_read_again(editor, app);
    app_switch(app, "edit", NULL);
}

void editor_stop(Editor *editor, App *app)
{
    app_close_screens(app);
    editor->craft->release(editor, app);
    editor->craft->close(editor->self);
}

void editor_free(Editor *editor)
{
    workpiece_free(&editor->piece);
    content_free(editor->content);
    file_watch_free(&editor->watch);
    free(editor->complaint);
    free(editor);
}
