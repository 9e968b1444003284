sources += files(
  'atlas.c',
  'breaks.c',
  'fontdef.c',
  'fonts.c',
  'layout.c',
  'paint.c',
  'raster.c',
  'segments.c',
  'shaping.c',
  'system_fonts.c',
)
