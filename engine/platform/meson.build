sources += files(
  'clock.c',
  'devices.c',
  'headless.c',
  'input.c',
  'input_method.c',
  'watch.c',
  'window.c',
)
