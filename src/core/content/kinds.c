#include "content/kinds.h"

#include "content/rules_link.h"
#include "content/scenery.h"
#include "content/texture_fields.h"
#include "meanderley/cutscene.h"
#include "meanderley/dialogue.h"
#include "meanderley/foe.h"
#include "meanderley/jigsaw.h"
#include "meanderley/lock.h"
#include "meanderley/maze.h"
#include "meanderley/mondrian.h"
#include "meanderley/mouse.h"
#include "meanderley/score.h"
#include "meanderley/sound.h"
#include "meanderley/tailor.h"
#include "meanderley/trophy.h"

static void link_mondrian(Content *content, void *definition, Faults *faults)
{
    mondrian_rules.link(content, definition, faults);
}

static void link_tailor(Content *content, void *definition, Faults *faults)
{
    tailor_rules.link(content, definition, faults);
}

const KindInfo content_kinds[KIND_COUNT] = {
    [KIND_JIGSAW] = {"levels/jigsaw", "jigsaw", &jigsaw_level_schema, .is_rules = true},
    [KIND_MONDRIAN] = {"levels/mondrian", "mondrian", &mondrian_level_schema, .is_rules = true,
                       .link = link_mondrian},
    [KIND_MOUSE] = {"levels/mouse", "mouse level", &mouse_level_schema, .is_rules = true},
    [KIND_GARMENT] = {"garments", "garment", &garment_schema, .is_rules = true},
    [KIND_FIGURE] = {"figures", "figure", &motif_schema, .is_rules = true},
    [KIND_TAILOR] = {"levels/tailor", "tailor level", &tailor_level_schema, .is_rules = true,
                     .link = link_tailor},

    [KIND_MAZE] = {"levels/maze", "maze", &maze_level_schema, .is_rules = true},

    [KIND_ITEM] = {"items", "item", &item_schema, .is_rules = true, .link = item_link},
    [KIND_DIALOGUE] = {"dialogue", "dialogue", &dialogue_schema, .is_rules = true, .finish = dialogues_link},
    [KIND_FOE] = {"foes", "foe", &foe_schema, .is_rules = true, .link = foe_link},
    [KIND_ROOM] = {"rooms", "room", &room_schema, .is_rules = true, .link = room_link},
    [KIND_ESTATE] = {"estates", "estate", &estate_schema, .is_rules = true, .link = estate_link},
    [KIND_LOCK] = {"locks", "lock", &lock_schema, .is_rules = true},
    [KIND_TASK] = {"tasks", "task", &task_schema, .is_rules = true, .finish = chains_check},

    [KIND_TEXTURE] = {"textures", "texture", &texture_schema, .link = texture_link},

    [KIND_MATERIAL] = {"materials", "material", &material_schema},
    [KIND_PROP] = {"props", "prop", &prop_schema, .finish = props_link},
    [KIND_SCENE] = {"scenes", "scene", &scene_schema, .finish = scenes_link},

    [KIND_CUTSCENE] = {"cutscenes", "cutscene", &cutscene_schema},
    [KIND_TROPHY] = {"trophies", "trophy", &trophy_schema},
    [KIND_SOUND] = {"sounds", "sound", &sound_schema},
    [KIND_INSTRUMENT] = {"instruments", "instrument", &instrument_schema},
    [KIND_SCORE] = {"scores", "score", &score_schema},
};
