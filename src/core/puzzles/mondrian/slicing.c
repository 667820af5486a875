#include "meanderley/slicing.h"

#include <string.h>

enum { NODES_MAX = 2 * PANES_MAX - 1, AXES = 2 };

typedef struct Box {
    int low[AXES], high[AXES];
} Box;

/* What each node's part of the tree adds up to. */
typedef struct Survey {
    int end[NODES_MAX]; /* the index after its last node, so a cut's second part is at end[index + 1] */
    int need[NODES_MAX][AXES];
    int bulk[NODES_MAX];
    bool changing[NODES_MAX];
} Survey;

static void survey_tree(const Slicing *slicing, Survey *survey)
{
    for (int i = slicing->count - 1; i >= 0; i--) {
        const Slice *node = &slicing->nodes[i];
        if (node->kind == SLICE_LEAF) {
            const bool lives = node->fate != FATE_DYING;
            survey->end[i] = i + 1;
            survey->need[i][0] = survey->need[i][1] = lives * PANE_LEAST_SIDE;
            survey->bulk[i] = lives * node->bulk;
            survey->changing[i] = node->fate != FATE_STAYS;
            continue;
        }
        const int second = survey->end[i + 1];
        const int along = node->kind;
        survey->end[i] = survey->end[second];
        survey->need[i][along] = survey->need[i + 1][along] + survey->need[second][along];
        survey->need[i][!along] = MAX(survey->need[i + 1][!along], survey->need[second][!along]);
        survey->bulk[i] = survey->bulk[i + 1] + survey->bulk[second];
        survey->changing[i] = survey->changing[i + 1] || survey->changing[second];
    }
}

static void cut_box(Box *boxes, const Survey *survey, int index, int axis, int at)
{
    Box *first = &boxes[index + 1];
    Box *second = &boxes[survey->end[index + 1]];
    *first = *second = boxes[index];
    first->high[axis] = second->low[axis] = at;
}

/* In fine units. Both ends of a motion are in order, so every blend of them is too. */
static void find_boxes(const Slicing *slicing, const Survey *survey, int progress, Box *boxes)
{
    boxes[0] = (Box){{0, 0}, {slicing->width * CELL_FINE, slicing->height * CELL_FINE}};
    for (int i = 0; i < slicing->count; i++) {
        const Slice *node = &slicing->nodes[i];
        if (node->kind != SLICE_LEAF) {
            cut_box(boxes, survey, i, node->kind, node->from * (CELL_FINE - progress) + node->to * progress);
        }
    }
}

static int side_of(Box box, int axis)
{
    return box.high[axis] - box.low[axis];
}

Painting slicing_painting(const Slicing *slicing, int progress)
{
    Survey survey = {0};
    Box boxes[NODES_MAX] = {0};
    survey_tree(slicing, &survey);
    find_boxes(slicing, &survey, progress, boxes);
    Painting painting = {slicing->width, slicing->height};
    for (int i = 0; i < slicing->count; i++) {
        const Slice *node = &slicing->nodes[i];
        const Box box = boxes[i];
        if (node->kind == SLICE_LEAF && side_of(box, 0) > 0 && side_of(box, 1) > 0) {
            painting.panes[painting.count++] =
                (Pane){(int16_t)box.low[0],      (int16_t)box.low[1], (int16_t)side_of(box, 0),
                       (int16_t)side_of(box, 1), node->paint,         node->tag};
        }
    }
    return painting;
}

int slicing_find(const Slicing *slicing, int tag)
{
    for (int i = 0; i < slicing->count; i++) {
        if (slicing->nodes[i].kind == SLICE_LEAF && slicing->nodes[i].tag == tag) {
            return i;
        }
    }
    return NO_PANE;
}

int slicing_living(const Slicing *slicing)
{
    int count = 0;
    for (int i = 0; i < slicing->count; i++) {
        count += slicing->nodes[i].kind == SLICE_LEAF && slicing->nodes[i].fate != FATE_DYING;
    }
    return count;
}

static bool is_dying(const Slice *node)
{
    return node->kind == SLICE_LEAF && node->fate == FATE_DYING;
}

static bool has_dying_part(const Slicing *slicing, const Survey *survey, int cut)
{
    return is_dying(&slicing->nodes[cut + 1]) || is_dying(&slicing->nodes[survey->end[cut + 1]]);
}

void slicing_rest(Slicing *slicing)
{
    Survey survey = {0};
    survey_tree(slicing, &survey);
    int kept = 0;
    for (int i = 0; i < slicing->count; i++) {
        Slice node = slicing->nodes[i];
        if (node.kind == SLICE_LEAF ? node.fate != FATE_DYING : !has_dying_part(slicing, &survey, i)) {
            node.from = node.to;
            node.fate = FATE_STAYS;
            slicing->nodes[kept++] = node;
        }
    }
    slicing->count = kept;
    slicing->progress = CELL_FINE;
}

static Slice new_leaf(Slicing *slicing, Rng *rng)
{
    /* Many small ones and a few large, as the painter had them. */
    static const uint8_t bulks[] = {3, 3, 4, 4, 5, 6, 8, 12, 18};
    while (slicing_find(slicing, slicing->next_tag) != NO_PANE) {
        slicing->next_tag = (slicing->next_tag + 1) % PANE_TAGS;
    }
    const Slice leaf = {SLICE_LEAF, .tag = slicing->next_tag, .bulk = bulks[rng_below(rng, COUNT_OF(bulks))],
                        .fate = FATE_BORN};
    slicing->next_tag = (slicing->next_tag + 1) % PANE_TAGS;
    return leaf;
}

static bool split(Slicing *slicing, int index, Box box, int axis, Rng *rng)
{
    Slicing grown = *slicing;
    const bool first = rng_percent(rng, 50);
    const uint8_t edge = (uint8_t)((first ? box.low[axis] : box.high[axis]) / CELL_FINE);
    const Slice leaf = new_leaf(&grown, rng);
    Slice *nodes = &grown.nodes[index];
    memmove(nodes + 2, nodes, (grown.count - index) * sizeof *nodes);
    grown.count += 2;
    nodes[1] = first ? leaf : nodes[0];
    nodes[2] = first ? nodes[0] : leaf;
    nodes[0] = (Slice){(uint8_t)axis, edge, edge};
    Survey survey = {0};
    survey_tree(&grown, &survey);
    const bool fits = survey.need[0][0] <= grown.width && survey.need[0][1] <= grown.height;
    if (fits) {
        *slicing = grown;
    }
    return fits;
}

bool slicing_spawn(Slicing *slicing, int tag, Rng *rng)
{
    if (slicing->count + 2 > NODES_MAX) {
        return false;
    }
    Survey survey = {0};
    Box boxes[NODES_MAX] = {0};
    survey_tree(slicing, &survey);
    find_boxes(slicing, &survey, 0, boxes);
    const int index = slicing_find(slicing, tag);
    const Box box = boxes[index];
    /* Mostly across the longer side. */
    const int axis = side_of(box, 0) * rng_between(rng, 60, 140) < side_of(box, 1) * 100;
    return split(slicing, index, box, axis, rng) || split(slicing, index, box, !axis, rng);
}

bool slicing_doom(Slicing *slicing, int tag)
{
    Survey survey = {0};
    survey_tree(slicing, &survey);
    const int leaf = slicing_find(slicing, tag);
    for (int i = 0; i < leaf; i++) {
        const bool is_parent =
            slicing->nodes[i].kind != SLICE_LEAF && (i + 1 == leaf || survey.end[i + 1] == leaf);
        if (is_parent && !has_dying_part(slicing, &survey, i)) {
            slicing->nodes[leaf].fate = FATE_DYING;
            return true;
        }
    }
    return false;
}

/* A cut that would just miss a line joins it, which gives long bars and no slivers of contact. */
static int joined(int at, uint64_t lines, int least, int most)
{
    static const int steps[] = {0, -1, 1};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        const int near = at + steps[i];
        if (near >= least && near <= most && lines >> near & 1) {
            return near;
        }
    }
    return at;
}

/* `box` is in cells. */
static int place_cut(const Slicing *slicing, const Survey *survey, int index, Box box, int drift,
                     uint64_t lines)
{
    const Slice *cut = &slicing->nodes[index];
    const int axis = cut->kind;
    const int second = survey->end[index + 1];
    if (has_dying_part(slicing, survey, index)) {
        return is_dying(cut + 1) ? box.low[axis] : box.high[axis];
    }
    const int least = box.low[axis] + survey->need[index + 1][axis];
    const int most = box.high[axis] - survey->need[second][axis];
    const int fair =
        box.low[axis] +
        (side_of(box, axis) * survey->bulk[index + 1] + survey->bulk[index] / 2) / survey->bulk[index];
    const bool is_new = cut[1].fate == FATE_BORN || slicing->nodes[second].fate == FATE_BORN;
    const int wanted = is_new ? fair : cut->from + (fair - cut->from) * drift / 100;
    const int at = CLAMP(wanted, least, most);
    return at == cut->from && drift < 100 ? at : joined(at, lines, least, most);
}

void slicing_move(Slicing *slicing, int drift)
{
    Survey survey = {0};
    Box before[NODES_MAX] = {0};
    Box boxes[NODES_MAX] = {{{0, 0}, {slicing->width, slicing->height}}};
    uint64_t lines[AXES] = {0};
    survey_tree(slicing, &survey);
    find_boxes(slicing, &survey, 0, before);
    for (int i = 0; i < slicing->count; i++) {
        Slice *node = &slicing->nodes[i];
        if (node->kind != SLICE_LEAF) {
            const int axis = node->kind;
            const bool stirred =
                survey.changing[i] || side_of(before[i], axis) != side_of(boxes[i], axis) * CELL_FINE;
            node->to = (uint8_t)place_cut(slicing, &survey, i, boxes[i], stirred ? drift : 0, lines[axis]);
            lines[axis] |= (uint64_t)1 << node->to;
            cut_box(boxes, &survey, i, axis, node->to);
        }
    }
    slicing->progress = survey.changing[0] ? 0 : CELL_FINE;
}

void slicing_deal(Slicing *slicing, int width, int height, int count, Rng *rng)
{
    *slicing = (Slicing){width, height};
    const Slice whole = new_leaf(slicing, rng);
    slicing->nodes[slicing->count++] = whole;
    slicing_rest(slicing);
    while (slicing_living(slicing) < count) {
        const Painting painting = slicing_painting(slicing, CELL_FINE);
        const int x = rng_below(rng, width * CELL_FINE);
        const int y = rng_below(rng, height * CELL_FINE);
        slicing_spawn(slicing, painting.panes[painting_pane_at(&painting, x, y)].tag, rng);
        slicing_move(slicing, 100);
        slicing_rest(slicing);
    }
}

static bool is_tree(const Slicing *slicing)
{
    int wanted = 1;
    int used = 0;
    for (; used < slicing->count && wanted > 0; used++) {
        wanted += slicing->nodes[used].kind == SLICE_LEAF ? -1 : 1;
    }
    return wanted == 0 && used == slicing->count;
}

static const char *slicing_fault(const Slicing *slicing)
{
    if (!is_tree(slicing)) {
        return "each cut must be followed by exactly two parts";
    }
    Survey survey = {0};
    Box before[NODES_MAX] = {0};
    Box after[NODES_MAX] = {0};
    survey_tree(slicing, &survey);
    find_boxes(slicing, &survey, 0, before);
    find_boxes(slicing, &survey, CELL_FINE, after);
    for (int i = 0; i < slicing->count; i++) {
        const Slice *node = &slicing->nodes[i];
        for (int axis = 0; axis < AXES; axis++) {
            if (side_of(before[i], axis) < 0 || side_of(after[i], axis) < survey.need[i][axis] * CELL_FINE) {
                return "a cut lies outside its rectangle, or leaves a part too small";
            }
        }
        if (node->kind == SLICE_LEAF && slicing_find(slicing, node->tag) != i) {
            return "two rectangles have the same tag";
        }
        if (survey.bulk[i] == 0 && (i == 0 || !is_dying(node))) {
            return "nothing would be left to fill a dying rectangle's place";
        }
    }
    return NULL;
}

static void check_slicing(void *value, Where where, const Reader *reader)
{
    const char *fault = slicing_fault(value);
    if (fault) {
        faults_add(reader->faults, where, "%s", fault);
    }
}

static const char *const kind_names[] = {"upright", "level", "leaf", NULL};
static const char *const fate_names[] = {"stays", "born", "dying", NULL};

static const Field slice_fields[] = {
    FIELD(Slice, kind, .key = "cut", .names = kind_names, .preset = SLICE_LEAF,
          .doc = "Which way it is cut, if it is."),
    FIELD(Slice, from, .max = CANVAS_MAX_SIDE, .doc = "Where the cut was, in cells."),
    FIELD(Slice, to, .max = CANVAS_MAX_SIDE, .doc = "Where it is going."),
    FIELD(Slice, tag, .max = PANE_TAGS - 1, .doc = "A rectangle's name."),
    FIELD(Slice, paint, .names = paint_names, .doc = "Its colour."),
    FIELD(Slice, bulk, .doc = "Its claim on room."),
    FIELD(Slice, fate, .names = fate_names, .doc = "Whether it is growing or shrinking."),
    FIELD(Slice, held, .doc = "Turns for which it has been right."),
    FIELD(Slice, paid, .doc = "It has scored the bonus colour."),
};
static const Schema slice_schema = SCHEMA(Slice, slice_fields, .check = NULL);

static const Field slicing_fields[] = {
    FIELD(Slicing, width, .min = CANVAS_MIN_SIDE, .max = CANVAS_MAX_SIDE, .required = true,
          .doc = "In cells."),
    FIELD(Slicing, height, .min = CANVAS_MIN_SIDE, .max = CANVAS_MAX_SIDE, .required = true,
          .doc = "In cells."),
    FIELD_BOUNDED(Slicing, nodes, count, .schema = &slice_schema, .required = true,
                  .doc = "Each cut, followed by its two parts."),
    FIELD(Slicing, progress, .max = CELL_FINE, .doc = "How far the cuts have moved, in 256ths."),
    FIELD(Slicing, next_tag, .max = PANE_TAGS - 1, .doc = "The next name to give."),
};
const Schema slicing_schema = SCHEMA(Slicing, slicing_fields, .check = check_slicing);
