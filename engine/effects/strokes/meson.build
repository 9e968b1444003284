sources += files(
  'billboard.c',
  'brush.c',
  'guides.c',
  'lines.c',
  'stroke.c',
  'trail.c',
  'trail_path.c',
)
embedded += files('shaders/stroke.glsl', 'shaders/stroke_lines.glsl', 'shaders/stroke_quads.glsl')
