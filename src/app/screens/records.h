/* The player's best results at each level of each puzzle. They are kept in the profile. */
#pragma once

#include "meanderley/sitting.h"

enum { RECORDS_PER_TABLE = 5, RECORDS_MAX = 1024 };

typedef struct Record {
    uint8_t kind; /* a PuzzleKind */
    char level[ID_MAX_BYTES + 1];
    bool in_house, relaxed; /* with the kind and the level, these tell which table it is in */
    bool solved;
    int score, grade, hints;
} Record;

/* Each table is in order, best first. When there is no room the oldest makes way. */
typedef struct Records {
    Record items[RECORDS_MAX];
    int count;
} Records;

extern const Schema record_schema;

/* Whether the puzzle is measured in moves, of which fewer are better, and not in points. */
bool records_count_moves(PuzzleKind kind);

/* How a sitting has gone so far. */
Record record_of(const Sitting *sitting, const Content *content, int hints);

/* Returns its place in its table, from 1, or 0 if it has earned none. */
int records_add(Records *records, const Record *record);

/* Fills `table` with those in the same table as `like`, and returns how many. */
int records_table(const Records *records, const Record *like, const Record *table[RECORDS_PER_TABLE]);

int records_best_grade(const Records *records, PuzzleKind kind);
