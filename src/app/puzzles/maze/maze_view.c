/* The maze as a parlour game: nobody waits in it, and the further the exit, the better the result. */
#include "puzzles/maze/maze_view.h"

#include "puzzles/maze/maze_chart.h"
#include "puzzles/maze/wanderer.h"

static void *open_maze(const Content *content, Puzzle puzzle)
{
    return wanderer_new(content, ((const MazeLevel *)puzzle.level)->size, *(const MazeWalk *)puzzle.state);
}

static void close_maze(void *self)
{
    wanderer_free(self);
}

static bool interpret(void *self, PuzzleFrame *frame, PuzzleMove *move)
{
    return wanderer_steer(self, frame, move);
}

static void react(void *self, const Event *event)
{
    wanderer_hear(self, event);
}

static void update(void *self, PuzzleFrame *frame)
{
    Wanderer *wanderer = self;
    Ui *ui = frame->ui;
    wanderer_advance(wanderer, frame);
    if (!maze_holds(wanderer->maze.size, wanderer->at)) {
        /* The light passes, and leaves the abyss behind the result. */
        wayfinding_dazzle(ui, sinf(frame->finale * GLM_PIf));
        return;
    }
    int found = 0;
    for (Destination exit = 0; exit < DESTINATION_COUNT; exit++) {
        found += wanderer->known[maze_index(&wanderer->maze, wanderer->maze.exits[exit])];
    }
    Plaque plaque = {0};
    if (wanderer_exit(wanderer) < DESTINATION_COUNT) {
        const char *name = destination_names[wanderer_exit(wanderer)];
        plaque = (Plaque){ui_text(ui, ui_printf(ui, "maze.%s", name)),
                          ui_text(ui, ui_printf(ui, "maze.%s.alone", name))};
    }
    PuzzleMove move;
    if (wayfinding_update(wanderer, frame, plaque, &move)) {
        puzzle_frame_ask(frame, move);
    }
    frame->standing = UI_FORMAT(ui, "maze.standing", {"count", .number = found});
    frame->advice = ui_format_keys(ui, frame->hint ? "maze.advice.hint" : "maze.advice", NULL, 0);
}

static void draw(void *self, Puzzle puzzle, const Target *target)
{
    (void)puzzle;
    const Wanderer *wanderer = self;
    maze_scene_draw(wanderer->scene, &wanderer->picture, target);
}

static void draw_poster(Ui *ui, const Content *content, Rect rect)
{
    (void)content;
    canvas_gradient(ui->canvas, rect, MAZE_NIGHT, THEME_RGB(0x2a1668));
    canvas_glow(ui->canvas, rect_centre(rect), MIN(rect.width, rect.height) / 2,
                colour_faded(MAZE_VIOLET, 0.5F));
    maze_chart_draw_sample(ui, rect_fitted(rect_inset(rect, 6, 6), 1));
}

const PuzzleView maze_view = {.finale_seconds = 0.9F,
                              .open = open_maze,
                              .close = close_maze,
                              .interpret = interpret,
                              .react = react,
                              .update = update,
                              .draw = draw,
                              .draw_poster = draw_poster};
