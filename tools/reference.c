/* Prints the engine's class tables as a manual page, or as annotations for lua-language-server.
   It opens the game in the working folder, since a game is what registers the classes. */
#include "game/game.h"
#include "ui/widget.h"

#include <stdio.h>

typedef struct {
    lt_registry *registry;
    LT_ARRAY(const lt_class *) classes; /* the registered ones and their bases, each after its base */
} catalogue;

static const struct {
    const char *in_manual, *in_lua;
} value_types[] = {
    [LT_BOOL] = {"boolean", "boolean"},        [LT_INTEGER] = {"integer", "integer"},
    [LT_NUMBER] = {"number", "number"},        [LT_VEC2] = {"2 numbers", "lt.Vec2"},
    [LT_VEC3] = {"3 numbers", "lt.Vec3"},      [LT_EDGES] = {"edges", "lt.Edges"},
    [LT_COLOR] = {"colour", "lt.Color"},       [LT_LENGTH] = {"length", "lt.Length"},
    [LT_RECT] = {"4 lengths", "lt.Rectangle"}, [LT_STRING] = {"text", "string"},
    [LT_PLANE] = {"4 numbers", "lt.Plane"},
};

static const struct {
    unsigned bit;
    const char *names;
} event_fields[] = {
    {LT_EVENT_HAS_POINT, "`x`, `y`"},
    {LT_EVENT_HAS_BUTTON, "`button`"},
    {LT_EVENT_HAS_DELTA, "`dx`, `dy`"},
    {LT_EVENT_HAS_KEY, "`key`, `repeats`"},
    {LT_EVENT_HAS_TEXT, "`text`"},
    {LT_EVENT_HAS_SECONDS, "`dt`"},
    {LT_EVENT_HAS_OTHER, "`other`"},
    {LT_EVENT_HAS_ACTION, "`action`"},
    {LT_EVENT_HAS_CONTACT, "`position`, `normal`"},
};

[[noreturn]] static void give_up(const char *subject, const char *complaint) {
    fprintf(stderr, "reference: %s %s\n", subject, complaint);
    exit(1);
}

static const char *doc_of(const char *name, const char *doc) {
    if (!doc) give_up(name, "has no .doc; give it one");
    return doc;
}

static size_t value_type_of(const lt_prop *prop) {
    size_t type = prop->is.type;
    if (type >= LT_COUNT(value_types) || !value_types[type].in_lua)
        give_up(prop->name, "has a new type of value; add it to value_types in " __FILE__);
    return type;
}

static void collect(catalogue *all, const lt_class *class) {
    LT_EACH (known, all->classes)
        if (*known == class) return;
    if (class->base) collect(all, class->base);
    LT_PUSH(all->classes, class);
}

static void print_quoted(const char *const *names, char quote, const char *separator) {
    for (const char *const *name = names; *name; name++)
        printf("%s%c%s%c", name == names ? "" : separator, quote, *name, quote);
}

static void print_link(const char *before, const lt_class *class) {
    printf("%s[%s](#", before, class->name);
    for (const char *letter = class->name; *letter; letter++)
        putchar(*letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a' : *letter);
    putchar(')');
}

static const char *access_note(const lt_prop *prop) {
    if (prop->flags & LT_PROP_READ_ONLY) return " Read-only.";
    if (prop->flags & LT_PROP_TRANSLATED) return " What a file writes is translated.";
    return prop->flags & LT_PROP_FILE_ONLY ? " Only a file can set it." : "";
}

/* A bar would end the cell. */
static void print_cell_text(const char *text) {
    for (; *text; text++) printf("%s%c", *text == '|' ? "\\" : "", *text);
}

static void print_property_row(const lt_prop *prop) {
    printf("| `%s` | ", prop->name);
    if (prop->is.names)
        print_quoted(prop->is.names, '`', ", ");
    else
        printf("%s", value_types[value_type_of(prop)].in_manual);
    if (prop->is.min != prop->is.max) printf(", %.10g to %.10g", prop->is.min, prop->is.max);
    const char *initial = prop->initial || !prop->is.names ? prop->initial : prop->is.names[0];
    if (initial && initial[0])
        printf(" | `%s` | ", initial);
    else
        printf(" | | ");
    print_cell_text(doc_of(prop->name, prop->doc));
    printf("%s |\n", access_note(prop));
}

static void print_event_row(const lt_event_type *event) {
    printf("| `%s` |", event->name);
    unsigned left = event->fields;
    for (size_t i = 0; i < LT_COUNT(event_fields); i++) {
        if (!(left & event_fields[i].bit)) continue;
        left &= ~event_fields[i].bit;
        printf(" %s%s", event_fields[i].names, left ? "," : "");
    }
    if (left) give_up(event->name, "has a new field; add it to event_fields in " __FILE__ " and to lt.Event");
    printf(" | ");
    print_cell_text(doc_of(event->name, event->doc));
    printf("%s |\n", event->bubbles ? " Bubbles." : "");
}

static void print_method_row(const lt_method *method) {
    printf("| `%s(", method->name);
    for (int i = 0; i < LT_MAX_PARAMETERS && method->parameters[i].name; i++)
        printf(method->parameters[i].initial ? "%s[%s]" : "%s%s", i ? ", " : "", method->parameters[i].name);
    printf(")` | %s |\n", doc_of(method->name, method->doc));
}

static void print_children(const catalogue *all, const lt_type *type) {
    if (!type->hooks.holds) return;
    lt_object *blank = lt_alloc(type->hooks.size);
    blank->type = type;
    int count = 0;
    LT_EACH (child, all->registry->types)
        if (!(*child)->class->is_internal && type->hooks.holds(blank, (*child)->class))
            printf("%s`%s`", count++ ? ", " : "- Holds ", (*child)->class->name);
    if (count) puts(".");
    free(blank);
}

static void print_relations(const catalogue *all, const lt_class *class) {
    const lt_type *type = lt_registry_type(all->registry, class->name);
    if (!type) puts("- A base of other classes; it cannot be made itself.");
    if (type && class->is_internal) puts("- Only the engine makes one.");
    for (const lt_class *base = class->base; base; base = base->base)
        print_link(base == class->base ? "- Inherits " : ", ", base);
    if (class->base) puts(".");
    for (const lt_default *other = class->defaults; other && other->prop; other++)
        printf("%s`%s=\"%s\"`%s", other == class->defaults ? "- Starts with " : ", ", other->prop,
               other->initial ? other->initial : "", other[1].prop ? "" : ".\n");
    if (type) print_children(all, type);
    const char *const *parts =
        lt_class_is(class, &lt_widget_class.class) ? ((const lt_widget_type *)class)->parts : nullptr;
    if (!parts) return;
    printf("- Skin parts: ");
    print_quoted(parts, '`', ", ");
    puts(".");
}

static void print_manual(const catalogue *all) {
    puts("# Reference\n\n"
         "<!-- Written by ./dev reference from the engine's tables. Edit those, not this. -->\n\n"
         "Every class, with the properties and events that it adds to those it inherits. A property with no\n"
         "default starts as zero, false or empty, unless its meaning or the skin says "
         "otherwise.\n[XML](xml.md#values) says how each type of value is written.\n");
    LT_EACH (class, all->classes) print_link(class == all->classes.items ? "" : " ·\n", *class);
    puts("");
    LT_EACH (each, all->classes) {
        const lt_class *class = *each;
        printf("\n## %s\n\n", class->name);
        if (class->doc) printf("%s\n\n", class->doc);
        print_relations(all, class);
        if (class->props) puts("\n| Property | Type | Default | Meaning |\n| --- | --- | --- | --- |");
        for (const lt_prop *prop = class->props; prop && prop->name; prop++) print_property_row(prop);
        if (class->events) puts("\n| Event | Fields | When |\n| --- | --- | --- |");
        for (const lt_event_type *const *event = class->events; event && *event; event++)
            print_event_row(*event);
        if (class->methods) puts("\n| Method | What it does |\n| --- | --- |");
        for (const lt_method *method = class->methods; method && method->name; method++)
            print_method_row(method);
    }
}

static void annotate_class(const lt_class *class) {
    puts("");
    if (class->doc) printf("---%s\n", class->doc);
    printf("---@class lt.%s: lt.%s\n", class->name, class->base ? class->base->name : "Methods");
    for (const lt_prop *prop = class->props; prop && prop->name; prop++) {
        printf("---@field %s ", prop->name);
        if (prop->is.names)
            print_quoted(prop->is.names, '"', "|");
        else
            printf("%s%s", value_types[value_type_of(prop)].in_lua,
                   prop->is.is_rotation ? "|lt.Quat"
                   : prop->is.is_pair   ? "|number"
                                        : "");
        printf(" # %s%s\n", doc_of(prop->name, prop->doc), access_note(prop));
    }
    for (const lt_event_type *const *event = class->events; event && *event; event++)
        printf("---@field On%s? lt.Handler # %s\n", (*event)->name, doc_of((*event)->name, (*event)->doc));
    for (const lt_method *method = class->methods; method && method->name; method++) {
        printf("---@field %s fun(self: lt.%s", method->name, class->name);
        for (int i = 0; i < LT_MAX_PARAMETERS && method->parameters[i].name; i++)
            printf(", %s%s: %s", method->parameters[i].name, method->parameters[i].initial ? "?" : "",
                   value_types[method->parameters[i].is.type].in_lua);
        printf(") # %s\n", method->doc);
    }
}

static void annotate_names(const char *alias, const char *const *names) {
    printf("\n---@alias lt.%s ", alias);
    print_quoted(names, '"', "|");
    puts("");
}

static void annotate_event_names(const catalogue *all) {
    lt_map seen = {};
    puts("\n---@alias lt.EventName");
    LT_EACH (class, all->classes) {
        for (const lt_event_type *const *event = (*class)->events; event && *event; event++) {
            lt_map_entry *entry = lt_map_put(&seen, (*event)->name, strlen((*event)->name));
            if (!entry->value) printf("---| \"%s\" # %s\n", (*event)->name, (*event)->doc);
            entry->value = &seen;
        }
    }
    lt_map_free(&seen, nullptr);
}

/* Of several inherited fields with one name, the checker would take only the first. */
static void annotate_clashes(const catalogue *all) {
    lt_map first_by_name = {}, clashes = {};
    LT_EACH (class, all->classes) {
        for (const lt_prop *prop = (*class)->props; prop && prop->name; prop++) {
            lt_map_entry *entry = lt_map_put(&first_by_name, prop->name, strlen(prop->name));
            if (!entry->value) entry->value = (void *)prop;
            const lt_prop *first = entry->value;
            bool is_alike = first->is.type == prop->is.type && first->is.names == prop->is.names;
            if (is_alike || lt_map_named(&clashes, prop->name)) continue;
            lt_map_put(&clashes, prop->name, strlen(prop->name))->value = (void *)prop;
            printf("---@field %s any # Its type depends on the class.\n", prop->name);
        }
    }
    lt_map_free(&first_by_name, nullptr);
    lt_map_free(&clashes, nullptr);
}

static void annotate_any(const catalogue *all) {
    printf("\n---An object whose class is not known until the game runs.\n---@class lt.Any");
    LT_EACH (type, all->registry->types)
        printf("%s lt.%s", type == all->registry->types.items ? ":" : ",", (*type)->class->name);
    puts("");
    annotate_clashes(all);
    puts("\n---The table that `add` takes.\n---@class (partial) lt.Properties: lt.Any");
}

static void print_annotations(const catalogue *all) {
    puts("---@meta _\n-- Written by ./dev reference from the engine's tables. Edit those, not this.");
    LT_EACH (class, all->classes) annotate_class(*class);
    annotate_event_names(all);
    annotate_names("Key", lt_key_names);
    annotate_names("MouseButton", lt_mouse_button_names);
    annotate_names("PadAxis", lt_axis_names);

    annotate_any(all);
    puts("\n---@alias lt.ClassName\n---| \"Component\"");
    LT_EACH (type, all->registry->types)
        if (!(*type)->class->is_internal) printf("---| \"%s\"\n", (*type)->class->name);
}

int main(int count, char **words) {
    bool wants_manual = count == 2 && strcmp(words[1], "manual") == 0;
    if (!wants_manual && (count != 2 || strcmp(words[1], "annotations") != 0))
        give_up("takes one word:", "manual or annotations");
    lt_report report = {};
    lt_error error;
    lt_game *game = lt_game_open(&(lt_launch){.path = "."}, &report, &error);
    if (!game) give_up("needs a game:", error.text);

    catalogue all = {game->registry};
    LT_EACH (type, game->registry->types) collect(&all, (*type)->class);
    (wants_manual ? print_manual : print_annotations)(&all);

    int status = report.error_count || fflush(stdout) != 0 || ferror(stdout);
    free(all.classes.items);
    lt_game_close(game);
    lt_report_free(&report);
    return status;
}
