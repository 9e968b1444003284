/* effects/particles/system.h: what a particle system is, whether a script, a scene or the engine defines it.
 */
#pragma once
#include "effects/particles/particles.h"

enum {
    LT_MAX_FLYERS = 10000,
    LT_MAX_EMITTERS = 256,
    LT_MAX_DEFLECTORS = 8,
    LT_LONGEST_LIFE = 100000,
    LT_COLOR_STAGES = 6,
};

/* Shaders know the first two by number. */
enum { LT_EMIT_POINT, LT_EMIT_BOX, LT_EMIT_CYLINDER, LT_EMIT_ELLIPSOID, LT_EMIT_RING, LT_EMIT_HOLLOW };
enum {
    LT_FACE_CAMERA,
    LT_ORIENTED_COMMON,
    LT_ORIENTED_SELF,
    LT_PERPENDICULAR_COMMON,
    LT_PERPENDICULAR_SELF,
    LT_TUMBLING
};
enum { LT_TURN_PICTURE, LT_TURN_QUAD };
enum { LT_ORIGIN_CENTER = 4 };
enum { LT_BLEND_ADD, LT_BLEND_ALPHA, LT_BLEND_GLOW };
enum {
    LT_PICTURE_DOT,
    LT_PICTURE_FLAME,
    LT_PICTURE_PUFF,
    LT_PICTURE_STREAK,
    LT_PICTURE_PETAL,
    LT_PICTURE_SQUARE
};

/* Each pair is a range to draw from. */
typedef struct {
    const char *name, *emits; /* either may be nullptr */
    lt_position at;
    int shape;
    bool is_off, aims_away;
    double rate, angle;
    double position[3], direction[3], up[3], extent[3], inner[3], away_from[3];
    double speed[2], life[2], size[2], duration[2], delay[2];
    lt_color colors[2];
} lt_emitter;

enum {
    LT_LINEAR_FORCE,
    LT_COLOR_FADER,
    LT_COLOR_FADER_2,
    LT_COLOR_IMAGE,
    LT_COLOR_INTERPOLATOR,
    LT_ROTATOR,
    LT_SCALER,
    LT_DEFLECTOR_PLANE,
    LT_DIRECTION_RANDOMISER,
    LT_TEXTURE_ANIMATOR,
    LT_DRAG,
    LT_SWAY,
    LT_FADE,
};

/* Each kind reads its own few. */
typedef struct {
    int kind, averages, first_frame, frame_count;
    bool keeps_speed, has_random_frame;
    double force[3], color_rates[2][4], state_change;
    const lt_image *image;
    double times[LT_COLOR_STAGES];
    lt_color colors[LT_COLOR_STAGES];
    double rotation[2], spin[2], growth, scale[2];
    double point[3], normal[3], bounce, randomness, scope, duration;
    double drag, sway[3], frequency, fade[2];
} lt_affector;

typedef struct {
    int quota, emitter_quota, billboard, origin, turning, blend, picture;
    bool is_sorted, is_local, is_lit;
    double size[2], sheet[2], common_direction[3], common_up[3];
    double point_size, stretch, interval, prewarm;
} lt_particle_settings;

typedef struct {
    lt_particle_settings settings;
    const lt_material *material; /* nullptr: the settings' picture and blend */
    const lt_emitter *emitters;
    const lt_affector *affectors;
    size_t emitter_count, affector_count;
} lt_particle_system;

extern const char *const lt_emitter_shape_names[];

/* script.c. Faults are warnings. */
extern const lt_ogre_kind lt_particle_script_kind;
lt_particle_system *lt_particle_script_read(lt_ogre_library *scripts, const lt_ogre_statement *block,
                                            lt_images *images, lt_materials *materials);

/* built_in.c */
extern const char *const lt_built_in_particle_names[];
const lt_particle_system *lt_built_in_particles(const char *name);

/* pictures.c. The caller frees the pixels. A picture is a sheet of so many variants along each side. */
lt_image lt_particle_picture(int picture);
int lt_particle_picture_side(int picture);
