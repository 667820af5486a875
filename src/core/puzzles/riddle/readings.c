/* Riddles that are built so that their clues, put together, spell one answer. */
#include "meanderley/direction.h"
#include "puzzles/riddle/dealers.h"

#include <string.h>

/* Plate N shares one emblem with the next, and has three of its own. */
bool deal_echo(Riddle *riddle, Rng *rng)
{
    enum { OWN = PLATE_EMBLEMS - 2 };
    uint8_t emblems[EMBLEM_COUNT];
    rng_permutation(rng, emblems, EMBLEM_COUNT);
    riddle->answer = setting_of(emblems, CODE_WHEELS);
    for (int plate = 0; plate < CODE_WHEELS; plate++) {
        Clue *clue = &riddle->clues[plate];
        *clue =
            (Clue){CLUE_PLATE, .plate = {emblems[plate], emblems[(plate + CODE_WHEELS - 1) % CODE_WHEELS]}};
        memcpy(clue->plate + 2, &emblems[CODE_WHEELS + plate * OWN], OWN);
        rng_shuffle(rng, clue->plate, PLATE_EMBLEMS, 1);
    }
    return true;
}

bool deal_tally(Riddle *riddle, Rng *rng)
{
    uint8_t subjects[SUBJECT_COUNT];
    uint8_t totals[CODE_WHEELS] = {0};
    rng_permutation(rng, subjects, SUBJECT_COUNT);
    bool each_counts = true;
    for (Clue *clue = riddle->clues; clue < riddle->clues + riddle_shape(RIDDLE_TALLY).clue_count; clue++) {
        clue->kind = CLUE_PAINTING;
        for (int subject = 0; subject < SUBJECT_COUNT; subject++) {
            clue->painting[subject] = (uint8_t)rng_between(rng, 0, MOST_OF_A_SUBJECT);
        }
        int counted = 0;
        for (int wheel = 0; wheel < CODE_WHEELS; wheel++) {
            riddle->labels[wheel] = FIRST_SUBJECT + subjects[wheel];
            totals[wheel] += clue->painting[subjects[wheel]];
            counted += clue->painting[subjects[wheel]];
        }
        each_counts &= counted > 1;
    }
    riddle->answer = setting_of(totals, CODE_WHEELS);
    return each_counts;
}

/* The notes at which scraps end all differ, so the scraps join in only one way. */
bool deal_splice(Riddle *riddle, Rng *rng)
{
    uint8_t ends[BELL_COUNT];
    uint8_t tune[WHEELS_MAX];
    rng_permutation(rng, ends, BELL_COUNT);
    bool moves = true;
    for (int note = 0; note < WHEELS_MAX; note++) {
        tune[note] = note % 2 ? (uint8_t)rng_below(rng, BELL_COUNT) : ends[note / 2];
        moves &= note == 0 || tune[note] != tune[note - 1];
    }
    const int scraps = riddle_shape(RIDDLE_SPLICE).clue_count;
    for (int scrap = 0, first = 0; scrap < scraps && first + SCRAP_NOTES <= WHEELS_MAX;
         scrap++, first += SCRAP_NOTES - 1) {
        riddle->clues[scrap].kind = CLUE_SCRAP;
        memcpy(riddle->clues[scrap].notes, &tune[first], SCRAP_NOTES);
    }
    rng_shuffle(rng, riddle->clues, scraps, sizeof(Clue));
    riddle->answer = setting_of(tune, WHEELS_MAX);
    return moves;
}

bool deal_grille(Riddle *riddle, Rng *rng)
{
    enum { CELLS = TABLE_SIDE * TABLE_SIDE };
    Clue *table = &riddle->clues[0];
    Clue *grille = &riddle->clues[1];
    table->kind = CLUE_TABLE;
    grille->kind = CLUE_GRILLE;
    table->table.corner = (uint8_t)rng_between(rng, 1, 3);
    for (int cell = 0; cell < CELLS; cell++) {
        table->table.digits[cell] = (uint8_t)rng_below(rng, 10);
    }
    uint8_t cells[CELLS];
    rng_permutation(rng, cells, CELLS);
    for (int wheel = 0; wheel < CODE_WHEELS; wheel++) {
        int cell = grille->holes[wheel] = cells[wheel];
        for (int turn = 0; turn < table->table.corner; turn++) {
            cell = cell % TABLE_SIDE * TABLE_SIDE + TABLE_SIDE - 1 - cell / TABLE_SIDE;
        }
        riddle->answer = setting_with(riddle->answer, wheel, table->table.digits[cell]);
    }
    return true;
}

/* The ship never doubles back, sails off an edge at least once, and puts in at three islands new to it. */
bool deal_voyage(Riddle *riddle, Rng *rng)
{
    Clue *chart = &riddle->clues[0];
    Clue *log = &riddle->clues[2];
    chart->kind = CLUE_CHART;
    log->kind = CLUE_LOG;
    rng_permutation(rng, chart->chart, EMBLEM_COUNT);
    const int home = rng_below(rng, EMBLEM_COUNT);
    riddle->clues[1] = (Clue){CLUE_FIGURINE, .figurine = chart->chart[home]};
    int x = home % CHART_COLUMNS;
    int y = home / CHART_COLUMNS;
    unsigned visited = 1U << home;
    bool wrapped = false;
    Direction heading = rng_below(rng, DIRECTION_COUNT);
    for (int leg = 0; leg < CODE_WHEELS; leg++) {
        for (int move = 0; move < LEG_MOVES; move++) {
            heading = direction_turned(heading, rng_between(rng, -1, 1));
            log->legs[leg][move] = heading;
            x += direction_dx(heading);
            y += direction_dy(heading);
            wrapped |= x < 0 || y < 0 || x == CHART_COLUMNS || y == CHART_ROWS;
            x = (x + CHART_COLUMNS) % CHART_COLUMNS;
            y = (y + CHART_ROWS) % CHART_ROWS;
        }
        visited |= 1U << (y * CHART_COLUMNS + x);
        riddle->answer = setting_with(riddle->answer, leg, chart->chart[y * CHART_COLUMNS + x]);
    }
    return chart->chart[home] < FIGURINE_COUNT && wrapped && __builtin_popcount(visited) == CODE_WHEELS + 1;
}
