/* Turns elements into widgets. */
#include "ui/overlay/overlays.h"

#include "data/names.h"
#include "data/property.h"
#include "data/translated.h"
#include "ui/overlay/widgets.h"

typedef struct {
    lt_widget *overlay;
    lt_error *error;
} builder;

typedef struct {
    char *name;
    const lt_element_child *child;
} named_child;

lt_overlays *lt_overlays_create(lt_ui *ui) {
    lt_overlays *overlays = LT_NEW(lt_overlays);
    *overlays = (lt_overlays){
        ui,
        {.kind = &lt_overlay_scripts, .files = ui->services.files, .report = ui->services.registry->report}};
    return overlays;
}

void lt_overlays_destroy(lt_overlays *overlays) {
    if (!overlays) return;
    lt_ogre_library_free(&overlays->library);
    free(overlays);
}

lt_ogre_library *lt_overlays_library(lt_overlays *overlays) {
    return &overlays->library;
}

static lt_widget *add(lt_object *parent, const lt_widget_type *type, const char *name, lt_position at,
                      lt_error *error) {
    if (strlen(name) > LT_MAX_SLASHED_NAME_BYTES)
        return lt_fail(error, "the name at %s:%u is too long; with its parents' it may have at most %d bytes",
                       at.file->shown, at.line, LT_MAX_SLASHED_NAME_BYTES),
               nullptr;
    lt_object *object =
        lt_object_create(lt_registry_type(parent->type->registry, type->class.name), parent, error);
    if (!object) return nullptr;
    object->at = at;
    lt_object_rename(object, name);
    return (lt_widget *)object;
}

lt_object *lt_overlays_create_layout(lt_overlays *overlays, lt_position at, lt_error *error) {
    lt_ui *ui = overlays->ui;
    lt_object *layout =
        lt_object_create(lt_registry_type(ui->services.registry, lt_layout_class.name), nullptr, error);
    lt_widget *sheet = layout ? add(layout, &lt_sheet_class, "", at, error) : nullptr;
    if (!sheet) return lt_object_destroy(layout), nullptr;
    layout->at = at;
    layout->is_part = sheet->object.is_part = true;
    lt_property_assign(&sheet->object, "MouseThrough", "true");
    memmove(ui->layouts.items + 1, ui->layouts.items, (ui->layouts.count - 1) * LT_ITEM_SIZE(ui->layouts));
    ui->layouts.items[0] = layout;
    return layout;
}

/* As in Ogre, a material or font that is missing is only a warning. */
static void assign_word(lt_widget *widget, const char *property, lt_ogre_word word) {
    lt_object *object = &widget->object;
    lt_error error;
    if (word.text && !lt_property_set_text(object, lt_type_field(object->type, property), word.text,
                                           strlen(word.text), LT_BY_ENGINE, word.at, &error))
        lt_report_warning(object->type->registry->report, word.at, "%s", error.text);
}

static void describe_text(lt_widget *widget, const lt_element *element) {
    assign_word(widget, "Text", element->caption);
    /* A caption has no bindings, so its braces are text. */
    char *caption = lt_parameters_quote(element->caption.text ? element->caption.text : "");
    lt_translated_note(&widget->object, lt_type_field(widget->object.type, "Text"), caption, nullptr,
                       element->caption.at);
    free(caption);
    assign_word(widget, "Font", element->font);
    lt_overlay_assign(widget, "Align", (lt_value){.integer = element->alignment});
    lt_overlay_assign(widget, "TextColor", (lt_value){.color = element->colors[0]});
    /* Plain text stays plain when a script sets its TextColor. */
    if (lt_color_pack(element->colors[0]) != lt_color_pack(element->colors[1]))
        lt_overlay_assign(widget, "TextColorEnd", (lt_value){.color = element->colors[1]});
}

static void describe_panel(lt_widget *widget, const lt_element *element) {
    const float *uv = element->uv;
    assign_word(widget, "Material", element->material);
    lt_overlay_assign(widget, "Transparent", (lt_value){.boolean = element->is_transparent});
    lt_overlay_assign(widget, "UV", (lt_value){.numbers = {uv[0], uv[1], uv[2], uv[3]}});
    lt_overlay_assign(widget, "Tiling", (lt_value){.numbers = {element->tiling[0], element->tiling[1]}});
    if (element->kind != LT_ELEMENT_BORDER_PANEL) return;
    assign_word(widget, "BorderMaterial", element->border_material);
    lt_border_panel_take_pieces(widget, element);
}

static int compare_names(const void *a, const void *b) {
    const named_child *first = a, *second = b;
    int order = strcmp(first->name, second->name);
    return order ? order : (first->child > second->child) - (first->child < second->child);
}

static bool add_children(const builder *b, lt_widget *parent, const lt_element *element, bool are_copies);

static bool add_element(const builder *b, lt_widget *parent, const char *name, const lt_element *element,
                        bool is_copy) {
    static const lt_widget_type *const types[] = {&lt_overlay_panel_class, &lt_border_panel_class,
                                                  &lt_text_area_class};
    lt_widget *widget = add(&parent->object, types[element->kind], name, element->at, b->error);
    if (!widget) return false;
    lt_overlay_assign(widget, "Visible", (lt_value){.boolean = element->is_visible});
    (element->kind == LT_ELEMENT_TEXT_AREA ? describe_text : describe_panel)(widget, element);
    lt_overlay_keep_fitted(b->overlay, widget, element);
    return add_children(b, widget, element, is_copy);
}

/* Ogre draws an overlay's own elements in the order of the file, and an element's children by name. */
static bool add_children(const builder *b, lt_widget *parent, const lt_element *element, bool are_copies) {
    size_t count = element->child_count;
    if (count == 0) return true;
    named_child *children = lt_alloc(count * sizeof *children);
    for (size_t i = 0; i < count; i++) {
        const lt_element_child *child = &element->children[i];
        children[i] = (named_child){are_copies || child->is_copy
                                        ? lt_format("%s/%s", lt_object_name(&parent->object), child->name)
                                        : lt_format("%s", child->name),
                                    child};
    }
    if (parent != b->overlay) qsort(children, count, sizeof *children, compare_names);
    bool is_whole = true;
    for (size_t i = 0; i < count; i++) {
        const lt_element_child *child = children[i].child;
        is_whole = is_whole &&
                   add_element(b, parent, children[i].name, child->element, are_copies || child->is_copy);
        free(children[i].name);
    }
    free(children);
    return is_whole;
}

lt_object *lt_overlay_add(lt_object *layout, const char *name, const lt_element *element, lt_error *error) {
    lt_widget *overlay = add(layout->first_child, &lt_overlay_class, name, element->at, error);
    if (!overlay) return nullptr;
    lt_overlay_assign(overlay, "ZOrder", (lt_value){.integer = (int)element->z_order});
    if (add_children(&(builder){overlay, error}, overlay, element, false)) return &overlay->object;
    lt_object_destroy(&overlay->object);
    return nullptr;
}

static lt_object *open_entry(lt_overlays *overlays, lt_object *layout, lt_ogre_entry *entry,
                             lt_error *error) {
    const lt_element *element = lt_element_of_entry(&overlays->library, entry, LT_SHELF_OF_OVERLAYS);
    if (element) return lt_overlay_add(layout, entry->name, element, error);
    return lt_fail(error, "cannot open the overlay \"%.*s\", since it has faults", LT_QUOTE(entry->name)),
           nullptr;
}

lt_object *lt_overlays_open(lt_overlays *overlays, lt_object *layout, const char *name, const lt_file *from,
                            lt_error *error) {
    LT_EACH_CHILD (overlay, layout->first_child) {
        if (strcmp(lt_object_name(overlay), name) != 0) continue;
        lt_property_assign(overlay, "Visible", "true");
        return overlay;
    }
    lt_ogre_entry *entry = lt_ogre_library_find(&overlays->library, LT_SHELF_OF_OVERLAYS, name, from, error);
    return entry ? open_entry(overlays, layout, entry, error) : nullptr;
}

static void try_templates(lt_overlays *overlays, lt_object *layout, const lt_file *file) {
    lt_ogre_library *library = &overlays->library;
    lt_element holder = lt_plain_element;
    holder.at = (lt_position){file, 1, 1};
    lt_error error;
    lt_widget *overlay = (lt_widget *)lt_overlay_add(layout, "", &holder, &error);
    bool is_whole = overlay != nullptr;
    if (overlay) lt_property_assign(&overlay->object, "Visible", "false");
    for (size_t i = 0; is_whole && i < library->shelves[LT_SHELF_OF_TEMPLATES].entries.count; i++) {
        lt_ogre_entry *entry = library->shelves[LT_SHELF_OF_TEMPLATES].entries.items[i];
        if (entry->block->at.file != file) continue;
        const lt_element *element = lt_element_of_entry(library, entry, LT_SHELF_OF_TEMPLATES);
        if (!element) return;
        holder.weight += element->weight;
        if (holder.weight > LT_MAX_OVERLAY_ELEMENTS) return;
        is_whole = add_element(&(builder){overlay, &error}, overlay, entry->name, element, true);
    }
    if (!is_whole) lt_report_error(library->report, holder.at, "%s", error.text);
}

bool lt_overlays_open_file(lt_overlays *overlays, lt_object *layout, const lt_file *file) {
    lt_ogre_library *library = &overlays->library;
    lt_ogre_library_read(library, file);
    bool has_overlay = false;
    /* Seeking a template may add to the shelf. */
    for (size_t i = 0; i < library->shelves[LT_SHELF_OF_OVERLAYS].entries.count; i++) {
        lt_ogre_entry *entry = library->shelves[LT_SHELF_OF_OVERLAYS].entries.items[i];
        if (entry->block->at.file != file || entry->block->is_abstract) continue;
        has_overlay = true;
        lt_error error;
        if (open_entry(overlays, layout, entry, &error)) continue;
        lt_report_error(library->report, entry->block->at, "%s", error.text);
        break;
    }
    if (!has_overlay) try_templates(overlays, layout, file);
    return has_overlay;
}
