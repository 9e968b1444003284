sources += files(
  'built_in.c',
  'draw.c',
  'emission.c',
  'extent.c',
  'library.c',
  'node.c',
  'parts.c',
  'pictures.c',
  'plan.c',
  'script.c',
  'steps.c',
  'track.c',
)
embedded += files('shaders/particle_dialect.glsl', 'shaders/particle_motion.glsl', 'shaders/particle_runs.glsl',
  'shaders/particle_step.glsl', 'shaders/particles.glsl')
