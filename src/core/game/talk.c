#include "game/talk.h"

#include "game/moves.h"
#include "game/room_rules.h"
#include "game/soul.h"
#include "game/tally.h"

#include <stdio.h>
#include <string.h>

static const Field flag_fields[] = {
    FIELD(Flag, name, .required = true, .doc = "What conversations call it."),
    FIELD(Flag, count, .max = AMOUNT_MAX, .doc = "How often it has been raised."),
};
static const Schema flag_schema = SCHEMA(Flag, flag_fields, .check = NULL);

static const Field talk_fields[] = {
    FIELD(Talk, dialogue, .refers_to = "dialogue", .doc = "The open conversation."),
    FIELD(Talk, line_id, .key = "line", .doc = "Its line."),
    FIELD_BOUNDED(Talk, flags, flag_count, .schema = &flag_schema, .doc = "What conversations remember."),
};
const Schema talk_schema = SCHEMA(Talk, talk_fields, .check = NULL);

static int flag_index(const Talk *talk, const char *name)
{
    int index = 0;
    while (index < talk->flag_count && strcmp(talk->flags[index].name, name) != 0) {
        index++;
    }
    return index;
}

int talk_flag(const Game *game, const char *name)
{
    const int index = flag_index(&game->talk, name);
    return index < game->talk.flag_count ? game->talk.flags[index].count : 0;
}

/* The data has no more flags than there is room for, so only those of a mod since removed can crowd one out.
 */
static void set_flag(Talk *talk, const char *name, int count)
{
    const int index = MIN(flag_index(talk, name), FLAGS_MAX - 1);
    talk->flag_count = MAX(talk->flag_count, index + 1);
    talk->flags[index].count = (int16_t)MIN(count, AMOUNT_MAX);
    snprintf(talk->flags[index].name, sizeof talk->flags[index].name, "%s", name);
}

static int count_here(const Game *game, const Content *content, const Tally *tally)
{
    return tally->measure == MEASURE_NONE ? 0 : tally_count(game, content, tally, game_here(game)->placement);
}

static bool conditions_hold(const Game *game, const Content *content, const Conditions *conditions)
{
    return tally_all_hold(game, content, conditions->items, conditions->count, game_here(game)->placement);
}

static int pick_line(const Game *game, const Content *content, const DialogueDef *dialogue,
                     const Onward *onward)
{
    int open = 0;
    for (int i = 0; i < onward->count; i++) {
        open += conditions_hold(game, content, &dialogue->lines[onward->lines[i]].conditions);
    }
    int passed = open > 0 ? count_here(game, content, &onward->by) % open : 0;
    for (int i = 0; i < onward->count; i++) {
        if (conditions_hold(game, content, &dialogue->lines[onward->lines[i]].conditions) && passed-- == 0) {
            return onward->lines[i];
        }
    }
    return NO_LINE;
}

const char *talk_words(Arena *arena, const Game *game, const Content *content, const char *words)
{
    const TextTable table = {&(TextEntry){"line", words}, 1};
    const int *allowances = game_estate(game, content)->realm.allowances;
    return text_format(
        arena, &table, "line",
        TEXT_ARGS({"room", game_room_def(game, content, game->at)->name},
                  {"fewest_steps", .number = allowances[DESTINATION_ENTRANCE]},
                  {"most_steps", .number = allowances[DESTINATION_SAME_ROOM]},
                  {"count", .number = count_here(game, content, &talk_line(game, content)->count)}));
}

static void say(Play *play, int index)
{
    Game *game = play->game;
    game->talk.line = index;
    const Line *line = talk_line(game, play->content);
    snprintf(game->talk.line_id, sizeof game->talk.line_id, "%s", line->id);
    play_tell(play, EVENT(EVENT_SPOKEN, .index = index));
    for (int i = 0; i < line->raise_count; i++) {
        set_flag(&game->talk, line->raises[i], talk_flag(game, line->raises[i]) + 1);
    }
    for (int i = 0; i < line->clear_count; i++) {
        set_flag(&game->talk, line->clears[i], 0);
    }
    room_rules_fire_outcomes(play, line->effects, line->effect_count);
}

static int opening_line(const Game *game, const Content *content, Ref ref)
{
    const DialogueDef *dialogue = content_dialogue(content, ref);
    return pick_line(game, content, dialogue, &dialogue->start);
}

static void begin(Play *play, Ref dialogue, int line)
{
    play->game->talk.dialogue = dialogue;
    play_push_mode(play, MODE_TALK);
    say(play, line);
}

void talk_hail(Play *play, Ref ref)
{
    const DialogueDef *dialogue = content_dialogue(play->content, ref);
    const int line = pick_line(play->game, play->content, dialogue, &dialogue->hail);
    if (line != NO_LINE) {
        begin(play, ref, line);
    }
}

bool talk_restore(Game *game, const Content *content)
{
    Talk *talk = &game->talk;
    talk->line =
        talk->dialogue == NO_REF ? NO_LINE : dialogue_find_line(talk_dialogue(game, content), talk->line_id);
    return talk->line != NO_LINE;
}

static bool is_present(const Game *game, const Content *content, Ref dialogue)
{
    if (!game_is_in_realm(game)) {
        return dialogue != NO_REF && game_room_def(game, content, game->at)->host == dialogue;
    }
    const RealmDef *realm = &game_estate(game, content)->realm;
    bool present = false;
    for (int i = 0; i < realm->company_count; i++) {
        present |= realm->company[i] == dialogue;
    }
    return present && maze_cell(&game->soul.maze, game->soul.walk.at).distance == 0;
}

static Refusal check_talk(const Game *game, const Content *content, Action action)
{
    if (!is_present(game, content, action.index)) {
        return REFUSAL_NOBODY_THERE;
    }
    return opening_line(game, content, action.index) == NO_LINE ? REFUSAL_NO_ANSWER : REFUSAL_NONE;
}

static void open_talk(Play *play, Action action)
{
    begin(play, action.index, opening_line(play->game, play->content, action.index));
}

const Move talk_move = {IN_MODE(MODE_EXPLORE) | IN_MODE(MODE_REALM), check_talk, open_talk};

static Refusal check_reply(const Game *game, const Content *content, Action action)
{
    const Line *line = talk_line(game, content);
    if (action.index < 0 || action.index >= MAX(line->reply_count, 1)) {
        return REFUSAL_NO_SUCH_MOVE;
    }
    return line->reply_count == 0 || conditions_hold(game, content, &line->replies[action.index].conditions)
               ? REFUSAL_NONE
               : REFUSAL_CANNOT_SAY;
}

static void reply(Play *play, Action action)
{
    Game *game = play->game;
    const Line *line = talk_line(game, play->content);
    const Onward *onward = line->reply_count > 0 ? &line->replies[action.index].next : &line->next;
    const int next = pick_line(game, play->content, talk_dialogue(game, play->content), onward);
    if (next != NO_LINE) {
        say(play, next);
        return;
    }
    /* The player has the last word. */
    play_tell(play, EVENT(EVENT_SPOKEN, .index = NO_LINE));
    game->talk.dialogue = NO_REF;
    game->talk.line_id[0] = '\0';
    play_pop_mode(play);
    if (line->parting == PARTING_RETURN && game_is_in_realm(game)) {
        soul_return(play, (Return){game->at, play->estate->realm.allowances[DESTINATION_ENTRANCE]});
    }
}

const Move reply_move = {IN_MODE(MODE_TALK), check_reply, reply};
