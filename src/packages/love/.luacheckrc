std = "luajit+love"
max_line_length = 100
self = false
