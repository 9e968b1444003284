sources += files(
  'effects.c',
)
subdir('particles')
