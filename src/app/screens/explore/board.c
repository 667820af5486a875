/* The jigsaw as it hangs in the room, repainted on a worker whenever it is in sight and out of date. */
#include "screens/explore/explore_state.h"

#include "gfx/mipmaps.h"
#include "puzzles/jigsaw/jigsaw_art.h"

#include <stdlib.h>
#include <string.h>

enum { PORTRAIT_WIDTH = 1020 };

typedef struct Portrait {
    Board *board;
    Jigsaw jigsaw;
    const void *level;
    Mipmaps picture;
} Portrait;

static void paint(void *data, const Job *job)
{
    (void)job;
    Portrait *sitting = data;
    Image image = jigsaw_portrait(&sitting->jigsaw, sitting->level, PORTRAIT_WIDTH);
    sitting->picture = mipmaps_new(&image, false);
    image_free(&image);
}

static void hang(void *data, bool cancelled)
{
    Portrait *sitting = data;
    Board *board = sitting->board;
    if (!cancelled) {
        /* Made before the old one goes, so that its name differs and the change is noticed. */
        const Texture picture = mipmaps_upload(&sitting->picture);
        texture_free(&board->picture);
        board->picture = picture;
    }
    board->job = NO_JOB;
    free(sitting->picture.bytes);
    free(sitting);
}

void board_update(Board *board, const App *app)
{
    const Game *game = session_game(app->session);
    const Jigsaw *jigsaw = &game->puzzles.jigsaw;
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): padding that differs costs only a repainting. */
    const bool current = board->picture.name && memcmp(&board->painted, jigsaw, sizeof *jigsaw) == 0;
    if (current || board->job != NO_JOB || app->blind) {
        return;
    }
    memcpy(&board->painted, jigsaw, sizeof *jigsaw);
    Portrait *sitting = memory_new(1, sizeof *sitting);
    *sitting = (Portrait){board, *jigsaw, game_jigsaw(game, app->content).level};
    board->job = jobs_submit(app->jobs, (JobSpec){paint, hang, sitting, JOB_NORMAL});
}

void board_free(Board *board, const App *app)
{
    jobs_cancel(app->jobs, board->job);
    jobs_wait(app->jobs, board->job);
    texture_free(&board->picture);
}
