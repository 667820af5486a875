#include "screens/notebook/leaves.h"

#include "screens/menu.h"
#include "screens/mystery/mystery_pages.h"
#include "screens/plan/fittings.h"
#include "screens/words.h"

#include <stdlib.h>
#include <string.h>

enum { WORDS_BEFORE_MATCH = 2 };

static const char *const blanks = " \n";

Leaf leaf_of_note(App *app, Ref note)
{
    const ItemDef *item = content_item(app->content, note);
    return (Leaf){SECTION_TEXTS,
                  note,
                  ui_printf(&app->ui, "folder.note.%s", item->id),
                  item->icon ? item->icon : "note",
                  item->name,
                  item->text,
                  item->text};
}

static Leaf leaf_of_clue(App *app, int index)
{
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    const Recipe recipe = game->casebook.studied[index];
    const LockDef *lock = content_lock(app->content, recipe.lock);
    const char *caption = UI_FORMAT(ui, "folder.clue.caption", {"lock", lock->name},
                                    {"room", game_room_def(game, app->content, recipe.place)->name});
    return (Leaf){SECTION_CLUES,
                  index,
                  ui_printf(ui, "folder.clue.%s.%d", lock->id, recipe.clue),
                  lock->seal,
                  recipe_name(app, recipe),
                  caption,
                  caption};
}

static void add_tasks(App *app, Leaves *leaves)
{
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    for (int ref = 0; ref < game->casebook.task_count; ref++) {
        const TaskDef *task = content_task(app->content, (Ref)ref);
        if (game->casebook.tasks[ref].known) {
            const char *next = task_is_done(game, app->content, (Ref)ref)
                                   ? ui_text(ui, "tasks.done")
                                   : task->steps[task_next_step(game, (Ref)ref)].text;
            leaves->items[leaves->count++] =
                (Leaf){SECTION_TASKS, ref, ui_printf(ui, "folder.task.%s", task->id), task->icon, task->name,
                       next,          next};
        }
    }
    for (int ref = 0; ref < game->casebook.lock_count; ref++) {
        const LockDef *lock = content_lock(app->content, (Ref)ref);
        if (mystery_lock_is_found(game, (Ref)ref)) {
            const char *where = whereabouts(app, game->casebook.locks[ref].places[LOCK_ITSELF]);
            leaves->items[leaves->count++] = (Leaf){SECTION_TASKS,
                                                    game->casebook.task_count + ref,
                                                    ui_printf(ui, "folder.lock.%s", lock->id),
                                                    lock->seal,
                                                    lock->name,
                                                    where,
                                                    ui_printf(ui, "%s\n\n%s", lock->inscription, where)};
        }
    }
}

static void add_annex(App *app, Leaves *leaves)
{
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    const Annex *annex = session_annex(app->session);
    for (int index = annex->jotting_count - 1; index >= 0; index--) {
        const Jotting *jotting = &annex->jottings[index];
        const char *words = arena_string(&ui->arena, jotting->text + strspn(jotting->text, blanks));
        const char *title =
            words[0] ? ui_printf(ui, "%.*s", (int)strcspn(words, "\n"), words) : ui_text(ui, "folder.blank");
        const char *caption = UI_FORMAT(ui, "folder.written",
                                        {"room", game_room_def(game, app->content, jotting->place)->name});
        leaves->items[leaves->count++] =
            (Leaf){SECTION_JOTTINGS, index, ui_printf(ui, "folder.jotting.%d", index), "quill", title,
                   caption,          words};
    }
    for (int index = annex->pin_count - 1; index >= 0; index--) {
        const Pin *pin = &annex->pins[index];
        const char *title = pin->label[0] ? arena_string(&ui->arena, pin->label)
                                          : game_room_def(game, app->content, pin->place)->name;
        leaves->items[leaves->count++] = (Leaf){SECTION_PINS,
                                                index,
                                                ui_printf(ui, "folder.pin.%d", index),
                                                "pin",
                                                title,
                                                whereabouts(app, pin->place),
                                                ""};
    }
}

static Leaves leaves_new(Ui *ui, int capacity)
{
    return (Leaves){arena_new(&ui->arena, capacity + 1, sizeof(Leaf))};
}

Leaves leaves_of_game(App *app)
{
    const Casebook *book = &session_game(app->session)->casebook;
    int note_count = 0;
    const Ref *notes = held_items(app, 1U << ITEM_NOTE, &note_count);
    Leaves leaves = leaves_new(&app->ui, note_count + book->studied_count + book->task_count +
                                             book->lock_count + JOTTINGS_MAX + PINS_MAX);
    for (int i = 0; i < note_count; i++) {
        leaves.items[leaves.count++] = leaf_of_note(app, notes[i]);
    }
    for (int i = book->studied_count - 1; i >= 0; i--) {
        leaves.items[leaves.count++] = leaf_of_clue(app, i);
    }
    add_tasks(app, &leaves);
    add_annex(app, &leaves);
    return leaves;
}

Leaves leaves_in_section(Ui *ui, Leaves leaves, Section section)
{
    Leaves kept = leaves_new(ui, leaves.count);
    for (int i = 0; i < leaves.count; i++) {
        if (leaves.items[i].section == section) {
            kept.items[kept.count++] = leaves.items[i];
        }
    }
    return kept;
}

static const char *next_word(const char *text)
{
    text += strcspn(text, blanks);
    return text + strspn(text, blanks);
}

static const char *first_word(Ui *ui, const char *text)
{
    return ui_printf(ui, "%.*s", (int)strcspn(text, blanks), text);
}

/* From a little before the word that holds `term`; NULL if none does. */
static const char *quote(Ui *ui, const char *words, const char *term)
{
    const char *from = words;
    int passed = 0;
    for (const char *word = words; *word; word = next_word(word)) {
        if (strstr(words_folded(ui, first_word(ui, word)), term)) {
            return from == words ? words : UI_FORMAT(ui, "folder.quote", {"words", from});
        }
        from = ++passed > WORDS_BEFORE_MATCH ? next_word(from) : from;
    }
    return NULL;
}

Leaves leaves_matching(Ui *ui, Leaves leaves, const char *query)
{
    const char *terms = words_folded(ui, query + strspn(query, blanks));
    Leaves kept = leaves_new(ui, leaves.count);
    for (int i = 0; i < leaves.count; i++) {
        Leaf leaf = leaves.items[i];
        const char *all = words_folded(ui, ui_printf(ui, "%s\n%s\n%s", leaf.title, leaf.words,
                                                     leaf.caption == leaf.words ? "" : leaf.caption));
        const char *term = terms;
        while (*term && strstr(all, first_word(ui, term))) {
            term = next_word(term);
        }
        if (!*term) {
            const char *quoted = quote(ui, leaf.words, first_word(ui, terms));
            leaf.caption = quoted ? quoted : leaf.caption;
            kept.items[kept.count++] = leaf;
        }
    }
    return kept;
}

Rect leaf_row(Ui *ui, const Leaf *leaf, Rect row, bool open, bool *picked)
{
    row = rect_inset(row, 2, 2);
    *picked = menu_row(ui, leaf->id, row, open);
    if (rect_overlap(canvas_placed(ui->canvas, row), canvas_clip_rect(ui->canvas)).height <= 0) {
        return (Rect){0};
    }
    Rect area = rect_inset(row, 5, 4);
    const Rect picture = rect_cut_left(&area, area.height);
    rect_cut_left(&area, 8);
    const TextStyle title = {FACE_TITLE, 19, THEME_INK};
    const TextStyle caption = {FACE_BOOK_ITALIC, 16, THEME_INK_FAINT};
    text_draw(ui->canvas, words_clipped(ui, leaf->title, area.width * 1.12F, title), rect_cut_top(&area, 24),
              title);
    text_draw(ui->canvas, words_clipped(ui, leaf->caption, area.width, caption), area, caption);
    return picture;
}

void leaf_read(Ui *ui, const Leaf *leaf, Rect rect)
{
    theme_heading(ui, &rect, leaf->title);
    const TextStyle style = {FACE_BOOK, rect.width > 420 ? 23 : 18, THEME_INK, ALIGN_LEFT};
    const float width = rect.width - UI_SCROLL_BAR;
    const float height = text_measure_wrapped(ui->canvas, leaf->words, width, style).height;
    const Rect area =
        ui_scroll_begin(ui, ui_printf(ui, "folder.words%s", strrchr(leaf->id, '.')), rect, height);
    text_draw_wrapped(ui->canvas, leaf->words, (Rect){area.x, area.y, width, height}, style);
    ui_scroll_end(ui);
}
