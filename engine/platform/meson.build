sources += files(
  'clock.c',
  'devices.c',
  'headless.c',
  'input.c',
  'window.c',
)
