/* What a drag from the sidebar carries, and the target that takes it. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct {
  gconstpointer session; /* that they belong to; it is only compared */
  const char *section;   /* the project's static key, such as "sprites" */
  GStrv names;           /* at least one */
} RpDraggedThings;

/* A boxed type, whose copies own their names. */
#define RP_TYPE_DRAGGED_THINGS (rp_dragged_things_get_type())
GType rp_dragged_things_get_type(void);

/* Makes a target for things of @session from one of the @sections, which are static and end with
 * NULL. NULL @sections stands for all. Its "value" is known while the drag is still moving. */
GtkDropTarget *rp_dragged_things_new_target(gconstpointer session, const char *const *sections);

G_END_DECLS
