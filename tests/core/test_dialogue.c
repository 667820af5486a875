#include "core/rig.h"
#include "meanderley/save.h"
#include "meanderley/talk.h"

#include <stdlib.h>

#define PORTER(rest)                                                                                      \
    {                                                                                                     \
        "dialogue/porter.json",                                                                           \
            "{'id':'porter','speakers':[{'id':'porter','name':'Porter'},{'id':'cat','name':'Cat'}]," rest \
            "}"                                                                                           \
    }
#define LODGE ROOM("lodge", "'category':'blue','host':'porter'," CROSSING)

static Rig *meet_the_porter(void)
{
    Rig *rig = RIG(
        LODGE,
        PORTER(
            "'start':['grand','again','hello'],'lines':["
            "{'id':'grand','if':[{'count':'rank','at_least':3}],'text':'Your grace.','clear':['met']},"
            "{'id':'again','if':[{'count':'flag','flag':'met','at_least':1}],'text':'Again?','raise':['met'],"
            "'next':['even','odd'],'by':{'count':'flag','flag':'met'}},"
            "{'id':'even','text':'Hm.'},{'id':'odd','speaker':'cat','text':'Mew.'},"
            "{'id':'hello','text':'{count} coins, in the "
            "{room}!','count':{'count':'held','what':'coins'},'raise':['met'],'choices':["
            "{'text':'Buy','if':[{'count':'held','what':'coins','at_least':7}],'next':['sold']},"
            "{'text':'Dig','if':[{'count':'held','what':'spade','at_least':1}]},{'text':'Bye'}]},"
            "{'id':'sold','text':'There.','effects':[{'do':'take','what':'coins','amount':7},{'do':'give','"
            "what':'dice'},"
            "{'otherwise':true,'do':'give','what':'gems'}]}]"));
    assert_refused(rig, ACTION_TALK, 0, REFUSAL_NOBODY_THERE);
    assert_refused(rig, ACTION_TALK, NO_REF, REFUSAL_NOBODY_THERE);
    rig_enter(rig, NORTH, "lodge");
    rig_do(rig, ACTION_TALK, 0);
    return rig;
}

TEST(choices_follow_the_game_and_outcomes_change_it)
{
    Rig *rig = meet_the_porter();
    Arena arena = {0};
    assert_string_equal(
        talk_words(&arena, &rig->game, rig->content, talk_line(&rig->game, rig->content)->text),
        "10 coins, in the lodge!");
    assert_refused(rig, ACTION_WALK, SOUTH, REFUSAL_NOT_NOW);
    assert_refused(rig, ACTION_REPLY, 1, REFUSAL_CANNOT_SAY);
    assert_refused(rig, ACTION_REPLY, 3, REFUSAL_NO_SUCH_MOVE);
    rig_do(rig, ACTION_REPLY, 0);
    assert_purse(rig, ITEM_COINS, 3);
    assert_purse(rig, ITEM_GEMS, 5);
    assert_int_equal(game_held_count(&rig->game, rig_item(rig, "dice")), 1);
    rig_do(rig, ACTION_REPLY, 0);
    assert_int_equal(game_mode(&rig->game), MODE_EXPLORE);
    arena_free(&arena);
    rig_close(rig);
}

TEST(flags_and_rank_choose_the_lines)
{
    static const char *const turns[] = {"even", "odd", "even"};
    Rig *rig = meet_the_porter();
    rig_do(rig, ACTION_REPLY, 2);
    for (int i = 0; i < COUNT_OF(turns); i++) {
        rig_do(rig, ACTION_TALK, 0);
        rig_do(rig, ACTION_REPLY, 0);
        assert_string_equal(rig->game.talk.line_id, turns[i]);
        assert_int_equal(talk_line(&rig->game, rig->content)->speaker, i % 2);
        rig_do(rig, ACTION_REPLY, 0);
    }
    assert_int_equal(talk_flag(&rig->game, "met"), 4);
    rig->game.rank = 2;
    rig_do(rig, ACTION_TALK, 0);
    assert_string_equal(rig->game.talk.line_id, "grand");
    assert_int_equal(talk_flag(&rig->game, "met"), 0);
    rig_close(rig);
}

TEST(an_open_line_and_the_flags_survive_a_save)
{
    Rig *rig = meet_the_porter();
    Save *save = save_new(&rig->game);
    assert_int_equal(save_apply(save, rig->content, action_of(ACTION_REPLY, 0), NULL), REFUSAL_NONE);
    char *json = save_write(save, rig->content);
    Faults faults = {0};
    Save *loaded = save_read(source_from_text("save.json", json), rig->content, &faults);
    assert_non_null(loaded);
    assert_string_equal(talk_line(&loaded->game, rig->content)->id, "sold");
    assert_int_equal(talk_flag(&loaded->game, "met"), 1);
    assert_true(save_replay(loaded, rig->content, "save.json", &faults));
    free(json);
    save_free(loaded);
    save_free(save);
    rig_close(rig);
}

/* Each fault is on the second line of its file. */
#define BROKEN(first, second) PORTER("'start':['a'],'lines':[{'id':'a','text':'A'" first "},\n" second "]")

TEST(a_broken_conversation_gets_file_line_and_cause)
{
    static const struct {
        ModFile file;
        const char *cause;
    } cases[] = {
        {BROKEN(",'next':['b']", "{'id':'b','text':'B','next':['c']}"), "the line \"c\", and there is none"},
        {BROKEN("", "{'id':'b','text':'B'}"), "\"b\" can never be reached"},
        {BROKEN(",'next':['b','c']},{'id':'b','text':'B'", "{'id':'c','text':'C'}"),
         "\"c\" can never be reached"},
        {BROKEN(",'next':['b']", "{'id':'b','text':'B','next':['b']}"), "can never end"},
        {BROKEN("", "{'id':'a','text':'B'}"), "already a line"},
        {BROKEN(",'next':['b']", "{'id':'b','text':'B','speaker':'dog'}"), "no speaker \"dog\""},
        {BROKEN(",'next':['b']", "{'id':'b'}"), "needs \"text\""},
        {BROKEN(",'next':['b']", "{'id':'b','text':'{count}'}"), "the blanks are"},
        {BROKEN(",'next':['b']", "{'id':'b','text':'B','if':[{'count':'flag','flag':'seen','at_least':1}]}"),
         "flag \"seen\""},
        {BROKEN(",'next':['b']",
                "{'id':'b','text':'B','choices':[{'text':'C','if':[{'count':'rank','at_least':2}]}]}"),
         "nothing to say"},
        {BROKEN(",'next':['b']", "{'id':'b','text':'B','effects':[{'do':'prices','amount':50}]}"),
         "cannot hold a charm"},
        {BROKEN(",'next':['b']", "{'id':'b','text':'B','effects':[{'do':'give','what':'jigsaw_key'}]}"),
         "the estate hides"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Faults faults = {0};
        assert_null(rig_content(&cases[i].file, 1, &faults));
        assert_fault(&faults, "porter.json:2:", cases[i].cause);
        faults_free(&faults);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(choices_follow_the_game_and_outcomes_change_it),
        cmocka_unit_test(flags_and_rank_choose_the_lines),
        cmocka_unit_test(an_open_line_and_the_flags_survive_a_save),
        cmocka_unit_test(a_broken_conversation_gets_file_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
