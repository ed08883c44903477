foreach folder : ['examples', 'icons', 'schemas']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
