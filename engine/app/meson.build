sources += files(
  'codepoints.c',
  'command.c',
  'fontdef_update.c',
  'gather.c',
  'options.c',
  'reload.c',
  'repeat.c',
  'run.c',
)
