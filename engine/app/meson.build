sources += files(
  'codepoints.c',
  'command.c',
  'debugger/console.c',
  'debugger/debugger.c',
  'debugger/fault_view.c',
  'debugger/inspector.c',
  'debugger/properties.c',
  'debugger/surface.c',
  'fontdef_update.c',
  'gather.c',
  'options.c',
  'play.c',
  'reload.c',
  'repeat.c',
  'run.c',
)
embedded += files('debugger/debugger.xml')
