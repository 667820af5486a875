#include "platform/settings.h"

#include "platform/files.h"

#include <string.h>

typedef struct Rebound {
    uint8_t command;
    Binding keys[BINDINGS_PER_COMMAND];
    int key_count;
} Rebound;

/* Only what the player has changed is kept, so a command added later comes with its usual keys. */
typedef struct SettingsFile {
    Settings settings;
    Rebound bindings[INPUT_COMMAND_COUNT];
    int binding_count;
} SettingsFile;

static const Field rebound_fields[] = {
    FIELD(Rebound, command, .names = input_command_names, .required = true, .doc = "The command."),
    FIELD_BOUNDED(
        Rebound, keys, key_count, .codec = &binding_codec, .required = true,
        .doc =
            "Its keys, by their places on a US keyboard, mouse buttons and parts of a pad; \"\" for none."),
};
static const Schema rebound_schema = SCHEMA(Rebound, rebound_fields, .check = NULL);

const char *const quality_names[] = {"automatic", "quick", "fine", NULL};

#define SETTING(name, ...) FIELD(SettingsFile, settings.name, .key = #name, __VA_ARGS__)

static const Field settings_fields[] = {
    SETTING(text_size, .min = TEXT_SIZE_MIN, .max = TEXT_SIZE_MAX, .preset = 100,
            .doc = "The size of text and panels, in percent."),
    SETTING(look_speed, .min = LOOK_SPEED_MIN, .max = LOOK_SPEED_MAX, .preset = 100,
            .doc = "How fast the view turns, in percent."),
    SETTING(volume, .max = 100, .preset = 80, .doc = "Loudness, in percent."),
    SETTING(music_volume, .max = 100, .preset = 85, .doc = "The music's share of it, in percent."),
    SETTING(ambience_volume, .max = 100, .preset = 100,
            .doc = "The share of fires, clocks and weather, in percent."),
    SETTING(captions, .doc = "Whether sounds that tell something are also put in words."),
    SETTING(effects_volume, .max = 100, .preset = 100, .doc = "The house's share of it, in percent."),
    SETTING(interface_volume, .max = 100, .preset = 100,
            .doc = "The share of buttons and papers, in percent."),
    SETTING(field_of_view, .min = FIELD_OF_VIEW_MIN, .max = FIELD_OF_VIEW_MAX, .preset = 52,
            .doc = "Degrees from the top of the view to the bottom."),
    SETTING(quality, .names = quality_names, .doc = "Whether moving views are drawn in full."),
    SETTING(window_width, .max = INT16_MAX, .doc = "As the window was last left."),
    SETTING(window_height, .max = INT16_MAX, .doc = "Likewise."),
    SETTING(high_contrast, .doc = "Whether lettering is black or white, on solid ground."),
    SETTING(invert_look, .doc = "Whether dragging turns the view the other way."),
    SETTING(reduced_motion, .doc = "Whether the view cuts where it would turn, walk or zoom."),
    SETTING(highlight, .doc = "Whether things to click are marked all the time."),
    SETTING(relaxed, .doc = "Whether parlour games are dealt untimed."),
    SETTING(strict, .doc = "Whether the tailor's bench hides its ghosts and predicted paths."),
    SETTING(patterns, .doc = "Whether the colours of a painting carry patterns."),
    SETTING(maze_map, .doc = "Whether the Realm's maze has a map."),
    SETTING(full_screen, .doc = "Whether the window fills the screen."),
    SETTING(instant_animations, .doc = "Whether animations jump to their ends."),
    FIELD_BOUNDED(SettingsFile, bindings, binding_count, .schema = &rebound_schema,
                  .doc = "The commands that have been rebound."),
};
static const Schema settings_schema = SCHEMA(SettingsFile, settings_fields, .check = NULL);

static Settings settings_of_file(const SettingsFile *file)
{
    Settings settings = file->settings;
    settings.bindings = bindings_default();
    for (int i = 0; i < file->binding_count; i++) {
        const Rebound *rebound = &file->bindings[i];
        memcpy(settings.bindings.of[rebound->command], rebound->keys, sizeof rebound->keys);
    }
    return settings;
}

Settings settings_default(void)
{
    SettingsFile file = {0};
    fields_preset(&settings_schema, &file);
    return settings_of_file(&file);
}

bool settings_read(Settings *settings, const char *path, Faults *faults)
{
    if (!files_exist(path)) {
        return true;
    }
    SettingsFile file = {0};
    const bool read = files_read_if_there(path, &settings_schema, &file, faults);
    if (read) {
        *settings = settings_of_file(&file);
    }
    return read;
}

char *settings_write(const Settings *settings)
{
    const Bindings usual = bindings_default();
    SettingsFile file = {.settings = *settings};
    for (int command = 0; command < INPUT_COMMAND_COUNT; command++) {
        if (memcmp(usual.of[command], settings->bindings.of[command], sizeof usual.of[command]) != 0) {
            Rebound *rebound = &file.bindings[file.binding_count++];
            *rebound = (Rebound){(uint8_t)command, .key_count = BINDINGS_PER_COMMAND};
            memcpy(rebound->keys, settings->bindings.of[command], sizeof rebound->keys);
        }
    }
    return fields_write(&settings_schema, &file, (Catalogues){0}, JSON_INDENTED);
}
