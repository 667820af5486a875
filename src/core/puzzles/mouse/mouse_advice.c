/* What the solver tells players and designers: hints, a solution in words, and the proof of a level. */
#include "puzzles/mouse/mouse_parts.h"

enum { ASTRAY_BUDGET = 250000 };

/* On the way to par it may think for as long as the level needs. Astray, it soon advises a fresh start. */
static MouseSolution solve_onwards(const MouseGame *game, const MouseLayout *layout)
{
    const int to_par = game->par - game->table.moves;
    const MouseSolution solution =
        mouse_solve(layout, &game->table, (MouseLimits){to_par, MOUSE_SOLVER_BUDGET});
    return solution.verdict == MOUSE_OVER_BUDGET
               ? mouse_solve(layout, &game->table, (MouseLimits){MOUSE_MAX_PAR, ASTRAY_BUDGET})
               : solution;
}

bool mouse_hint(const void *state, const void *level, PuzzleMove *move)
{
    const MouseGame *now = state;
    if (now->chore != CHORE_NONE || now->table.doom > 0 || mouse_rules.status(now, level) != PUZZLE_PLAYING) {
        return false;
    }
    if (tile_snap_find(&now->table.set, SNAP_HELD) != SNAP_NO_TILE) {
        *move = (PuzzleMove){VERB_RETURN};
        return true;
    }
    MouseGame game = *now;
    if (!mouse_finish_step(&game, level)) {
        return false;
    }
    const MouseSolution solution = solve_onwards(&game, mouse_layout(now, level));
    if (solution.verdict != MOUSE_SOLVED) {
        *move = (PuzzleMove){VERB_RESTART};
        return now->table.moves > 0 || now->table.released || now->table.awake;
    }
    *move = solution.count > 0 ? mouse_guide(solution.errands[0]) : (PuzzleMove){VERB_GO};
    return solution.count > 0 || !now->table.released || now->stopped;
}

/* Makes the move on `set`, and adds it to `text`. */
static void describe(char **text, const SnapGrid *ground, SnapSet *set, MouseErrand errand, ReportStyle style)
{
    const SnapTile tile = set->tiles[errand.tile];
    tile_snap_lift(set, errand.tile, errand.alone);
    const bool is_wedge = tile_snap_is_lone_wedge(set, errand.tile);
    tile_snap_drop(ground, set, errand.to, errand.facing);
    const char *noun = is_wedge ? "wedge" : "cube";
    const char *facing = is_wedge ? facing_names[errand.facing] : "";
    if (style == REPORT_JSON) {
        memory_append(
            text,
            "{\"wait\":%d,\"lift\":\"%s\",\"from\":[%d,%d],\"hold\":%d,\"to\":[%d,%d],\"facing\":\"%s\"}",
            errand.wait, noun, tile.at.x, tile.at.y, errand.hold, errand.to.x, errand.to.y, facing);
        return;
    }
    memory_append(text, "Wait %d steps, lift the %s at [%d, %d], hold it for %d and ", errand.wait, noun,
                  tile.at.x, tile.at.y, errand.hold);
    if (set->tiles[errand.tile].state == SNAP_FREE) {
        memory_append(text, "drop it on the floor.\n");
    } else {
        memory_append(text, "lay it at [%d, %d]%s%s.\n", errand.to.x, errand.to.y,
                      is_wedge ? ", facing " : "", facing);
    }
}

char *mouse_report(const void *state, const void *definition, ReportStyle style)
{
    const MouseLayout *layout = mouse_layout(state, definition);
    const MouseSolution solution = mouse_solve_level(layout);
    const int par = solution.verdict == MOUSE_SOLVED ? solution.count : 0;
    const bool json = style == REPORT_JSON;
    char *text = json ? memory_printf("{\"width\":%d,\"height\":%d,\"par\":%d,\"solution\":[",
                                      layout->ground.width, layout->ground.height, par)
                      : memory_printf("%s: par %d.\n", ((const MouseLevel *)definition)->name, par);
    SnapSet set = layout->start.set;
    for (int i = 0; i < par; i++) {
        memory_append(&text, "%s", json && i > 0 ? "," : "");
        describe(&text, &layout->ground, &set, solution.errands[i], style);
    }
    memory_append(&text, "%s", json ? "]}\n" : "");
    return text;
}

Proof mouse_prove(const void *definition, Faults *faults)
{
    const MouseLevel *level = definition;
    const MouseSolution solution = mouse_solve_level(&level->layouts[0]);
    if (solution.verdict == MOUSE_UNSOLVABLE) {
        faults_add(faults, level->where, "this level has no solution: no moves bring every mouse to cheese");
    } else if (solution.verdict == MOUSE_OVER_BUDGET) {
        faults_add(faults, level->where,
                   "this level has no solution in %d moves or fewer, and there the solver's budget ran out; "
                   "fewer pieces or a smaller table let it see further",
                   solution.count - 1);
    } else if (mouse_solves_itself(&level->layouts[0])) {
        faults_add(faults, level->where, "this level solves itself: the mice reach cheese with no move made");
    } else if (level->par != 0 && level->par != solution.count) {
        faults_add(faults, level->where, "the par is given as %d, but the solver makes it %d", level->par,
                   solution.count);
    }
    return (Proof){solution.verdict == MOUSE_SOLVED, solution.verdict == MOUSE_OVER_BUDGET, solution.count};
}
