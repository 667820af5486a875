/* Levels and games as JSON. */
#include "puzzles/mondrian/mondrian_parts.h"

enum { LONGEST_MILLISECONDS = 60000, SHORTEST_TURN = 300 };

static const Field turn_fields[] = {
    FIELD(MondrianRange, low, .min = SHORTEST_TURN, .max = LONGEST_MILLISECONDS, .required = true,
          .doc = "Milliseconds, when few rectangles are wrong."),
    FIELD(MondrianRange, high, .min = SHORTEST_TURN, .max = LONGEST_MILLISECONDS, .required = true,
          .doc = "And when thirty are."),
};
/* The reference names a table after its type, so two tables need two names. */
typedef MondrianRange TurnRange;
static const Schema turn_schema = SCHEMA(TurnRange, turn_fields, .check = NULL);

static const Field rate_fields[] = {
    FIELD(MondrianRange, low, .max = 1000, .required = true,
          .doc = "Thousandths, when few rectangles are wrong."),
    FIELD(MondrianRange, high, .max = 1000, .required = true, .doc = "And when thirty are."),
};
static const Schema rate_schema = SCHEMA(MondrianRange, rate_fields, .check = NULL);

static const Field commission_fields[] = {
    FIELD(MondrianCommission, more, .max = MONDRIAN_MOST_RECTANGLES,
          .doc = "Rectangles beyond the level's starting count."),
    FIELD(MondrianCommission, difficulty, .min = 1, .max = 20, .required = true,
          .doc = "The revolutions of the clock that it is expected to take."),
};
static const Schema commission_schema = SCHEMA(MondrianCommission, commission_fields, .check = NULL);

static const Field speed_fields[] = {
    FIELD(MondrianSpeed, seconds, .min = 5, .max = 120, .required = true, .doc = "How long it lasts."),
    FIELD(MondrianSpeed, rectangles, .min = MONDRIAN_FEWEST_RECTANGLES, .max = 20, .required = true,
          .doc = "On each of its canvases."),
};
static const Schema speed_schema = SCHEMA(MondrianSpeed, speed_fields, .check = NULL);

static const char *missing_key(const MondrianLevel *level)
{
    if (level->painting_count == 0) {
        return "paintings";
    }
    if (level->rectangles == 0) {
        return "rectangles";
    }
    return level->high_count == 0 ? "high_count" : level->turn.low == 0 ? "turn" : NULL;
}

static void check_paintings(const MondrianLevel *level, Faults *faults)
{
    if (slicing_capacity(level->width, level->height) < MONDRIAN_MOST_RECTANGLES) {
        faults_add(faults, level->where, "a canvas of %d by %d is too small for %d rectangles", level->width,
                   level->height, MONDRIAN_MOST_RECTANGLES);
    }
    if (level->turn.low > level->turn.high) {
        faults_add(faults, level->where,
                   "the game speeds up with fewer clashes, so a turn's \"low\" cannot be above its \"high\"");
    }
    for (int i = 0; i < level->painting_count; i++) {
        const int count = level->rectangles + level->paintings[i].more;
        if (count > MONDRIAN_MOST_RECTANGLES) {
            faults_add(faults, level->where,
                       "painting %d starts with %d rectangles, and more than %d end the game", i + 1, count,
                       MONDRIAN_MOST_RECTANGLES);
        }
    }
}

static void check_level(void *value, Where where, const Reader *reader)
{
    const MondrianLevel *level = value;
    if (level->grades[0] > level->grades[1]) {
        faults_add(reader->faults, where, "\"grades\" must rise");
    }
    if (level->tour_count > 0) {
        if (level->painting_count > 0 || level->rectangles > 0 || level->high_count > 0 ||
            level->turn.low > 0 || level->speed.seconds > 0) {
            faults_add(reader->faults, where,
                       "a \"tour\" plays other levels, and has no paintings of its own");
        }
    } else if (missing_key(level)) {
        faults_add(reader->faults, where, "\"%s\" is missing, and only a \"tour\" can do without it",
                   missing_key(level));
    } else {
        check_paintings(level, reader->faults);
    }
}

static const Field level_fields[] = {
    FIELD(MondrianLevel, id, .required = true,
          .doc = "Permanent name, used in saves and on the command line."),
    FIELD(MondrianLevel, where, .doc = "Its place in the file."),
    FIELD(MondrianLevel, name, .required = true, .cosmetic = true, .doc = "What the player calls it."),
    FIELD(MondrianLevel, words, .required = true, .cosmetic = true,
          .doc = "What its title or intermission says."),
    FIELD(MondrianLevel, number, .max = 999, .cosmetic = true,
          .doc = "Its order in the parlour, which does not list it if this is 0."),
    FIELD_ARRAY(MondrianLevel, grades, .max = MONDRIAN_MOST_SCORE, .required = true,
                .doc = "The scores that earn a second and a third star."),
    FIELD_BOUNDED(MondrianLevel, tour, tour_count, .refers_to = "mondrian",
                  .doc = "Levels to play in turn, with one score and one stock of counters."),
    FIELD(MondrianLevel, width, .min = CANVAS_MIN_SIDE, .max = CANVAS_MAX_SIDE, .preset = 28,
          .doc = "Of the canvas, in cells."),
    FIELD(MondrianLevel, height, .min = CANVAS_MIN_SIDE, .max = CANVAS_MAX_SIDE, .preset = 22,
          .doc = "Likewise."),
    FIELD(MondrianLevel, rectangles, .min = MONDRIAN_FEWEST_RECTANGLES, .max = MONDRIAN_MOST_RECTANGLES,
          .doc = "The starting count."),
    FIELD(MondrianLevel, high_count, .min = 1, .max = 99, .doc = "Above so many rectangles, nothing spawns."),
    FIELD(MondrianLevel, turn, .schema = &turn_schema, .doc = "A turn's length."),
    FIELD(MondrianLevel, birth, .schema = &rate_schema,
          .doc = "The chance that a wrong rectangle spawns in a turn."),
    FIELD(MondrianLevel, death, .schema = &rate_schema, .doc = "The chance that a right one dies."),
    FIELD(MondrianLevel, hold, .min = 1, .max = 99, .preset = 2,
          .doc = "Turns for which a right one is safe."),
    FIELD(MondrianLevel, drift, .max = 100, .preset = 40,
          .doc = "How freely the bars round a change move, in percent."),
    FIELD(MondrianLevel, revolution, .min = 1000, .max = LONGEST_MILLISECONDS, .preset = 10000,
          .doc = "Of the clock, in milliseconds."),
    FIELD_BOUNDED(MondrianLevel, paintings, painting_count, .schema = &commission_schema, .doc = "In order."),
    FIELD(MondrianLevel, speed, .key = "speed_round", .schema = &speed_schema,
          .doc = "The round that follows them."),
};
const Schema mondrian_level_schema = SCHEMA(MondrianLevel, level_fields, .check = check_level);

void mondrian_link(const Content *content, void *definition, Faults *faults)
{
    MondrianLevel *level = definition;
    for (int i = 0; i < level->tour_count; i++) {
        level->stages[i] = content_definition(content, KIND_MONDRIAN, level->tour[i]);
        if (level->stages[i]->tour_count > 0) {
            faults_add(faults, level->where, "\"%s\" is itself a tour", level->stages[i]->id);
        }
    }
}

bool mondrian_suits(const void *state, const void *definition)
{
    const Mondrian *game = state;
    const MondrianLevel *level = definition;
    if (game->stage >= MAX(level->tour_count, 1)) {
        return false;
    }
    const MondrianLevel *stage = mondrian_stage(game, level);
    const bool speeds = game->phase >= MONDRIAN_SPEED_READY && game->phase <= MONDRIAN_SPEED_TALLY;
    return game->painting < stage->painting_count &&
           (!speeds || (stage->speed.seconds > 0 && !game->untimed));
}

static const char *const phase_names[] = {"title",       "painting", "tally",       "speed_ready", "speed",
                                          "speed_tally", "won",      "out_of_time", "overgrown",   NULL};

static const Field stroke_fields[] = {
    FIELD(MondrianStroke, tag, .max = PANE_TAGS - 1, .doc = "Which rectangle."),
    FIELD(MondrianStroke, paint, .names = paint_names, .doc = "Which colour."),
};
static const Schema stroke_schema = SCHEMA(MondrianStroke, stroke_fields, .check = NULL);

static const Field game_fields[] = {
    FIELD(Mondrian, seed, .doc = "What all its chance comes from."),
    FIELD(Mondrian, untimed, .doc = "There is no clock, and strokes make the turns."),
    FIELD(Mondrian, phase, .names = phase_names, .doc = "What is going on."),
    FIELD(Mondrian, stage, .max = MONDRIAN_MOST_STAGES - 1, .doc = "Which level of a tour, from 0."),
    FIELD(Mondrian, painting, .max = MONDRIAN_MOST_PAINTINGS - 1, .doc = "Which of its paintings."),
    FIELD(Mondrian, banked, .max = MONDRIAN_MOST_SCORE, .doc = "The score, less this canvas's bonus colour."),
    FIELD(Mondrian, counters, .max = MONDRIAN_MOST_COUNTERS, .doc = "Revolutions in hand."),
    FIELD(Mondrian, speed_done, .max = MONDRIAN_SPEED_CANVASES,
          .doc = "Canvases finished in the speed round."),
    FIELD(Mondrian, clock, .max = TICKS_MAX, .doc = "Ticks spent on this painting or round."),
    FIELD(Mondrian, canvas, .schema = &slicing_schema, .required = true, .doc = "The painting."),
    FIELD(Mondrian, turn, .max = TICKS_MAX, .doc = "Turns that it has lived."),
    FIELD(Mondrian, turn_tick, .max = TICKS_MAX, .doc = "Ticks into this turn."),
    FIELD(Mondrian, turn_ticks, .max = LONGEST_MILLISECONDS, .doc = "The turn's length."),
    FIELD(Mondrian, strokes, .max = TICKS_MAX, .doc = "Made on this canvas."),
    FIELD(Mondrian, bonus, .names = paint_names, .doc = "The bonus colour."),
    FIELD(Mondrian, chain, .max = TICKS_MAX, .doc = "Scoring strokes in a row."),
    FIELD(Mondrian, colour_points, .max = TICKS_MAX, .doc = "What the bonus colour has paid on this canvas."),
    FIELD_BOUNDED(Mondrian, history, history_count, .schema = &stroke_schema,
                  .doc = "The strokes, for undo."),
};
const Schema mondrian_schema = SCHEMA(Mondrian, game_fields, .check = NULL);
