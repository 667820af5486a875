#include "app/jigsaw_player.h"

#include "screens/puzzle.h"

const Jigsaw *jigsaw_shown(const App *app)
{
    assert_non_null(app_screen(app, "puzzle"));
    return puzzle_on_screen(app).state;
}

const char *jigsaw_tray_id(int piece)
{
    static char id[32];
    SDL_snprintf(id, sizeof id, "jigsaw.piece.%d", piece);
    return id;
}

static Point middle_of(const App *app, Square corner, Square extent)
{
    const Rect board = driver_rect(app, "jigsaw.board");
    const float cell = board.width / jigsaw_shown(app)->width;
    return (Point){board.x + (corner.x + extent.x / 2.0F) * cell,
                   board.y + (corner.y + extent.y / 2.0F) * cell};
}

Point jigsaw_cell_point(const App *app, Square cell)
{
    return middle_of(app, cell, (Square){1, 1});
}

Point jigsaw_piece_point(const App *app, int piece, Square at)
{
    return middle_of(app, at, shape_extent(jigsaw_shape(&jigsaw_shown(app)->pieces[piece])));
}

int jigsaw_piece_in_view(const App *app)
{
    for (int i = 0; i < jigsaw_shown(app)->piece_count; i++) {
        Rect whole;
        Rect visible;
        if (ui_find(&app->ui, jigsaw_tray_id(i), &whole, &visible) && visible.height > whole.height - 1) {
            return i;
        }
    }
    return JIGSAW_NO_PIECE;
}

void jigsaw_lay(App *app, int count)
{
    const Jigsaw *jigsaw = jigsaw_shown(app);
    for (int i = 0; i < count && jigsaw_laid_count(jigsaw) < jigsaw->found; i++) {
        /* What is in view may be all gaps. */
        for (int turns = 0; jigsaw_piece_in_view(app) == JIGSAW_NO_PIECE; turns++) {
            assert_true(turns < JIGSAW_MAX_PIECES);
            const Point bar = driver_find(app, "jigsaw.sort");
            driver_move(app, (Point){bar.x, rect_centre(app->ui.bounds).y});
            driver_wheel(app, turns == 0 ? JIGSAW_MAX_PIECES : -1);
        }
        const int piece = jigsaw_piece_in_view(app);
        const Square home = jigsaw->pieces[piece].home;
        driver_drag(app, driver_find(app, jigsaw_tray_id(piece)), jigsaw_piece_point(app, piece, home));
        assert_true(jigsaw->pieces[piece].laid && square_equal(jigsaw->pieces[piece].at, home));
    }
}
