sources += files(
  'errors.c',
  'group.c',
  'handlers.c',
  'heap.c',
  'input.c',
  'library.c',
  'methods.c',
  'modules.c',
  'objects.c',
  'sandbox.c',
  'script.c',
  'values.c',
)
