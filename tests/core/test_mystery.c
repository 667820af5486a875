/* The shipped locks and tasks, in houses that bots have built. */
#include "core/rig.h"
#include "meanderley/bot.h"
#include "meanderley/mystery.h"
#include "meanderley/save.h"

#include <stdio.h>
#include <stdlib.h>

enum { SEEDS = 1000, PLENTY = 200 };

static Rig *open_shipped(void)
{
    Rig *rig = memory_new(1, sizeof *rig);
    rig->content = (Content *)content_shipped();
    return rig;
}

static void start(Rig *rig, const char *estate, int seed)
{
    Setup setup = {.estate = content_find(rig->content, KIND_ESTATE, estate)};
    snprintf(setup.seed, sizeof setup.seed, "mystery %d", seed);
    game_start(&rig->game, rig->content, &setup);
}

static bool is_dealt(const Rig *rig, Ref ref)
{
    const LockDef *lock = content_lock(rig->content, ref);
    const Place *places = rig->game.casebook.locks[ref].places;
    bool dealt = places[LOCK_ITSELF] != NO_PLACE;
    for (int clue = 0; clue < lock->clue_count; clue++) {
        dealt &= places[clue] != NO_PLACE || lock->clues[clue].inside != NO_REF;
    }
    return dealt;
}

/* What a card's room would hold is what it then holds, and there is a way in to it. */
static void draft_and_check(Rig *rig, Action choose)
{
    Game *game = &rig->game;
    const Ref room = game->draft.offers[choose.index].room;
    const Direction door = game->draft.direction;
    const Exhibit foreseen[] = {mystery_foresee(game, room, NOOK_WALL, rig->content),
                                mystery_foresee(game, room, NOOK_FLOOR, rig->content)};
    rig_do(rig, ACTION_CHOOSE, choose.index);
    /* A room that becomes another as it is placed is dealt to as what it has become. */
    for (Nook nook = 0; nook < NOOK_COUNT && game->rooms[game->room_count - 1].room == room; nook++) {
        const Exhibit exhibit = mystery_exhibit(game, (Place)(game->room_count - 1), nook, rig->content);
        assert_true(exhibit.kind == foreseen[nook].kind && exhibit.owner == foreseen[nook].owner &&
                    exhibit.part == foreseen[nook].part);
        assert_true(exhibit.kind == EXHIBIT_NONE || game_door(game, game->at, door) == DOOR_OPEN);
    }
}

/* The careful bot, with no want of steps, until it is about to win. */
static void build_house(Rig *rig, Bot *bot)
{
    Game *game = &rig->game;
    bot_begin(bot, game);
    for (Action action; !game_is_as_good_as_won(game, rig->content) && bot_next(bot, game, &action);) {
        if (action.kind == ACTION_CHOOSE && game_mode(game) == MODE_DRAFT) {
            draft_and_check(rig, action);
        } else {
            assert_int_equal(game_apply(game, rig->content, action, NULL), REFUSAL_NONE);
        }
        game->purse[ITEM_STEPS] = PLENTY;
    }
}

static Ref lock_named(const Rig *rig, const char *id)
{
    return content_find(rig->content, KIND_LOCK, id);
}

/* A short game may end with a late lock still to come, but never the Artefact's. */
TEST(every_clue_comes_to_a_room_of_its_own_that_can_be_walked_into)
{
    Rig *rig = open_shipped();
    Bot *bot = bot_new(BOT_CAREFUL, rig->content);
    const Casebook *book = &rig->game.casebook;
    uint64_t hiding_places = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        start(rig, seed % 4 ? "standard" : "lodge", seed);
        build_house(rig, bot);
        const int pace = game_estate(&rig->game, rig->content)->pace;
        for (int lock = 0; lock < book->lock_count; lock++) {
            const bool belongs = content_lock(rig->content, lock)->timing.least_pace <= pace;
            if (rig->game.drafts >= pace * 3 / 2) {
                assert_int_equal(is_dealt(rig, (Ref)lock), belongs);
            }
            const Place *places = book->locks[lock].places;
            for (int pair = 0; pair < LOCK_PARTS * LOCK_PARTS; pair++) {
                const int first = pair / LOCK_PARTS;
                assert_true(first == pair % LOCK_PARTS || places[first] == NO_PLACE ||
                            places[first] != places[pair % LOCK_PARTS]);
            }
        }
        assert_true(is_dealt(rig, lock_named(rig, "china_casket")) &&
                    is_dealt(rig, lock_named(rig, "longcase")) &&
                    is_dealt(rig, lock_named(rig, "reliquary")));
        hiding_places |= (uint64_t)1 << book->locks[lock_named(rig, "reliquary")].places[0] % 64;
    }
    assert_in_range(__builtin_popcountll(hiding_places), 16, 64);
    bot_free(bot);
    free(rig);
}

/* The first standard house that has every lock and every step in it. */
static Rig *open_full_house(void)
{
    Rig *rig = open_shipped();
    Bot *bot = bot_new(BOT_CAREFUL, rig->content);
    for (int seed = 0, missing = 1; missing > 0; seed++) {
        assert_in_range(seed, 0, 20);
        start(rig, "standard", seed);
        build_house(rig, bot);
        missing = 0;
        for (int task = 0; task < rig->game.casebook.task_count; task++) {
            for (int step = 0; step < content_task(rig->content, task)->step_count; step++) {
                missing += task_step_place(&rig->game, rig->content, task, step) == NO_PLACE;
            }
        }
        missing += game_mode(&rig->game) != MODE_EXPLORE || !is_dealt(rig, lock_named(rig, "switchboard"));
    }
    bot_free(bot);
    return rig;
}

static void stand_in(Rig *rig, Place place)
{
    rig->game.at = place;
    rig->game.rooms[place].entered = true;
}

static void assert_survives_a_save(const Rig *rig)
{
    Faults faults = {0};
    Save *save = save_new(&rig->game);
    char *text = save_write(save, rig->content);
    Save *loaded = save_read(source_from_text("save.json", text), rig->content, &faults);
    assert_non_null(loaded);
    assert_int_equal(game_hash(&loaded->game, rig->content), game_hash(&rig->game, rig->content));
    for (int lock = 0; lock < rig->game.casebook.lock_count; lock++) {
        assert_memory_equal(loaded->game.casebook.locks[lock].due, rig->game.casebook.locks[lock].due,
                            sizeof(int16_t[LOCK_PARTS]));
    }
    for (int task = 0; task < rig->game.casebook.task_count; task++) {
        assert_memory_equal(loaded->game.casebook.tasks[task].due, rig->game.casebook.tasks[task].due,
                            sizeof(int16_t[STEPS_MAX]));
    }
    save_free(loaded);
    save_free(save);
    free(text);
}

static Refusal try_setting(Rig *rig, Ref lock, Setting setting)
{
    rig->events.count = 0;
    return game_apply(&rig->game, rig->content, action_try(lock, setting), &rig->events);
}

static void do_step(Rig *rig, Ref task, int index)
{
    const StepDef *step = &content_task(rig->content, task)->steps[index];
    stand_in(rig, task_step_place(&rig->game, rig->content, task, index));
    if (step->kind == STEP_FIND) {
        rig_search(rig);
    } else if (step->kind == STEP_OPEN) {
        assert_int_equal(
            try_setting(rig, step->open, mystery_riddle(&rig->game, rig->content, step->open).answer),
            REFUSAL_NONE);
    } else {
        rig_do(rig, ACTION_WORK, step->on);
        assert_refused(rig, ACTION_WORK, step->on, REFUSAL_DONE_ALREADY);
    }
    assert_true(task_step_is_done(&rig->game, task, index));
}

TEST(every_task_is_done_step_by_step_and_no_step_out_of_turn)
{
    Rig *rig = open_full_house();
    assert_in_range(rig->game.casebook.task_count, 7, TASKS_MAX);
    for (int ref = 0; ref < rig->game.casebook.task_count; ref++) {
        const TaskDef *task = content_task(rig->content, ref);
        const int last = task->step_count - 1;
        const int xp = rig->game.purse[ITEM_XP];
        if (task->steps[last].kind == STEP_WORK && !task->steps[last].keeps) {
            stand_in(rig, task_step_place(&rig->game, rig->content, ref, last));
            assert_refused(rig, ACTION_WORK, task->steps[last].on, REFUSAL_NOT_READY);
        }
        for (int step = task_next_step(&rig->game, ref); step <= last; step++) {
            assert_int_equal(task_next_step(&rig->game, ref), step);
            do_step(rig, (Ref)ref, step);
            assert_survives_a_save(rig);
        }
        assert_true(task_is_done(&rig->game, rig->content, ref) && rig->game.casebook.tasks[ref].known);
        assert_true(rig->game.purse[ITEM_XP] > xp);
        for (int step = 0; step <= last; step++) {
            assert_true(task->steps[step].needs == NO_REF ||
                        game_held_count(&rig->game, task->steps[step].needs) == 0);
        }
    }
    assert_true(game_holds_artefact(&rig->game, rig->content));
    free(rig);
}

TEST(a_terminal_files_every_clue_in_the_house_and_a_used_fuse_is_not_sold_again)
{
    Rig *rig = open_full_house();
    const Ref power = content_find(rig->content, KIND_TASK, "power");
    const Ref safe = lock_named(rig, "collectors_safe");
    for (int step = 0; step < 3; step++) {
        assert_int_equal(mystery_count_studied(&rig->game, safe), 0);
        do_step(rig, power, step);
    }
    assert_int_equal(mystery_count_studied(&rig->game, safe), 3);
    assert_null(mystery_studied(&rig->game, lock_named(rig, "reliquary"), 2));
    rig->game.rooms[rig->game.at].room = rig_room(rig, "ironmonger");
    rig->game.rooms[rig->game.at].sold = 0;
    rig_do(rig, ACTION_SHOP, 0);
    assert_refused(rig, ACTION_BUY, 0, REFUSAL_ALREADY_HELD);
    free(rig);
}

TEST(a_bought_fuse_begins_the_task)
{
    Rig *rig = open_shipped();
    start(rig, "standard", 0);
    rig->game.purse[ITEM_COINS] = 3;
    rig->game.purse[ITEM_GEMS] = PLENTY;
    rig_enter(rig, NORTH, "ironmonger");
    rig_do(rig, ACTION_SHOP, 0);
    rig_do(rig, ACTION_BUY, 0);
    assert_non_null(events_find(&rig->events, EVENT_TASK_BEGUN));
    assert_int_equal(task_next_step(&rig->game, content_find(rig->content, KIND_TASK, "power")), 1);
    assert_survives_a_save(rig);
    free(rig);
}

TEST(a_lock_wants_its_key_and_its_room_and_charges_from_the_fourth_miss)
{
    Rig *rig = open_full_house();
    const Ref casket = lock_named(rig, "china_casket");
    const Ref clock = lock_named(rig, "longcase");
    const Setting answer = mystery_riddle(&rig->game, rig->content, casket).answer;
    stand_in(rig, rig->game.casebook.locks[casket].places[LOCK_ITSELF]);
    stand_in(rig, rig->game.casebook.locks[clock].places[LOCK_ITSELF]);
    assert_int_equal(try_setting(rig, clock, mystery_riddle(&rig->game, rig->content, clock).answer),
                     REFUSAL_NOT_READY);
    assert_int_equal(try_setting(rig, casket, answer), REFUSAL_LOCK_ELSEWHERE);
    assert_int_equal(try_setting(rig, LOCKS_MAX, 0), REFUSAL_NOTHING_THERE);
    stand_in(rig, rig->game.casebook.locks[casket].places[LOCK_ITSELF]);
    assert_int_equal(try_setting(rig, casket, UINT32_MAX), REFUSAL_NO_SUCH_MOVE);
    for (int miss = 1; miss <= 5; miss++) {
        /* No two plates share the same emblem. */
        assert_int_equal(try_setting(rig, casket, 0x111U * miss), REFUSAL_NONE);
        assert_non_null(events_find(&rig->events, EVENT_LOCK_HELD));
        assert_purse(rig, ITEM_STEPS, PLENTY - MAX(miss - 3, 0));
        assert_int_equal(try_setting(rig, casket, 0x111U * miss), REFUSAL_JUST_TRIED);
    }
    assert_survives_a_save(rig);
    assert_null(mystery_studied(&rig->game, clock, 3));
    assert_int_equal(try_setting(rig, casket, answer), REFUSAL_NONE);
    assert_non_null(events_find(&rig->events, EVENT_NOTE_FOUND));
    assert_non_null(mystery_studied(&rig->game, clock, 3));
    assert_true(mystery_has_key(&rig->game, rig->content, clock));
    assert_int_equal(try_setting(rig, casket, answer), REFUSAL_DONE_ALREADY);
    free(rig);
}

TEST(every_lock_sells_its_hints_in_turn_for_xp)
{
    Rig *rig = open_full_house();
    for (int ref = 0; ref < rig->game.casebook.lock_count; ref++) {
        const LockDef *lock = content_lock(rig->content, ref);
        stand_in(rig, rig->game.casebook.locks[ref].places[LOCK_ITSELF]);
        assert_in_range(lock->hint_count, 3, HINTS_MAX);
        for (int hint = 0; hint < lock->hint_count; hint++) {
            rig->game.purse[ITEM_XP] = lock->hints[hint].xp - 1;
            assert_refused(rig, ACTION_HINT, ref, REFUSAL_NO_XP);
            rig->game.purse[ITEM_XP]++;
            rig_do(rig, ACTION_HINT, ref);
            assert_purse(rig, ITEM_XP, 0);
        }
        assert_refused(rig, ACTION_HINT, ref, REFUSAL_NO_MORE_HINTS);
    }
    assert_survives_a_save(rig);
    free(rig);
}

TEST(a_save_that_puts_a_clue_in_no_room_is_refused)
{
    Rig *rig = open_shipped();
    start(rig, "standard", 0);
    rig->game.casebook.locks[0].places[0] = 500;
    Faults faults = {0};
    Save *save = save_new(&rig->game);
    char *text = save_write(save, rig->content);
    assert_null(save_read(source_from_text("save.json", text), rig->content, &faults));
    assert_fault(&faults, "save.json:", "a lock is in a room that does not exist");
    faults_free(&faults);
    free(text);
    save_free(save);
    free(rig);
}

TEST(the_oracle_studies_the_chain_and_leaves_at_a_hundred_percent)
{
    static const char *const estates[] = {"standard", "lodge", "gentle", "harsh"};
    Rig *rig = open_shipped();
    Bot *bot = bot_new(BOT_ORACLE, rig->content);
    bot_seek_artefact(bot);
    for (int seed = 0; seed < 8; seed++) {
        start(rig, estates[seed % COUNT_OF(estates)], seed);
        bot_begin(bot, &rig->game);
        for (Action action; bot_next(bot, &rig->game, &action);) {
            assert_in_range(game_progress(&rig->game, rig->content), 0, 98);
            assert_int_equal(game_apply(&rig->game, rig->content, action, NULL), REFUSAL_NONE);
        }
        assert_int_equal(game_progress(&rig->game, rig->content), 100);
        assert_int_equal(mystery_count_studied(&rig->game, lock_named(rig, "reliquary")), 3);
        assert_survives_a_save(rig);
    }
    bot_free(bot);
    free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_clue_comes_to_a_room_of_its_own_that_can_be_walked_into),
        cmocka_unit_test(every_task_is_done_step_by_step_and_no_step_out_of_turn),
        cmocka_unit_test(a_terminal_files_every_clue_in_the_house_and_a_used_fuse_is_not_sold_again),
        cmocka_unit_test(a_bought_fuse_begins_the_task),
        cmocka_unit_test(a_lock_wants_its_key_and_its_room_and_charges_from_the_fourth_miss),
        cmocka_unit_test(every_lock_sells_its_hints_in_turn_for_xp),
        cmocka_unit_test(a_save_that_puts_a_clue_in_no_room_is_refused),
        cmocka_unit_test(the_oracle_studies_the_chain_and_leaves_at_a_hundred_percent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
