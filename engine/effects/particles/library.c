/* What all of a game's particle systems share. */
#include "effects/particles/internal.h"

lt_particle_library *lt_particle_library_create(lt_registry *registry, lt_images *images,
                                                lt_materials *materials) {
    lt_particle_library *library = LT_NEW(lt_particle_library);
    library->scripts = (lt_ogre_library){&lt_particle_script_kind, registry->files, registry->report};
    library->images = images;
    library->materials = materials;
    lt_registry_add(registry, &lt_particles_class, library);
    lt_registry_add(registry, &lt_emitter_class, library);
    lt_registry_add(registry, &lt_affector_class, library);
    return library;
}

void lt_particle_library_destroy(lt_particle_library *library) {
    if (!library) return;
    lt_ogre_library_free(&library->scripts);
    for (size_t i = 0; i < LT_COUNT(library->pictures); i++) free((void *)library->pictures[i].pixels);
    for (size_t i = 0; i < LT_RING_SIZES; i++) free(library->free_rings[i].items);
    free(library->runs.items);
    free(library->unsent_runs.items);
    free(library->entries.items);
    free(library->order.items);
    free(library->motions.items);
    free(library->births.items);
    free(library->sorted.items);
    lt_buffer_destroy(library->run_buffer);
    lt_buffer_destroy(library->entry_buffer);
    lt_buffer_destroy(library->order_buffer);
    lt_buffer_destroy(library->motion_buffer);
    lt_geometry_destroy(library->quad);
    lt_target_destroy(library->no_target);
    free(library);
}

void lt_particle_library_show(lt_particle_library *library, lt_gfx *gfx, const lt_screen *screen) {
    library->gfx = gfx;
    library->screen = screen;
}

void lt_particle_library_seed(lt_particle_library *library, int64_t seed) {
    library->seed = lt_hash(&seed, sizeof seed);
}

lt_ogre_library *lt_particle_scripts(lt_particle_library *library) {
    return &library->scripts;
}

bool lt_particle_library_find(lt_particle_library *library, const char *name, const lt_file *from,
                              const lt_particle_system **out, lt_error *error) {
    if (!name[0]) return *out = nullptr, true;
    lt_ogre_entry *entry = lt_ogre_library_find(&library->scripts, 0, name, from, error);
    if (entry && !entry->meaning)
        entry->meaning =
            lt_particle_script_read(&library->scripts, entry->block, library->images, library->materials);
    const lt_particle_system *found = entry ? entry->meaning : lt_built_in_particles(name);
    if (found) return *out = found, true;
    lt_error_append(error, " (built in:");
    for (const char *const *known = lt_built_in_particle_names; *known; known++)
        lt_error_append(error, " %s%s", *known, known[1] ? "," : ")");
    return false;
}

const lt_image *lt_particle_library_picture(lt_particle_library *library, int picture) {
    if (picture == LT_PICTURE_SQUARE) return nullptr;
    if (!library->pictures[picture].pixels) library->pictures[picture] = lt_particle_picture(picture);
    return &library->pictures[picture];
}

lt_geometry *lt_particle_library_quad(lt_particle_library *library) {
    static const uint32_t indices[] = {0, 2, 1, 1, 2, 3};
    static const lt_geometry_source source = {.vertex_count = 4, .indices = indices, .index_count = 6};
    const size_t vertices_an_instance = 4096;
    if (!library->quad) library->quad = lt_geometry_create(library->gfx, &source, vertices_an_instance);
    return library->quad;
}

lt_buffer *lt_particle_library_bind(lt_particle_library *library, lt_buffer **buffer, lt_buffer_kind kind,
                                    int unit) {
    if (!*buffer) *buffer = lt_buffer_create(library->gfx, kind);
    lt_buffer_bind(*buffer, unit);
    return *buffer;
}
