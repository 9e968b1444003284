sources += files(
  'buffer.c',
  'compile_log.c',
  'cube.c',
  'gfx.c',
  'layers.c',
  'program.c',
  'quad_finish.c',
  'quads.c',
  'tally.c',
  'target.c',
  'texture.c',
)
embedded += files('shaders/color.glsl', 'shaders/noise.glsl', 'shaders/snippet.glsl', 'shaders/quad_finish.glsl', 'shaders/quads.glsl')
embedded += files('shaders/layers.glsl')
