/* The notebook: its sections and search along the top, a list on the left page and the open leaf on the
 * right. Its argument is a section's name or the id of a note to open at; NULL is the newest text. */
#include "platform/report.h"
#include "screens/mystery/mystery_pages.h"
#include "screens/notebook/pages.h"
#include "screens/plan/fittings.h"
#include "screens/plan/samples.h"

#include <stdlib.h>
#include <string.h>

enum { QUERY_BYTES = 64, ROOMY = 900 };

#define LEATHER THEME_RGB(0x6e2a26)
#define LEATHER_DARK THEME_RGB(0x401615)

static const struct {
    const char *name, *icon;
} sections[SECTION_COUNT] = {
    {"texts", "note"}, {"clues", "magnifier"}, {"tasks", "tasks"}, {"jottings", "quill"}, {"pins", "pin"}};

typedef struct Notebook {
    Section section;
    char query[QUERY_BYTES];
    Section open_section; /* which differs from `section` only among the results of a search */
    int open;             /* a Leaf's index, or NO_LEAF for the first that is listed */
    float turning;        /* from 0 to 1, as a new leaf comes to the top */
    NotebookPage page;
    Layer cover, thumbnails[LOCKS_MAX * CLUES_MAX];
} Notebook;

static void *open_notebook(App *app, const char *argument)
{
    Section section = SECTION_TEXTS;
    while (argument && section < SECTION_COUNT && strcmp(argument, sections[section].name) != 0) {
        section++;
    }
    int open = NO_LEAF;
    if (section == SECTION_COUNT) {
        section = SECTION_TEXTS;
        open = content_find(app->content, KIND_ITEM, argument);
        if (open == NO_REF || content_item(app->content, (Ref)open)->kind != ITEM_NOTE) {
            report("there is no note \"%s\"; the sections are texts, clues, tasks, jottings and pins",
                   argument);
            return NULL;
        }
    }
    Notebook *book = memory_new(1, sizeof *book);
    book->section = book->open_section = section;
    book->open = open;
    return book;
}

static void close_notebook(void *self, App *app)
{
    (void)app;
    Notebook *book = self;
    layer_free(&book->cover);
    layer_free(&book->page.picture);
    for (int i = 0; i < COUNT_OF(book->thumbnails); i++) {
        layer_free(&book->thumbnails[i]);
    }
    free(book);
}

static void turn_to(Notebook *book, App *app, Section section, int leaf)
{
    book->open_section = section;
    book->open = leaf;
    book->turning = 0;
    book->page.tearing = false;
    app_keep_awake(app);
}

static bool is_open(const Notebook *book, const Leaf *leaf)
{
    return leaf->section == book->open_section && leaf->index == book->open;
}

static void update_sections(Notebook *book, App *app, Rect row, bool roomy)
{
    Ui *ui = &app->ui;
    for (Section section = 0; section < SECTION_COUNT; section++) {
        const char *id = ui_printf(ui, "folder.%s", sections[section].name);
        const bool chosen = section == book->section && !book->query[0];
        Rect tab = rect_column(row, section, SECTION_COUNT, 4);
        const Hotspot spot = ui_hotspot(ui, id, tab, (HotspotSpec){.tip = roomy ? NULL : ui_text(ui, id)});
        if (spot.activated) {
            book->section = section;
            book->query[0] = '\0';
            turn_to(book, app, section, NO_LEAF);
        }
        rect_cut_top(&tab, chosen ? 0 : 6 - 4 * spot.glow);
        canvas_save(ui->canvas);
        canvas_clip(ui->canvas, rect_inset(tab, 0, -0.5F));
        canvas_rounded_gradient(ui->canvas, (Rect){tab.x, tab.y, tab.width, tab.height + 10}, 8,
                                chosen ? THEME_RGB(0xfffaec) : THEME_RGB(0xd9bd83),
                                chosen ? THEME_PAPER : THEME_RGB(0xa9854a));
        canvas_restore(ui->canvas);
        if (spot.focused) {
            theme_focus_marks(ui, rect_inset(tab, 6, 6));
        }
        Rect face = rect_inset(tab, roomy ? 10 : 2, 4);
        canvas_icon(ui->canvas, sections[section].icon, roomy ? rect_cut_left(&face, 26) : face,
                    COLOUR_WHITE);
        if (roomy) {
            text_draw(ui->canvas, ui_text(ui, id), rect_inset(face, 2, 0),
                      (TextStyle){chosen ? FACE_TITLE : FACE_BOOK, 21, THEME_INK, ALIGN_CENTRE});
        }
    }
}

static void update_top(Notebook *book, App *app, Rect row, bool roomy)
{
    Ui *ui = &app->ui;
    Rect right = rect_cut_right(&row, row.width * (roomy ? 0.36F : 0.5F));
    rect_cut_left(&row, THEME_GAP);
    update_sections(book, app, row, roomy);
    rect_cut_left(&right, THEME_GAP);
    rect_cut_bottom(&right, 6);
    Rect corner = rect_cut_right(&right, right.height + 8);
    const size_t length = strlen(book->query);
    ui_text_field(ui, "folder.search", right,
                  (TextField){book->query, QUERY_BYTES, ui_text(ui, "folder.search")});
    if (strlen(book->query) != length) {
        turn_to(book, app, book->section, NO_LEAF);
        book->turning = 1;
    }
    if (sheet_close_button(ui, "folder.close", &corner) || input_take(&app->input, INPUT_FOLDER)) {
        app_pop(app);
    }
}

/* A page that is still blank is used again. */
static void update_new_jotting(Notebook *book, App *app, Rect rect)
{
    Ui *ui = &app->ui;
    Annex *annex = session_annex(app->session);
    const bool has_blank =
        annex->jotting_count > 0 && annex->jottings[annex->jotting_count - 1].text[0] == '\0';
    const Button button = {
        ui_text(ui, "folder.new"), .primary = true,
        .disabled = annex->jotting_count == JOTTINGS_MAX && !has_blank ? ui_text(ui, "folder.full") : NULL};
    if (ui_button(ui, "folder.new", rect, button)) {
        annex->jotting_count -= has_blank;
        annex_add_jotting(annex, session_game(app->session)->at);
        turn_to(book, app, SECTION_JOTTINGS, annex->jotting_count - 1);
        ui_focus(ui, "folder.writing");
    }
}

static void update_list(Notebook *book, App *app, Leaves leaves, Rect rect)
{
    Ui *ui = &app->ui;
    Rect area = ui_scroll_begin(ui, ui_printf(ui, "folder.list.%d.%s", book->section, book->query), rect,
                                leaves.count * LEAF_HEIGHT);
    for (const Leaf *leaf = leaves.items; leaf < leaves.items + leaves.count; leaf++) {
        bool picked = false;
        const Rect picture =
            leaf_row(ui, leaf, rect_cut_top(&area, LEAF_HEIGHT), is_open(book, leaf), &picked);
        if (picked && !is_open(book, leaf)) {
            turn_to(book, app, leaf->section, leaf->index);
        }
        if (picture.width > 0 && leaf->section == SECTION_CLUES) {
            page_draw_clue(app, &book->thumbnails[leaf->index], leaf->index, picture);
        } else if (picture.width > 0) {
            canvas_icon(ui->canvas, leaf->icon, rect_inset(picture, 4, 4), COLOUR_WHITE);
        }
    }
    ui_scroll_end(ui);
}

static void update_left_page(Notebook *book, App *app, Leaves listed, Rect rect)
{
    Ui *ui = &app->ui;
    if (book->open == NO_LEAF && listed.count > 0) {
        book->open_section = listed.items[0].section;
        book->open = listed.items[0].index;
    }
    const char *key =
        book->query[0] ? "folder.found" : ui_printf(ui, "folder.%s.count", sections[book->section].name);
    Rect head = rect_cut_top(&rect, 34);
    rect_cut_top(&rect, 4);
    if (book->section == SECTION_JOTTINGS && !book->query[0]) {
        rect_cut_right(&head, 8);
        update_new_jotting(book, app, rect_cut_right(&head, MIN(head.width * 0.55F, 150)));
    }
    text_draw(ui->canvas, UI_FORMAT(ui, key, {"count", .number = listed.count}), rect_inset(head, 4, 0),
              (TextStyle){FACE_LABEL_BOLD, 17, THEME_BRASS_DARK});
    update_list(book, app, listed, rect);
}

static void update_right_page(Notebook *book, App *app, Rect rect)
{
    Ui *ui = &app->ui;
    const Leaves all = leaves_of_game(app);
    const Leaf *leaf = all.items;
    while (leaf < all.items + all.count && !is_open(book, leaf)) {
        leaf++;
    }
    canvas_save(ui->canvas);
    canvas_fade(ui->canvas, 0.3F + 0.7F * ui_advance(ui, &book->turning, 0.15F));
    if (leaf == all.items + all.count) {
        Rect middle = rect_centred(rect, rect.width * 0.8F, 210);
        canvas_icon(ui->canvas, book->query[0] ? "loupe" : sections[book->section].icon,
                    rect_cut_top(&middle, 80), colour_faded(COLOUR_WHITE, 0.6F));
        const char *key = book->query[0] ? "folder.no_match"
                                         : ui_printf(ui, "folder.%s.none", sections[book->section].name);
        text_draw_within(ui->canvas, ui_format_keys(ui, key, NULL, 0), middle,
                         (TextStyle){FACE_BOOK_ITALIC, 21, THEME_INK_FAINT, ALIGN_CENTRE});
    } else if (!page_update(&book->page, app, leaf, rect)) {
        session_annex_changed(app->session);
        turn_to(book, app, book->section, NO_LEAF);
    }
    canvas_restore(ui->canvas);
}

/* `fold` is where the two pages meet, or 0 if there is one wide page. */
static void draw_book(Ui *ui, Rect cover, Rect pages, float fold)
{
    Canvas *canvas = ui->canvas;
    canvas_rounded_gradient(canvas, cover, 14, LEATHER, LEATHER_DARK);
    canvas_frame(canvas, cover, 14, 2, THEME_RGB(0x1f0b0b));
    canvas_frame(canvas, rect_inset(cover, 5, 5), 10, 1, colour_faded(THEME_BRASS, 0.75F));
    for (int edge = 3; edge > 0; edge--) {
        const Rect under = {pages.x - 1.5F * edge, pages.y + edge, pages.width + 3.0F * edge, pages.height};
        canvas_fill(canvas, under, colour_mixed(THEME_PAPER, THEME_BRASS_DARK, edge % 2 ? 0.4F : 0.1F));
    }
    theme_sheet(ui, pages, SURFACE_PAPER);
    if (fold > 0) {
        const Colour shade = colour_faded(THEME_RGB(0x4a3418), 0.42F);
        canvas_gradient_across(canvas, (Rect){fold - 22, pages.y, 22, pages.height}, colour_faded(shade, 0),
                               shade);
        canvas_gradient_across(canvas, (Rect){fold, pages.y, 16, pages.height}, shade,
                               colour_faded(shade, 0));
        canvas_fill(canvas, (Rect){fold - 0.5F, pages.y, 1, pages.height}, shade);
    }
}

static void update_notebook(void *self, App *app)
{
    Notebook *book = self;
    Ui *ui = &app->ui;
    const Rect cover = sheet_rect(ui, (Size){1100, 680});
    const bool roomy = cover.width > ROOMY;
    Rect pages = rect_inset(cover, roomy ? 22 : 13, roomy ? 16 : 10);
    const Rect top = rect_cut_top(&pages, roomy ? 48 : 38);
    const bool wide = book->section == SECTION_TASKS && !book->query[0];
    const float fold = pages.x + pages.width * 0.39F;
    if (canvas_layer_begin(ui->canvas, &book->cover, cover, wide)) {
        draw_book(ui, cover, pages, wide ? 0 : fold);
        canvas_layer_end(ui->canvas);
    }
    canvas_layer(ui->canvas, &book->cover, cover, COLOUR_WHITE);
    ui_block(ui, cover);
    theme_set_surface(ui, SURFACE_PAPER);
    ui_focus_default(ui, "folder.close");
    update_top(book, app, top, roomy);
    const Size margin = roomy ? (Size){22, 16} : (Size){9, 6};
    if (book->section == SECTION_TASKS && !book->query[0]) {
        task_list_update(app,
                         rect_inset(rect_centred(pages, 860, pages.height), margin.width, margin.height));
        return;
    }
    const Leaves all = leaves_of_game(app);
    const Leaves listed =
        book->query[0] ? leaves_matching(ui, all, book->query) : leaves_in_section(ui, all, book->section);
    update_left_page(book, app, listed,
                     rect_inset(rect_cut_left(&pages, fold - pages.x), margin.width, margin.height));
    update_right_page(book, app, rect_inset(pages, margin.width * 1.5F, margin.height));
}

static void prepare_notebook(App *app)
{
    sample_casebook(app);
    sample_full_hand(app);
}

const Screen folder_screen = {"folder",
                              .overlay = true,
                              .needs_game = true,
                              .open = open_notebook,
                              .close = close_notebook,
                              .update = update_notebook,
                              .prepare = prepare_notebook};
