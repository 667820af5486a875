#include "game/game_fields.h"

#include "game/mystery.h"

#include "game/foes.h"
#include "game/soul.h"
#include "game/talk.h"

enum { COUNTER_MAX = 1000000000 };

const char *const outcome_names[] = {"playing", "won", "lost", NULL};
const char *const action_names[] = {
    "walk",   "travel", "draft", "unlock", "break",   "open",  "take",   "use",   "shop", "board",
    "exit",   "play",   "touch", "talk",   "reply",   "study", "work",   "try",   "hint", "choose",
    "redraw", "turn",   "buy",   "move",   "lay_out", "retry", "resume", "leave", NULL};
const char *const mode_names[] = {"explore", "draft", "plans", "shop", "puzzle", "realm", "talk", NULL};

_Static_assert(COUNT_OF(action_names) == ACTION_KIND_COUNT + 1, "a name for each action");
_Static_assert(COUNT_OF(mode_names) == MODE_COUNT + 1, "a name for each mode");

static const Field kept_fields[] = {
    FIELD(KeptRoom, room, .refers_to = "room", .required = true, .doc = "Which room."),
    FIELD(KeptRoom, placement, .schema = &placement_schema, .required = true, .doc = "How it lay."),
};
const Schema kept_room_schema = SCHEMA(KeptRoom, kept_fields, .check = NULL);

static const Field setup_fields[] = {
    FIELD(Setup, seed, .required = true, .doc = "The text that all chance comes from."),
    FIELD(Setup, estate, .refers_to = "estate", .required = true, .doc = "Where it is played."),
    FIELD(Setup, ledger, .schema = &ledger_schema, .cosmetic = true, .doc = "Deaths in earlier games."),
    FIELD_BOUNDED(Setup, kept, kept_count, .schema = &kept_room_schema,
                  .doc = "Rooms left by an earlier game."),
};
const Schema setup_schema = SCHEMA(Setup, setup_fields, .check = NULL);

static const Field action_fields[] = {
    FIELD(Action, kind, .key = "do", .names = action_names, .required = true, .doc = "What the player does."),
    FIELD(Action, index, .doc = "Which door, slot, offer, ware, room or tool."),
    FIELD(Action, move, .schema = &puzzle_move_schema, .doc = "The move, in a puzzle."),
    FIELD(Action, terms, .schema = &puzzle_terms_schema, .doc = "How a room's puzzle is to be played."),
    FIELD(Action, setting, .doc = "What a lock is set to, four bits to a wheel."),
    FIELD(Action, tick, .max = TICKS_MAX, .doc = "The game's ticks when it was done."),
};
const Schema action_schema = SCHEMA(Action, action_fields, .check = NULL);

static void check_slot(void *value, Where where, const Reader *reader)
{
    const Slot *slot = value;
    if ((slot->item == NO_REF) != (slot->amount == 0) || (slot->state == SLOT_ABSENT && slot->amount > 0)) {
        faults_add(reader->faults, where,
                   "a slot holds both an item and an amount, or neither; an absent one is empty");
    }
}

static const Field slot_fields[] = {
    FIELD(Slot, item, .refers_to = "item", .doc = "What lies there."),
    FIELD(Slot, amount, .doc = "How many."),
    FIELD(Slot, state, .names = slot_state_names, .preset = SLOT_OPEN, .doc = "Whether it can be seen."),
};
static const Schema slot_schema = SCHEMA(Slot, slot_fields, .check = check_slot);

static const Field placed_fields[] = {
    FIELD(PlacedRoom, room, .refers_to = "room", .required = true, .doc = "Which room."),
    FIELD(PlacedRoom, placement, .schema = &placement_schema, .required = true, .doc = "How it lies."),
    FIELD(PlacedRoom, locked, .flags = direction_names, .doc = "Its locked doors."),
    FIELD(PlacedRoom, entered, .doc = "The player has been in it."),
    FIELD(PlacedRoom, touched, .doc = "Its Menhir has bound the player."),
    FIELD(PlacedRoom, sold, .doc = "A bit for each line of its stock that is sold."),
    FIELD(PlacedRoom, grade, .max = GRADE_MAX, .doc = "How well its puzzle was first solved."),
    FIELD(PlacedRoom, draft_number, .max = MAP_MAX_CELLS, .doc = "The draft that placed it."),
    FIELD_ARRAY(PlacedRoom, firings, .doc = "How often each effect has fired."),
    FIELD_ARRAY(PlacedRoom, slots, .schema = &slot_schema, .required = true, .doc = "What lies in it."),
};
static const Schema placed_schema = SCHEMA(PlacedRoom, placed_fields, .check = NULL);

static const Field offer_fields[] = {
    FIELD(Offer, room, .refers_to = "room", .required = true, .doc = "Which room."),
    FIELD(Offer, placement, .schema = &placement_schema, .required = true, .doc = "How it would lie."),
    FIELD(Offer, gems, .max = AMOUNT_MAX, .doc = "Its price."),
};
static const Schema offer_schema = SCHEMA(Offer, offer_fields, .check = NULL);

static const Field draft_fields[] = {
    FIELD(Draft, direction, .names = direction_names, .doc = "The door being drafted from."),
    FIELD(Draft, redraws, .max = 10 * AMOUNT_MAX, .doc = "How often the offers have been redrawn."),
    FIELD(Draft, turning, .doc = "Offers can be turned freely."),
    FIELD_BOUNDED(Draft, offers, offer_count, .schema = &offer_schema, .doc = "What is on offer."),
    FIELD_BOUNDED(Draft, spurned, spurned_count, .refers_to = "room",
                  .doc = "What was, before the last redraw."),
};
static const Schema draft_schema = SCHEMA(Draft, draft_fields, .check = NULL);

static const Field held_fields[] = {
    FIELD(Held, item, .refers_to = "item", .required = true, .doc = "Which item."),
    FIELD(Held, count, .min = 1, .max = AMOUNT_MAX, .preset = 1, .doc = "How many."),
    FIELD_ARRAY(Held, firings, .doc = "How often each effect has fired."),
};
static const Schema held_schema = SCHEMA(Held, held_fields, .check = NULL);

static const Field charm_fields[] = {
    FIELD(Charm, room, .refers_to = "room", .doc = "The room that began it."),
    FIELD(Charm, item, .refers_to = "item", .doc = "Or the item."),
    FIELD(Charm, effect, .max = EFFECTS_MAX - 1, .doc = "Which of its effects."),
    FIELD(Charm, amount, .min = -AMOUNT_MAX, .max = AMOUNT_MAX, .doc = "Its strength."),
    FIELD(Charm, until, .max = AMOUNT_MAX, .doc = "The draft with which it ends."),
};
static const Schema charm_schema = SCHEMA(Charm, charm_fields, .check = NULL);

static const Field hunt_fields[] = {
    FIELD(Hunt, loose_dealt, .max = JIGSAW_MAX_PIECES * MAP_MAX_CELLS, .doc = "Pieces left in rooms so far."),
    FIELD(Hunt, loose_found, .max = JIGSAW_MAX_PIECES, .doc = "Pieces found outside the caches."),
    FIELD(Hunt, cached_found, .max = JIGSAW_MAX_PIECES, .doc = "Pieces found in the caches."),
    FIELD(Hunt, key_dealt_at, .max = MAP_MAX_CELLS, .doc = "The draft that last held the Jigsaw Key."),
    FIELD(Hunt, key_found, .doc = "The player has it."),
};
static const Schema hunt_schema = SCHEMA(Hunt, hunt_fields, .check = NULL);

static const Field puzzles_fields[] = {
    FIELD(Puzzles, seated, .doc = "The puzzle last opened is a room's."),
    FIELD(Puzzles, sitting_at, .max = MAP_MAX_CELLS - 1, .doc = "The room whose puzzle was last begun."),
    FIELD(Puzzles, deals, .max = AMOUNT_MAX, .doc = "Rooms' puzzles begun."),
    FIELD(Puzzles, sitting, .schema = &sitting_schema, .doc = "The last of them."),
    FIELD(Puzzles, paintings, .max = TICKS_MAX, .doc = "Paintings finished."),
    FIELD_BOUNDED(Puzzles, hung, hung_count, .schema = &painting_schema, .doc = "The last of them."),
    FIELD(Puzzles, jigsaw_solved, .doc = "The exit stands open."),
    FIELD_BOUNDED(Puzzles, jigsaw_if_dealt, jigsaw_dealt, .key = "jigsaw", .schema = &jigsaw_schema,
                  .doc = "The board, once it has been opened."),
};
static const Schema puzzles_schema = SCHEMA(Puzzles, puzzles_fields, .check = NULL);

static const Field game_fields[] = {
    FIELD(Game, setup, .schema = &setup_schema, .required = true, .doc = "How it began."),
    FIELD(Game, outcome, .names = outcome_names, .doc = "Whether it is over."),
    FIELD_BOUNDED(Game, modes, mode_count, .names = mode_names, .doc = "What is open, innermost last."),
    FIELD(Game, at, .max = MAP_MAX_CELLS - 1, .doc = "The player's room, by its place in \"rooms\"."),
    FIELD(Game, heading, .names = direction_names, .doc = "The way through the last doorway."),
    FIELD_ARRAY(Game, purse, .max = AMOUNT_MAX, .required = true, .doc = "Steps, keys, gems, coins and XP."),
    FIELD(Game, casebook, .schema = &casebook_schema, .doc = "Locks, clues and tasks."),
    FIELD(Game, hunt, .schema = &hunt_schema, .doc = "The jigsaw's pieces and Key."),
    FIELD(Game, rank, .max = RANK_COUNT - 1, .doc = "From 0."),
    FIELD(Game, furthest, .max = MAP_MAX_SIDE, .doc = "The greatest distance from the start."),
    FIELD(Game, nearest, .max = MAP_MAX_SIDE, .doc = "The nearest approach to the target."),
    FIELD(Game, drafts, .max = MAP_MAX_CELLS, .doc = "Rooms drafted."),
    FIELD(Game, steps_walked, .max = COUNTER_MAX, .doc = "Doorways walked through."),
    FIELD(Game, walls_broken, .max = COUNTER_MAX, .doc = "Walls broken for a price in steps."),
    FIELD(Game, ticks, .max = TICKS_MAX, .doc = "Sixtieths of a second for which puzzles' clocks have run."),
    FIELD(Game, door_streak, .max = LONGEST_LOCK_STREAK,
          .doc = "How much recent locked doors damp the next."),
    FIELD(Game, chest_streak, .max = LONGEST_LOCK_STREAK, .doc = "The same for chests."),
    FIELD(Game, draft, .schema = &draft_schema, .doc = "The open choice."),
    FIELD_BOUNDED(Game, charms, charm_count, .schema = &charm_schema, .doc = "Charms in force."),
    FIELD_BOUNDED(Game, added, added_count, .refers_to = "room", .required = true,
                  .doc = "Rooms added to the pool."),
    FIELD_BOUNDED(Game, promises_kept, promises_kept_count, .refers_to = "room", .required = true,
                  .doc = "Rooms that every game offers, and that this one has."),
    FIELD_BOUNDED(Game, held, held_count, .schema = &held_schema, .doc = "Tools, notes and the Jigsaw Key."),
    FIELD_BOUNDED(Game, rooms, room_count, .schema = &placed_schema, .required = true, .doc = "The house."),
    FIELD_BOUNDED(Game, foes, foe_count, .schema = &roaming_foe_schema, .doc = "What waits or hunts in it."),
    FIELD(Game, soul, .schema = &soul_schema, .doc = "Menhirs and the Realm."),
    FIELD(Game, talk, .schema = &talk_schema, .doc = "Conversations."),
    FIELD(Game, puzzles, .schema = &puzzles_schema, .doc = "Puzzles begun."),
};
const Schema game_schema = SCHEMA(Game, game_fields, .check = NULL);

uint64_t game_hash(const Game *game, const Content *content)
{
    return fields_hash(&game_schema, game, content_catalogues(content));
}
