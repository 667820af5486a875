#include "content/kinds.h"

const KindInfo content_kinds[KIND_COUNT] = {
    [KIND_JIGSAW] = {"levels/jigsaw", "jigsaw"},

    [KIND_ITEM] = {"items", "item"},
    [KIND_ROOM] = {"rooms", "room"},
    [KIND_ESTATE] = {"estates", "estate"},

    [KIND_TEXTURE] = {"textures", "texture"},

    [KIND_MATERIAL] = {"materials", "material"},
    [KIND_PROP] = {"props", "prop"},
    [KIND_SCENE] = {"scenes", "scene"},
};
