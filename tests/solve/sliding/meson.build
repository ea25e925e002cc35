sliding_answers_dep = declare_dependency(
  link_with: static_library('sliding-answers', 'answers.c', dependencies: [solve_dep, support_dep]),
  include_directories: include_directories('.'),
  dependencies: [solve_dep, support_dep],
)

foreach name, suites : {'solver': [], 'threads': ['threads']}
  test(
    'sliding-' + name,
    executable('test-sliding-' + name, 'test-@0@.c'.format(name), dependencies: sliding_answers_dep),
    suite: suites,
    kwargs: glib_test,
  )
endforeach

subdir('build')
subdir('drift')
subdir('exact')
subdir('halve')
subdir('haul')
subdir('learnt')
subdir('shorten')
subdir('splice')
