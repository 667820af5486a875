#include "commands/bench_jigsaw.h"

#include "meanderley/packing.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum { HALF_THE_PIECES = 32, PENTOMINO_PACKINGS = 9356 };

static const char pentominoes[] =
    "{'kind': 'packing', 'board': ['##########', '##########', '##########', '##########', '##########', "
    "'##########'],"
    "'pieces': [{'shape': ['.##', '##.', '.#.']}, {'shape': ['#####']}, {'shape': ['####', '#...']},"
    "{'shape': ['###.', '..##']}, {'shape': ['###', '##.']}, {'shape': ['###', '.#.', '.#.']},"
    "{'shape': ['#.#', '###']}, {'shape': ['#..', '#..', '###']}, {'shape': ['#..', '##.', '.##']},"
    "{'shape': ['.#.', '###', '.#.']}, {'shape': ['####', '.#..']}, {'shape': ['##.', '.#.', '.##']}]}";

static void point_at_board(App *app, float turn, bool presses)
{
    Rect whole = {0};
    Rect visible = {0};
    ui_find(&app->ui, "jigsaw.board", &whole, &visible);
    bench_point(app,
                (Point){whole.x + whole.width * (0.5F - 0.45F * cosf(turn)),
                        whole.y + whole.height * (0.5F + 0.4F * sinf(turn))},
                presses);
}

float bench_jigsaw_frame(App *app, void *screen, int index)
{
    (void)screen;
    for (int i = 0; index == 0 && i < 2 * HALF_THE_PIECES; i++) {
        bench_press(app, INPUT_HINT);
    }
    if (index == 0) {
        app_settle(app);
    }
    point_at_board(app, index * 0.1F, false);
    return 1;
}

float bench_jigsaw_drag_frame(App *app, void *screen, int index)
{
    bench_jigsaw_frame(app, screen, index);
    if (index == 0) {
        point_at_board(app, 0, true);
    }
    return 1;
}

static Jigsaw *deal(const Content *content, int index)
{
    const Ref level = content_find(content, KIND_JIGSAW, jigsaw_rules.default_level);
    Jigsaw *jigsaw = memory_new(1, sizeof *jigsaw);
    jigsaw_rules.start(jigsaw, content_jigsaw(content, level), index);
    return jigsaw;
}

void bench_jigsaw_deal(const Content *content, int index)
{
    free(deal(content, index));
}

/* A hint costs most when a piece is astray and the board is just full enough to be searched for another win.
 */
void *bench_jigsaw_astray(const Content *content, int index)
{
    Jigsaw *jigsaw = deal(content, index);
    const int laid = jigsaw->piece_count * 5 / 8;
    for (int i = 0; i < laid - 1; i++) {
        PuzzleMove move;
        jigsaw_rules.hint(jigsaw, NULL, &move);
        jigsaw_rules.apply(jigsaw, NULL, move, NULL);
    }
    /* From the far end, where the search comes to it last. */
    for (int i = jigsaw->piece_count * JIGSAW_MAX_CELLS - 1; i >= 0 && jigsaw_laid_count(jigsaw) < laid;
         i--) {
        const JigsawPiece *piece = &jigsaw->pieces[i / JIGSAW_MAX_CELLS];
        const Square at = {i % JIGSAW_MAX_WIDTH, i % JIGSAW_MAX_CELLS / JIGSAW_MAX_WIDTH};
        const PuzzleMove move = {VERB_LAY, i / JIGSAW_MAX_CELLS, at.x, at.y};
        if (!piece->laid && !square_equal(piece->home, at) &&
            jigsaw_rules.check(jigsaw, NULL, move) == REFUSAL_NONE) {
            jigsaw_rules.apply(jigsaw, NULL, move, NULL);
        }
    }
    return jigsaw;
}

void bench_jigsaw_hint(void *jigsaw)
{
    PuzzleMove move;
    jigsaw_rules.hint(jigsaw, NULL, &move);
}

void bench_pentominoes(const Content *content, int index)
{
    (void)content;
    (void)index;
    Arena arena = {0};
    Faults faults = {0};
    char *json = arena_string(&arena, pentominoes);
    for (char *at = json; *at; at++) {
        *at = *at == '\'' ? '"' : *at;
    }
    Packing packing;
    const bool sound =
        fields_read(&packing_schema, &packing, (Source){"pentominoes", json, sizeof pentominoes - 1},
                    &(Reader){&faults, &arena});
    const int64_t count = sound ? packing_count(&packing, INT32_MAX).solutions : 0;
    assert(count == PENTOMINO_PACKINGS);
    (void)count;
    arena_free(&arena);
}
