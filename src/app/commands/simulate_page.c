#include "commands/simulate_page.h"

#include "commands/simulate_report.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { CHART_WIDTH = 640, CHART_HEIGHT = 240, AXIS = 36, MAP_SIDE = 384 };

static const char style[] =
    "body{font:17px/1.45 'Linux Libertine O',Georgia,serif;color:#1d2438;background:#f1e7cf;max-width:58em;"
    "margin:2em auto;padding:0 1em}h2{border-bottom:1px solid #7a5620;margin-top:1.6em}"
    "table{border-collapse:collapse;width:100%}td,th{padding:.12em .5em;text-align:right;white-space:nowrap}"
    "td:first-child,th:first-child{text-align:left}tr:nth-child(even){background:#e8dcbe}"
    ".bar{position:relative;width:38%}.bar i,.bar b{position:absolute;top:25%;height:50%}"
    ".bar i{left:0;background:#1b3f6b}.bar b{top:44%;height:12%;background:#cfa24c}"
    "svg{max-width:100%;font:12px sans-serif}.new{font-weight:bold}";

/* A designer's words, as text and never as markup. */
static void print_text(FILE *page, const char *text)
{
    for (; *text; text++) {
        const bool is_markup = *text == '<' || *text == '>' || *text == '&' || *text == '"';
        fprintf(page, is_markup ? "&#%d;" : "%c", *text);
    }
}

static double percent(double part, double whole)
{
    return whole > 0 ? 100 * part / whole : 0;
}

typedef struct Interval {
    double low, high;
} Interval;

/* Wilson's 95% interval, in percent, which stays honest near 0 and 100. */
static Interval interval_of(int wins, int runs)
{
    const double z = 1.96;
    const double middle = (wins + z * z / 2) / (runs + z * z);
    const double reach = z * sqrt((double)wins * (runs - wins) / runs + z * z / 4) / (runs + z * z);
    return (Interval){100 * (middle - reach), 100 * (middle + reach)};
}

static void print_win_rate(FILE *page, const char *label, const Trials *trials)
{
    const Interval interval = interval_of(trials->wins, trials->runs);
    const double rate = percent(trials->wins, trials->runs);
    fprintf(page,
            "<tr><td>%s<td>%.1f%%<td>%.1f to %.1f%%<td>%g<td>%g<td class=bar><i style='width:%.1f%%'></i>"
            "<b style='left:%.1f%%;width:%.1f%%'></b>",
            label, rate, interval.low, interval.high, spread_median(&trials->rooms_in_wins),
            spread_median(&trials->steps_in_wins), rate, interval.low, interval.high - interval.low);
}

/* Newcombe's interval for a difference. It takes the batches to be independent, which errs on the wide side.
 */
static void print_difference(FILE *page, const Trials *with, const Trials *without)
{
    const double rates[] = {percent(with->wins, with->runs), percent(without->wins, without->runs)};
    const Interval first = interval_of(with->wins, with->runs);
    const Interval second = interval_of(without->wins, without->runs);
    const double change = rates[0] - rates[1];
    const double low = change - hypot(rates[0] - first.low, second.high - rates[1]);
    const double high = change + hypot(first.high - rates[0], rates[1] - second.low);
    fprintf(page, "<p>The mods change the win rate by <b>%+.1f points</b> (95%% interval %+.1f to %+.1f). %s",
            change, low, high, low <= 0 && high >= 0 ? "That could be chance." : "That is more than chance.");
}

static void print_wins(FILE *page, const Trials *trials, const Trials *unmodded)
{
    fputs("<h2>Wins</h2><table><tr><th><th>Won<th>95% interval<th>Median rooms<th>Median steps<th>", page);
    print_win_rate(page, unmodded ? "With the mods" : "All games", trials);
    if (unmodded) {
        print_win_rate(page, "Without", unmodded);
    }
    fputs("</table>", page);
    if (unmodded) {
        print_difference(page, trials, unmodded);
    }
}

static int losses_by(const Trials *trials, Lack lack)
{
    return lack == LACK_COUNT ? trials->stuck : trials->lacks[lack];
}

static void print_losses(FILE *page, const Trials *trials, const Trials *unmodded)
{
    fprintf(page, "<h2>Causes of loss</h2><table><tr><th><th>Games<th>Share%s<th>",
            unmodded ? "<th>Without" : "");
    for (Lack lack = 0; lack <= LACK_COUNT; lack++) {
        const double share = percent(losses_by(trials, lack), trials->runs);
        fprintf(page, "<tr><td>%s %s<td>%d<td>%.1f%%", lack == LACK_COUNT ? "Stuck" : "Out of steps",
                lack == LACK_COUNT ? "with steps and no move" : simulate_lack_words(lack),
                losses_by(trials, lack), share);
        if (unmodded) {
            fprintf(page, "<td>%.1f%%", percent(losses_by(unmodded, lack), unmodded->runs));
        }
        fprintf(page, "<td class=bar><i style='width:%.1f%%'></i>", share);
    }
    fputs("</table>", page);
}

static double mean_steps(const Trials *trials, int draft)
{
    return (double)trials->course[draft].steps / trials->course[draft].games;
}

/* A mean of the last few games would only be noise. */
static int telling_drafts(const Trials *trials)
{
    int count = 0;
    while (count < COURSE_SIZE && trials->course[count].games >= MAX(trials->runs / 20, 1)) {
        count++;
    }
    return count;
}

static void print_curve(FILE *page, const Trials *trials, const double scale[2], const char *stroke)
{
    fprintf(page, "<polyline fill='none' stroke-width='2.5' %s points='", stroke);
    for (int draft = 0; draft < telling_drafts(trials); draft++) {
        fprintf(page, "%.1f,%.1f ", AXIS + draft * scale[0],
                CHART_HEIGHT - mean_steps(trials, draft) * scale[1]);
    }
    fputs("'/>", page);
}

static void print_course(FILE *page, const Trials *trials, const Trials *unmodded)
{
    int drafts = 1;
    double most = 1;
    const Trials *both[] = {trials, unmodded ? unmodded : trials};
    for (int i = 0; i < COUNT_OF(both); i++) {
        drafts = MAX(drafts, telling_drafts(both[i]));
        for (int draft = 0; draft < telling_drafts(both[i]); draft++) {
            most = fmax(most, mean_steps(both[i], draft));
        }
    }
    const double scale[] = {(double)CHART_WIDTH / drafts, (CHART_HEIGHT - 10) / most};
    fprintf(page,
            "<h2>Steps over time</h2><p>The mean steps in hand as each room is drafted, in the games still "
            "going%s."
            "<p><svg width='%d' height='%d' role='img'>",
            unmodded ? "; dashed, without the mods" : "", CHART_WIDTH + 2 * AXIS, CHART_HEIGHT + AXIS);
    for (int steps = 0; steps <= most; steps += 10 * (1 + (int)most / 80)) {
        const double y = CHART_HEIGHT - steps * scale[1];
        fprintf(page,
                "<path d='M%d %.1fh%d' stroke='#c9bb98'/><text x='%d' y='%.1f' text-anchor='end'>%d</text>",
                AXIS, y, CHART_WIDTH, AXIS - 6, y + 4, steps);
    }
    for (int draft = 0; draft <= drafts; draft += 10) {
        fprintf(page, "<text x='%.1f' y='%d' text-anchor='middle'>%d</text>", AXIS + draft * scale[0],
                CHART_HEIGHT + 18, draft);
    }
    if (unmodded) {
        print_curve(page, unmodded, scale, "stroke='#a8322c' stroke-dasharray='6 4'");
    }
    print_curve(page, trials, scale, "stroke='#1b3f6b'");
    fputs("</svg>", page);
}

static void print_letter(FILE *page, Cell cell, double side, char letter)
{
    fprintf(page,
            "<text x='%.1f' y='%.1f' text-anchor='middle' font-weight='bold' fill='#fff' stroke='#000'"
            " paint-order='stroke' stroke-width='2.5'>%c</text>",
            (cell.x + 0.5) * side, (cell.y + 0.5) * side + 4, letter);
}

static void print_heat_map(FILE *page, Survey survey)
{
    const EstateDef *estate = content_estate(survey.content, survey.estate);
    const double side = (double)MAP_SIDE / MAX(estate->width, estate->height);
    fprintf(page,
            "<h2>The estate</h2><p>The brighter a cell, the more games built on it. S is the start, M a mark "
            "and T the"
            " target; the edges wrap round.<p><svg width='%.0f' height='%.0f' role='img' "
            "style='background:#0a1220'>",
            estate->width * side, estate->height * side);
    for (int cell = 0; cell < estate->width * estate->height; cell++) {
        const double share = percent(survey.trials->built_on[cell], survey.trials->runs);
        const int row = cell / estate->width;
        if (share > 0) {
            fprintf(page,
                    "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' fill='#f6dd96' opacity='%.2f'>"
                    "<title>%.1f%%</title></rect>",
                    cell % estate->width * side, row * side, side, side, sqrt(share / 100), share);
        }
    }
    print_letter(page, estate->start, side, 'S');
    print_letter(page, estate->target, side, 'T');
    for (int mark = 0; mark < estate->mark_count; mark++) {
        print_letter(page, estate->marks[mark], side, 'M');
    }
    fputs("</svg>", page);
}

static void print_room(FILE *page, Survey survey, Survey unmodded, Ref room, bool is_new)
{
    const RoomCount count = survey.trials->rooms[room];
    const double taken = percent((double)count.picked, (double)count.offered);
    fputs(is_new ? "<tr class=new><td>" : "<tr><td>", page);
    print_text(page, content_room(survey.content, room)->name);
    fprintf(page, "<td>%.2f<td>%.0f%%", (double)count.offered / survey.trials->runs, taken);
    fprintf(page, count.games > 0 ? "<td>%.0f%%" : "<td>", percent(count.wins, count.games));
    if (unmodded.trials) {
        fputs("<td>", page);
    }
    if (unmodded.trials && !is_new) {
        const char *id = content_id(survey.content, KIND_ROOM, room);
        const RoomCount before = unmodded.trials->rooms[content_find(unmodded.content, KIND_ROOM, id)];
        fprintf(page, "%+ld", lround(taken - percent((double)before.picked, (double)before.offered)));
    }
    fprintf(page, "<td class=bar><i style='width:%.1f%%'></i>", taken);
}

static void print_rooms(FILE *page, Survey survey, Survey unmodded)
{
    fprintf(page,
            "<h2>Rooms</h2><p>A room's wins are of the games that drafted it, and long games draft more.%s"
            "<table><tr><th><th>Offers a game<th>Taken<th>Wins%s<th>",
            unmodded.trials ? " New rooms come first." : "", unmodded.trials ? "<th>Change in taken" : "");
    for (int wants_new = 1; wants_new >= 0; wants_new--) {
        for (int room = 0; room < content_count(survey.content, KIND_ROOM); room++) {
            const RoomDef *def = content_room(survey.content, room);
            const bool is_new =
                unmodded.trials && content_find(unmodded.content, KIND_ROOM, def->id) == NO_REF;
            if (room_is_draftable(def) && is_new == wants_new) {
                print_room(page, survey, unmodded, room, is_new);
            }
        }
    }
    fputs("</table>", page);
}

char *simulate_page(Survey survey, Survey unmodded, const char *bot, const char *seed)
{
    char *text = NULL;
    size_t length = 0;
    FILE *page = open_memstream(&text, &length);
    if (!page) {
        abort(); /* out of memory, as in memory.h */
    }
    fprintf(page,
            "<!doctype html><html lang=en><meta charset=utf-8><title>Meanderley: "
            "balance</title><style>%s</style><h1>",
            style);
    print_text(page, content_estate(survey.content, survey.estate)->name);
    fprintf(page, "</h1><p>%d games by the <b>%s</b> bot, from the seed <b>", survey.trials->runs, bot);
    print_text(page, seed);
    fputs("</b>", page);
    for (int i = 0; i < survey.content->mod_count; i++) {
        fputs(i == 0 ? ", with the mods: " : ", ", page);
        print_text(page, survey.content->mods[i]);
    }
    fputs(".", page);
    print_wins(page, survey.trials, unmodded.trials);
    print_losses(page, survey.trials, unmodded.trials);
    print_course(page, survey.trials, unmodded.trials);
    print_heat_map(page, survey);
    print_rooms(page, survey, unmodded);
    fputs("</html>\n", page);
    fclose(page);
    return text;
}
