/* Drives the real window as a user does: with keys, clicks and drags that the X server delivers.
 *
 * Tests run in the application's own process, so they can also read the session. Each function
 * that sends input returns once the window has handled it and has been laid out again. Each that
 * looks or waits for something fails the test after a generous time, and leaves a screenshot and a
 * list of what was on show beside the test program. */
#pragma once

#include <adwaita.h>

#include "editor/session/session.h"
#include "support/fixtures.h"

G_BEGIN_DECLS

/* ---- The application ---- */

/* Use this in place of rp_test_init(). */
void rp_driver_init(int *argc, char ***argv);
/* Adds a test, after which every window is destroyed without asking. */
void rp_driver_add(const char *path, GTestFunc test);
/* Has things slide and fade as they do for users, until the test ends. */
void rp_driver_set_animated(gboolean animated);
/* Lets the warnings pass that begin with the static text @start. A program may do so once. */
void rp_driver_excuse_warning(const char *start);
/* Runs the tests, and returns the exit status. */
int rp_driver_run(void);

/* Opens the project at @path as the command line does, or the welcome page if that is NULL. Returns
 * the window, once it has the keyboard. */
GtkWindow *rp_driver_open(const char *path);
/* Writes @json to rp_test_path("test.riposte.json"), and opens that. */
GtkWindow *rp_driver_open_text(const char *json);
/* Borrows the session of the application's active window, waiting until it has one. */
RpSession *rp_driver_get_session(void);
/* Borrows the node at @path in that session's document, or returns NULL. */
RpNode *rp_driver_lookup(const char *path);

/* ---- Waiting ---- */

/* Runs the main loop until @condition holds. */
#define rp_wait_until(condition)                                     \
  for (gint64 rp_deadline = rp_driver_get_deadline(); !(condition);) \
  rp_driver_wait_once(rp_deadline, #condition, G_STRLOC)
gint64 rp_driver_get_deadline(void);
void rp_driver_wait_once(gint64 deadline, const char *condition, const char *place);

/* Waits until all input so far is handled, and the windows are laid out and painted. */
void rp_driver_settle(void);
/* The same, once the problems and the playback have caught up with the last edit. Their arrival
 * moves widgets, so clicks on a widget wait for this first. */
void rp_driver_wait_for_calm(void);
/* Waits until the player plays the latest document, and borrows its playback. */
RpPlayback *rp_driver_wait_for_playback(void);

/* ---- Finding widgets ----
 *
 * A name is a widget's accessible label, its visible text without mnemonics, or its tooltip. One
 * that ends in * matches by its start, and one that also starts with * by any part. Only mapped
 * widgets count. Open menus are searched first, then dialogs; controls win over plain labels. */

/* Waits for the widget called @name. */
GtkWidget *rp_find(const char *name);
/* Waits for one of @type within @parent. NULL for @parent or @name means any. */
GtkWidget *rp_find_in(GtkWidget *parent, GType type, const char *name);
/* The same without waiting; returns NULL if there is none. */
GtkWidget *rp_peek_in(GtkWidget *parent, GType type, const char *name);
/* Whether a widget called @name is on show now. */
gboolean rp_is_shown(const char *name);

/* ---- Input ---- */

/* Presses keys in turn, given as accelerators separated by spaces: "<Control>z Down Return". */
void rp_press(const char *keys);
/* Holds a key down, given as an accelerator, until the server has repeated it about @n_repeats
 * times. */
void rp_repeat_key(const char *accelerator, guint n_repeats);
/* Types @text, in any script, into whatever has the focus. */
void rp_type(const char *text);
/* Turns an input method like pinyin on or off, until the test ends. Letters make a composition.
 * Space commits it, as 骑士 if it is "qishi"; Return commits the letters; Escape drops it; and it
 * swallows every other key. */
void rp_driver_set_pinyin(gboolean on);
/* Holds or releases one key, such as "Shift_L", for the input that follows. */
void rp_hold_key(const char *key, gboolean down);

/* Clicks the middle of the widget called @name, once it is sensitive, after scrolling to it. */
void rp_click(const char *name);
void rp_click_widget(GtkWidget *widget);
/* Clicks @button @n_presses times at a point in @widget's own coordinates. Buttons 4 and 5 turn the
 * wheel up and down. */
void rp_click_at(GtkWidget *widget, double x, double y, guint button, guint n_presses);
/* Moves the pointer to a point in @widget's own coordinates. */
void rp_point_at(GtkWidget *widget, double x, double y);
/* Presses or releases a mouse button where the pointer is. */
void rp_hold_button(guint button, gboolean down);
/* Drags with @button from a point of one widget to a point of another, or the same. */
void rp_drag_with(guint button, GtkWidget *from, double from_x, double from_y, GtkWidget *to,
                  double to_x, double to_y);
#define rp_drag(...) rp_drag_with(GDK_BUTTON_PRIMARY, __VA_ARGS__)

/* Clicks into the text field or spin button called @name, replaces its text, and presses Return. */
void rp_fill(const char *name, const char *text);
/* Opens the drop-down or menu called @name, and clicks @item in it. */
void rp_choose(const char *name, const char *item);
/* Waits until the editor asks for a file or folder, and answers with @path. No chooser is shown. */
void rp_choose_file(const char *path);

/* ---- Looking ---- */

/* Fails unless a real click and a real key reach the open menu or else the top window, as they do
 * not while something unseen holds a grab. Also fails if a row of a list still looks pressed. */
void rp_assert_window_answers(void);
/* Saves the whole screen as a PNG file. */
void rp_screenshot(const char *path);
/* Fails, listing them, if any control on show within @parent, or anywhere if that is NULL, has no
 * accessible label. */
void rp_audit_labels(GtkWidget *parent);

G_END_DECLS
