#include "screens/edit/workpiece.h"

#include "meanderley/mouse.h"
#include "meanderley/room.h"
#include "meanderley/scene.h"
#include "platform/files.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char suffix[] = ".json";

/* Takes over a heap string. */
static char *keep(Workpiece *piece, char *text)
{
    char *kept = arena_string(&piece->arena, text);
    free(text);
    return kept;
}

/* NULL unless it is one object. Why not is for content_load to say. */
static cJSON *parse(const char *text)
{
    cJSON *root = text ? cJSON_ParseWithOpts(text, NULL, true) : NULL;
    if (!cJSON_IsObject(root)) {
        cJSON_Delete(root);
        return NULL;
    }
    return root;
}

static const char *with_text(Workpiece *piece, const char *text, const char *key, const char *value)
{
    cJSON *root = parse(text);
    if (root) {
        tidy_json_put_text(root, key, value);
        text = keep(piece, tidy_json_print(root));
    }
    cJSON_Delete(root);
    return text;
}

static const char *text_in(Arena *arena, const char *text, const char *key)
{
    cJSON *root = parse(text);
    char *found = tidy_json_text(root, key);
    const char *kept = arena_string(arena, found);
    free(found);
    cJSON_Delete(root);
    return kept;
}

ModFolders workpiece_folders(const Workpiece *piece)
{
    const bool adds_folder = !piece->folder_is_loaded && files_is_folder(piece->folder);
    return (ModFolders){piece->home, piece->mods.items, piece->mods.count - !adds_folder};
}

static bool gather(const Workpiece *piece, ContentFiles *files, Faults *faults)
{
    const ModFolders folders = workpiece_folders(piece);
    content_files_gather(files, folders.home, folders.mods, folders.count, faults);
    return faults->count == 0;
}

/* The last that is in that place and, unless `path` is NULL, is that file. */
static ContentFile *find_file(const ContentFiles *files, const char *place, const char *path)
{
    for (int i = files->list.count - 1; i >= 0; i--) {
        ContentFile *file = &files->list.items[i];
        if (strcmp(file->place, place) == 0 &&
            (!path || strcmp(file->source.name, path) == 0 || files_are_same(file->source.name, path))) {
            return file;
        }
    }
    return NULL;
}

static const char *bytes_of(const ContentFile *file)
{
    return file ? file->source.bytes : NULL;
}

static const ContentFile *file_named(const ContentFiles *files, const char *name)
{
    const ContentFile *file = files->list.items;
    while (strcmp(file->source.name, name) != 0) {
        file++;
    }
    return file;
}

/* It borrows all three strings. */
static void put_file(ContentFiles *files, const char *place, const char *path, const char *text)
{
    ContentFile *file = find_file(files, place, path);
    if (file) {
        file->source = (Source){file->source.name, text, strlen(text)};
    } else {
        LIST_PUSH(files->list, (ContentFile){{path, text, strlen(text)}, place, files->layer_count++});
    }
}

static Content *load(const ContentFiles *files, Faults *faults)
{
    return content_load(files->list.items, files->list.count, faults);
}

/* "Boot room.json" has the id boot_room and the name Boot Room. */
static char *stem_of(Workpiece *piece, const char *place, bool as_name)
{
    char *stem = arena_string(&piece->arena, strrchr(place, '/') + 1);
    stem[MIN(strlen(stem) - strlen(suffix), ID_MAX_BYTES)] = '\0';
    for (char *at = stem; *at; at++) {
        const int letter = (unsigned char)*at;
        const bool begins_word = as_name && (at == stem || at[-1] == ' ');
        const int gap = as_name ? ' ' : '_';
        *at = (char)(!isalnum(letter) && letter != '-' ? gap
                     : begins_word                     ? toupper(letter)
                                                       : tolower(letter));
    }
    return stem;
}

/* A file that is to replace one in an earlier folder starts as a copy of it. NULL with a fault. */
static const char *starter(Workpiece *piece, ContentKind kind, const char *place, Faults *faults)
{
    const ContentFile *replaced = find_file(&piece->files, place, NULL);
    if (replaced) {
        return arena_string(&piece->arena, replaced->source.bytes);
    }
    const char *name = kind == KIND_MOUSE ? "mouse_level" : kind == KIND_ROOM ? "room" : "scene";
    Source source;
    if (!files_read_shipped(keep(piece, memory_printf("assets/templates/%s.json", name)), &piece->arena,
                            &source, faults)) {
        return NULL;
    }
    const char *text = with_text(piece, source.bytes, "id", stem_of(piece, place, false));
    return kind == KIND_SCENE ? text : with_text(piece, text, "name", stem_of(piece, place, true));
}

static void choose_file(Workpiece *piece, const char *place)
{
    piece->place = arena_string(&piece->arena, place);
    piece->path = keep(piece, memory_printf("%s/%s", piece->folder, place));
}

/* Chooses the room's scene. One from another folder is left as it is, and its text is returned to start from.
 */
static const char *follow_room(Workpiece *piece, const char *text)
{
    piece->room_id = text_in(&piece->arena, text, "id");
    Faults unheeded = {0};
    Content *content = load(&piece->files, &unheeded);
    faults_free(&unheeded);
    const Ref room = content ? content_find(content, KIND_ROOM, piece->room_id) : NO_REF;
    const Ref scene = room == NO_REF ? NO_REF : content_room(content, room)->scene;
    const ContentFile *file =
        scene == NO_REF ? NULL : file_named(&piece->files, content_scene(content, scene)->where.file);
    /* What does not load may be naming a scene that has yet to be made. */
    const char *named = content ? "" : text_in(&piece->arena, text, "scene");
    content_free(content);
    if (file && files_lie_within(file->source.name, piece->folder)) {
        choose_file(piece, file->place);
        return NULL;
    }
    const char *id = named[0] && !strchr(named, '/') ? named : piece->room_id[0] ? piece->room_id : "scene";
    choose_file(piece, keep(piece, memory_printf("%s/%s%s", content_folder(KIND_SCENE), id, suffix)));
    if (!named[0]) {
        piece->room_text = with_text(piece, text, "scene", id);
    }
    return file ? with_text(piece, file->source.bytes, "id", id) : NULL;
}

/* KIND_COUNT, with a fault, unless there is an editor for it. */
static ContentKind kind_of(const char *path, const char *place, Faults *faults)
{
    static const ContentKind kinds[] = {KIND_ROOM, KIND_SCENE, KIND_MOUSE};
    const Where where = {path, 1, 1};
    const size_t length = strlen(path);
    if (files_is_folder(path) || length <= strlen(suffix) ||
        strcmp(path + length - strlen(suffix), suffix) != 0) {
        faults_add(faults, where, "give a file whose name ends in .json, such as my_mod/rooms/snug.json");
        return KIND_COUNT;
    }
    for (int i = 0; place && i < COUNT_OF(kinds); i++) {
        const char *folder = content_folder(kinds[i]);
        if (strncmp(place, folder, strlen(folder)) == 0 && place[strlen(folder)] == '/') {
            return kinds[i];
        }
    }
    faults_add(faults, where, "%s: edit opens the files in a mod's rooms/, scenes/ and levels/mouse/",
               place ? "this kind of file is written in a text editor"
                     : "its folder does not tell what this is");
    return KIND_COUNT;
}

static void name_folders(Workpiece *piece, const char *path, const char *place, ModFolders folders)
{
    piece->home = folders.home;
    piece->folder = place == path ? "." : keep(piece, memory_printf("%.*s", (int)(place - path) - 1, path));
    piece->folder_is_loaded = files_are_same(piece->folder, keep(piece, files_shipped("data")));
    for (int i = 0; i < folders.count; i++) {
        piece->folder_is_loaded |= files_are_same(piece->folder, folders.mods[i]);
        LIST_PUSH(piece->mods, folders.mods[i]);
    }
    LIST_PUSH(piece->mods, piece->folder);
}

static void inherit(const Workpiece *piece, cJSON *root, const char *key, const char *file)
{
    if (!tidy_json_get(root, key)) {
        cJSON *base = parse(file_named(&piece->files, file)->source.bytes);
        tidy_json_put(root, key, cJSON_DetachItemFromObjectCaseSensitive(base, key));
        cJSON_Delete(base);
    }
}

/* A list replaces its base's whole, so one that is to be edited must be the file's own. */
static void adopt(Workpiece *piece, const Content *content, const char *text)
{
    cJSON *root = parse(text);
    const Ref ref = content_find(content, piece->kind, cJSON_GetStringValue(tidy_json_get(root, "id")));
    if (piece->kind == KIND_MOUSE) {
        inherit(piece, root, "table", content_mouse_level(content, ref)->rows[0].where.file);
        inherit(piece, root, "things", content_mouse_level(content, ref)->things[0].where.file);
    } else if (content_scene(content, ref)->part_count > 0) {
        inherit(piece, root, "parts", content_scene(content, ref)->parts[0].where.file);
    }
    document_record(&piece->document, tidy_json_print(root), STEP_NEW);
    cJSON_Delete(root);
}

/* `text` stands in for the file unless that holds something new. On success the workpiece takes over `files`.
 */
static Content *take_up(Workpiece *piece, ContentFiles *files, const char *text, Faults *faults)
{
    const char *on_disk = bytes_of(find_file(files, piece->place, piece->path));
    const bool is_new = on_disk && (!piece->on_disk || strcmp(on_disk, piece->on_disk) != 0);
    if (!is_new) {
        put_file(files, piece->place, piece->path, text);
    }
    if (piece->room_text) {
        put_file(files, piece->room_place, piece->room_path, piece->room_text);
    }
    Content *content = load(files, faults);
    if (!content) {
        return NULL;
    }
    const ContentFiles old = piece->files;
    piece->files = *files;
    *files = old;
    if (is_new || !piece->document.root) {
        adopt(piece, content, is_new ? on_disk : text);
    }
    if (is_new) {
        piece->on_disk = arena_string(&piece->arena, on_disk);
        document_mark_saved(&piece->document);
    } else if (!on_disk) {
        free(piece->document.saved);
        piece->document.saved = NULL;
        piece->on_disk = NULL;
    }
    return content;
}

/* False with a fault. `*text` may be given a scene to start from. */
static bool open_room(Workpiece *piece, const char **text, Faults *faults)
{
    piece->room_path = piece->path;
    piece->room_place = piece->place;
    const char *room = bytes_of(find_file(&piece->files, piece->place, piece->path));
    if (!room) {
        room = piece->room_text = starter(piece, KIND_ROOM, piece->place, faults);
        if (!room) {
            return false;
        }
        put_file(&piece->files, piece->place, piece->path, room);
    }
    *text = follow_room(piece, room);
    return true;
}

Content *workpiece_open(Workpiece *piece, const char *path, ModFolders folders, Faults *faults)
{
    *piece = (Workpiece){0};
    const char *whole = content_files_place(path) ? path : keep(piece, files_absolute(path));
    const char *place = content_files_place(whole);
    const ContentKind kind = kind_of(path, place, faults);
    if (kind == KIND_COUNT) {
        return NULL;
    }
    name_folders(piece, whole, place, folders);
    choose_file(piece, place);
    piece->kind = kind == KIND_ROOM ? KIND_SCENE : kind;
    const char *text = NULL;
    if (!gather(piece, &piece->files, faults) || (kind == KIND_ROOM && !open_room(piece, &text, faults))) {
        return NULL;
    }
    text = text ? text : starter(piece, piece->kind, piece->place, faults);
    return text ? take_up(piece, &piece->files, text, faults) : NULL;
}

Content *workpiece_reload(Workpiece *piece, Faults *faults)
{
    ContentFiles files = {0};
    Content *content = NULL;
    if (gather(piece, &files, faults)) {
        const char *last_good = piece->room_text;
        const char *room =
            last_good ? bytes_of(find_file(&files, piece->room_place, piece->room_path)) : NULL;
        if (room) {
            piece->room_text = with_text(piece, room, "scene", workpiece_id(piece));
        }
        content = take_up(piece, &files, document_text(&piece->document), faults);
        piece->room_text = content ? piece->room_text : last_good;
    }
    content_files_free(&files);
    return content;
}

Content *workpiece_try(Workpiece *piece, const char *text, Faults *faults)
{
    put_file(&piece->files, piece->place, piece->path, text);
    return load(&piece->files, faults);
}

const char *workpiece_id(const Workpiece *piece)
{
    return cJSON_GetStringValue(tidy_json_get(piece->document.root, "id"));
}

bool workpiece_is_unsaved(const Workpiece *piece)
{
    return piece->room_text || document_is_unsaved(&piece->document);
}

const char *workpiece_text_in(const Workpiece *piece, Arena *arena, const char *file, const char *key)
{
    return text_in(arena, file_named(&piece->files, file)->source.bytes, key);
}

bool workpiece_is_modded(const Workpiece *piece, const char *file)
{
    return file_named(&piece->files, file)->mod != NULL;
}

/* NULL if it cannot be read. */
static const char *read_now(Workpiece *piece, const char *path)
{
    Faults unheeded = {0};
    Source source;
    const bool read = files_read(path, &piece->arena, &source, &unheeded);
    faults_free(&unheeded);
    return read ? source.bytes : NULL;
}

bool workpiece_is_overtaken(Workpiece *piece)
{
    const char *now = read_now(piece, piece->path);
    return now && (!piece->on_disk || strcmp(now, piece->on_disk) != 0);
}

/* The room file may be open in a text editor, so the scene is named in whatever it now holds. */
static bool save_room(Workpiece *piece, Faults *faults)
{
    const char *now = read_now(piece, piece->room_path);
    const char *text = now ? with_text(piece, now, "scene", workpiece_id(piece)) : piece->room_text;
    if (text == now) {
        faults_add(faults, (Where){piece->room_path, 1, 1},
                   "mend this file, so that the scene can be named in it");
        return false;
    }
    if (!files_write(piece->room_path, text, strlen(text), BACKUP_NONE, faults)) {
        return false;
    }
    piece->room_text = NULL;
    return true;
}

bool workpiece_save(Workpiece *piece, Faults *faults)
{
    const char *text = document_text(&piece->document);
    const Backup backup = workpiece_is_overtaken(piece) ? BACKUP_KEEP : BACKUP_NONE;
    if (document_is_unsaved(&piece->document)) {
        if (!files_write(piece->path, text, strlen(text), backup, faults)) {
            return false;
        }
        piece->on_disk = arena_string(&piece->arena, text);
        document_mark_saved(&piece->document);
    }
    return !piece->room_text || save_room(piece, faults);
}

void workpiece_free(Workpiece *piece)
{
    document_free(&piece->document);
    content_files_free(&piece->files);
    free(piece->mods.items);
    arena_free(&piece->arena);
}
