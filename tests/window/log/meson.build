foreach name : ['exports', 'wins']
  script = files('test-@0@.py'.format(name))
  test(name, headless, args: [python.full_path(), script], kwargs: window_test)
endforeach
