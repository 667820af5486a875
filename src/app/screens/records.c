#include "screens/records.h"

#include <string.h>

static const Field record_fields[] = {
    FIELD(Record, kind, .names = puzzle_names, .required = true, .doc = "Which puzzle."),
    FIELD(Record, level, .required = true, .doc = "Which of its levels."),
    FIELD(Record, in_house, .doc = "A room set it."),
    FIELD(Record, relaxed, .doc = "Time waited for the player."),
    FIELD(Record, solved, .doc = "It was played through."),
    FIELD(Record, score, .doc = "Points, or moves."),
    FIELD(Record, grade, .max = GRADE_MAX, .doc = "Its grade, if the puzzle gives one."),
    FIELD(Record, hints, .max = TICKS_MAX, .doc = "Hints asked for."),
};
const Schema record_schema = SCHEMA(Record, record_fields, .check = NULL);

bool records_count_moves(PuzzleKind kind)
{
    return puzzle_rules(kind)->fewer_is_better || !puzzle_rules(kind)->result;
}

Record record_of(const Sitting *sitting, const Content *content, int hints)
{
    const Puzzle puzzle = sitting_puzzle(sitting, content);
    const PuzzleRules *rules = puzzle_rules(puzzle.kind);
    const PuzzleResult result = rules->result ? puzzle_result(puzzle) : (PuzzleResult){sitting->moves};
    Record record = {sitting->kind,
                     .in_house = sitting->terms.in_house,
                     .relaxed = sitting->terms.relaxed,
                     .solved = puzzle_status(puzzle) == PUZZLE_SOLVED,
                     .score = result.score,
                     .grade = result.grade,
                     .hints = hints};
    memcpy(record.level, sitting->level_id, sizeof record.level);
    return record;
}

static bool share_table(const Record *first, const Record *second)
{
    return first->kind == second->kind && first->in_house == second->in_house &&
           first->relaxed == second->relaxed && strcmp(first->level, second->level) == 0;
}

static bool beats(const Record *record, const Record *rival)
{
    if (record->score == rival->score) {
        return record->hints < rival->hints;
    }
    return (record->score < rival->score) == records_count_moves(record->kind);
}

int records_table(const Records *records, const Record *like, const Record *table[RECORDS_PER_TABLE])
{
    int count = 0;
    for (int i = 0; i < records->count && count < RECORDS_PER_TABLE; i++) {
        if (share_table(&records->items[i], like)) {
            table[count++] = &records->items[i];
        }
    }
    return count;
}

static void remove_at(Records *records, int index)
{
    records->count--;
    memmove(&records->items[index], &records->items[index + 1], (records->count - index) * sizeof(Record));
}

int records_add(Records *records, const Record *record)
{
    if (records_count_moves(record->kind) ? !record->solved : record->score <= 0) {
        return 0;
    }
    const Record *table[RECORDS_PER_TABLE];
    const int count = records_table(records, record, table);
    int place = 0;
    while (place < count && !beats(record, table[place])) {
        place++;
    }
    if (place == RECORDS_PER_TABLE) {
        return 0;
    }
    if (records->count == RECORDS_MAX && count < RECORDS_PER_TABLE) {
        remove_at(records, 0);
        return records_add(records, record);
    }
    const int index = place < count ? (int)(table[place] - records->items) : records->count;
    if (count == RECORDS_PER_TABLE) {
        remove_at(records, (int)(table[count - 1] - records->items));
    }
    memmove(&records->items[index + 1], &records->items[index], (records->count - index) * sizeof(Record));
    records->items[index] = *record;
    records->count++;
    return place + 1;
}

int records_best_grade(const Records *records, PuzzleKind kind)
{
    int best = 0;
    for (const Record *record = records->items; record < records->items + records->count; record++) {
        best = record->kind == kind ? MAX(best, record->grade) : best;
    }
    return best;
}
