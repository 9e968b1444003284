sources += files(
  'buffer.c',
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
embedded += files('shaders/hue.glsl', 'shaders/quad_finish.glsl', 'shaders/quads.glsl')
embedded += files('shaders/layers.glsl')
