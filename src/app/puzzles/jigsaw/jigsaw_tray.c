/* The tray: which pieces it shows, in what order, and where. */
#include "puzzles/jigsaw/jigsaw_table.h"

#include <math.h>
#include <stdlib.h>

enum { BAR_HEIGHT = 36, PADDING = 8, SCROLL_BAR = 20, HUE_STEPS = 360, SHRINK_STEPS = 8, MOST_GAPS = 10 };

/* Of a piece in the tray, against one on the board. */
static const float least_scale = 0.58F;

typedef struct Entry {
    int piece;
    int64_t rank;
    Rect slot;
} Entry;

typedef struct Listing {
    Entry entries[JIGSAW_MAX_PIECES];
    int count;
    float height;
} Listing;

int jigsaw_tray_hue(const Image *piece)
{
    const Colour mean = image_average(piece);
    /* The wheel is cut between violet and rose, where few pieces lie. */
    const float angle = atan2f(sqrtf(3) * (mean.green - mean.blue), 2.0F * mean.red - mean.green - mean.blue);
    return ((int)(angle / (2 * M_PI) * HUE_STEPS) + HUE_STEPS + HUE_STEPS / 6) % HUE_STEPS;
}

/* Corners, then each side of the rim in turn, then the rest: all of which the picture's border shows. */
static int rim_rank(const JigsawTable *table, int piece)
{
    const Square home = table->jigsaw->pieces[piece].home;
    const Square end = square_plus(home, jigsaw_extent(table, piece));
    const Sides sides = (home.y == 0) << NORTH | (end.x == table->jigsaw->width) << EAST |
                        (end.y == table->jigsaw->height) << SOUTH | (home.x == 0) << WEST;
    return sides_count(sides) > 1 ? 0 : sides != 0 ? sides : ALL_SIDES;
}

static int shape_rank(const JigsawTable *table, int piece)
{
    const Jigsaw *jigsaw = table->jigsaw;
    const Shape shape = jigsaw_shape(&jigsaw->pieces[piece]);
    int before = 0;
    for (int i = 0; i < jigsaw->piece_count; i++) {
        before += shape_compare(jigsaw_shape(&jigsaw->pieces[i]), shape) < 0;
    }
    const int kind = jigsaw_family_of(table->level, shape) * SHAPE_MAX_SIDE + jigsaw_extent(table, piece).y;
    return kind * JIGSAW_MAX_PIECES + before;
}

static bool is_hinted(const PuzzleFrame *frame, int piece)
{
    return frame->hint && frame->hint->piece == piece;
}

static int64_t rank_of(const JigsawTable *table, const PuzzleFrame *frame, int piece)
{
    if (is_hinted(frame, piece) && !table->jigsaw->pieces[piece].laid) {
        return INT64_MIN;
    }
    const int64_t group = table->order == ORDER_EDGES    ? rim_rank(table, piece)
                          : table->order == ORDER_SHAPE  ? shape_rank(table, piece)
                          : table->order == ORDER_NEWEST ? -piece
                                                         : 0;
    return (group * HUE_STEPS + table->looks[piece].hue) * JIGSAW_MAX_PIECES + piece;
}

static int compare_entries(const void *first, const void *second)
{
    const Entry *a = first;
    const Entry *b = second;
    return (a->rank > b->rank) - (a->rank < b->rank);
}

/* The eye remembers where it saw a piece, so the tray closes up only once a fair share of it is gaps. */
static void reserve_places(JigsawTable *table)
{
    const Jigsaw *jigsaw = table->jigsaw;
    const int waiting = jigsaw->found - jigsaw_laid_count(jigsaw);
    int gaps = 0;
    for (int i = 0; i < jigsaw->found; i++) {
        gaps += jigsaw->pieces[i].laid && table->looks[i].reserved;
    }
    const bool closing = gaps > MIN(MOST_GAPS, waiting / 2);
    for (int i = 0; i < jigsaw->found; i++) {
        table->looks[i].reserved = !jigsaw->pieces[i].laid || (table->looks[i].reserved && !closing);
    }
}

static bool is_listed(const JigsawTable *table, const PuzzleFrame *frame, const JigsawBoard *board, int index)
{
    const JigsawPiece *piece = &table->jigsaw->pieces[index];
    if (!table->has_spot) {
        return table->looks[index].reserved;
    }
    Square at;
    return !piece->laid && (is_hinted(frame, index) || jigsaw_fits_over(board, piece, table->spot, &at));
}

static void list_pieces(const JigsawTable *table, const PuzzleFrame *frame, Listing *listing)
{
    const Jigsaw *jigsaw = table->jigsaw;
    JigsawBoard board;
    jigsaw_board(jigsaw, &board);
    listing->count = 0;
    for (int i = 0; i < jigsaw->found; i++) {
        if (is_listed(table, frame, &board, i)) {
            listing->entries[listing->count++] = (Entry){i, rank_of(table, frame, i)};
        }
    }
    qsort(listing->entries, listing->count, sizeof *listing->entries, compare_entries);
}

static float gap_of(const JigsawTable *table)
{
    return MIN(table->cell * 0.3F, PADDING);
}

/* Fills rows like lines of type, with each row's spare room shared out between its pieces. */
static void set_rows(const JigsawTable *table, Listing *listing, float width, float cell)
{
    const float gap = gap_of(table);
    listing->height = gap / 2;
    for (int first = 0, end = 0; first < listing->count; first = end) {
        Size row = {0};
        for (; end < listing->count; end++) {
            const Square extent = jigsaw_extent(table, listing->entries[end].piece);
            if (end > first && row.width + extent.x * cell + gap > width) {
                break;
            }
            listing->entries[end].slot = (Rect){row.width + gap / 2, 0, extent.x * cell, extent.y * cell};
            row = (Size){row.width + extent.x * cell + gap, MAX(row.height, extent.y * cell)};
        }
        for (int i = first; i < end; i++) {
            Rect *slot = &listing->entries[i].slot;
            slot->x += (width - row.width) * (i - first + 0.5F) / (end - first);
            slot->y = listing->height + (row.height - slot->height) / 2;
        }
        listing->height += row.height + gap;
    }
}

/* As large as lets every piece be seen at once, down to a size at which pictures can still be told apart. */
static void arrange(const JigsawTable *table, Listing *listing, Rect room)
{
    const float largest = MIN(table->cell, room.width / 7);
    const float least = MIN(table->cell * least_scale, room.width / 16);
    for (int step = 0; step <= SHRINK_STEPS; step++) {
        set_rows(table, listing, room.width, largest + (least - largest) * step / SHRINK_STEPS);
        if (listing->height <= room.height) {
            return;
        }
    }
    set_rows(table, listing, room.width - SCROLL_BAR, least);
}

static void run_bar(JigsawTable *table, Ui *ui, Rect bar, int shown)
{
    if (table->has_spot) {
        const Button button = {UI_FORMAT(ui, "jigsaw.show_all", {"count", .number = shown}),
                               .selected = true};
        table->has_spot = !ui_button(ui, "jigsaw.show_all", bar, button);
        ui->animating = ui->animating || !table->has_spot;
        return;
    }
    const char *const orders[] = {[ORDER_COLOUR] = ui_text(ui, "jigsaw.order.colour"),
                                  [ORDER_EDGES] = ui_text(ui, "jigsaw.order.edges"),
                                  [ORDER_SHAPE] = ui_text(ui, "jigsaw.order.shape"),
                                  [ORDER_NEWEST] = ui_text(ui, "jigsaw.order.newest")};
    if (ui_choice(ui, "jigsaw.sort", bar, (Choice){NULL, orders, ORDER_COUNT}, &table->order)) {
        ui->animating = true;
    }
}

static const char *piece_id(Ui *ui, int piece)
{
    return ui_printf(ui, "jigsaw.piece.%d", piece);
}

/* Pieces slide to their new places when the tray is sorted, and to close a gap. */
static Rect shuffle_to(PieceLook *look, Ui *ui, Rect slot)
{
    if (slot.x != look->slot.x || slot.y != look->slot.y || slot.width != look->slot.width) {
        const bool listed = look->slot.width > 0;
        look->shuffle = (Flight){jigsaw_flight_advance(&look->shuffle, ui, look->slot), listed ? 0 : 1};
        look->slot = slot;
    }
    return jigsaw_flight_advance(&look->shuffle, ui, slot);
}

/* True if the player is looking at it. */
static bool run_entry(JigsawTable *table, const PuzzleFrame *frame, Entry entry, Rect content, Rect room)
{
    Ui *ui = frame->ui;
    PieceLook *look = &table->looks[entry.piece];
    const Rect rect = rect_moved(shuffle_to(look, ui, entry.slot), content.x, content.y);
    const float margin = gap_of(table) / 2;
    const Hotspot spot = ui_hotspot(ui, piece_id(ui, entry.piece), rect_inset(rect, -margin, -margin),
                                    (HotspotSpec){.silent = true, .cursor = CURSOR_MOVE});
    if ((spot.pressed && entry.piece != table->just_released) || (spot.activated && spot.focused)) {
        jigsaw_hand_take(table, frame, entry.piece, rect);
    }
    const bool visible = rect_overlap(rect, room).height > 0;
    if (jigsaw_is_aloft(table, entry.piece)) {
        canvas_image(ui->canvas, &table->parts[ART_PIECE + entry.piece], rect, (Colour){0, 0, 0, 90});
    } else if (visible) {
        jigsaw_draw_piece(table, ui->canvas, entry.piece, rect, 0);
    }
    if (is_hinted(frame, entry.piece)) {
        jigsaw_outline_piece(table, ui->canvas, entry.piece, rect, THEME_BRASS_LIGHT);
    }
    if (entry.piece != table->hand.piece) {
        Rect berth = rect;
        berth.y = CLAMP(rect.y, room.y, room.y + room.height - rect.height);
        look->seen = jigsaw_flight_advance(&look->flight, ui, berth);
    }
    return spot.hovered || spot.focused;
}

static void say_why_empty(const JigsawTable *table, Ui *ui, Rect room)
{
    const Jigsaw *jigsaw = table->jigsaw;
    const char *key = jigsaw_laid_count(jigsaw) < jigsaw->found ? "jigsaw.none_fit"
                      : jigsaw->found < jigsaw->piece_count     ? "jigsaw.bag_empty"
                                                                : "jigsaw.unlit";
    const Rect box = rect_centred(rect_inset(room, THEME_GAP, 0), room.width, 140);
    const TextStyle style =
        text_fitted(ui->canvas, ui_text(ui, key), box, theme_text(ui, TEXT_ASIDE, ALIGN_CENTRE));
    text_draw_wrapped(ui->canvas, ui_text(ui, key), box, style);
}

int jigsaw_tray_update(JigsawTable *table, PuzzleFrame *frame)
{
    Ui *ui = frame->ui;
    Rect room = rect_inset(table->tray, PADDING, PADDING);
    const Rect bar = rect_cut_top(&room, BAR_HEIGHT);
    rect_cut_top(&room, PADDING / 2.0F);
    const int hidden = table->jigsaw->piece_count - table->jigsaw->found;
    if (hidden > 0) {
        text_draw(ui->canvas, UI_FORMAT(ui, "jigsaw.hidden", {"count", .number = hidden}),
                  rect_cut_bottom(&room, 24), theme_text(ui, TEXT_CAPTION, ALIGN_CENTRE));
    }
    Listing listing;
    reserve_places(table);
    list_pieces(table, frame, &listing);
    arrange(table, &listing, room);
    if (listing.count == 0) {
        say_why_empty(table, ui, room);
    }
    /* Each way of listing has a scroll of its own, which starts at the top. */
    const char *id = ui_printf(ui, "jigsaw.tray.%d.%d.%d", table->order, frame->hint != NULL,
                               table->has_spot ? table->spot.y * JIGSAW_MAX_WIDTH + table->spot.x : -1);
    const Rect content = ui_scroll_begin(ui, id, room, listing.height);
    int regarded = JIGSAW_NO_PIECE;
    for (int i = 0; i < listing.count; i++) {
        const Entry entry = listing.entries[i];
        if (table->jigsaw->pieces[entry.piece].laid) {
            continue;
        }
        regarded = run_entry(table, frame, entry, content, room) ? entry.piece : regarded;
        if (table->tray_wants_focus && content.y + entry.slot.y >= room.y) {
            ui_focus(ui, piece_id(ui, entry.piece));
            table->tray_wants_focus = false;
        }
    }
    table->tray_wants_focus = false;
    ui_scroll_end(ui);
    run_bar(table, ui, bar, listing.count);
    return table->hand.piece == JIGSAW_NO_PIECE ? regarded : JIGSAW_NO_PIECE;
}
