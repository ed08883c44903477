/* Keeps the leaks of other libraries out of LeakSanitizer's report. The fast stack traces that it
 * records end in g_malloc(), so no suppression can single out those that go through GLib.
 *
 * Without the sanitizer these functions do nothing. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Says whether to overlook what the main thread allocates from now on. */
void rp_leaks_set_excused(gboolean excuse);

/* Overlooks @block, and whatever it points to. */
void rp_leaks_excuse_block(gconstpointer block);

/* GLib abandons its table of quarks each time that it outgrows it. This excuses the first two,
 * which leaves room for 4,096 more quarks. */
void rp_leaks_excuse_quarks(void);

G_END_DECLS
