resources += gnome.compile_resources('log-resources', 'log.gresource.xml', c_name: 'motley_log')
