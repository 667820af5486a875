/* What the parts of the first-person screen share. */
#pragma once

#include "gfx/projector.h"
#include "screens/explore/explore.h"
#include "screens/hud.h"

typedef struct Look {
    float held_seconds; /* for which a turning key has been down */
    bool dragging;
    bool turning; /* under a key or the pointer, in this update */
} Look;

/* An item on its way from the room to the HUD. */
typedef struct Flight {
    Ref item;
    Point from;
    float progress; /* below 0 while it waits its turn */
} Flight;

typedef LIST_OF(Flight) Flights;

typedef enum FinaleStage {
    FINALE_NONE,
    FINALE_DUE,
    FINALE_PULLING_BACK,
    FINALE_TURNING,
    FINALE_OPENING,
    FINALE_LEAVING
} FinaleStage;

typedef struct Finale {
    FinaleStage stage;
    float leaving; /* from 0 to 1 */
} Finale;

typedef struct Facing {
    bool wanted;
    Vantage vantage;
    bool bare; /* a picture of it is for studying the room, and so has no HUD */
    float yaw;
    Camera exact;               /* if its field is not 0 */
    char thing[THING_ID_BYTES]; /* or empty */
} Facing;

typedef struct Board {
    Texture picture;
    Jigsaw painted; /* or being painted */
    JobId job;
} Board;

typedef struct Gallery {
    Texture pictures[HUNG_MAX];
    int painted; /* the game's count of paintings when these were made */
    int admired; /* the hook of the last close-up, from 1, or 0 */
} Gallery;

typedef struct ExhibitPicture {
    uint64_t key;
    Texture texture;
    bool wanted; /* since the last sweep */
} ExhibitPicture;

typedef struct Exhibits {
    App *app;
    LIST_OF(ExhibitPicture) pictures;
    Exhibit regarded; /* in the last close-up */
    bool lock_wanted; /* its screen opens once the view has come up to it */
} Exhibits;

typedef struct Explore {
    RoomStore *store;
    Visit visit;
    Projector *projector;
    Hud *hud;
    Things things;
    Look look;
    Flights flights;
    Finale finale;
    Facing facing;
    Board board;
    double disturbed_at, stirred_at; /* when the view last moved, and when fire and water did */
    bool settled;
    Exhibits exhibits;
    Gallery gallery;

    uint64_t revision; /* of the game that `breaking` was worked out for */
    Refusal breaking[DIRECTION_COUNT];
    char focused[THING_ID_BYTES]; /* in the last update */
    const Thing *noticed;         /* under the pointer or the focus, in this update */
    Sides drafted;                /* the door that has just been drafted, until the view has turned to it */
    bool at_fixture;  /* the view has come up to the board or the counter, and is yet to go back */
    bool lingering;   /* the screen that the game's mode asks for waits until the view is still */
    bool confronted;  /* a foe is in the room, and the view is yet to turn to it */
    bool regards_foe; /* in the last close-up */
    float arrival;    /* from 0 to 1: how far up the path the view has come before the first room */
    bool has_arrived;
    bool at_full_size; /* no frame is drawn at half size: for `bench` to compare */
} Explore;

#define CLOSE_UP_SECONDS 0.45F

static inline float explore_aspect(const App *app)
{
    return app->ui.bounds.width / app->ui.bounds.height;
}

/* look.c: turning and zooming, and between the screen and the world. */
void look_update(Explore *explore, App *app);
/* The direction of a point of the screen. */
vec3s look_ray(const Explore *explore, const App *app, Point point);
/* False if it is behind the eye, and `point` is then far off the screen. */
bool look_project(const Explore *explore, const App *app, vec3s position, Point *point);
/* Turns to a thing unless it is well in view, and crosses the room if it is hidden from here. */
void look_towards(Explore *explore, const App *app, const Thing *thing);

/* deeds.c: what using a thing means. */
typedef struct Deed {
    bool acts; /* otherwise it is only a closer look */
    Action action;
    Refusal refusal;
    Exhibit exhibit; /* if it is one */
    const Foe *foe;  /* likewise */
} Deed;

Deed deed_for(const Explore *explore, const App *app, const Thing *thing);
const char *deed_label(App *app, Deed deed);
void deed_do(Explore *explore, App *app, const Thing *thing);
/* The forward command: through the door ahead, or further along the room. */
void deed_go_forward(Explore *explore, App *app);

/* exhibits.c: clues, locks and stations. The first is a Limner, whose context is the Exhibits. */
GLuint exhibits_picture(void *context, Exhibit exhibit, float aspect);
void exhibits_sweep(Exhibits *exhibits);
void exhibits_free(Exhibits *exhibits);
Deed exhibits_deed(const App *app, Nook nook);
const char *exhibits_label(App *app, Deed deed);
/* True if the view should come close. */
bool exhibits_use(Explore *explore, App *app, Deed deed);
void exhibits_notice(Explore *explore, App *app);
void exhibits_update(Explore *explore, App *app);
/* Beside a close-up, which is about square. */
void exhibits_draw_card(Ui *ui, const char *name, const char *words);

/* pointing.c: hover, focus and clicks. */
/* While the view is `between` rooms, Tab is kept for the first thing in the next. */
void pointing_hold_focus(const Explore *explore, App *app, bool between);
void pointing_update(Explore *explore, App *app);
/* After the HUD has had its turn at the keys. */
void pointing_finish(Explore *explore, App *app);

/* flights.c */
void flights_hear(Explore *explore, const App *app, const Event *event);
void flights_draw(Explore *explore, App *app);

/* finale.c: from the solved board to the white light. */
void finale_hear(Explore *explore, const Event *event);
/* Before the visit's update. */
void finale_update(Explore *explore, App *app);
void finale_draw(const Explore *explore, App *app);

/* quarry.c */
void quarry_hear(Explore *explore, const Game *game, const Event *event);
void quarry_face(Explore *explore, const Game *game);
/* In a close-up of a foe: who it is, and what it does. */
void quarry_describe(const Explore *explore, App *app);

/* board.c */
void board_update(Board *board, const App *app);
void board_free(Board *board, const App *app);

/* facing.c */
bool facing_read(Facing *facing, const char *text);
/* False after printing why, if the room has no such thing. */
bool facing_take_up(Explore *explore, const App *app);

/* gallery.c */
void gallery_update(Gallery *gallery, const App *app, GLuint pictures[HUNG_MAX]);
/* In a close-up of one of the player's paintings: a button that saves it. */
void gallery_offer_copy(const Explore *explore, App *app);
void gallery_free(Gallery *gallery);
