#include "puzzles/maze/maze_chart.h"

Point maze_chart_point(const Maze *maze, MazeSpot spot, Rect square)
{
    const float pitch = square.width / (float)maze->size;
    return (Point){square.x + ((float)spot.x + 0.5F) * pitch, square.y + ((float)spot.y + 0.5F) * pitch};
}

void maze_chart_arrow(Ui *ui, Point centre, float radius, float bearing, Colour colour)
{
    const Point head[] = {{centre.x, centre.y - radius},
                          {centre.x + radius * 0.9F, centre.y + radius * 0.75F},
                          {centre.x, centre.y + radius * 0.3F},
                          {centre.x - radius * 0.9F, centre.y + radius * 0.75F}};
    canvas_save(ui->canvas);
    canvas_rotate(ui->canvas, centre, bearing);
    canvas_outline(ui->canvas, head, COUNT_OF(head), 3, MAZE_NIGHT);
    canvas_polygon(ui->canvas, head, COUNT_OF(head), colour);
    canvas_restore(ui->canvas);
}

static void draw_cell(Ui *ui, const Maze *maze, MazeSpot spot, Rect square)
{
    const float pitch = square.width / (float)maze->size;
    const Point middle = maze_chart_point(maze, spot, square);
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        const Point edge = {middle.x + (float)direction_dx(side) * pitch / 2,
                            middle.y + (float)direction_dy(side) * pitch / 2};
        if (sides_has(maze_cell(maze, spot).open, side)) {
            canvas_line(ui->canvas, middle, edge, pitch * 0.15F, MAZE_VIOLET);
        }
    }
    const Destination exit = maze_exit_at(maze, spot);
    if (exit < DESTINATION_COUNT) {
        canvas_circle(ui->canvas, middle, pitch * 0.42F, THEME_BRASS_LIGHT);
        text_draw(ui->canvas, ui_printf(ui, "%d", exit + 1), rect_around(middle, pitch, pitch),
                  (TextStyle){FACE_LABEL_BOLD, pitch * 0.62F, MAZE_NIGHT, ALIGN_CENTRE});
    } else {
        theme_lozenge(ui, middle, pitch * (maze_cell(maze, spot).distance == 0 ? 0.42F : 0.2F), MAZE_PALE);
    }
}

void maze_chart_draw(Ui *ui, const Maze *maze, const bool *known, Rect square)
{
    for (MazeSpot spot = {0}; spot.y < maze->size; spot.y++) {
        for (spot.x = 0; spot.x < maze->size; spot.x++) {
            if (!known || known[maze_index(maze, spot)]) {
                draw_cell(ui, maze, spot, square);
            } else {
                canvas_circle(ui->canvas, maze_chart_point(maze, spot, square), 1.2F,
                              colour_faded(MAZE_PALE, 0.3F));
            }
        }
    }
}

void maze_chart_draw_sample(Ui *ui, Rect square)
{
    Maze maze;
    maze_deal(&maze, MAZE_MIN_SIZE, 1);
    maze_chart_draw(ui, &maze, NULL, square);
}
