sources += files(
  'atlas.c',
  'breaks.c',
  'fontdef.c',
  'fonts.c',
  'layout.c',
  'paint.c',
  'raster.c',
  'shaping.c',
  'system_fonts.c',
)
