sources += files(
  'codepoints.c',
  'command.c',
  'fontdef_update.c',
  'gather.c',
  'options.c',
  'repeat.c',
  'run.c',
)
