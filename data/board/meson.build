resources += gnome.compile_resources('board-resources', 'board.gresource.xml', c_name: 'motley_board')
