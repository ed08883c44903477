/* The page that a window shows before it has a project: New, Open, recent projects and examples. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RP_TYPE_WELCOME (rp_welcome_get_type())
G_DECLARE_FINAL_TYPE(RpWelcome, rp_welcome, RP, WELCOME, AdwBin)

GtkWidget *rp_welcome_new(void);

G_END_DECLS
