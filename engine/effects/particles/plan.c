/* Boils a node's system, settings and children down to what emitting and drawing need. */
#include "data/names.h"
#include "data/property.h"
#include "effects/particles/internal.h"

static void warn(const lt_particles *particles, const char *what, int limit) {
    const lt_object *object = &particles->effect.node.object;
    lt_report_warning(object->type->registry->report, object->at,
                      "a particle system may have at most %d %s; the rest are skipped", limit, what);
}

static void add_deflector(lt_particles *particles, const lt_affector *a) {
    lt_stepping *stepping = &particles->stepping;
    int index = (int)stepping->jolts[3];
    if (index == LT_MAX_DEFLECTORS) {
        warn(particles, "deflector planes", LT_MAX_DEFLECTORS);
        return;
    }
    lt_float4 normal = lt_unit4(lt_narrowed(a->normal), lt_vector(0, 1, 0));
    stepping->planes[index] = lt_xyz_and(normal, -lt_dot4(normal, lt_narrowed(a->point)));
    stepping->bounces[index / 4][index % 4] = (float)a->bounce;
    stepping->jolts[3]++;
    particles->look.features |= LT_PARTICLES_STEPPED;
}

static void add_motion(lt_particles *particles, const lt_affector *a) {
    /* Ogre's average halves the difference from the force in each of a second's 60 steps. */
    const float averaging = 60 * GLM_LN2f;
    lt_float4 *jolts = &particles->stepping.jolts;
    switch (a->kind) {
    case LT_LINEAR_FORCE:
        particles->acceleration +=
            a->averages ? lt_xyz_and(lt_narrowed(a->force), 1) * averaging : lt_narrowed(a->force);
        break;
    case LT_DRAG: particles->acceleration[3] += (float)a->drag; break;
    case LT_DEFLECTOR_PLANE: add_deflector(particles, a); break;
    case LT_DIRECTION_RANDOMISER:
        *jolts = (lt_float4){hypotf((*jolts)[0], (float)a->randomness), (float)a->scope, a->keeps_speed,
                             (*jolts)[3]};
        particles->look.features |= LT_PARTICLES_STEPPED;
        break;
    case LT_SWAY:
        particles->look.style.sway = lt_xyz_and(lt_narrowed(a->sway), a->frequency);
        particles->look.features |= LT_PARTICLES_SWAYS;
        break;
    default: break;
    }
}

static lt_float4 four_of(const double *numbers) {
    return lt_xyz_and(lt_narrowed(numbers), numbers[3]);
}

static void add_affector(lt_particles *particles, const lt_affector *a) {
    lt_particle_look *look = &particles->look;
    lt_particle_style *style = &look->style;
    switch (a->kind) {
    case LT_COLOR_FADER_2: style->state_change = (float)a->state_change; [[fallthrough]];
    case LT_COLOR_FADER:
        style->color_rates[0] += four_of(a->color_rates[0]);
        style->color_rates[1] += four_of(a->color_rates[a->kind == LT_COLOR_FADER_2]);
        break;
    case LT_COLOR_IMAGE: look->ramp = a->image ? a->image : look->ramp; break;
    case LT_COLOR_INTERPOLATOR:
        memcpy(style->stage_colors, a->colors, sizeof a->colors);
        for (int i = 0; i < LT_COLOR_STAGES; i++) style->stage_times[i] = (float)a->times[i];
        look->features |= LT_PARTICLES_STAGES;
        look->ramp = nullptr;
        break;
    case LT_ROTATOR:
        style->rotation =
            four_of((double[]){a->rotation[0], a->rotation[1], a->spin[0], a->spin[1]}) * glm_rad(1);
        break;
    case LT_SCALER:
        style->size[2] += (float)a->growth;
        particles->size_range *=
            (lt_float4){(float)fmin(a->scale[0], a->scale[1]), (float)fmax(a->scale[0], a->scale[1])};
        break;
    case LT_TEXTURE_ANIMATOR:
        style->frames = (lt_float4){
            (float)a->first_frame,
            a->frame_count > 0 ? (float)a->frame_count
                               : glm_max(style->sheet[0] * style->sheet[1] - (float)a->first_frame, 1),
            (float)a->duration, a->has_random_frame};
        break;
    case LT_FADE:
        for (int i = 0; i < 2; i++) style->fades[i] = (float)(1 / fmax(a->fade[i], 1e-9));
        break;
    default: add_motion(particles, a);
    }
}

static bool is_built_in(const lt_image *image) {
    return image && !image->file;
}

static bool blend_is(const lt_blend *blend, int source, int target) {
    return blend->source == source && blend->target == target;
}

/* The usual blends become the premultiplied one, which leaves the right alpha in a transparent viewport.
   Returns whether the order of drawing matters. */
static bool plan_blend(lt_particle_look *look, int own_blend) {
    lt_particle_style *style = &look->style;
    const lt_blend *blend = look->material ? &look->material->blend : nullptr;
    static const lt_blend adding = {LT_FACTOR_ONE, LT_FACTOR_ONE};
    if (!blend) {
        float cover = (const float[]){0, 1, 0.55F}[own_blend];
        style->blend = (lt_float4){1, cover}, style->neutral = (lt_float4){cover, 0, 1};
        look->factors = cover > 0 ? nullptr : &adding;
        return cover > 0;
    }
    bool is_weighed = blend->source == LT_FACTOR_SOURCE_ALPHA, adds = blend->target == LT_FACTOR_ONE;
    bool covers = blend->target == LT_FACTOR_ONE_MINUS_SOURCE_ALPHA,
         replaces = blend->target == LT_FACTOR_ZERO;
    /* The built-in pictures have their shapes in their alpha. */
    is_weighed |= blend->source == LT_FACTOR_ONE && is_built_in(look->image);
    if ((is_weighed || blend->source == LT_FACTOR_ONE) && (adds || covers || replaces)) {
        bool fogs = replaces || (covers && is_weighed), fades = is_weighed || replaces;
        style->blend = (lt_float4){is_weighed, covers, 0, replaces};
        style->neutral = (lt_float4){fogs, 0, fades};
        look->factors = adds ? &adding : nullptr;
        return !adds;
    }
    bool darkens = blend_is(blend, LT_FACTOR_TARGET_COLOR, LT_FACTOR_ZERO) ||
                   blend_is(blend, LT_FACTOR_ZERO, LT_FACTOR_SOURCE_COLOR);
    bool reads_alpha = false;
    for (int factor = LT_FACTOR_SOURCE_ALPHA; factor <= LT_FACTOR_ONE_MINUS_SOURCE_ALPHA; factor++)
        reads_alpha |= blend->source == factor || blend->target == factor;
    look->factors = blend;
    style->blend = reads_alpha ? (lt_float4){0, 1}
                   : darkens   ? (lt_float4){0, 0, -1, 1}
                               : (lt_float4){0, 0, adds ? 0 : 1.0F};
    style->neutral = (lt_float4){0, darkens, (float)(darkens || is_weighed)};
    return !adds && !darkens;
}

static void plan_look(lt_particles *particles) {
    const lt_particle_settings *s = &particles->settings;
    const lt_object *object = &particles->effect.node.object;
    lt_particle_look *look = &particles->look;
    bool has_own_picture = lt_property_is_assigned(object, "Picture");
    const lt_material *material = particles->material;
    if (!material && particles->system && !lt_property_is_assigned(object, "Blend"))
        material = particles->system->material;
    *look = (lt_particle_look){
        .material = material, .image = particles->texture, .point_size = (float)s->point_size};
    const lt_material *pictured = material            ? material
                                  : particles->system ? particles->system->material
                                                      : nullptr;
    int side = 1;
    if (!look->image && (has_own_picture || !pictured || pictured->lacks_texture)) {
        look->image = lt_particle_library_picture(particles->library, s->picture);
        side = lt_particle_picture_side(s->picture);
    } else if (!look->image && !material && pictured->layer_count) {
        look->image = pictured->layers[0].image;
    }
    bool is_flat = material && material->is_lit && !material->takes_vertex_color;

    int column = s->origin % 3, row = s->origin / 3;
    look->style = (lt_particle_style){.size = {(float)s->size[0], (float)s->size[1], 0, (float)s->stretch},
                                      .quad = {0.5F - 0.5F * (float)column, 0.5F * (float)row - 0.5F,
                                               (float)s->billboard, (float)s->turning},
                                      .common_direction = lt_narrowed(s->common_direction),
                                      .common_up = lt_narrowed(s->common_up),
                                      .fades = {1e9F, 1e9F},
                                      .frames = {0, 1, -1},
                                      .own_color_share = is_flat ? 0 : 1.0F,
                                      .flat_color = is_flat ? material->diffuse : (lt_color){}};
    for (int i = 0; i < 2; i++)
        look->style.sheet[i] =
            is_built_in(look->image) ? (float)side : (float)floor(lt_clamp(s->sheet[i], 1, 1024));
    if (plan_blend(look, s->blend) && s->is_sorted) look->features |= LT_PARTICLES_SORTED;
    if (s->point_size > 0) look->features |= LT_PARTICLES_POINTS;
    if (s->is_local) look->features |= LT_PARTICLES_LOCAL;
}

static void add_emitter(lt_particles *particles, size_t *count, const lt_emitter *emitter) {
    if (*count == LT_MAX_EMITTERS) {
        warn(particles, "emitters", LT_MAX_EMITTERS);
        return;
    }
    if (*count == particles->tracks.count)
        LT_PUSH(particles->tracks, (lt_particle_track){.seed = lt_scramble(particles->seed++)});
    particles->tracks.items[(*count)++].emitter = *emitter;
    particles->has_shapes |= emitter->shape != LT_EMIT_POINT || emitter->aims_away;
}

static lt_emitter emitter_of(const lt_object *object) {
    const lt_emitter_object *self = (const lt_emitter_object *)object;
    lt_emitter emitter = self->emitter;
    emitter.name = lt_object_name(object), emitter.emits = lt_string_text(&self->emits);
    emitter.is_off = !self->is_enabled;
    emitter.at = lt_property_position(object, "Emits");
    emitter.aims_away = lt_property_is_assigned(object, "AwayFrom");
    if (!lt_property_is_assigned(object, "OtherColor")) emitter.colors[1] = emitter.colors[0];
    return emitter;
}

/* The track of an emitter that has gone stays, for the sake of its particles. */
static void link_emitters(lt_particles *particles, size_t count) {
    const lt_object *object = &particles->effect.node.object;
    lt_particle_track *tracks = particles->tracks.items;
    for (size_t i = 0; i < particles->tracks.count; i++) {
        tracks[i].emits = -1, tracks[i].is_emitted = false;
        tracks[i].emitter.is_off |= i >= count;
    }
    for (size_t i = 0; i < count; i++) {
        const char *wanted = tracks[i].emitter.emits;
        if (!wanted || !wanted[0]) continue;
        for (size_t other = 0; other < count; other++)
            if (tracks[other].emitter.name && strcmp(tracks[other].emitter.name, wanted) == 0)
                tracks[i].emits = (int)other;
        if (tracks[i].emits >= 0)
            tracks[tracks[i].emits].is_emitted = true;
        else
            lt_report_warning(object->type->registry->report, tracks[i].emitter.at,
                              "this system has no emitter named \"%.*s\" to emit; give one that name",
                              LT_QUOTE(wanted));
    }
}

void lt_particles_plan(lt_particles *particles) {
    if (particles->is_planned) return;
    particles->is_planned = true;
    if (!particles->seed) particles->seed = lt_scramble(particles->library->seed++);
    uint32_t former = particles->look.features;
    lt_particles_inherit(particles);
    plan_look(particles);
    particles->stepping = (lt_stepping){};
    particles->acceleration = lt_narrowed(particles->force);
    particles->size_range = (lt_float4){1, 1};

    const lt_particle_system *system = particles->system;
    size_t count = 0;
    for (size_t i = 0; system && i < system->emitter_count; i++)
        add_emitter(particles, &count, &system->emitters[i]);
    for (size_t i = 0; system && i < system->affector_count; i++)
        add_affector(particles, &system->affectors[i]);
    LT_EACH_CHILD (child, &particles->effect.node.object) {
        const lt_affector_object *part = (const lt_affector_object *)child;
        if (lt_object_is(child, &lt_emitter_class))
            add_emitter(particles, &count, (lt_emitter[]){emitter_of(child)});
        if (lt_object_is(child, &lt_affector_class) && part->is_enabled)
            add_affector(particles, &part->affector);
    }
    link_emitters(particles, count);

    lt_particle_look *look = &particles->look;
    if (is_built_in(look->image))
        look->style.frames = (lt_float4){0, look->style.sheet[0] * look->style.sheet[1], -1, 1};
    look->features |=
        (look->ramp ? LT_PARTICLES_RAMP_IMAGE : 0) | (particles->has_shapes ? LT_PARTICLES_SHAPED : 0);
    if ((former ^ look->features) & LT_PARTICLES_LOCAL)
        lt_particles_clear(particles), particles->was_emitting = false;
    if ((former ^ look->features) & (LT_PARTICLES_STEPPED | LT_PARTICLES_SORTED))
        LT_EACH (track, particles->tracks) track->stepped_first = track->stepped_end = track->first;
}
