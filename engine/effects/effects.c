#include "effects/custom_mesh/custom_mesh.h"
#include "effects/internal.h"
#include "effects/strokes/strokes.h"

lt_effects *lt_effects_create(lt_registry *registry, const lt_screen *screen) {
    static const lt_class *const classes[] = {
        &lt_sky_class,   &lt_fog_class,        &lt_terrain_class,      &lt_terrain_layer_class,
        &lt_water_class, &lt_lens_flare_class, &lt_flare_sprite_class, &lt_billboard_class,
        &lt_trail_class, &lt_lines_class,      &lt_custom_mesh_class};
    lt_effects *effects = LT_NEW(lt_effects);
    effects->screen = screen;
    for (size_t i = 0; i < LT_COUNT(classes); i++) lt_registry_add(registry, classes[i], effects);
    return effects;
}

void lt_effects_destroy(lt_effects *effects) {
    if (!effects) return;
    free((void *)effects->grain.pixels);
    lt_map_free(&effects->terrain_snippets, free);
    lt_shadow_work_destroy(effects->shadow_work);
    lt_brush_destroy(effects->brush);
    free(effects->numbers.items);
    free(effects);
}

lt_floats *lt_effects_scratch(lt_effects *effects) {
    effects->numbers.count = 0;
    return &effects->numbers;
}

lt_pass_hook lt_effects_planar_shadows(lt_effects *effects) {
    return (lt_pass_hook){effects, lt_planar_shadows_draw};
}
