executable('reference', 'reference.c', dependencies: engine_dep, build_by_default: false)
