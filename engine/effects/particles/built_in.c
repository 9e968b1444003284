/* The systems that need no file, for a world in which a person is 1.8 units tall. */
#include "data/ogre_values.h"
#include "effects/particles/system.h"

// clang-format off
#define WHITE {{1, 1, 1, 1}, {1, 1, 1, 1}}
#define SYSTEM(name, ...) \
    {{.quota = LT_MAX_PARTICLES, .emitter_quota = 100, .origin = LT_ORIGIN_CENTER, .turning = LT_TURN_QUAD, \
      .sheet = {1, 1}, .common_direction = {0, 1, 0}, .common_up = {0, 0, -1}, __VA_ARGS__}, \
     nullptr, name##_emitters, name##_affectors, LT_COUNT(name##_emitters), LT_COUNT(name##_affectors)}

static const lt_emitter fire_emitters[] = {
    {.shape = LT_EMIT_CYLINDER, .rate = 48, .angle = 12, .position = {0, 0.27, 0}, .direction = {0, 1, 0},
     .extent = {0.42, 0.42, 0.08}, .speed = {0.15, 0.45}, .life = {0.55, 1.05}, .size = {0.7, 1.2}, .colors = WHITE},
    {.shape = LT_EMIT_CYLINDER, .rate = 9, .angle = 35, .position = {0, 0.4, 0}, .direction = {0, 1, 0},
     .extent = {0.4, 0.4, 0.2}, .speed = {0.5, 1.2}, .life = {1, 1.8}, .size = {0.07, 0.11}, .colors = WHITE}};
static const lt_affector fire_affectors[] = {
    {LT_LINEAR_FORCE, .force = {0, 2.4, 0}},
    {LT_DRAG, .drag = 1.2},
    {LT_SWAY, .sway = {0.035, 0, 0.035}, .frequency = 1.1},
    {LT_ROTATOR, .rotation = {-14, 14}, .spin = {-22, 22}},
    {LT_COLOR_INTERPOLATOR, .times = {0, 0.15, 0.4, 0.68, 0.88, 1},
     .colors = {{1, 0.72F, 0.3F, 0}, {1, 0.66F, 0.22F, 0.8F}, {1, 0.42F, 0.07F, 0.7F}, {0.9F, 0.2F, 0.02F, 0.42F},
                {0.55F, 0.07F, 0.01F, 0.14F}, {0.2F, 0.02F, 0, 0}}}};

static const lt_emitter smoke_emitters[] = {
    {.shape = LT_EMIT_CYLINDER, .rate = 12, .angle = 14, .position = {0, 0.15, 0}, .direction = {0, 1, 0},
     .extent = {0.2, 0.2, 0.1}, .speed = {0.6, 0.9}, .life = {3.5, 5}, .size = {0.7, 1.3}, .colors = WHITE}};
static const lt_affector smoke_affectors[] = {
    {LT_LINEAR_FORCE, .force = {0.07, 0.3, 0}},
    {LT_DRAG, .drag = 0.5},
    {LT_SWAY, .sway = {0.07, 0, 0.07}, .frequency = 0.2},
    {LT_ROTATOR, .rotation = {0, 360}, .spin = {-30, 30}},
    {LT_SCALER, .growth = 0.34, .scale = {1, 1}},
    {LT_COLOR_INTERPOLATOR, .times = {0, 0.1, 0.35, 0.7, 1, 1},
     .colors = {{0.5F, 0.49F, 0.48F, 0}, {0.58F, 0.57F, 0.57F, 0.5F}, {0.7F, 0.7F, 0.71F, 0.32F},
                {0.8F, 0.8F, 0.82F, 0.13F}, {0.85F, 0.85F, 0.87F, 0}, {0.85F, 0.85F, 0.87F, 0}}}};

static const lt_emitter sparks_emitters[] = {
    {.rate = 160, .angle = 32, .direction = {0, 1, 0}, .speed = {2.5, 6.5}, .life = {0.6, 1.25}, .size = {0.6, 1.3},
     .colors = WHITE}};
static const lt_affector sparks_affectors[] = {
    {LT_LINEAR_FORCE, .force = {0, -7, 0}},
    {LT_DRAG, .drag = 0.7},
    {LT_COLOR_INTERPOLATOR, .times = {0, 0.25, 0.55, 0.85, 1, 1},
     .colors = {{1, 0.97F, 0.8F, 1}, {1, 0.85F, 0.42F, 1}, {1, 0.6F, 0.16F, 1}, {1, 0.32F, 0.05F, 0.8F},
                {0.7F, 0.1F, 0, 0}, {0.7F, 0.1F, 0, 0}}}};

static const lt_emitter rain_emitters[] = {
    {.shape = LT_EMIT_BOX, .rate = 2500, .angle = 1.5, .position = {0, 10, 0}, .direction = {0, -1, 0},
     .extent = {20, 20, 0}, .speed = {10, 12}, .life = {1, 1}, .size = {0.7, 1.2},
     .colors = {{0.8F, 0.87F, 0.96F, 0.2F}, {0.8F, 0.87F, 0.96F, 0.55F}}}};
static const lt_affector rain_affectors[] = {{LT_LINEAR_FORCE, .force = {1.2, 0, 0}}, {LT_FADE, .fade = {0.15, 0.03}}};

static const lt_emitter petals_emitters[] = {
    {.shape = LT_EMIT_BOX, .rate = 45, .angle = 40, .position = {-1, 5, 0}, .direction = {0, -1, 0},
     .extent = {8, 8, 0.5}, .speed = {0.3, 0.9}, .life = {7, 8.5}, .size = {0.7, 1.25},
     .colors = {{1, 0.84F, 0.9F, 1}, {1, 0.92F, 0.94F, 1}}}};
static const lt_affector petals_affectors[] = {
    {LT_LINEAR_FORCE, .force = {0.25, -0.55, 0}},
    {LT_DRAG, .drag = 0.8},
    {LT_SWAY, .sway = {0.25, 0.06, 0.25}, .frequency = 0.3},
    {LT_ROTATOR, .rotation = {0, 720}, .spin = {70, 200}},
    {LT_FADE, .fade = {0.08, 0.08}}};

const char *const lt_built_in_particle_names[] = {"Fire", "Smoke", "Sparks", "Rain", "Petals", nullptr};
static const lt_particle_system systems[] = {
    SYSTEM(fire, .picture = LT_PICTURE_FLAME, .blend = LT_BLEND_GLOW, .size = {0.5, 0.72}, .prewarm = 1),
    SYSTEM(smoke, .picture = LT_PICTURE_PUFF, .blend = LT_BLEND_ALPHA, .is_lit = true, .size = {0.42, 0.42}, .prewarm = 5),
    SYSTEM(sparks, .picture = LT_PICTURE_STREAK, .blend = LT_BLEND_GLOW, .billboard = LT_ORIENTED_SELF,
           .size = {0.028, 0.05}, .stretch = 0.045),
    SYSTEM(rain, .picture = LT_PICTURE_STREAK, .blend = LT_BLEND_ALPHA, .is_lit = true, .billboard = LT_ORIENTED_SELF,
           .size = {0.018, 0.1}, .stretch = 0.04, .prewarm = 1),
    SYSTEM(petals, .picture = LT_PICTURE_PETAL, .blend = LT_BLEND_ALPHA, .is_lit = true, .billboard = LT_TUMBLING,
           .size = {0.12, 0.12}, .prewarm = 8.5)};
// clang-format on

const lt_particle_system *lt_built_in_particles(const char *name) {
    int place = lt_ogre_place_of(name, lt_built_in_particle_names);
    return place < 0 ? nullptr : &systems[place];
}
