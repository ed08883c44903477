/* The application: its command line, its windows and the actions that belong to no one window. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RP_TYPE_APPLICATION (rp_application_get_type())
G_DECLARE_FINAL_TYPE(RpApplication, rp_application, RP, APPLICATION, AdwApplication)

/* Makes the application, which is not yet registered. */
GtkApplication *rp_application_new(void);

G_END_DECLS
