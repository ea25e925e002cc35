subdir('cache')
subdir('ksquare')
subdir('sliding')
subdir('teach')
subdir('review')

foreach name : ['deadline']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [solve_dep, support_dep]),
    suite: ['solve', 'threads'],
    kwargs: glib_test,
  )
endforeach
