/* The text folder: the notes found, as tabs beside a sheet of cream paper. Its argument is the id of the note
 * to open at, or NULL for the newest. */
#include "platform/report.h"
#include "screens/plan/fittings.h"
#include "screens/plan/samples.h"

#include <math.h>
#include <stdlib.h>

enum { TAB_HEIGHT = 42, TAB_GAP = 5 };

#define MANILA THEME_RGB(0xc9a869)
#define MANILA_DARK THEME_RGB(0xa9854a)

typedef struct FolderScreen {
    Ref open;      /* NO_REF while the folder is empty */
    float turning; /* from 0 to 1, as a new sheet comes to the top */
} FolderScreen;

/* Newest first, kept until the update ends. */
static Ref *list_notes(App *app, int *count)
{
    return held_items(app, 1U << ITEM_NOTE, count);
}

static void *open_folder(App *app, const char *argument)
{
    int count = 0;
    const Ref *notes = list_notes(app, &count);
    Ref open = count > 0 ? notes[0] : NO_REF;
    if (argument) {
        open = content_find(app->content, KIND_ITEM, argument);
        if (open == NO_REF || content_item(app->content, open)->kind != ITEM_NOTE) {
            report("there is no note \"%s\"", argument);
            return NULL;
        }
    }
    FolderScreen *folder = memory_new(1, sizeof *folder);
    folder->open = open;
    return folder;
}

static void close_folder(void *self, App *app)
{
    (void)app;
    free(self);
}

static const char *tab_id(App *app, Ref note)
{
    return ui_printf(&app->ui, "folder.note.%s", content_id(app->content, KIND_ITEM, note));
}

static void update_tab(FolderScreen *folder, App *app, Ref note, Rect rect)
{
    Ui *ui = &app->ui;
    Hotspot spot = ui_hotspot(ui, tab_id(app, note), rect, (HotspotSpec){0});
    if (spot.activated && folder->open != note) {
        *folder = (FolderScreen){note};
    }
    bool open = folder->open == note;
    rect_cut_left(&rect, open ? 2 : roundf(14 - 8 * spot.glow));
    canvas_rounded(ui->canvas, rect, 5,
                   open ? THEME_PAPER : colour_mixed(MANILA, THEME_PAPER, 0.35F + 0.35F * spot.glow));
    canvas_frame(ui->canvas, rect, 5, 1, THEME_BRASS_DARK);
    if (spot.focused) {
        theme_focus_marks(ui, rect_inset(rect, 4, 4));
    }
    rect = rect_inset(rect, 9, 0);
    canvas_icon(ui->canvas, "note", rect_cut_left(&rect, 20), COLOUR_WHITE);
    rect_cut_left(&rect, 7);
    text_draw_within(ui->canvas, content_item(app->content, note)->name, rect,
                     (TextStyle){open ? FACE_TITLE : FACE_BOOK, 18, THEME_INK, ALIGN_LEFT});
}

static void update_tabs(FolderScreen *folder, App *app, Rect rect)
{
    int count = 0;
    const Ref *notes = list_notes(app, &count);
    Rect area = ui_scroll_begin(&app->ui, "folder.tabs", rect, count * (TAB_HEIGHT + TAB_GAP));
    for (int index = 0; index < count; index++) {
        update_tab(folder, app, notes[index], rect_cut_top(&area, TAB_HEIGHT));
        rect_cut_top(&area, TAB_GAP);
    }
    ui_scroll_end(&app->ui);
}

static void draw_paper_clip(Canvas *canvas, Point top)
{
    canvas_save(canvas);
    canvas_rotate(canvas, top, 0.12F);
    canvas_frame(canvas, (Rect){top.x + 1, top.y + 2, 17, 54}, 8, 2.5F, colour_faded(THEME_NIGHT, 0.3F));
    canvas_frame(canvas, (Rect){top.x, top.y, 17, 54}, 8, 2.2F, THEME_BRASS_DARK);
    canvas_frame(canvas, (Rect){top.x + 4, top.y + 13, 9, 34}, 4, 2, THEME_BRASS);
    canvas_restore(canvas);
}

static void update_words(Ui *ui, const ItemDef *note, Rect rect)
{
    TextStyle style = {FACE_BOOK, rect.width > 420 ? 23 : 18, THEME_INK, ALIGN_LEFT};
    float width = rect.width - 20;
    float height = text_measure_wrapped(ui->canvas, note->text, width, style).height;
    Rect area = ui_scroll_begin(ui, ui_printf(ui, "folder.words.%s", note->id), rect, height);
    text_draw_wrapped(ui->canvas, note->text, (Rect){area.x, area.y, width, height}, style);
    ui_scroll_end(ui);
}

static void update_sheet(FolderScreen *folder, App *app, Rect rect)
{
    Ui *ui = &app->ui;
    canvas_save(ui->canvas);
    canvas_rotate(ui->canvas, rect_centre(rect), -0.018F);
    canvas_rounded(ui->canvas, rect, 1, THEME_RGB(0xddd0b0));
    canvas_frame(ui->canvas, rect, 1, 1, MANILA_DARK);
    canvas_restore(ui->canvas);
    rect = rect_moved(rect, roundf(18 * (1 - ease_out(ui_advance(ui, &folder->turning, 0.2F)))), 0);
    canvas_shadow(ui->canvas, rect_moved(rect, 1, 3), 5, colour_faded(THEME_NIGHT, 0.4F));
    theme_sheet(ui, rect, SURFACE_PAPER);
    theme_set_surface(ui, SURFACE_PAPER);
    draw_paper_clip(ui->canvas, (Point){rect.x + 16, rect.y - 9});

    Rect area = rect_inset(rect, rect.width * 0.085F, rect.height * 0.05F);
    if (folder->open == NO_REF) {
        text_draw_within(ui->canvas, ui_text(ui, "folder.empty"), area,
                         theme_text(ui, TEXT_ASIDE, ALIGN_CENTRE));
        return;
    }
    const ItemDef *note = content_item(app->content, folder->open);
    theme_heading(ui, &area, note->name);
    update_words(ui, note, area);
}

static void update_folder(void *self, App *app)
{
    FolderScreen *folder = self;
    Ui *ui = &app->ui;
    Rect cover = sheet_rect(ui, (Size){940, 620});
    canvas_rounded_gradient(ui->canvas, cover, 12, MANILA, MANILA_DARK);
    canvas_frame(ui->canvas, cover, 12, 2, THEME_BRASS_DARK);
    Rect area = rect_inset(cover, cover.width * 0.022F, cover.height * 0.035F);
    Rect left = rect_cut_left(&area, area.width * 0.32F);
    Rect fold = rect_cut_left(&area, cover.width * 0.032F);
    canvas_gradient_across(ui->canvas, (Rect){rect_centre(fold).x - 2, cover.y + 2, 14, cover.height - 4},
                           colour_faded(THEME_NIGHT, 0.35F), colour_faded(THEME_NIGHT, 0));

    theme_set_surface(ui, SURFACE_PAPER);
    Rect top = rect_cut_top(&left, 40);
    rect_cut_top(&left, THEME_GAP);
    if (close_button(ui, "folder.close", &top) || input_take(&app->input, INPUT_FOLDER)) {
        app_pop(app);
    }
    text_draw(ui->canvas, ui_text(ui, "folder.title"), top, theme_text(ui, TEXT_HEADING, ALIGN_LEFT));
    update_tabs(folder, app, left);
    update_sheet(folder, app, area);
    ui_focus_default(ui, "folder.close");
}

const Screen folder_screen = {"folder",
                              .overlay = true,
                              .needs_game = true,
                              .open = open_folder,
                              .close = close_folder,
                              .update = update_folder,
                              .prepare = sample_full_hand};
