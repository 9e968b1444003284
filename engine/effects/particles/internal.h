/* effects/particles/internal.h: what the files of this folder share.
   No particle is stored. An emitter notes runs of births in its track, and shaders derive the rest. */
#pragma once
#include "effects/particles/motion.h"
#include "effects/particles/particles.h"
#include "effects/particles/system.h"
#include "gfx/layers.h"
#include "world/effect.h"

/* The one bit that a change dirties here. It is above those of other nodes. */
enum { LT_PARTICLES_PLAN = 1 << 16 };

/* Where an emitter is in its cycle of running and resting. All zero is its start. */
typedef struct {
    double owed; /* a fraction of a particle */
    double left; /* of this phase */
    bool has_begun, rests;
} lt_cycle;

typedef LT_ARRAY(lt_motion) lt_motions;

/* The particles of one emitter. They are numbered as they are born, and the numbers wrap around. */
typedef struct {
    lt_emitter emitter; /* its names are good only while it is being planned */
    int emits;          /* the track of the emitters that it emits; -1: particles */
    bool is_emitted;
    int flyer_count;
    lt_cycle cycle;
    uint32_t seed;

    uint32_t first, end;                     /* those that may be alive */
    uint32_t base, capacity, oldest, length; /* its ring of runs, among the library's */
    double newest_born;                      /* when the newest run began */
    /* Around the runs of this period, and of the last; and when all in each will be dead. */
    lt_bounds bounds[2];
    double expiries[2];
    float longest_life, top_speed;

    /* If it must be stepped: its particles as they were at `stepped_at`, on the GPU or here. */
    uint32_t stepped_first, stepped_end, stepped_at;
    lt_buffer *buffers[2];
    lt_motions motions;
} lt_particle_track;

/* An emitter that has been emitted. A dead one keeps its cycle for the next, as in Ogre. */
typedef struct {
    lt_motion motion;
    lt_run run; /* that bore it */
    double death;
    int track;
    bool is_alive;
    lt_cycle cycle;
} lt_flyer;

/* The `style` of particles.glsl. */
typedef struct {
    lt_float4 size;     /* width, height, growth and stretch */
    lt_float4 rotation; /* ranges of angle and of spin, in radians */
    lt_float4 quad;     /* the middle's offset; the billboard; and the turning */
    lt_float4 common_direction, common_up;
    float sheet[2], fades[2]; /* rows and columns; 1 over the shares of a life */
    lt_float4 frames;         /* the first, their number, the duration, and 1 for a random start */
    lt_float4 color_rates[2], sway;
    lt_color stage_colors[LT_COLOR_STAGES];
    float stage_times[LT_COLOR_STAGES], state_change, own_color_share;
    lt_color flat_color;
    lt_float4
        blend; /* 1 to weigh the colour by alpha; the shares of alpha, brightness and 1 in what is covered */
    lt_float4
        neutral; /* the shares of the fog's colour and of white that leave no trace; 1 if alpha fades it */
} lt_particle_style;

// clang-format off
#define LT_PARTICLE_FEATURES(DO) \
    DO(POINTS) DO(SHAPED) DO(STEPPED) DO(SORTED) DO(LOCAL) DO(SWAYS) DO(STAGES) DO(RAMP_IMAGE) DO(FOGGED) DO(CLIPPED)
// clang-format on
#define LT_PARTICLE_BIT(name) LT_PARTICLE_BIT_##name,
#define LT_PARTICLE_FLAG(name) LT_PARTICLES_##name = LT_FIRST_OWN_FEATURE << LT_PARTICLE_BIT_##name,
enum { LT_PARTICLE_FEATURES(LT_PARTICLE_BIT) };
enum { LT_PARTICLE_FEATURES(LT_PARTICLE_FLAG) };

/* All that systems must have in common to share a call. It is compared as bytes. */
typedef struct {
    lt_particle_style style;
    const lt_material *material;
    const lt_image *image, *ramp; /* the first stands in for the material's layers */
    const lt_blend *factors;      /* nullptr: premultiplied */
    uint32_t features;
    float point_size;
    uint64_t no_padding;
} lt_particle_look;

typedef struct {
    double at;
    int count;
} lt_deaths;

typedef struct {
    lt_effect effect;
    lt_particle_library *library;
    lt_string system_name, material_name, texture_name;
    const lt_particle_system *system;
    const lt_material *material;
    const lt_image *texture;
    lt_particle_settings settings; /* those that are not assigned come from the system */
    double rate, size, speed, life, spread, time_scale, force[3];
    lt_color color;
    bool is_emitting;

    /* What all that, and its children, come to. */
    bool is_planned, has_shapes;
    lt_particle_look look;
    lt_stepping stepping;
    lt_float4 acceleration; /* and the drag */
    lt_float4 size_range;
    LT_ARRAY(lt_particle_track) tracks;

    bool has_begun, was_emitting;
    uint32_t seed;
    double time, unspent; /* the second waits for a whole interval */
    lt_affine frame;      /* where it emitted from at `time` */
    int count;
    LT_ARRAY(lt_deaths) deaths; /* a heap, soonest first */
    LT_ARRAY(lt_flyer) flyers;
} lt_particles;

/* One track in a call. */
typedef struct {
    uint32_t place, first, now, first_state;
    uint32_t ring[4];
    lt_float4 tint;
    lt_transform transform;
} lt_draw_entry;

/* What an emitter wants to bear in one step. */
typedef struct {
    int track, flyer; /* the second is -1 for the node's own emitter */
    double count, start, interval;
} lt_births;

enum { LT_RING_SIZES = 19 };

struct lt_particle_library {
    lt_ogre_library scripts;
    lt_images *images;
    lt_materials *materials;
    lt_gfx *gfx;
    const lt_screen *screen;
    uint32_t seed;
    lt_image pictures[LT_PICTURE_SQUARE];

    LT_ARRAY(lt_run) runs;
    LT_ARRAY(uint32_t) free_rings[LT_RING_SIZES]; /* by the logarithm of their size */
    LT_ARRAY(uint32_t) unsent_runs;
    bool must_send_all;

    /* The call that is being gathered. */
    lt_particle_look look;
    uint32_t clipper, place_count;
    LT_ARRAY(lt_draw_entry) entries;
    LT_ARRAY(uint32_t) order;
    lt_motions motions;

    lt_buffer *run_buffer, *entry_buffer, *order_buffer, *motion_buffer;
    lt_geometry *quad;
    lt_target *no_target; /* the GPU steps particles only while one is bound */

    /* Scratch. */
    LT_ARRAY(lt_births) births;
    LT_ARRAY(lt_sort_item) sorted;
};

typedef struct {
    lt_object object;
    lt_emitter emitter;
    lt_string emits;
    bool is_enabled;
} lt_emitter_object;

typedef struct {
    lt_object object;
    lt_affector affector;
    lt_string image_name;
    bool is_enabled;
} lt_affector_object;

extern const lt_class lt_emitter_class, lt_affector_class;

static inline float lt_mean_scale(const lt_affine *frame) {
    return (lt_length4(frame->columns[0]) + lt_length4(frame->columns[1]) + lt_length4(frame->columns[2])) /
           3;
}

/* library.c. The empty name gives nullptr. */
bool lt_particle_library_find(lt_particle_library *library, const char *name, const lt_file *from,
                              const lt_particle_system **out, lt_error *error);
const lt_image *lt_particle_library_picture(lt_particle_library *library, int picture);
lt_geometry *lt_particle_library_quad(lt_particle_library *library);
lt_buffer *lt_particle_library_bind(lt_particle_library *library, lt_buffer **buffer, lt_buffer_kind kind,
                                    int unit);

/* node.c. Takes from the system the settings that the node leaves open. */
void lt_particles_inherit(lt_particles *particles);

/* plan.c. Does nothing unless something has changed. */
void lt_particles_plan(lt_particles *particles);

/* emission.c */
void lt_particles_advance(lt_effect *effect, double seconds);
void lt_particles_clear(lt_particles *particles);
/* With no number or time yet. */
lt_run lt_particles_describe_run(const lt_particles *particles, const lt_particle_track *track,
                                 const lt_affine *frame);

/* track.c */
void lt_track_add(lt_particles *particles, lt_particle_track *track, const lt_run *described, double born,
                  uint32_t count);
/* Forgets those that have died. */
void lt_particles_bury(lt_particles *particles);
void lt_track_clear(lt_particle_library *library, lt_particle_track *track);
void lt_particle_library_send_runs(lt_particle_library *library, int unit);

static inline lt_run *lt_track_run(const lt_particle_library *library, const lt_particle_track *track,
                                   uint32_t index) {
    return &library->runs.items[track->base + ((track->oldest + index) & (track->capacity - 1))];
}

/* The run of a particle, for a walk in rising order that starts with an `index` of 0. */
static inline const lt_run *lt_track_seek(const lt_particle_library *library, const lt_particle_track *track,
                                          uint32_t number, uint32_t *index) {
    while (*index + 1 < track->length && lt_track_run(library, track, *index + 1)->head[0] == number)
        ++*index;
    return lt_track_run(library, track, *index);
}

/* steps.c. Brings the states of a system that has no closed form up to its time. */
void lt_particles_step(lt_particles *particles);

/* draw.c */
void lt_particles_draw(lt_effect *effect, const lt_pass *pass);
void lt_particles_finish(lt_effect *last, const lt_pass *pass);
