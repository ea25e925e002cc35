resources += gnome.compile_resources('coach-resources', 'coach.gresource.xml', c_name: 'motley_coach')
