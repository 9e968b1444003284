sources += files(
  'charset.c',
  'disk.c',
  'embedded.c',
  'handle.c',
  'isolation.c',
  'map.c',
  'memory.c',
  'report.c',
  'rotation.c',
  'sort.c',
  'suggest.c',
  'utf8.c',
)
