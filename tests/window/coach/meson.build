test('coaching', headless, args: [python.full_path(), files('test-coaching.py')], kwargs: window_test)
