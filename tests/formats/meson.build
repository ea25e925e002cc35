reading_lib = static_library('test-reading', 'reading.c', dependencies: [formats_dep, support_dep])

foreach name : ['answers', 'atomic-file', 'bad-input', 'forms', 'goals', 'kinds', 'round-trip', 'saved-game']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    c_args: '-Wno-missing-field-initializers',
    link_with: reading_lib,
    dependencies: [formats_dep, solve_dep, support_dep],
  )
  test(name, program, suite: 'formats', kwargs: glib_test)
endforeach
