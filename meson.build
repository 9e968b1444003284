project('leitai', 'c', version: '0.1.0', meson_version: '>=1.0',
  default_options: ['warning_level=2', 'werror=true', 'optimization=3', 'b_lto=true'])

compiler = meson.get_compiler('c')
assert(compiler.get_id() == 'gcc' and compiler.version().version_compare('>=16'),
  'Leitai needs GCC 16 or later; name it in CC')
add_project_arguments(
  '-std=c23', # Debian's Meson has no c_std for it
  '-fzero-init-padding-bits=unions', # values are copied and compared as bytes
  '-D_GNU_SOURCE', '-DLT_VERSION="@0@"'.format(meson.project_version()),
  '-Wshadow', '-Wformat=2', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla',
  '-Wno-missing-field-initializers', # the property tables leave out what is zero
  '-fno-math-errno',
  language: 'c')

libraries = [subproject('glad').get_variable('glad_dep'), compiler.find_library('m'), dependency('threads')]
foreach name : ['libxml-2.0', 'glfw3', 'x11', 'egl', 'stb', 'harfbuzz', 'icu-uc', 'fontconfig', 'physfs', 'json-c', 'zlib']
  libraries += dependency(name, include_type: 'system')
endforeach
libraries += compiler.find_library('csv', has_headers: 'csv.h')
# For base64. ASan has a b64_pton that only passes the call on, and would have the linker drop the library.
libraries += declare_dependency(link_args: '-Wl,--push-state,--no-as-needed,-lresolv,--pop-state')
# It is opened only when a game has a model.
assimp = dependency('assimp', version: ['>=5.2', '<6'], include_type: 'system')
libraries += declare_dependency(compile_args: '-DLT_ASSIMP_LIBRARY="libassimp.so.5"',
  dependencies: assimp.partial_dependency(compile_args: true, includes: true))
# These are opened only when a game has a sound.
foreach name : ['openal', 'vorbisfile']
  dependency(name)
endforeach
# Calls within a static Lua skip the dynamic linker's table.
libraries += dependency('lua5.4', include_type: 'system').partial_dependency(compile_args: true, includes: true)
libraries += compiler.find_library('lua5.4', static: true)
libraries += dependency('cglm', include_type: 'system').partial_dependency(compile_args: true, includes: true)

subdir('engine')
leitai = executable('leitai', 'engine/app/main.c', dependencies: engine_dep)
subdir('tools')
