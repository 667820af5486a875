#include "screens/messages.h"

#include <stdlib.h>
#include <string.h>

enum { LINE_HEIGHT = 32 };

static const float shown_seconds = 5;
static const float fade_seconds = 0.25F;

static void drop_oldest(Messages *messages)
{
    free(messages->lines[0].words);
    messages->count--;
    memmove(messages->lines, messages->lines + 1, messages->count * sizeof *messages->lines);
}

void messages_free(Messages *messages)
{
    for (int i = 0; i < messages->count; i++) {
        free(messages->lines[i].words);
    }
    messages->count = 0;
}

/* "event.gained.by_room" says where a gain came from, when a room gave it. */
static char *event_words(const Content *content, const Event *event)
{
    const ItemDef *item = event->item == NO_REF ? NULL : content_item(content, event->item);
    const char *item_words = item ? item_name(item, event->amount) : "";
    const char *room = event->room == NO_REF ? "" : content_room(content, event->room)->name;
    char *rank_key = memory_printf("rank.%d", event->index + 1);
    char *room_key = memory_printf("%s.by_room", event_key(event->kind));
    const bool by_room = event->room != NO_REF && text_find(&content->text, room_key);
    const bool of_task = event->kind == EVENT_TASK_BEGUN || event->kind == EVENT_TASK_DONE;
    const bool of_foe = event->kind >= EVENT_FOE_STIRRED && event->kind <= EVENT_FOE_TIRED;
    const FoeDef *foe = of_foe ? content_foe(content, (Ref)event->index)
                               : &(const FoeDef){.name = "", .woken = "", .heard = ""};
    char *side_key = memory_printf("event.side.%s", direction_names[of_foe ? event->direction : NORTH]);
    Arena arena = {0};
    char *words = memory_printf(
        "%s", text_format(&arena, &content->text, by_room ? room_key : event_key(event->kind),
                          TEXT_ARGS({"count", .number = event->amount}, {"item", item_words}, {"room", room},
                                    {"foe", foe->name}, {"woken", foe->woken}, {"heard", foe->heard},
                                    {"side", text_get(&content->text, side_key)},
                                    {"task", of_task ? content_task(content, event->index)->name : ""},
                                    {"source", *room ? room : item_words},
                                    {"rank", text_get(&content->text, rank_key)})));
    arena_free(&arena);
    free(side_key);
    free(room_key);
    free(rank_key);
    return words;
}

void messages_hear(Messages *messages, const App *app, const Event *event)
{
    if (!text_find(&app->content->text, event_key(event->kind))) {
        return;
    }
    if (messages->count == MESSAGES_MAX) {
        drop_oldest(messages);
    }
    messages->lines[messages->count++] = (Message){
        .words = event_words(app->content, event),
        .icon = event->item == NO_REF ? NULL : content_item(app->content, event->item)->icon,
        .harmful = event->kind == EVENT_LOST || event->kind == EVENT_DOOR_LOCKED ||
                   (event->kind >= EVENT_FOE_WOKE && event->kind <= EVENT_FOE_STRUCK),
        .shown_at = -1,
    };
}

static void draw_line(Ui *ui, const Message *message, Rect row, float presence)
{
    const TextStyle style = {FACE_LABEL, 18, message->harmful ? THEME_CORAL : THEME_PAPER};
    row.width = MIN(row.width, text_width(ui->canvas, message->words, style) + 50);
    canvas_save(ui->canvas);
    canvas_fade(ui->canvas, presence);
    canvas_translate(ui->canvas, (ease_out(presence) - 1) * 24, 0);
    canvas_rounded(ui->canvas, row, 7, colour_faded(THEME_NIGHT, 0.88F));
    row = rect_inset(row, 8, 3);
    canvas_icon(ui->canvas, message->icon ? message->icon : "info", rect_cut_left(&row, 22),
                message->icon ? COLOUR_WHITE : THEME_BRASS_LIGHT);
    rect_cut_left(&row, 8);
    text_draw(ui->canvas, message->words, row, style);
    canvas_restore(ui->canvas);
}

/* A line slides in, and then simply goes: a fade would keep a resting game drawing. */
void messages_draw(Messages *messages, App *app, Rect area)
{
    const double now = app_time(app);
    while (messages->count > 0 && messages->lines[0].shown_at >= 0 &&
           now - messages->lines[0].shown_at >= shown_seconds) {
        drop_oldest(messages);
    }
    /* A line that does not fit ages too, or those after it could never go. */
    for (Message *message = messages->lines; message < messages->lines + messages->count; message++) {
        message->shown_at = message->shown_at < 0 ? now : message->shown_at;
    }
    for (int i = MAX(messages->count - (int)(area.height / LINE_HEIGHT), 0); i < messages->count; i++) {
        const Message *message = &messages->lines[i];
        const float age = (float)(now - message->shown_at);
        const float presence = app->ui.instant ? 1 : MIN(age / fade_seconds, 1);
        app->ui.animating |= presence < 1;
        app_wake_after(app, shown_seconds - age);
        draw_line(&app->ui, message, rect_inset(rect_cut_top(&area, LINE_HEIGHT), 0, 2), presence);
    }
}
