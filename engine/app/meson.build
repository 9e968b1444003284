sources += files(
  'options.c',
  'run.c',
)
