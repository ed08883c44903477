/* The fields of a project as a whole, and of its moves. */
#include "model/fields/field-rows.h"
#include "model/fields/spreadsheet-fields.h"

const RpType rp_stage_type = {
  "stage",
  N_("Stage"),
  N_("The part of the screen that a battle fills."),
  .one_line = TRUE,
  FIELDS({ "width", RP_KIND_INT, N_("Width"), N_("The width of the picture."), .fallback = 960,
           RANGE(16, 8192), .unit = N_("px") },
         { "height", RP_KIND_INT, N_("Height"), N_("The height of the picture."), .fallback = 540,
           RANGE(16, 8192), .unit = N_("px") }),
};

const RpType rp_formula_type = {
  "formula",
  N_("Formula"),
  N_("An expression that many others share. They write it as formula.NAME, or with values for its "
     "inputs, as formula.NAME(1.5)."),
  .one_line = TRUE,
  FIELDS(
      IN_FOLDER,
      { "value", RP_KIND_EXPRESSION, N_("Value"),
        N_("What it comes to. In it, self and target are those of the expression that uses it.") },
      { "inputs", RP_KIND_EXPRESSION, N_("Inputs"),
        N_("What a use may give it, in this order, and what each is otherwise. The value reads "
           "them as input.NAME."),
        .shape = RP_SHAPE_MAP, .keys = RP_NAMES_INPUT, .fallback = 1 }),
};

const RpType rp_move_type = {
  "move",
  N_("Move"),
  N_("How an action looks, and when its result lands."),
  FIELDS(
      IN_FOLDER,
      { "title", RP_KIND_TEXT, N_("Display name"), N_("What players read in place of its name."),
        .optional = TRUE, .advanced = TRUE, .shown = TRUE, .since = 2 },
      { "id", RP_KIND_TEXT, N_("Skill id"),
        N_("Another name that a command’s move may be given by, such as the server’s number."),
        .optional = TRUE, .advanced = TRUE },
      { "amount", RP_KIND_EXPRESSION, N_("Amount"),
        N_("In automatic turns, the harm or healing for each target."), .optional = TRUE },
      { "heals", RP_KIND_BOOL, N_("Heals"), N_("In automatic turns, the amount restores health.") },
      { "accuracy", RP_KIND_EXPRESSION, N_("Chance to hit"),
        N_("In automatic turns, how often the move does not miss."), .fallback = 100, .unit = "%" },
      { "critical", RP_KIND_EXPRESSION, N_("Critical chance"),
        N_("In automatic turns, how often a hit is critical."), .unit = "%" },
      { "critical_multiplier", RP_KIND_EXPRESSION, N_("Critical multiplier"),
        N_("What a critical hit multiplies this move’s amount by; the project’s unless set."),
        .optional = TRUE, .advanced = TRUE, .factor = TRUE, .since = 2 },
      { "cost", RP_KIND_INT, N_("Cost"),
        N_("In automatic turns, what the actor must have of each stat, and pays."),
        .shape = RP_SHAPE_MAP, .keys = RP_NAMES_STAT, .advanced = TRUE, RANGE(0, 1000000000),
        .since = 2 },
      { "gain", RP_KIND_INT, N_("Gain"),
        N_("In automatic turns, what it adds to each of the actor’s stats. A stat such as “energy” "
           "stops at “max_energy”."),
        .shape = RP_SHAPE_MAP, .keys = RP_NAMES_STAT, .advanced = TRUE, RANGE(0, 1000000000),
        .since = 2 },
      { "cooldown", RP_KIND_INT, N_("Cooldown"),
        N_("In automatic turns, how many of the actor’s turns must pass before it is used again."),
        .advanced = TRUE, RANGE(0, 1000000), .unit = N_("turns"), .since = 2 },
      { "posthumous", RP_KIND_BOOL, N_("The dead can play it"),
        N_("A command with this move plays even if its attacker is dead, as a last blow does."),
        .advanced = TRUE, .since = 2 },
      { "steps", RP_KIND_RECORD, N_("Steps"), N_("What happens, in order."),
        LIST_OF(rp_step_type) }),
};

const RpType rp_project_type = {
  "project",
  N_("Project"),
  N_("Everything that a game’s battles are made of."),
  FIELDS(
      { "riposte", RP_KIND_INT, N_("Format"), N_("The version of the file format."),
        .required = TRUE, .fallback = RP_FORMAT_VERSION, RANGE(1, G_MAXINT) },
      { "stage", RP_KIND_RECORD, N_("Stage"), N_("The size of the picture."),
        .type = &rp_stage_type },
      { "skin", RP_KIND_REFERENCE, N_("Skin"),
        N_("How bars, numbers and banners look, unless a battle chooses another skin."),
        .fallback_text = "classic", .refers = RP_NAMES_SKIN, .since = 2 },
      { "critical_multiplier", RP_KIND_EXPRESSION, N_("Critical multiplier"),
        N_("In automatic turns, what a critical hit multiplies the amount by, such as 1.5."),
        .fallback = 2, .factor = TRUE, .since = 2 },
      { "language", RP_KIND_NAME, N_("Language"),
        N_("The tag of the language that the project’s texts are written in, such as en or zh-CN."),
        .fallback_text = "en", .refers = RP_NAMES_LANGUAGE, .since = 2 },
      { "font", RP_KIND_REFERENCE, N_("Font"),
        N_("The font of the texts for which the skin names none."), .fallback_text = "sans",
        .refers = RP_NAMES_FONT, .since = 2 },
      { "sprites", RP_KIND_RECORD, N_("Sprites"), N_("The art of characters, effects and icons."),
        SORTED_MAP_OF(rp_sprite_type, RP_NAMES_SPRITE) },
      { "emitters", RP_KIND_RECORD, N_("Emitters"), N_("Particles, such as sparks, fire and snow."),
        SORTED_MAP_OF(rp_emitter_type, RP_NAMES_EMITTER), .since = 2 },
      { "fonts", RP_KIND_RECORD, N_("Fonts"), N_("The letters that texts are set in."),
        SORTED_MAP_OF(rp_font_type, RP_NAMES_FONT), .since = 2 },
      { "statuses", RP_KIND_RECORD, N_("Statuses"), N_("Conditions such as poison."),
        SORTED_MAP_OF(rp_status_type, RP_NAMES_STATUS) },
      { "formulas", RP_KIND_RECORD, N_("Formulas"), N_("Expressions that many moves share."),
        SORTED_MAP_OF(rp_formula_type, RP_NAMES_FORMULA), .since = 2 },
      { "moves", RP_KIND_RECORD, N_("Moves"), N_("How actions look."),
        SORTED_MAP_OF(rp_move_type, RP_NAMES_MOVE) },
      { "machines", RP_KIND_RECORD, N_("Machines"), N_("How actors behave by themselves."),
        SORTED_MAP_OF(rp_machine_type, RP_NAMES_MACHINE) },
      { "characters", RP_KIND_RECORD, N_("Characters"), N_("The kinds of fighter."),
        SORTED_MAP_OF(rp_character_type, RP_NAMES_CHARACTER) },
      { "arenas", RP_KIND_RECORD, N_("Arenas"), N_("The places where battles happen."),
        SORTED_MAP_OF(rp_arena_type, RP_NAMES_ARENA) },
      { "skins", RP_KIND_RECORD, N_("Skins"), N_("The looks of bars, numbers, banners and panels."),
        SORTED_MAP_OF(rp_skin_type, RP_NAMES_SKIN), .since = 2 },
      { "battles", RP_KIND_RECORD, N_("Battles"),
        N_("The fights to play. The first is the default."),
        MAP_OF(rp_battle_type, RP_NAMES_BATTLE) },
      { "translations", RP_KIND_RECORD, N_("Translations"), N_("The texts in other languages."),
        SORTED_MAP_OF(rp_translation_type, RP_NAMES_LANGUAGE), .since = 2 },
      { "reports", RP_KIND_RECORD, N_("Report Mappings"),
        N_("How to read the battle reports of a server."),
        SORTED_MAP_OF(rp_report_type, RP_NAMES_REPORT) },
      { "spreadsheets", RP_KIND_RECORD, N_("Spreadsheets"),
        N_("The workbooks and tables that were imported, with their mappings."),
        LIST_OF(rp_spreadsheet_type), .advanced = TRUE, .since = 2 },
      { "empty_folders", RP_KIND_TEXT, N_("Empty folders"),
        N_("The sidebar’s folders that hold nothing yet, each after its section, as in "
           "moves/Fire."),
        .shape = RP_SHAPE_LIST, .unordered = TRUE, .advanced = TRUE, .since = 2 }),
};

RpPoint
rp_project_get_stage_size(const RpNode *root)
{
  g_autoptr(RpNode) usual = rp_node_new_record(&rp_stage_type, NULL, 0);
  const RpNode *stage = rp_node_get(root, "stage") != NULL ? rp_node_get(root, "stage") : usual;

  return (RpPoint){ (int)rp_node_get_int(stage, "width"), (int)rp_node_get_int(stage, "height") };
}
