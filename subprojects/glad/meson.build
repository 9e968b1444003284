project('glad', 'c')

# Meson wants a target's outputs side by side, and glad writes them into src/ and include/.
steps = [
  '"$0" --quiet --reproducible --api gl:core=3.3 --extensions GL_KHR_debug --out-path "$1" c',
  'cd "$1"',
  'cp src/gl.c include/glad/gl.h .',
  'cp -r include/* .',
]
loader = custom_target(output: ['gl.c', 'gl.h'],
  command: ['sh', '-c', ' && '.join(steps), find_program('glad'), '@OUTDIR@'])

archive = static_library('glad', loader, override_options: ['warning_level=0'])
glad_dep = declare_dependency(link_with: archive, sources: loader[1], include_directories: '.')
