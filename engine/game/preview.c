#include "game/preview.h"

#include "base/rotation.h"
#include "data/property.h"

static const char specimen[] =
    "天地玄黄，宇宙洪荒。「永」和九年 いろはにほへと 다람쥐 헌 쳇바퀴 The quick brown fox 0123456789";

static lt_object *add(lt_registry *registry, lt_object *parent, const char *type, lt_position at,
                      const char *const *properties) {
    lt_error ignored;
    lt_object *object = lt_object_create(lt_registry_type(registry, type), parent, &ignored);
    if (object) object->at = at;
    for (; object && *properties; properties += 2) lt_property_assign(object, properties[0], properties[1]);
    return object;
}

lt_object *lt_preview_add(lt_object *parent, const char *type, const char *const *properties) {
    return add(parent->type->registry, parent, type, parent->at, properties);
}

lt_object *lt_preview_add_page(lt_scene *scene) {
    const lt_object *root = &scene->root.object;
    lt_object *layout =
        add(root->type->registry, nullptr, lt_layout_class.name, root->at, (const char *[]){nullptr});
    lt_scene_adopt(scene, layout);
    return lt_preview_add(layout, "Sheet", (const char *[]){"Flow", "Column", "Padding", "24", nullptr});
}

lt_object *lt_preview_add_panel(lt_scene *scene, const lt_file *file) {
    lt_object *panel = lt_preview_add(
        lt_preview_add_page(scene), "Panel",
        (const char *[]){"Flow", "Column", "Width", "250", "Padding", "12", "Gap", "8", nullptr});
    lt_preview_add(
        panel, "Label",
        (const char *[]){"Text", lt_path_name(file->path), "Style", "Accent", "Wrap", "true", nullptr});
    return panel;
}

lt_object *lt_preview_add_list(lt_object *panel, const char *name) {
    return lt_preview_add(panel, "List",
                          (const char *[]){"Name", name, "MaxSize", "1000 420", "Height", "auto", nullptr});
}

void lt_preview_assign(lt_object *object, const char *name, const double *numbers, int count) {
    lt_error text = {""};
    for (int i = 0; i < count; i++) lt_error_append(&text, "%.9g ", numbers[i]);
    lt_property_assign(object, name, text.text);
}

void lt_preview_aim(lt_game *game, lt_object *camera, lt_bounds bounds) {
    const double fov = 35;
    lt_float4 middle = (bounds.low + bounds.high) / 2;
    double radius = lt_clamp(lt_length4(bounds.high - bounds.low) / 2, 1e-3, 1e6);
    double narrowing = fmin((double)game->screen.width / game->screen.height, 1);
    double distance = radius / sin(atan(tan(fov * LT_DEGREE / 2) * narrowing));
    lt_preview_assign(camera, "Fov", &fov, 1);
    lt_preview_assign(camera, "Near", (double[]){radius / 50}, 1);
    lt_preview_assign(camera, "Far", (double[]){distance * 25}, 1);
    lt_preview_assign(camera, "OrbitDistance", (double[]){radius / 10, distance * 20}, 2);
    lt_preview_assign(camera, "LookAt", (double[]){middle[0], middle[1], middle[2]}, 3);
    lt_preview_assign(
        camera, "Position",
        (double[]){middle[0] + 0.48 * distance, middle[1] + 0.28 * distance, middle[2] + 0.83 * distance}, 3);
}

static void show_overlays(lt_game *game, lt_scene *scene, const lt_file *file) {
    lt_error ignored;
    if (lt_overlays_open_file(game->overlays, lt_scene_overlay_layout(scene, &ignored), file)) return;
    lt_preview_add(lt_preview_add_page(scene), "Label",
                   (const char *[]){"Text", "This file has no overlay to show.", nullptr});
}

static void show_fonts(lt_game *game, lt_scene *scene, const lt_file *file) {
    lt_fontdefs *defs = lt_fonts_definitions(game->fonts);
    lt_fontdefs_read(defs, file);
    lt_object *sheet = lt_preview_add_page(scene);
    for (size_t i = 0, count = defs->all.count; i < count; i++) {
        const lt_fontdef *def = defs->all.items[i];
        if (def->at.file != file) continue;
        char *caption = lt_format("%s · %s · %.4g px", def->name, def->source ? def->source : "",
                                  def->size > 0 ? def->size : LT_DEFAULT_FONT_SIZE);
        add(game->registry, sheet, "Label", def->at,
            (const char *[]){"Text", caption, "Style", "Accent", nullptr});
        add(game->registry, sheet, "Label", def->at,
            (const char *[]){"Text", specimen, "Font", def->name, "Wrap", "true", nullptr});
        free(caption);
    }
}

bool lt_scene_previews_layout(const lt_file *file) {
    if (lt_is_model_file(file->path)) return false;
    return lt_path_has_extension(file->path, ".xml") || lt_path_has_extension(file->path, ".layout");
}

bool lt_scene_can_preview(const lt_file *file) {
    return lt_scene_previews_layout(file) || lt_is_model_file(file->path) ||
           lt_path_has_extension(file->path, ".fontdef") || lt_path_has_extension(file->path, ".overlay") ||
           lt_path_has_extension(file->path, ".particle");
}

lt_scene *lt_scene_preview(lt_game *game, const lt_file *file) {
    lt_scene *scene = (lt_scene *)add(game->registry, nullptr, lt_scene_class.name, (lt_position){file, 1, 1},
                                      (const char *[]){nullptr});
    scene->is_preview = true;
    if (lt_path_has_extension(file->path, ".fontdef"))
        show_fonts(game, scene, file);
    else if (lt_path_has_extension(file->path, ".overlay"))
        show_overlays(game, scene, file);
    else if (lt_path_has_extension(file->path, ".particle"))
        lt_preview_particles(game, scene, file);
    else if (lt_is_model_file(file->path))
        lt_preview_model(game, scene, file);
    else
        lt_scene_open_layout(scene, file);
    return scene;
}
