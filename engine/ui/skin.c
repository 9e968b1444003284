#include "ui/skin.h"

#include "base/suggest.h"
#include "data/loader.h"
#include "ui/widget.h"

#include <strings.h>

enum { MAX_EXTENSIONS = 16 };

static const char *const state_names[] = {"Checked", "Hover",    "Open", "Focused",
                                          "Pressed", "Disabled", nullptr};

static const struct {
    const char *name;
    lt_file file;
} built_in[] = {{"qgui", {"qgui.skin", "qgui.skin"}},
                {"dark", {"qgui.skin", "qgui.skin"}},
                {"light", {"light.skin", "light.skin"}}};

typedef struct {
    lt_styled styled;
    lt_string parts, style_name, state_names;
    const char *style;
    unsigned state;
} rule;

struct lt_skin {
    lt_object object;
    lt_string extends;
    lt_skin *base;
    lt_map looks; /* by part, style and state */
};

/* Finds the next word of a list that is separated by spaces or commas. Returns its length; 0 at the end. */
static size_t next_word(const char **cursor) {
    *cursor += strspn(*cursor, " ,");
    return strcspn(*cursor, " ,");
}

static bool accept_state(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at;
    const char *cursor = value->text;
    ((rule *)object)->state = 0;
    for (size_t length; (length = next_word(&cursor)); cursor += length) {
        char *word = lt_copy_text(cursor, length);
        lt_value state;
        lt_error cause;
        bool is_known =
            lt_value_parse(&(lt_domain){LT_ENUM, .names = state_names}, word, length, &state, &cause);
        free(word);
        if (!is_known) return lt_fail(error, "State %s", cause.text);
        ((rule *)object)->state |= 1U << state.integer;
    }
    return true;
}

static bool check_part(const lt_registry *registry, const char *word, lt_error *error) {
    lt_suggestion suggestion = lt_suggest_for(word);
    LT_EACH (type, registry->types) {
        if (!lt_class_is((*type)->class, &lt_widget_class.class)) continue;
        const lt_widget_type *class = (const lt_widget_type *)(*type)->class;
        if (strcmp(word, class->class.name) == 0) return true;
        for (const char *const *part = class->parts; part && *part; part++)
            if (strcmp(word, *part) == 0) return true;
    }
    LT_EACH (type, registry->types) {
        if (!lt_class_is((*type)->class, &lt_widget_class.class)) continue;
        lt_suggest_consider(&suggestion, (*type)->class->name);
        for (const char *const *part = ((const lt_widget_type *)(*type)->class)->parts; part && *part; part++)
            lt_suggest_consider(&suggestion, *part);
    }
    lt_fail(error, "there is no widget or part \"%.*s\"", LT_QUOTE(word));
    lt_suggest_append_nearest(&suggestion, error);
    return false;
}

static bool accept_parts(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at;
    bool is_valid = true;
    const char *cursor = value->text;
    for (size_t length; is_valid && (length = next_word(&cursor)); cursor += length) {
        char *word = lt_copy_text(cursor, length);
        is_valid = check_part(object->type->registry, word, error);
        free(word);
    }
    return is_valid;
}

static bool accept_style(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at, (void)error;
    lt_ui *ui = object->type->context;
    ((rule *)object)->style =
        value->text_length ? lt_map_put(&ui->style_names, value->text, value->text_length)->key : nullptr;
    return true;
}

static const lt_prop rule_props[] = {
    {"For",
     {LT_STRING},
     offsetof(rule, parts),
     .accept = accept_parts,
     .doc = "The widget types and parts that it is for, separated by spaces. By default, all."},
    {"Style",
     {LT_STRING},
     offsetof(rule, style_name),
     .accept = accept_style,
     .doc = "Limits it to widgets with this `Style`."},
    {"State",
     {LT_STRING},
     offsetof(rule, state_names),
     .accept = accept_state,
     .doc = "Limits it to widgets in all of these states: Checked, Hover, Open, Focused, Pressed, Disabled."},
    {}};

const lt_class lt_rule_class = {.name = "Rule",
                                .base = &lt_styled_class,
                                .size = sizeof(rule),
                                .props = rule_props,
                                .doc = "One rule of a skin."};

static bool refuse_skin(const lt_file *file, lt_error *error) {
    return lt_fail(error, "the skin %s is broken, extends itself, or is extended more than %d deep",
                   file->shown, MAX_EXTENSIONS);
}

static bool accept_base(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    lt_skin *skin = (lt_skin *)object;
    lt_skin *base =
        value->text_length ? lt_skin_find(object->type->context, value->text, at.file, error) : nullptr;
    if (value->text_length && !base) return false;
    for (const lt_skin *below = base; below; below = below->base)
        if (below->object.at.file == at.file) return refuse_skin(at.file, error);
    skin->base = base;
    return true;
}

static bool holds_rules(const lt_object *parent, const lt_class *child) {
    (void)parent;
    return child == &lt_rule_class;
}

static void destroy_skin(lt_object *object) {
    lt_map_free(&((lt_skin *)object)->looks, free);
}

static const lt_prop skin_props[] = {{"Extends",
                                      {LT_STRING},
                                      offsetof(lt_skin, extends),
                                      .flags = LT_PROP_NAMES_FILE,
                                      .accept = accept_base,
                                      .doc = "The skin whose rules come before its own."},
                                     {}};

const lt_class lt_skin_class = {.name = "Skin",
                                .base = &lt_object_class,
                                .size = sizeof(lt_skin),
                                .props = skin_props,
                                .holds = holds_rules,
                                .destroy = destroy_skin,
                                .doc = "The root of a .skin file."};

static lt_skin *load(lt_ui *ui, const lt_file *file, bool is_built_in, lt_error *error) {
    char *key = lt_format("%s%s", is_built_in ? "/" : "", file->path);
    size_t known = ui->skins.count;
    lt_skin *skin = lt_map_put(&ui->skins, key, strlen(key))->value;
    if (ui->skins.count > known && ui->skin_depth < MAX_EXTENSIONS) {
        ui->skin_depth++;
        const lt_ui_services *services = &ui->services;
        size_t error_count = services->registry->report->error_count;
        skin = (lt_skin *)(is_built_in ? lt_load_embedded(services->registry, file, &lt_skin_class)
                                       : lt_load_file(services->registry, file, &lt_skin_class));
        ui->skin_depth--;
        lt_map_put(&ui->skins, key, strlen(key))->value = skin;
        /* It may have been mended by the next time. */
        if (services->registry->is_revisable && services->registry->report->error_count > error_count) {
            lt_map_remove(&ui->skins, key, strlen(key));
            lt_object_destroy((lt_object *)skin);
            skin = nullptr;
        }
    }
    free(key);
    if (!skin) refuse_skin(file, error);
    return skin;
}

lt_skin *lt_skin_find(lt_ui *ui, const char *name, const lt_file *from, lt_error *error) {
    lt_suggestion suggestion = lt_suggest_for(name);
    for (size_t i = 0; i < LT_COUNT(built_in); i++) {
        if (strcasecmp(name, built_in[i].name) == 0) return load(ui, &built_in[i].file, true, error);
        lt_suggest_consider(&suggestion, built_in[i].name);
    }
    if (strchr(name, '.')) {
        const lt_file *file = lt_files_find(ui->services.files, name, from, error);
        return file ? load(ui, file, false, error) : nullptr;
    }
    lt_fail(error, "there is no skin \"%.*s\"", LT_QUOTE(name));
    if (!lt_suggest_append(&suggestion, error))
        lt_error_append(error, "; use qgui, dark, light, or a file's name with its .skin");
    return nullptr;
}

const char *lt_skin_style(lt_skin *skin, const char *name, lt_error *error) {
    for (const lt_skin *holder = skin; holder; holder = holder->base)
        LT_EACH_CHILD (child, &holder->object)
            if (((rule *)child)->style && strcmp(((rule *)child)->style, name) == 0)
                return ((rule *)child)->style;
    lt_suggestion suggestion = lt_suggest_for(name);
    for (const lt_skin *holder = skin; holder; holder = holder->base)
        LT_EACH_CHILD (child, &holder->object)
            lt_suggest_consider(&suggestion, lt_string_text(&((rule *)child)->style_name));
    lt_fail(error, "the skin has no style \"%.*s\"", LT_QUOTE(name));
    lt_suggest_append_nearest(&suggestion, error);
    return nullptr;
}

/* A rule for all is for whole widgets and their parts alike, unless it is a style's. */
static bool is_for(const rule *r, const char *part) {
    const char *cursor = lt_string_text(&r->parts);
    for (size_t length; (length = next_word(&cursor)); cursor += length)
        if (strncmp(cursor, part, length) == 0 && !part[length]) return true;
    return r->parts.length == 0 && !(r->style && strchr(part, '.'));
}

static void apply_rules(const lt_skin *skin, const char *part, const char *style, unsigned state,
                        lt_look *look) {
    if (skin->base) apply_rules(skin->base, part, style, state, look);
    LT_EACH_CHILD (child, &skin->object) {
        const rule *r = (const rule *)child;
        if (r->state == state && r->style == style && is_for(r, part)) lt_look_apply(look, &r->styled);
    }
}

const lt_look *lt_skin_look(lt_skin *skin, const char *part, const char *style, unsigned state) {
    uintptr_t key[] = {(uintptr_t)part, (uintptr_t)style, state};
    lt_map_entry *entry = lt_map_put(&skin->looks, key, sizeof key);
    if (entry->value) return entry->value;
    lt_look *look = entry->value = LT_NEW(lt_look);
    *look = lt_look_plain();
    for (unsigned subset = 0; subset <= state; subset++) {
        if (subset & ~state) continue;
        if (!(state & LT_STATE_PASSIVE && subset & (LT_STATE_HOVER | LT_STATE_PRESSED)))
            apply_rules(skin, part, nullptr, subset, look);
        if (style) apply_rules(skin, part, style, subset, look);
    }
    return look;
}

void lt_ui_follow_skin(lt_ui *ui, const lt_file *file) {
    if (!lt_map_named(&ui->skins, file->path)) return;
    LT_EACH_ENTRY (entry, ui->skins)
        if (entry->value) lt_map_free(&((lt_skin *)entry->value)->looks, free);
    lt_ui_restyle(ui);
}

static void destroy_object(void *skin) {
    lt_object_destroy(skin);
}

void lt_skins_free(lt_ui *ui) {
    lt_map_free(&ui->skins, destroy_object);
    lt_map_free(&ui->style_names, nullptr);
}
