#include "puzzles/puzzle_view.h"

#include "paint/painter.h"
#include "platform/report.h"
#include "puzzles/jigsaw/jigsaw_view.h"
#include "puzzles/maze/maze_scene.h"
#include "puzzles/maze/maze_view.h"
#include "puzzles/mondrian/mondrian_view.h"
#include "puzzles/mouse/mouse_view.h"
#include "puzzles/tailor/tailor_view.h"

const PuzzleView *puzzle_view(PuzzleKind kind)
{
    static const PuzzleView *const views[PUZZLE_KIND_COUNT] = {
        [PUZZLE_JIGSAW] = &jigsaw_view, [PUZZLE_MONDRIAN] = &mondrian_view, [PUZZLE_MOUSE] = &mouse_view,
        [PUZZLE_MAZE] = &maze_view,     [PUZZLE_TAILOR] = &tailor_view,
    };
    return views[kind];
}

float puzzle_advice_height(const Ui *ui)
{
    enum { WIDE_ENOUGH = 1200, ONE_LINE = 30, TWO_LINES = 46 };
    return ui->bounds.width >= WIDE_ENOUGH ? ONE_LINE : TWO_LINES;
}

Texture puzzle_view_paint(const Content *content, const char *id)
{
    const Ref ref = content_find(content, KIND_TEXTURE, id);
    if (ref == NO_REF) {
        return (Texture){0};
    }
    Faults faults = {0};
    Image image = texture_paint(content, ref, &faults);
    const Texture texture = texture_new(&image, TEXTURE_REPEAT | TEXTURE_OPAQUE);
    report_faults(&faults);
    image_free(&image);
    return texture;
}

void puzzle_views_check_art(const Content *content, Faults *faults)
{
    maze_scene_check(content, faults);
    for (PuzzleKind kind = 0; kind < PUZZLE_KIND_COUNT; kind++) {
        const PuzzleView *view = puzzle_view(kind);
        const ContentKind level_kind = puzzle_rules(kind)->level_kind;
        for (Ref level = 0; view->check_art && level < content->catalogues[level_kind].count; level++) {
            view->check_art(content_definition(content, level_kind, level), faults);
        }
    }
}
