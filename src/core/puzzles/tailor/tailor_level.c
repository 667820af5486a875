/* Garments, figures and levels, as designers write them. */
#include "puzzles/tailor/tailor_parts.h"

enum { MARGIN_MM = 10, MAX_SPEED = 180, LONGEST_SEAM = 45 * FINE_CM };

static const char *const weave_names[] = {"plain", "twill", "herringbone", "stripe", "check", "spot", NULL};

static bool lies_within(const Seam *seam, Dot least, Dot most)
{
    for (int place = 0; place <= SEAM_SPAN; place += SEAM_SPAN / SEAM_CHORDS) {
        const Dot dot = seam_at(seam, place);
        if (dot.x < least.x || dot.y < least.y || dot.x > most.x || dot.y > most.y) {
            return false;
        }
    }
    return true;
}

static bool check_seams(const Chalk *chalk, Dot least, Dot most, Where where, Faults *faults)
{
    if (chalk->count > SEAMS_MAX) {
        faults_add(faults, where, "the path has %d lines and curves, and the limit is %d", chalk->count,
                   SEAMS_MAX);
        return false;
    }
    for (int i = 0; i < chalk->count; i++) {
        const Seam *seam = &chalk->seams[i];
        if (dot_distance(seam->from, seam->to) < SHORTEST_SEAM || seam->length > LONGEST_SEAM) {
            faults_add(faults, where, "line %d of the path must be from 1.5 to %d cm long", i + 1,
                       LONGEST_SEAM / FINE_CM);
            return false;
        }
        if (!lies_within(seam, least, most)) {
            faults_add(faults, where, "line %d of the path must lie between %d,%d and %d,%d", i + 1,
                       least.x / FINE_CM, least.y / FINE_CM, most.x / FINE_CM, most.y / FINE_CM);
            return false;
        }
    }
    return true;
}

static void flatten(Garment *garment, Arena *arena)
{
    Dot *corners = arena_new(arena, (size_t)garment->outline.count * SEAM_CHORDS, sizeof *corners);
    for (int i = 0; i < garment->outline.count; i++) {
        const Seam *seam = &garment->outline.seams[i];
        for (int place = 0; place < SEAM_SPAN; place += seam->curved ? SEAM_SPAN / SEAM_CHORDS : SEAM_SPAN) {
            corners[garment->corner_count++] = seam_at(seam, place);
        }
    }
    garment->polygon = corners;
}

static bool crosses_itself(const Dot *corners, int count)
{
    for (int i = 0; i < count; i++) {
        for (int other = i + 2; other < count - (i == 0); other++) {
            if (line_is_met(corners[i], corners[i + 1], corners[other], corners[(other + 1) % count])) {
                return true;
            }
        }
    }
    return false;
}

static void check_garment(void *value, Where where, const Reader *reader)
{
    Garment *garment = value;
    const Chalk *outline = &garment->outline;
    const Dot most = dot_mm(CLOTH_WIDTH_MM - MARGIN_MM, CLOTH_HEIGHT_MM - MARGIN_MM);
    if (!check_seams(outline, dot_mm(MARGIN_MM, MARGIN_MM), most, where, reader->faults)) {
        return;
    }
    flatten(garment, reader->arena);
    const Dot panel = garment_panel_middle(garment);
    if (outline->strokes > 1 || !dot_near(outline->seams[0].from, outline->seams[outline->count - 1].to, 0)) {
        faults_add(reader->faults, where, "the outline must be one closed stroke");
    } else if (crosses_itself(garment->polygon, garment->corner_count)) {
        faults_add(reader->faults, where, "the outline crosses itself");
    } else if (!polygon_holds(garment->polygon, garment->corner_count, panel) ||
               chalk_is_near(outline, panel, garment->panel[2] * FINE_CM / 2)) {
        faults_add(reader->faults, where, "the panel does not fit inside the outline");
    }
}

static const Field garment_fields[] = {
    FIELD(Garment, id, .required = true, .doc = "Permanent name, used by levels."),
    FIELD(Garment, name, .required = true, .cosmetic = true, .doc = "What the player is told it is."),
    FIELD(Garment, outline, .required = true, .codec = &chalk_codec,
          .doc = "The closed path to cut, in centimetres on a cloth of 56 by 40."),
    FIELD(Garment, details, .cosmetic = true, .codec = &chalk_codec,
          .doc = "Hems, cuffs and folds, which are only drawn."),
    FIELD_ARRAY(Garment, panel, .required = true, .min = 1, .max = CLOTH_WIDTH_MM / 10.0,
                .doc = "Where the embroidery goes: the x and y of its middle, and its width."),
    FIELD(Garment, cloth, .required = true, .cosmetic = true, .codec = &colour_codec,
          .doc = "The colour of the warp; dark enough to show chalk."),
    FIELD(Garment, accent, .required = true, .cosmetic = true, .codec = &colour_codec,
          .doc = "The colour of the weave's pattern."),
    FIELD(Garment, weave, .cosmetic = true, .names = weave_names, .doc = "How the cloth is woven."),
};
const Schema garment_schema = SCHEMA(Garment, garment_fields, .check = check_garment);

static void check_motif(void *value, Where where, const Reader *reader)
{
    Chalk *strokes = &((Motif *)value)->strokes;
    if (!check_seams(strokes, dot_mm(0, 0), dot_mm(FIGURE_SIDE_MM, FIGURE_SIDE_MM), where, reader->faults)) {
        return;
    }
    const Dot back = dot_mm((FIGURE_SIDE_MM - CLOTH_WIDTH_MM) / 2, (FIGURE_SIDE_MM - CLOTH_HEIGHT_MM) / 2);
    Seam *centred = arena_new(reader->arena, strokes->count, sizeof *centred);
    for (int i = 0; i < strokes->count; i++) {
        const Seam *seam = &strokes->seams[i];
        centred[i] = (Seam){dot_minus(seam->from, back), dot_minus(seam->pull, back),
                            dot_minus(seam->to, back), seam->curved, seam->length};
    }
    strokes->seams = centred;
}

static const Field motif_fields[] = {
    FIELD(Motif, id, .required = true, .doc = "Permanent name, used by levels."),
    FIELD(Motif, name, .required = true, .cosmetic = true, .doc = "What the player is told it is."),
    FIELD(Motif, strokes, .required = true, .codec = &chalk_codec,
          .doc = "The paths to sew, in centimetres on a square of 26. Each needs a needle."),
    FIELD(Motif, thread, .required = true, .cosmetic = true, .codec = &colour_codec,
          .doc = "The colour of the silk; light enough to show on dark cloth."),
};
const Schema motif_schema = SCHEMA(Motif, motif_fields, .check = check_motif);

static void check_level(void *value, Where where, const Reader *reader)
{
    const TailorLevel *level = value;
    if (level->belt[0] > BELT_MAX_ROWS) {
        faults_add(reader->faults, where, "the belt has %d rows, and the limit is %d", level->belt[0],
                   BELT_MAX_ROWS);
    } else if (level->belt[0] <= level->size[0] || level->belt[1] < level->patterns * (level->size[1] + 1)) {
        faults_add(reader->faults, where, "these patterns need a belt of at least %d rows and %d columns",
                   level->size[0] + 1, level->patterns * (level->size[1] + 1));
    } else if (level->solid >= MIN(level->size[0], level->size[1])) {
        faults_add(reader->faults, where, "a pattern must have fewer solid pieces than rows or columns");
    } else if (level->garment_count == 0 || level->figure_count == 0) {
        faults_add(reader->faults, where, "a level needs at least one garment and one figure");
    }
}

static const Field level_fields[] = {
    FIELD(TailorLevel, id, .required = true, .doc = "Permanent name, used in saves and on the command line."),
    FIELD(TailorLevel, name, .required = true, .cosmetic = true, .doc = "What the parlour calls it."),
    FIELD(TailorLevel, number, .cosmetic = true, .max = 999,
          .doc = "Its place in the parlour's list; 0 keeps it off."),
    FIELD_ARRAY(TailorLevel, size, .required = true, .min = 2, .max = PATTERN_MAX_SIDE,
                .doc = "A pattern's rows and columns."),
    FIELD_ARRAY(TailorLevel, belt, .required = true, .min = 3, .max = BELT_MAX_COLUMNS,
                .doc = "The conveyor's rows and columns."),
    FIELD(TailorLevel, patterns, .min = 1, .max = PATTERNS_MAX, .preset = 2,
          .doc = "Patterns on the conveyor at once."),
    FIELD(TailorLevel, shuffle, .required = true, .min = 2, .max = BELT_MAX_SHUFFLE / 2.0,
          .doc = "Shifts that scatter them."),
    FIELD(TailorLevel, solid, .max = PATTERN_MAX_SIDE, .doc = "Pieces of each pattern that never move."),
    FIELD(TailorLevel, blocks, .required = true, .min = 2, .max = TOOLS_MAX / 2.0,
          .doc = "Red blocks on the cloth at once."),
    FIELD(TailorLevel, walls, .required = true, .min = 1, .max = TOOLS_MAX / 2.0,
          .doc = "Grey walls on the cloth at once."),
    FIELD(TailorLevel, speed, .required = true, .min = 10, .max = MAX_SPEED,
          .doc = "Of the scissors, in millimetres a second."),
    FIELD(TailorLevel, needle_speed, .required = true, .min = 10, .max = MAX_SPEED,
          .doc = "Of a needle, likewise."),
    FIELD(TailorLevel, cutting_reels, .max = REELS_MAX,
          .doc = "Loose reels that roll about during the cutting."),
    FIELD(TailorLevel, embroidery_reels, .max = REELS_MAX, .doc = "And during the embroidery."),
    FIELD_BOUNDED(TailorLevel, garment_refs, garment_count, .key = "garments", .required = true,
                  .refers_to = "garment", .doc = "What may be ordered."),
    FIELD_BOUNDED(TailorLevel, figure_refs, figure_count, .key = "figures", .required = true,
                  .refers_to = "figure", .doc = "What may be embroidered."),
};
const Schema tailor_level_schema = SCHEMA(TailorLevel, level_fields, .check = check_level);

void tailor_link(const Content *content, void *definition, Faults *faults)
{
    (void)faults;
    TailorLevel *level = definition;
    for (int i = 0; i < level->garment_count; i++) {
        level->garments[i] = content_definition(content, KIND_GARMENT, level->garment_refs[i]);
    }
    for (int i = 0; i < level->figure_count; i++) {
        level->figures[i] = content_definition(content, KIND_FIGURE, level->figure_refs[i]);
    }
}
