foreach name, suites : {'bounds': [], 'proofs': [], 'threads': ['threads']}
  test(
    'exact-' + name,
    executable('test-exact-' + name, 'test-@0@.c'.format(name), 'trial.c', dependencies: [solve_dep, support_dep]),
    suite: suites,
    kwargs: glib_test,
  )
endforeach
