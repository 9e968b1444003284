/* Gathers the systems in view that look alike, and draws them in one call. */
#include "effects/particles/internal.h"
#include "gfx/texture.h"

enum { RUN_UNIT = 2, RAMP_UNIT = 4, ENTRY_UNIT, ORDER_UNIT, STATE_UNIT };
enum { RANGE_UNIFORM, STYLE_UNIFORM, COUNTS_UNIFORM = 4, PLANES_UNIFORM };

#define FEATURE_NAME(name) #name,
static const lt_shader shader = {
    .file = "particles.glsl",
    .features = (const char *const[]){LT_LAYER_FEATURES, LT_PARTICLE_FEATURES(FEATURE_NAME) nullptr},
    .samplers =
        (const char *const[]){LT_LAYER_SAMPLERS("runs"), "ramp", "entries", "order", "states", nullptr},
    .uniforms = (const char *const[]){LT_LAYER_UNIFORMS("range", "style"), "counts", "planes", nullptr},
    .libraries = (const char *const[]){"view.glsl", "layers.glsl", "particle_dialect.glsl",
                                       "particle_motion.glsl", "particle_runs.glsl", nullptr},
};

static void send(lt_particle_library *library, lt_buffer **buffer, lt_buffer_kind kind, int unit,
                 const void *data, size_t size) {
    if (size) lt_buffer_update(lt_particle_library_bind(library, buffer, kind, unit), data, size, 0, size);
}

/* Where particles are all that there is, as in a widget, testing their depth is wasted work. */
static bool may_be_hidden(const lt_sight *sight, size_t count) {
    const lt_effect_list *effects = &sight->world->effects;
    if (sight->draws.count || effects->count > count) return true;
    LT_EACH (effect, *effects)
        if ((*effect)->kind->draw != lt_particles_draw) return true;
    return false;
}

static lt_program *use_look(const lt_particle_library *library, const lt_pass *pass) {
    static const lt_combiner multiply = {LT_COMBINE_MULTIPLY, {LT_LAYER_TEXTURE, LT_LAYER_CURRENT}};
    static const lt_sampler smooth = {
        {LT_ADDRESS_CLAMP, LT_ADDRESS_CLAMP}, LT_FILTER_LINEAR, LT_FILTER_LINEAR, LT_FILTER_POINT};
    const lt_particle_look *look = &library->look;
    lt_material material =
        look->material ? *look->material : (lt_material){.tests_depth = true, .alpha_test = LT_PASS_ALWAYS};
    if (look->image) {
        material.layers[0] = (lt_material_layer){look->image, smooth, multiply, multiply, .scale = {1, 1}};
        material.layer_count = 1;
    }
    if (look->ramp) lt_texture_bind_layer(pass->gfx, &(lt_material_layer){look->ramp, smooth}, RAMP_UNIT);
    lt_gfx_set_state(pass->gfx,
                     (lt_draw_state){.blends = true,
                                     .factors = look->factors,
                                     .tests_depth = material.tests_depth &&
                                                    may_be_hidden(pass->sight, library->place_count),
                                     .clip_planes = library->clipper ? LT_MAX_CLIP_PLANES : 0});
    uint32_t features = look->features | (library->clipper ? LT_PARTICLES_CLIPPED : 0) |
                        (pass->sight->view.fog[3] > 0 ? LT_PARTICLES_FOGGED : 0);
    return lt_layers_use(pass->gfx, &shader, features, &material, pass->sight->world->time);
}

static void draw_gathered(lt_particle_library *library, const lt_pass *pass) {
    const lt_particle_look *look = &library->look;
    size_t count = look->features & LT_PARTICLES_SORTED ? library->order.count : library->place_count;
    if (count) {
        lt_particle_library_send_runs(library, RUN_UNIT);
        send(library, &library->entry_buffer, LT_BUFFER_UVEC4, ENTRY_UNIT, library->entries.items,
             library->entries.count * sizeof(lt_draw_entry));
        send(library, &library->order_buffer, LT_BUFFER_UINT, ORDER_UNIT, library->order.items,
             library->order.count * sizeof(uint32_t));
        send(library, &library->motion_buffer, LT_BUFFER_VEC4, STATE_UNIT, library->motions.items,
             library->motions.count * sizeof(lt_motion));
        lt_program *program = use_look(library, pass);
        lt_program_set_vec4s(program, STYLE_UNIFORM, (const float *)&look->style,
                             sizeof look->style / sizeof(lt_float4));
        lt_program_set_ivec3(program, COUNTS_UNIFORM, library->entries.count, 0, 0);
        if (library->clipper)
            lt_program_set_vec4s(program, PLANES_UNIFORM,
                                 (const float *)&pass->sight->world->clip_planes
                                     .items[(size_t)(library->clipper - 1) * LT_MAX_CLIP_PLANES],
                                 LT_MAX_CLIP_PLANES);
        lt_geometry *quad = lt_particle_library_quad(library);
        if (look->features & LT_PARTICLES_POINTS)
            lt_geometry_draw_points(quad, count, look->point_size * library->screen->scale);
        else
            lt_geometry_draw(quad, program, RANGE_UNIFORM, 0, count);
    }
    library->entries.count = library->order.count = library->motions.count = library->place_count = 0;
}

void lt_particles_finish(lt_effect *last, const lt_pass *pass) {
    draw_gathered(((lt_particles *)last)->library, pass);
}

static bool is_in_view(const lt_particles *particles, const lt_particle_track *track, const lt_affine *frame,
                       const lt_sight *sight) {
    const lt_particle_style *style = &particles->look.style;
    if (particles->look.features & LT_PARTICLES_STEPPED) return true;
    lt_bounds bounds = lt_bounds_unite(track->bounds[0], track->bounds[1]);
    float life = track->longest_life;
    float size = fabsf(style->size[0]) + fabsf(style->size[1]) + 2 * fabsf(style->size[2]) * life +
                 2 * lt_length4(lt_xyz(style->sway));
    float margin = size * bounds.high[3] + style->size[3] * track->top_speed;
    lt_bounds box = lt_affine_box(frame, lt_xyz(bounds.low + bounds.high) / 2,
                                  lt_xyz(bounds.high - bounds.low) / 2 + margin);
    lt_float4 middle = (box.low + box.high) / 2;
    return lt_sight_sees_sphere(sight, middle[0], middle[1], middle[2], lt_length4(box.high - middle));
}

/* A particle has no normal, so it takes a share of each sun. A scene with no lights leaves it as it is. */
static lt_float4 light_of(const lt_view *view) {
    const float share = 0.8F;
    lt_float4 light = lt_point_of(view->ambient);
    bool has_sun = false;
    for (int i = 0; i < (int)view->ambient[3]; i++)
        if (view->lights[i].place[3] == 0)
            light += lt_point_of(view->lights[i].color) * share, has_sun = true;
    for (int i = 0; i < 3; i++) light[i] = has_sun ? lt_linear_to_srgb(glm_min(light[i], 1)) : 1;
    return lt_xyz_and(light, 1);
}

static lt_float4 tint_of(const lt_particles *particles, const lt_pass *pass) {
    lt_color color = particles->color;
    float strength = particles->look.style.neutral[2] > 0 ? 1 : color.a;
    lt_float4 tint = {color.r * strength, color.g * strength, color.b * strength, color.a};
    return particles->settings.is_lit ? tint * light_of(&pass->sight->view) : tint;
}

static void list_depths(const lt_particles *particles, const lt_particle_track *track, lt_float4 forward) {
    lt_particle_library *library = particles->library;
    bool is_stepped = particles->look.features & LT_PARTICLES_STEPPED;
    uint32_t now = lt_ticks(particles->time), place = library->place_count;
    for (uint32_t number = track->first, index = 0; number != track->end; number++, place++) {
        const lt_run *run = lt_track_seek(library, track, number, &index);
        uint32_t key = lt_key_of(*run, number);
        float age = lt_age_of(*run, number, now);
        lt_motion motion = is_stepped ? track->motions.items[number - track->first]
                                      : lt_fly(lt_birth_of(*run, number, key), run->force, age);
        if (is_stepped) LT_PUSH(library->motions, motion);
        if (age < lt_life_of(*run, key))
            LT_PUSH(library->sorted, (lt_sort_item){-lt_dot4(motion.place, forward), place});
    }
}

static void order_by_depth(lt_particle_library *library) {
    size_t count = library->sorted.count;
    if (!count) return;
    LT_RESERVE(library->sorted, 2 * count);
    lt_sort(library->sorted.items, library->sorted.items + count, count);
    LT_EACH (item, library->sorted) LT_PUSH(library->order, item->value);
    library->sorted.count = 0;
}

/* A burst or an edit may have come since the last step, and stepping takes the target away. */
static void catch_up(lt_particles *particles, const lt_pass *pass) {
    lt_particles_plan(particles);
    if (!(particles->look.features & LT_PARTICLES_STEPPED)) return;
    bool is_behind = false;
    LT_EACH (track, particles->tracks)
        is_behind |= track->stepped_first != track->first || track->stepped_end != track->end;
    if (!is_behind) return;
    lt_particles_step(particles);
    lt_target_bind(pass->target);
}

void lt_particles_draw(lt_effect *effect, const lt_pass *pass) {
    lt_particles *particles = (lt_particles *)effect;
    lt_particle_library *library = particles->library;
    const lt_node *node = &effect->node;
    catch_up(particles, pass);
    uint32_t features = particles->look.features, clipper = lt_node_clipper(node);
    bool has_own_states = (features & (LT_PARTICLES_STEPPED | LT_PARTICLES_SORTED)) == LT_PARTICLES_STEPPED;
    lt_affine frame =
        features & LT_PARTICLES_LOCAL ? lt_row_affine(node->world, node->object.row) : LT_IDENTITY;
    bool has_joined = false;
    LT_EACH (track, particles->tracks) {
        if (track->first == track->end || !is_in_view(particles, track, &frame, pass->sight)) continue;
        if (!has_joined && (clipper != library->clipper || library->place_count > LT_MAX_PARTICLES ||
                            memcmp((const char *)&library->look, (const char *)&particles->look,
                                   sizeof library->look) != 0)) {
            draw_gathered(library, pass);
            library->look = particles->look, library->clipper = clipper;
        }
        has_joined = true;
        LT_PUSH(library->entries,
                (lt_draw_entry){library->place_count,
                                track->first,
                                lt_ticks(particles->time),
                                (uint32_t)library->motions.count,
                                {track->base, track->capacity - 1, track->oldest, track->length},
                                tint_of(particles, pass),
                                lt_transform_of(&frame)});
        lt_float4 forward = pass->sight->forward;
        if (features & LT_PARTICLES_SORTED)
            list_depths(particles, track,
                        lt_vector(lt_dot4(frame.columns[0], forward), lt_dot4(frame.columns[1], forward),
                                  lt_dot4(frame.columns[2], forward)));
        library->place_count += track->end - track->first;
        if (!has_own_states) continue;
        lt_buffer_bind(track->buffers[0], STATE_UNIT);
        draw_gathered(library, pass);
    }
    order_by_depth(library);
}
