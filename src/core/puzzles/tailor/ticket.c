/* What everything is worth. */
#include "puzzles/tailor/tailor_parts.h"

enum { NINE_PIECES = 125 };

const char *const tally_line_names[] = {
    "patterns",   "no_centring", "within_75",     "within_50",    "within_25", "all_complete",
    "multicloth", "curves",      "straights",     "gouges",       "blocks",    "walls",
    "figure",     "strays",      "sewing_blocks", "sewing_walls", "medal",     "ribbon",
    "pocket",     "button_4",    "button_2",      "pin",          NULL};

int ticket_line_points(const Ticket *ticket, const TailorLevel *level, TallyLine line)
{
    static const int worth[TALLY_LINE_COUNT] = {
        [TALLY_NO_CENTRING] = 500, [TALLY_WITHIN_75] = 100,    [TALLY_WITHIN_50] = 250,
        [TALLY_WITHIN_25] = 350,   [TALLY_ALL_COMPLETE] = 250, [TALLY_MULTICLOTH] = 100,
        [TALLY_CURVES] = 100,      [TALLY_STRAIGHTS] = 50,     [TALLY_GOUGES] = -50,
        [TALLY_BLOCKS] = -5,       [TALLY_WALLS] = -10,        [TALLY_FIGURE] = 10,
        [TALLY_STRAYS] = -50,      [TALLY_SEWING_BLOCKS] = -5, [TALLY_SEWING_WALLS] = -10,
        [TALLY_MEDAL] = 1000,      [TALLY_RIBBON] = 500,       [TALLY_POCKET] = 250,
        [TALLY_BUTTON_4] = 125,    [TALLY_BUTTON_2] = 63,      [TALLY_PIN] = 32,
    };
    const int pattern = (level->size[0] * level->size[1] * NINE_PIECES + 4) / 9;
    return ticket->counts[line] * (line == TALLY_PATTERNS ? pattern : worth[line]);
}

int ticket_points(const Ticket *ticket, const TailorLevel *level)
{
    int points = 0;
    for (TallyLine line = 0; line < TALLY_LINE_COUNT; line++) {
        points += ticket_line_points(ticket, level, line);
    }
    return points;
}

int ticket_embroidery(const Ticket *ticket)
{
    const TailorLevel any = {0};
    return MAX(
        ticket_line_points(ticket, &any, TALLY_FIGURE) + ticket_line_points(ticket, &any, TALLY_STRAYS), 0);
}

int tailor_order_grade(int points)
{
    return 1 + (points > 15000) + (points > 30000);
}

int tailor_embroidery_grade(int points)
{
    return 1 + (points > 500) + (points > 750);
}

TallyLine tailor_trimming(int roll, int best_grade)
{
    static const int per_thousand[] = {50, 75, 100, 150, 200, 300};
    for (int i = 0; i < COUNT_OF(per_thousand); i++) {
        roll -= per_thousand[i];
        if (roll < 0) {
            return MAX(best_grade, 1) >= GRADE_MAX - i / 2 ? TALLY_MEDAL + i : TALLY_LINE_COUNT;
        }
    }
    return TALLY_LINE_COUNT;
}

/* The bonuses are for closing a pattern well, so a round that closes none has none. */
void belt_score(const Belt *belt, Ticket *ticket)
{
    const int closed = belt_closed_count(belt);
    if (closed == 0) {
        return;
    }
    ticket->counts[TALLY_PATTERNS] = closed;
    ticket->counts[TALLY_NO_CENTRING] = !belt->centred;
    ticket->counts[TALLY_WITHIN_75] = belt->moves <= 75;
    ticket->counts[TALLY_WITHIN_50] = belt->moves <= 50;
    ticket->counts[TALLY_WITHIN_25] = belt->moves <= 25;
    ticket->counts[TALLY_ALL_COMPLETE] = closed == belt->patterns;
    ticket->counts[TALLY_MULTICLOTH] = closed - 1;
}

Ticket tailor_whole_ticket(const Tailor *tailor)
{
    Ticket whole = tailor->order;
    for (TallyLine line = 0; line < TALLY_LINE_COUNT; line++) {
        whole.counts[line] += tailor->ticket.counts[line];
    }
    return whole;
}
