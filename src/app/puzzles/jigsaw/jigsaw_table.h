/* What the jigsaw's view remembers, shared by the files of this folder. None of it is the game's. */
#pragma once

#include "puzzles/jigsaw/jigsaw_art.h"
#include "puzzles/puzzle_view.h"

#define JIGSAW_BOARD_ID "jigsaw.board"
#define JIGSAW_SPARK THEME_RGB(0x9ff2ff)

typedef enum Grip {
    GRIP_DRAG,  /* until the button comes up */
    GRIP_CARRY, /* picked up by a click or a key, and put down by another */
} Grip;

typedef struct Hand {
    int piece; /* or JIGSAW_NO_PIECE */
    Grip grip;
    bool by_keys;
    Point corner, grasp; /* in cells: of the piece on the board, and of the pointer on the piece */
    bool over_board;
    Square landing; /* if so, where it would lie, and why it could not */
    Refusal refusal;
} Hand;

typedef enum TrayOrder { ORDER_COLOUR, ORDER_EDGES, ORDER_SHAPE, ORDER_NEWEST, ORDER_COUNT } TrayOrder;

/* A move from one place to wherever the thing now belongs. */
typedef struct Flight {
    Rect from;
    float progress;
} Flight;

typedef struct PieceLook {
    Rect seen;     /* where it was last drawn */
    Flight flight; /* between the tray, the hand and the board */
    Rect slot;     /* its place in the tray, from the tray's corner */
    Flight shuffle;
    bool reserved; /* its place in the tray stays open though it is laid, so that the others keep theirs */
    int hue;
} PieceLook;

typedef struct JigsawTable {
    /* As of this update. */
    const Jigsaw *jigsaw;
    const JigsawLevel *level;
    Rect cells, tray;
    float cell;

    int cell_pixels; /* at which `parts` were painted; 0 until they first are */
    Jobs *jobs;
    JobId painting;
    double resized_at;
    Texture parts[ART_COUNT];
    Texture walnut;
    Layer still;

    PieceLook looks[JIGSAW_MAX_PIECES];
    Hand hand;
    int just_released; /* the click that put it back must not pick it up again */
    Square cursor;
    bool has_spot;
    Square spot;
    bool tray_wants_focus;
    int order;   /* a TrayOrder */
    float lit;   /* how many cells of the live cable glow; it runs after the true count */
    int settled; /* and how many of those are part of the still */
} JigsawTable;

/* jigsaw_pieces.c: places and pictures of pieces. */

/* The bounding box of something `extent` cells large, with its corner at that place on the board. */
Rect jigsaw_rect(const JigsawTable *table, Point corner, Square extent);
Rect jigsaw_cell_rect(const JigsawTable *table, Square square);
Rect jigsaw_piece_rect(const JigsawTable *table, int piece, Square at);
Square jigsaw_extent(const JigsawTable *table, int piece);

/* Advances a flight, and gives the place that it has reached on its way `to`. */
Rect jigsaw_flight_advance(Flight *flight, Ui *ui, Rect to);
/* Sends a piece off from where it was last seen. */
void jigsaw_launch(JigsawTable *table, int piece);
/* Whether it is in the hand or in flight, and so drawn over everything. */
bool jigsaw_is_aloft(const JigsawTable *table, int piece);

/* `lift` is how far its shadow falls. */
void jigsaw_draw_piece(const JigsawTable *table, Canvas *canvas, int piece, Rect rect, float lift);
void jigsaw_outline_piece(const JigsawTable *table, Canvas *canvas, int piece, Rect rect, Colour colour);

/* jigsaw_hand.c */

bool jigsaw_hand_interpret(JigsawTable *table, PuzzleFrame *frame, PuzzleMove *move);
/* Picks up a piece that is drawn at `rect`, by the pointer or the keyboard, whichever is in use. */
void jigsaw_hand_take(JigsawTable *table, const PuzzleFrame *frame, int piece, Rect rect);
void jigsaw_hand_release(JigsawTable *table);
/* The cell under the pointer or the keyboard's cursor; false if neither is on the board. */
bool jigsaw_hand_aim(const JigsawTable *table, const Ui *ui, Square *square);

/* jigsaw_tray.c */

/* Returns the piece to show enlarged, or JIGSAW_NO_PIECE. */
int jigsaw_tray_update(JigsawTable *table, PuzzleFrame *frame);
/* A key that sorts colours round the wheel, from a piece's picture. */
int jigsaw_tray_hue(const Image *piece);

/* jigsaw_scene.c */

/* All that lies flat: the cabinet, the bed, the laid pieces and the current. */
void jigsaw_draw_board(JigsawTable *table, const PuzzleFrame *frame);
/* What lies over the board and the tray: cues, the ghost and pieces aloft. */
void jigsaw_draw_above(JigsawTable *table, const PuzzleFrame *frame, int enlarged);

/* jigsaw_finale.c */

void jigsaw_finale_draw(const JigsawTable *table, const PuzzleFrame *frame);
