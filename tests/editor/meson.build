foreach folder : editor_folders
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
