sources += files(
  'disk.c',
  'embedded.c',
  'handle.c',
  'map.c',
  'memory.c',
  'report.c',
  'sort.c',
  'suggest.c',
  'utf8.c',
)
