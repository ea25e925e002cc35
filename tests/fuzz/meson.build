# Every build compiles the target, so that it keeps up with the readers. Only clang can link it.
fuzz_lib = static_library('fuzz-target', 'fuzz-readers.c', dependencies: formats_dep)

if get_option('fuzz')
  executable(
    'fuzz-readers',
    link_whole: fuzz_lib,
    link_args: '-fsanitize=fuzzer',
    dependencies: formats_dep,
  )
endif
