sources += files(
  'buffer.c',
  'gfx.c',
  'program.c',
  'quads.c',
  'target.c',
  'texture.c',
)
embedded += files('shaders/quads.glsl')
