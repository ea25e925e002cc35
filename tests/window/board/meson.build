script = files('test-board.py')
test('board-view', headless, args: [python.full_path(), script], kwargs: window_test)
