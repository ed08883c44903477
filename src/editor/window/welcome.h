/* The page that a window shows before it has a project: New, Open, recent projects and examples. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RP_TYPE_WELCOME (rp_welcome_get_type())
G_DECLARE_FINAL_TYPE(RpWelcome, rp_welcome, RP, WELCOME, AdwBin)

GtkWidget *rp_welcome_new(void);

/* The same recent projects and examples as a menu, for a window that has left the page. */
GMenuModel *rp_welcome_build_menu(void);

G_END_DECLS
