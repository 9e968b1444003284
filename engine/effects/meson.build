sources += files(
  'effects.c',
  'flare.c',
  'fog.c',
  'noise.c',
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
subdir('particles')
subdir('strokes')
