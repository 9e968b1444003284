sources = []
embedded = []
foreach layer : ['base', 'data', 'platform', 'gfx', 'text', 'audio', 'ui', 'world', 'effects', 'game', 'script', 'app']
  subdir(layer)
endforeach

sources += custom_target(input: embedded, output: 'embedded_files.c',
  command: [find_program('../tools/embed.py'), '@OUTPUT@', '@INPUT@'])

# The system's header is not ours to warn about or to sanitize.
rasteriser = static_library('rasteriser', 'text/stb_truetype.c', dependencies: libraries,
  c_args: ['-w', '-fno-sanitize=undefined'])
engine = static_library('engine', sources, dependencies: libraries, link_with: rasteriser)

# script/sandbox.c says why Lua's clocks are wrapped.
engine_dep = declare_dependency(link_with: engine, dependencies: libraries, include_directories: '.',
  link_args: ['-Wl,--wrap=time,--wrap=clock'])
