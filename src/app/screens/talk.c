/* A conversation: a sheet of paper beside whoever is speaking, with their portrait and the player's replies.
 */
#include "meanderley/talk.h"
#include "screens/portrait.h"
#include "screens/realm/realm.h"

#include <math.h>
#include <stdlib.h>

enum {
    SHEET_WIDTH = 590,
    PORTRAIT_HEIGHT = 230,
    NAME_HEIGHT = 62,
    REPLY_INDENT = 34,
    REPLY_PADDING = 7,
    PADDING = 26
};

static const TextStyle said_style = {FACE_BOOK, 23, {0x1d, 0x24, 0x38, 255}};
static const TextStyle aside_style = {FACE_BOOK_ITALIC, 20, {0x65, 0x5c, 0x4e, 255}};
static const TextStyle reply_style = {FACE_LABEL, 20, {0x1d, 0x24, 0x38, 255}};

typedef struct TalkScreen {
    Print portrait;
    uint64_t revision; /* of the game when the focus was last set */
} TalkScreen;

typedef struct Offered {
    int index;
    const char *words, *barred;
} Offered;

/* One line, ready to lay out. */
typedef struct Page {
    const char *aside, *said;
    Offered replies[CHOICES_MAX];
    int reply_count;
} Page;

static void *open_talk(App *app, const char *argument)
{
    (void)argument;
    (void)app;
    return memory_new(1, sizeof(TalkScreen));
}

static void close_talk(void *self, App *app)
{
    print_free(&((TalkScreen *)self)->portrait, app);
    free(self);
}

static Page page_of(App *app, const Game *game, const Line *line)
{
    Arena *arena = &app->ui.arena;
    Page page = {line->aside ? talk_words(arena, game, app->content, line->aside) : NULL,
                 line->text ? talk_words(arena, game, app->content, line->text) : NULL};
    for (int i = 0; i < line->reply_count; i++) {
        const bool allowed = session_check(app->session, action_of(ACTION_REPLY, i)) == REFUSAL_NONE;
        const Reply *reply = &line->replies[i];
        if (allowed) {
            page.replies[page.reply_count++] = (Offered){i, reply->text};
        } else if (reply->barred) {
            page.replies[page.reply_count++] =
                (Offered){i, ui_printf(&app->ui, "%s (%s)", reply->text, reply->barred), reply->barred};
        }
    }
    if (line->reply_count == 0) {
        page.replies[page.reply_count++] =
            (Offered){0, ui_text(&app->ui, line->next.count > 0 ? "talk.go_on" : "talk.end")};
    }
    return page;
}

static float passage_height(Ui *ui, const char *words, float width, TextStyle style)
{
    return words ? text_measure_wrapped(ui->canvas, words, width, style).height + THEME_GAP : 0;
}

static float reply_height(Ui *ui, Offered reply, float width)
{
    return text_measure_wrapped(ui->canvas, reply.words, width - REPLY_INDENT, reply_style).height +
           2 * REPLY_PADDING;
}

static float page_height(Ui *ui, const Page *page, float width)
{
    float height = passage_height(ui, page->aside, width, aside_style) +
                   passage_height(ui, page->said, width, said_style);
    for (int i = 0; i < page->reply_count; i++) {
        height += reply_height(ui, page->replies[i], width);
    }
    return height;
}

static void write_passage(Ui *ui, const char *words, Rect *area, TextStyle style)
{
    if (words) {
        text_draw_wrapped(ui->canvas, words,
                          rect_cut_top(area, passage_height(ui, words, area->width, style)), style);
    }
}

static const char *reply_id(Ui *ui, Offered reply)
{
    return ui_printf(ui, "talk.reply.%d", reply.index);
}

static bool run_reply(Ui *ui, Offered reply, Rect row)
{
    const Hotspot spot =
        ui_hotspot(ui, reply_id(ui, reply), row, (HotspotSpec){.disabled = reply.barred, .says_why = true});
    TextStyle style = reply_style;
    style.colour = reply.barred ? THEME_INK_FAINT : colour_mixed(THEME_INK, THEME_WAX, spot.glow);
    canvas_gradient_across(ui->canvas, row, colour_faded(THEME_BRASS, 0.45F * spot.glow),
                           colour_faded(THEME_BRASS, 0));
    canvas_fill(ui->canvas, (Rect){row.x, row.y, row.width, 1}, colour_faded(THEME_INK, 0.16F));
    if (spot.focused) {
        theme_focus_marks(ui, rect_inset(row, 5, 5));
    }
    const Rect bullet = rect_cut_left(&row, REPLY_INDENT);
    if (reply.barred) {
        canvas_icon(ui->canvas, "lock", rect_centred(bullet, 16, 16), THEME_INK_FAINT);
    } else {
        theme_lozenge(ui, rect_centre(bullet), 5 + 2 * spot.glow, THEME_WAX);
    }
    text_draw_wrapped(ui->canvas, reply.words, rect_inset(row, 0, REPLY_PADDING), style);
    return spot.activated;
}

/* Returns the reply that is given, or -1. */
static int run_page(Ui *ui, const Page *page, Rect area, const char *line_id)
{
    Rect flow = ui_flow_begin(ui, ui_printf(ui, "talk.page.%s", line_id), area);
    canvas_save(ui->canvas);
    canvas_fade(ui->canvas, ui_tween_from(ui, ui_printf(ui, "talk.line.%s", line_id), 0, 1, 0.25F));
    write_passage(ui, page->aside, &flow, aside_style);
    write_passage(ui, page->said, &flow, said_style);
    int given = -1;
    for (int i = 0; i < page->reply_count; i++) {
        const Offered reply = page->replies[i];
        given = run_reply(ui, reply, rect_cut_top(&flow, reply_height(ui, reply, flow.width))) ? reply.index
                                                                                               : given;
    }
    canvas_restore(ui->canvas);
    ui_flow_end(ui, flow);
    return given;
}

/* The portrait stands up out of the sheet, as far as there is room above it. Returns the room for the words.
 */
static Rect draw_sheet(TalkScreen *screen, App *app, const Speaker *speaker, const Page *page)
{
    Ui *ui = &app->ui;
    Rect room = rect_inset(ui->bounds, THEME_GAP * 2, ui->bounds.height > 500 ? THEME_MARGIN : 6);
    room = rect_cut_right(&room, SHEET_WIDTH);
    const float wanted = page_height(ui, page, room.width - 3 * PADDING) + NAME_HEIGHT + 2 * PADDING;
    const Rect sheet = rect_cut_bottom(&room, ui_tween(ui, "talk.height", fminf(wanted, room.height), 0.12F));
    theme_panel(ui, sheet, SURFACE_PAPER);
    Rect area = rect_inset(sheet, PADDING, PADDING - 8);
    Rect head = rect_cut_top(&area, NAME_HEIGHT);
    const float height = fminf(PORTRAIT_HEIGHT, room.height + NAME_HEIGHT);
    const Rect frame = {head.x, head.y + NAME_HEIGHT - 8 - height, height * PORTRAIT_ASPECT, height};
    if (speaker->portrait != NO_REF) {
        portrait_draw(app, &screen->portrait, speaker->portrait, frame);
        rect_cut_left(&head, frame.width + THEME_GAP);
    }
    theme_rule(ui, rect_cut_bottom(&head, 20));
    text_draw(ui->canvas, speaker->name, head, (TextStyle){FACE_TITLE, 32, THEME_INK, ALIGN_CENTRE});
    rect_cut_top(&area, 6);
    return area;
}

static void update_talk(void *self, App *app)
{
    TalkScreen *screen = self;
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    if (game_mode(game) != MODE_TALK) {
        return;
    }
    const Line *line = talk_line(game, app->content);
    const Page page = page_of(app, game, line);
    if (screen->revision != session_revision(app->session) && !app->covered) {
        screen->revision = session_revision(app->session);
        ui_focus(ui, reply_id(ui, page.replies[0]));
    }
    const Rect area =
        draw_sheet(screen, app, &talk_dialogue(game, app->content)->speakers[line->speaker], &page);
    int given = run_page(ui, &page, area, line->id);
    const Pointer *pointer = &ui->input->pointer;
    if (line->reply_count == 0 && pointer->released && !pointer->dragged && !ui_has_pointer(ui)) {
        given = 0;
    }
    if (given >= 0) {
        session_act(app->session, action_of(ACTION_REPLY, given));
    } else if (input_take(ui->input, INPUT_BACK)) {
        app_push(app, "pause", NULL);
    }
}

const Screen talk_screen = {.name = "talk",
                            .overlay = true,
                            .undimmed = true,
                            .needs_game = true,
                            .open = open_talk,
                            .close = close_talk,
                            .update = update_talk,
                            .prepare = realm_arrange_fall};
