/* effects/particles/particles.h: particle systems, as the game sees them. */
#pragma once
#include "world/affine.h"
#include "world/world.h"

enum { LT_MAX_PARTICLES = 4000000 };

typedef struct lt_particle_library lt_particle_library;

extern const lt_class lt_particles_class;

/* Registers the classes. The result must be destroyed after their objects, and before the device. */
lt_particle_library *lt_particle_library_create(lt_registry *registry, lt_images *images,
                                                lt_materials *materials);
void lt_particle_library_destroy(lt_particle_library *library);
/* Call it before the first frame. The screen is the game's, and may change. */
void lt_particle_library_show(lt_particle_library *library, lt_gfx *gfx, const lt_screen *screen);
void lt_particle_library_seed(lt_particle_library *library, int64_t seed);
/* The game's .particle files. */
lt_ogre_library *lt_particle_scripts(lt_particle_library *library);

/* How many are alive; 0 for any other kind of object. */
int lt_particles_count(const lt_object *object);
/* Adds so many at once. */
void lt_particles_burst(lt_object *object, int count);
/* Around most of what a Particles node at the origin will emit. */
lt_bounds lt_particles_typical_bounds(lt_object *object);
