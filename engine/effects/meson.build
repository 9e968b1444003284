sources += files(
  'custom_mesh/custom_mesh.c',
  'custom_mesh/geometry.c',
  'effects.c',
  'flare/flare.c',
  'flare/sprites.c',
  'fog.c',
  'noise.c',
  'post/filters.c',
  'post/post.c',
  'shadows.c',
  'sky/faces.c',
  'sky/palette.c',
  'sky/sky.c',
  'sun.c',
  'terrain/chunks.c',
  'terrain/heights.c',
  'terrain/layers.c',
  'terrain/terrain.c',
  'water/bed.c',
  'water/soundings.c',
  'water/water.c',
)
embedded += files('shaders/flare.glsl', 'shaders/shadow.glsl', 'shaders/sky.glsl', 'shaders/terrain.glsl',
  'shaders/water.glsl')
embedded += files('shaders/post.glsl', 'shaders/screen.glsl')
subdir('particles')
subdir('strokes')
