sources += files(
  'camera.c',
  'draw.c',
  'light.c',
  'mesh.c',
  'node.c',
  'outline.c',
  'row_set.c',
  'rows.c',
  'shapes.c',
  'shortcut.c',
  'text.c',
  'transforms.c',
  'visibility.c',
  'world.c',
)
embedded += files('shaders/surface.glsl')
