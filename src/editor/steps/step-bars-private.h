/* What the files of the bars share. */
#pragma once

#include "analysis/timing/retiming.h"
#include "editor/steps/step-bars.h"

G_BEGIN_DECLS

typedef struct RpBarDrag RpBarDrag;

/* What a press of the pointer does once it moves. */
typedef enum {
  RP_PRESS_NOTHING,
  RP_PRESS_RULER, /* scrubs */
  RP_PRESS_ROWS,  /* selects those that it crosses */
  RP_PRESS_BAR,
} RpPress;

struct _RpStepBars {
  GtkWidget parent_instance;
  RpTable *table; /* its ancestor, which keeps the next three alive */
  RpRowView *view;
  RpSession *session;
  RpPlayer *player;

  GArray *numbers; /* of the passes through the list; NULL while it is hidden */
  guint ordinal;   /* which of them shows */
  RpPass *pass;
  GtkBitset *unfolded;
  gboolean seeks; /* the playhead has yet to go to the selected step, once that has been played */

  GtkAdjustment *time;
  GskRenderNode *drawing; /* all but the playhead, kept while only that moves */
  gboolean pushes;        /* later steps follow a drag, unless Shift is held */
  RpBarDrag *drag;        /* of the pointer, or of the latest run of keys; may be NULL */
  int drop_tick;          /* where something from the sidebar would land, or RP_NONE */

  /* The pointer */
  RpPress press;
  graphene_point_t pressed_at, pointer;
  double pressed_tick; /* from the start of the pass */
  guint pressed_row;
  GdkModifierType modifiers;
  gboolean has_moved;
};

/* One line of a row that is in sight. */
typedef struct {
  guint row, line;
  double middle;
  double top, bottom;
  gboolean folds;  /* it has a triangle that folds and unfolds it */
  GPtrArray *bars; /* one for each round; the first can be dragged */
} RpBarLine;

/* step-bars.c */

/* The left edge of the column, and the height of the ruler. */
double rp_step_bars_get_left(RpStepBars *self);
int rp_step_bars_get_ruler(RpStepBars *self);
/* The RpBarLines that are in sight. */
GArray *rp_step_bars_list_visible(RpStepBars *self);
void rp_step_bars_redraw(RpStepBars *self);
/* Gives the axis the length of the pass, unless a bar is being dragged. */
void rp_step_bars_measure(RpStepBars *self);
/* Pauses at @tick. */
void rp_step_bars_seek(RpStepBars *self, int tick);
void rp_step_bars_toggle_fold(RpStepBars *self, guint row);

/* bar-drawing.c */

void rp_step_bars_draw(RpStepBars *self, cairo_t *cr);
/* What a tooltip says of @bar. The caller frees it. */
char *rp_bar_describe(const RpBar *bar);

/* bar-drag.c */

/* A moment that a drag snaps to. */
typedef struct {
  int tick;
  const char *name; /* of a marker or a step; NULL for a frame */
} RpSnap;

struct RpBarDrag {
  RpPass *pass; /* as it was before, which owns the bar */
  RpRetiming retiming;
  GArray *rows;
  RpNode *before, *after; /* the roots */
  int shift;              /* in beats, by keys */
  int tick;               /* where the pointer asks for it */
  GArray *snaps;          /* RpSnaps */
  RpSnap snapped;         /* its tick is RP_NONE if it is on none */
};

/* Takes hold of a bar of the pass on show. Returns FALSE, and may say why, if it cannot move. */
gboolean rp_bar_drag_begin(RpStepBars *self, const RpBar *bar, RpGrip grip);
/* Puts it @distance ticks from where it was, or on what is near there if it @snaps. */
void rp_bar_drag_move(RpStepBars *self, double distance, gboolean snaps, gboolean pushes);
/* Lands it where the pointer last put it. */
void rp_bar_drag_drop(RpStepBars *self);
void rp_bar_drag_free(RpBarDrag *drag);
/* Lets go of any bar, and puts it back if it is @cancelled. */
void rp_bar_drag_end(RpStepBars *self, gboolean cancelled);
/* Moves the cursor's bar by @direction, one beat. A run of the same is one undo step. */
void rp_bar_nudge(RpStepBars *self, RpGrip grip, int direction, gboolean pushes);

/* bar-pointer.c */

void rp_step_bars_set_up_pointer(RpStepBars *self);

/* bar-drop.c */

void rp_step_bars_set_up_dropping(RpStepBars *self);

/* bar-actions.c */

void rp_step_bars_set_up_actions(RpStepBars *self);

G_END_DECLS
