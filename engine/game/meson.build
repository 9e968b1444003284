sources += files(
  'debug_overlay.c',
  'display.c',
  'dump.c',
  'frame.c',
  'game.c',
  'input.c',
  'language.c',
  'overlays.c',
  'preview.c',
  'scene.c',
  'settings.c',
)
