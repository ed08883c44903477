/* Compiled once for the whole editor, since parsing it takes longer than most of its files. */
#include <adwaita.h>
