#include "screens/prompts.h"

#include "meanderley/house.h"
#include "meanderley/realm.h"

#include <math.h>

/* Most pressing first. The wording is the text "prompt.NAME". */
typedef enum Prompt {
    PROMPT_EXIT,
    PROMPT_LAST_CHANCE,
    PROMPT_STUCK,
    PROMPT_BOARD,
    PROMPT_BOARD_LOCKED,
    PROMPT_LOOK,
    PROMPT_MENHIR,
    PROMPT_TAKE,
    PROMPT_DRAFT,
    PROMPT_WALK,
    PROMPT_SEARCH,
    PROMPT_MAP,
    PROMPT_LOCKED_DOOR,
    PROMPT_FEW_STEPS,
    PROMPT_COUNT
} Prompt;

static const char *const prompt_keys[PROMPT_COUNT] = {
    "prompt.exit",   "prompt.last_chance", "prompt.stuck",       "prompt.board",     "prompt.board_locked",
    "prompt.look",   "prompt.menhir",      "prompt.take",        "prompt.draft",     "prompt.walk",
    "prompt.search", "prompt.map",         "prompt.locked_door", "prompt.few_steps",
};

/* Lessons stop after this many drafts, so that a game taken up again does not repeat them. */
enum { EARLY_DRAFTS = 8, LOCK_LESSON_DRAFTS = 25, FEW_STEPS = 10 };

/* Whoever has won a game needs none of these. */
static const uint32_t first_lessons = 1U << PROMPT_LOOK | 1U << PROMPT_TAKE | 1U << PROMPT_DRAFT |
                                      1U << PROMPT_WALK | 1U << PROMPT_SEARCH | 1U << PROMPT_MAP |
                                      1U << PROMPT_LOCKED_DOOR;

static void learn(Prompts *prompts, Prompt prompt)
{
    prompts->learnt |= 1U << prompt;
}

void prompts_map_seen(Prompts *prompts)
{
    learn(prompts, PROMPT_MAP);
}

void prompts_hear(Prompts *prompts, const Event *event)
{
    switch (event->kind) {
    case EVENT_TAKEN:
        learn(prompts, PROMPT_LOOK);
        learn(prompts, PROMPT_TAKE);
        break;
    case EVENT_SOUL_BOUND:
        learn(prompts, PROMPT_LOOK);
        break;
    case EVENT_SLOT_OPENED:
        learn(prompts, PROMPT_SEARCH);
        break;
    case EVENT_DOOR_UNLOCKED:
        learn(prompts, PROMPT_LOCKED_DOOR);
        break;
    case EVENT_ENTERED:
        /* These are warnings and not lessons: dismissing one holds for one room. */
        prompts->learnt &= ~(1U << PROMPT_STUCK | 1U << PROMPT_LAST_CHANCE | 1U << PROMPT_EXIT);
        break;
    default:
        break;
    }
}

static bool sees_locked_door(const Game *game)
{
    bool locked = false;
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        locked |= game_door(game, game->at, direction) == DOOR_LOCKED;
    }
    return locked;
}

static bool applies(Prompt prompt, const Prompts *prompts, const Game *game)
{
    /* A room that is only being previewed was never walked to, and needs no lessons. */
    const bool early = game->drafts < EARLY_DRAFTS && (game->steps_walked > 0 || game->at == START_PLACE);
    const bool at_board = game->at == TARGET_PLACE && !game->puzzles.jigsaw_solved;
    switch (prompt) {
    case PROMPT_EXIT:
        return game->at == TARGET_PLACE && game->puzzles.jigsaw_solved;
    case PROMPT_LAST_CHANCE:
        return game->purse[ITEM_STEPS] == 0 && !at_board;
    case PROMPT_STUCK:
        return prompts->stuck;
    case PROMPT_BOARD:
        return at_board && game->hunt.key_found;
    case PROMPT_BOARD_LOCKED:
        return at_board && !game->hunt.key_found;
    case PROMPT_LOOK:
    case PROMPT_DRAFT:
        return early && game->drafts == 0;
    case PROMPT_TAKE:
        return early && game_has_items_left(game, game->at);
    case PROMPT_MENHIR:
        return prompts->menhir_waits;
    case PROMPT_WALK:
        return early && game->steps_walked == 0;
    case PROMPT_SEARCH:
        return early;
    case PROMPT_MAP:
        return early && game->drafts >= 2;
    case PROMPT_LOCKED_DOOR:
        return game->drafts < LOCK_LESSON_DRAFTS && sees_locked_door(game);
    default:
        return game->purse[ITEM_STEPS] <= FEW_STEPS;
    }
}

static Prompt most_pressing(const Prompts *prompts, const Game *game)
{
    Prompt prompt = 0;
    while (prompt < PROMPT_COUNT && ((prompts->learnt >> prompt & 1) || !applies(prompt, prompts, game))) {
        prompt++;
    }
    return prompt;
}

static const char *prompt_words(App *app, const Game *game, Prompt prompt)
{
    Ui *ui = &app->ui;
    const EstateDef *estate = game_estate(game, app->content);
    return UI_FORMAT(ui, prompt_keys[prompt], {"left", ui_command_label(ui, INPUT_TURN_LEFT)},
                     {"right", ui_command_label(ui, INPUT_TURN_RIGHT)},
                     {"forward", ui_command_label(ui, INPUT_FORWARD)},
                     {"map", ui_command_label(ui, INPUT_MAP)}, {"next", ui_command_label(ui, INPUT_NEXT)},
                     {"target", content_room(app->content, estate->target_room)->name},
                     {"pieces", .number = estate->piece_count}, {"price", .number = estate->break_steps});
}

/* True when dismissed. */
static bool show_slip(Ui *ui, Rect *area, const char *id, const char *words)
{
    enum { PADDING = 12, CLOSE = 26, WIDEST = 640 };
    const TextStyle style = {FACE_BOOK, 19, THEME_INK, ALIGN_CENTRE};
    const float chrome = 3 * PADDING + CLOSE;
    const Size size = text_measure_wrapped(ui->canvas, words, MIN(area->width, WIDEST) - chrome, style);
    const float rise = ui_tween_from(ui, id, 0, 1, 0.3F);
    const Rect strip = rect_cut_bottom(area, size.height + 2 * PADDING);
    Rect slip = rect_moved(rect_centred(strip, size.width + chrome + 2, strip.height), 0, (1 - rise) * 16);
    ui_block(ui, slip);
    theme_sheet(ui, slip, SURFACE_PAPER);
    canvas_frame(ui->canvas, slip, 0, 1.5F, THEME_INK);
    canvas_frame(ui->canvas, rect_inset(slip, 4, 4), 0, 1, colour_faded(THEME_INK, 0.35F));
    const Rect close = rect_centred(rect_cut_right(&slip, CLOSE + PADDING), CLOSE, CLOSE);
    const Hotspot spot =
        ui_hotspot(ui, "prompt.dismiss", close, (HotspotSpec){.tip = ui_text(ui, "prompt.dismiss")});
    canvas_icon(ui->canvas, "close", rect_inset(close, 5, 5),
                colour_mixed(THEME_INK_FAINT, THEME_WAX, spot.glow));
    if (spot.focused) {
        theme_focus_marks(ui, close);
    }
    text_draw_wrapped(ui->canvas, words, rect_inset(slip, PADDING, PADDING), style);
    return spot.activated;
}

void prompts_update(Prompts *prompts, App *app, Rect *area, float heading)
{
    const Game *game = session_game(app->session);
    if (!prompts->begun) {
        prompts->begun = true;
        prompts->first_heading = heading;
        const bool has_won = session_profile(app->session)->career.rolls[ROLL_ESTATES].count > 0;
        prompts->learnt |= has_won ? first_lessons : 0;
    }
    if (cosf(heading - prompts->first_heading) < 0.8F) {
        learn(prompts, PROMPT_LOOK);
    }
    if (prompts->revision != session_revision(app->session)) {
        prompts->revision = session_revision(app->session);
        prompts->stuck = game_is_stuck(game, app->content);
        prompts->menhir_waits = game_menhir_waits(game, app->content, game->at);
    }
    const Prompt prompt = most_pressing(prompts, game);
    if (prompt < PROMPT_COUNT && game->outcome == OUTCOME_PLAYING &&
        show_slip(&app->ui, area, prompt_keys[prompt], prompt_words(app, game, prompt))) {
        learn(prompts, prompt);
    }
}
