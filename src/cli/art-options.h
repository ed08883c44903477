/* What the commands that read art share: loading it, and the options that say how to cut it. */
#pragma once

#include "art/importing/source.h"
#include "cli/command.h"

G_BEGIN_DECLS

/* Each option is named for a field of rp_source_type. */
#define RP_CLI_ART_OPTION(key, help, argument)                               \
  {                                                                          \
    key, 0, 0, G_OPTION_ARG_CALLBACK, rp_cli_note_art_option, help, argument \
  }
#define RP_CLI_ART_OPTIONS                                                                        \
  RP_CLI_ART_OPTION("layout", N_("How plain images are arranged, such as rows or rpg-mv"),        \
                    N_("NAME")),                                                                  \
      RP_CLI_ART_OPTION("cell", N_("The size of one cell"), N_("WxH")),                           \
      RP_CLI_ART_OPTION("margin", N_("The space before the first cell"), N_("X,Y")),              \
      RP_CLI_ART_OPTION("spacing", N_("The space between cells"), N_("X,Y")),                     \
      RP_CLI_ART_OPTION("key", N_("The color that stands for transparency"), N_("#RRGGBB")),      \
      RP_CLI_ART_OPTION("order", N_("The keypad direction of each row or column"), N_("DIGITS")), \
      RP_CLI_ART_OPTION("character", N_("Which character of an RPG Maker sheet, from 1"), N_("N"))

/* The GOptionArgFunc of those options. */
gboolean rp_cli_note_art_option(const char *option, const char *text, gpointer data,
                                GError **error);

/* Sets in @settings the options that were given. An empty one clears its field. */
void rp_cli_apply_art_options(RpNode **settings);

/* Whether the option for the field @key was given, or for NULL whether any was. */
gboolean rp_cli_has_art_option(const char *key);

/* Reports each file of @source that could not be read, and returns whether there is none. */
gboolean rp_cli_check_source(const RpSource *source);
/* Prints @lines, which may be NULL, on standard error. */
void rp_cli_warn(GStrv lines);

G_END_DECLS
