/* Rooms, items and estates that are refused, and why. */
#include "core/rig.h"
#include "meanderley/audit.h"

#define EFFECT(members) ROOM_WITH("r", "{" members "}")

#define FOE_WITH(spoil)                                                                                  \
    {                                                                                                    \
        "foes/f.json", "{'id':'f','name':'F','woken':'W','heard':'H','wakes':{'by':'steps','count':1},'" \
                       "strides':[1],'stamina':1,'steals':1,'spoils':[{" spoil "}]}"                     \
    }

typedef struct Case {
    ModFile file;
    const char *cause;
} Case;

static void check_cases(const Case *cases, int count, bool loads)
{
    for (int i = 0; i < count; i++) {
        Faults faults = {0};
        Content *content = rig_content(&cases[i].file, 1, &faults);
        assert_int_equal(content != NULL, loads);
        if (content) {
            audit_rules(content, &faults);
        }
        assert_fault(&faults, cases[i].file.place, cases[i].cause);
        faults_free(&faults);
        content_free(content);
    }
}

TEST(what_would_be_ignored_or_break_the_game_does_not_load)
{
    static const Case cases[] = {
        {ROOM("r", "'category':'blue','doors':['north']"), "must include \"south\""},
        {ROOM("r", "'category':'blue','doors':['south'],'gems':1,'offered_by':25"), "square, free"},
        {ROOM("r", "'category':'shop','doors':['south'],'stock':[{'what':'jigsaw_key','price':1}]"),
         "no shop can sell it"},
        {EFFECT("'when':'draft','do':'give'"), "needs \"what\""},
        {EFFECT("'when':'draft','do':'unlock','what':'keys'"), "makes no use of \"what\""},
        {EFFECT("'when':'draft','do':'give','what':'keys','amount':-1"), "must be from 1"},
        {EFFECT("'when':'draft','do':'give','what':'keys','times':2"), "does not repeat"},
        {EFFECT("'when':'draft','do':'give','what':'keys','within':2"), "no other room"},
        {EFFECT("'when':'draft','do':'give','what':'keys','otherwise':true"), "must follow"},
        {EFFECT("'when':'draft','do':'give','what':'keys','per':{'count':'rooms'}"), "needs a cap"},
        {EFFECT("'when':'entry','do':'give','what':'steps','amount':2"), "pay for ever"},
        {EFFECT("'when':'step','do':'give','what':'steps'"), "pay for ever"},
        {EFFECT("'when':'find','do':'place','what':'coins','on':'other'"), "pay for ever"},
        {EFFECT("'when':'drafting','do':'give','what':'keys'"), "take a charm"},
        {EFFECT("'when':'redraw','do':'lock'"), "a draft is open"},
        {EFFECT("'when':'declined','do':'lock'"), "not in the house"},
        {EFFECT("'when':'take','do':'give','what':'keys'"), "belongs to items"},
        {EFFECT("'when':'draft','do':'place','what':'piece','in':'chest'"), "no key or shovel"},
        {ITEM("i", "'kind':'food'"), "food needs"},
        {ITEM("zz", "'kind':'gems'"), "only one item"},
        {ESTATE("'target':{'x':40,'y':0}"), "outside the estate"},
        {ESTATE("'target':{'x':16,'y':0}"), "used twice"},
        {ESTATE("'cache_pieces':33"), "more than the jigsaw"},
        {ESTATE("'start_room':'cross'"), "special and square"},
    };
    check_cases(cases, COUNT_OF(cases), false);
}

TEST(the_audit_finds_what_can_never_happen)
{
#define WAITING(pool, effects) \
    ROOM("r", "'category':'blue'," CROSSING ",'pool':'" pool "','effects':[" effects "]")
    static const Case cases[] = {
        {WAITING("plan", ""), "adds it to the pool"},
        {WAITING("added", "{'when':'draft','do':'add_to_pool','rooms':{'ids':['r']}}"),
         "adds it to the pool"},
        {WAITING("outer", ""), "no door asks for it"},
        {EFFECT("'when':'draft','do':'add_to_pool','rooms':{'ids':['cross']}"), "waits to be added"},
        {EFFECT("'when':'draft','do':'promise','rooms':{'categories':['black']}"), "no room passes"},
        {EFFECT("'when':'draft','do':'reveal','if':[{'count':'rank','at_least':9}]"), "can never hold"},
        {EFFECT("'when':'draft','do':'reveal','if':[{'count':'grade','at_least':4}]"), "can never hold"},
        {EFFECT("'when':'draft','do':'reveal','if':[{'count':'flag','flag':'met','at_least':1}]"),
         "no conversation raises"},
        {FOE_WITH("'do':'add_to_pool','rooms':{'ids':['cross']}"), "waits to be added"},
        {{"dialogue/d.json", "{'id':'d','speakers':[{'id':'s','name':'S'}],'start':['a'],'lines':[{'id':'a','"
                             "text':'A','effects':[{'do':'add_to_pool','rooms':{'ids':['cross']}}]}]}"},
         "waits to be added"},
    };
    check_cases(cases, COUNT_OF(cases), true);
}

TEST(the_audit_follows_a_plan_through_a_shop)
{
    Rig *rig = RIG(
        WAITING("plan", ""),
        ITEM("plan", "'kind':'plan','effects':[{'when':'take','do':'add_to_pool','rooms':{'ids':['r']}}]"),
        ROOM("shop", "'category':'shop'," CROSSING ",'stock':[{'what':'plan','price':1}]"));
    Faults faults = {0};
    audit_rules(rig->content, &faults);
    assert_int_equal(faults.count, 0);
    bool found[CONTENT_MAX_PER_KIND];
    audit_findable_items(rig->content, found);
    assert_true(found[rig_item(rig, "plan")]);
    assert_false(found[rig_item(rig, "spade")]);
    rig_close(rig);
}

TEST(the_audit_follows_a_foes_spoils)
{
    Rig *rig = RIG(WAITING("plan", ""), FOE_WITH("'do':'add_to_pool','rooms':{'ids':['r']}"),
                   ROOM("lair", "'category':'blue'," CROSSING ",'foe':'f'"));
    Faults faults = {0};
    audit_rules(rig->content, &faults);
    assert_int_equal(faults.count, 0);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_would_be_ignored_or_break_the_game_does_not_load),
        cmocka_unit_test(the_audit_finds_what_can_never_happen),
        cmocka_unit_test(the_audit_follows_a_plan_through_a_shop),
        cmocka_unit_test(the_audit_follows_a_foes_spoils),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
