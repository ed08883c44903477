/* What the battle's timeline and the bars of steps are both drawn with: a ruler, blocks, labels,
 * hits and the playhead. */
#pragma once

#include "editor/timeline/axis.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

#define RP_ACCENT_COLOR 0x3584e4
#define RP_HARM_COLOR 0xe01b24
#define RP_NEUTRAL_COLOR 0x8b8e99

typedef struct {
  cairo_t *cr;
  PangoLayout *layout;
  RpAxis axis;
  guint32 ink, paper;
  int height; /* of the widget */
} RpSketch;

/* Starts drawing @widget on @cr, which it borrows. */
RpSketch rp_sketch_begin(GtkWidget *widget, cairo_t *cr, RpAxis axis);
void rp_sketch_clear(RpSketch *sketch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpSketch, rp_sketch_clear)

guint32 rp_lane_get_color(RpLane lane);

/* The whole x of @tick, held near the widget, since cairo's coordinates wrap round far from it. */
double rp_sketch_to_x(const RpSketch *sketch, double tick);

void rp_sketch_box(const RpSketch *sketch, double x, double y, double width, double height,
                   guint32 color, double alpha);
/* These are centered on the height @middle. */
void rp_sketch_block(const RpSketch *sketch, double left, double right, double middle,
                     guint32 color, gboolean selected);
/* Writes @text, cut to @room. Returns its width. */
int rp_sketch_text(const RpSketch *sketch, const char *text, double x, double middle, double room,
                   double alpha);
/* Damage is a diamond, healing a triangle and a miss a ring. */
void rp_sketch_hit(const RpSketch *sketch, const RpEvent *hit, double middle);

/* Draws a ruler @height high from @left on, and its lines down the whole widget. */
void rp_sketch_ruler(const RpSketch *sketch, double left, int height);
/* Writes @text beside @tick, on a plate in such a ruler. */
void rp_sketch_readout(const RpSketch *sketch, double left, int height, int tick, const char *text);
/* Does the same, and marks @tick as where something would be dropped. */
void rp_sketch_drop(const RpSketch *sketch, double left, int height, int tick, const char *text);

/* Draws the playhead at @x, with its head at the foot of a ruler. */
void rp_playhead_snapshot(GtkWidget *widget, GtkSnapshot *snapshot, double x, int ruler_height);

/* The amount of a hit, or that it missed. The caller frees it. */
char *rp_hit_describe(const RpEvent *hit);

G_END_DECLS
