project('glad', 'c')

# The engine runs without any of these.
extensions = ['GL_EXT_texture_filter_anisotropic', 'GL_KHR_debug', 'GL_MESA_framebuffer_flip_y']

# Meson wants a target's outputs side by side, and glad writes them into src/ and include/.
steps = [
  '"$0" --quiet --reproducible --api gl:core=3.3 --out-path "$1" --extensions ' + ','.join(extensions) + ' c',
  'cd "$1"',
  'cp src/gl.c include/glad/gl.h .',
  'cp -r include/* .',
]
loader = custom_target(output: ['gl.c', 'gl.h'],
  command: ['sh', '-c', ' && '.join(steps), find_program('glad'), '@OUTDIR@'])

archive = static_library('glad', loader, override_options: ['warning_level=0'])
glad_dep = declare_dependency(link_with: archive, sources: loader[1], include_directories: '.')
