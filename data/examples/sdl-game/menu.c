#include "menu.h"

#define GAP 8
#define LINE_HEIGHT 30
#define MAX_BUTTON_WIDTH 200
#define ARROW_SIZE 11
/* Room over an actor's head for its bars */
#define ARROW_LIFT 30
#define TEXT_SIZE 256

static const SDL_Color BAR = { 0x17, 0x14, 0x26, 255 }, BUTTON = { 0x38, 0x31, 0x5c, 255 },
                       GOLD = { 0xff, 0xc8, 0x4a, 255 }, WHITE = { 255, 255, 255, 255 },
                       DIM = { 0x9a, 0x94, 0xb4, 255 };

/* ---- What there is to choose ---- */

static int32_t
count_options(const RpRun *run)
{
  RpOptionView option;
  int32_t count = 0;

  while (rp_run_view_option(run, count, &option))
    count++;
  return count;
}

static RpOptionView
get_option(const RpRun *run, int32_t index)
{
  RpOptionView option = { .move = "", .verdict = RP_VERDICT_UNKNOWN };

  rp_run_view_option(run, index, &option);
  return option;
}

/* Whether @item is the body of someone at whom the focused move may be aimed. */
static bool
is_target(const Menu *menu, const RpRun *run, const RpItem *item)
{
  return item->kind == RP_ITEM_ACTOR && rp_run_may_choose(run, get_option(run, menu->option).move,
                                                          rp_run_get_actor_name(run, item->actor));
}

/* The target that comes @step after the focused one in the scene, going round; or RP_NONE. */
static int32_t
find_next_target(const Menu *menu, const RpRun *run, const RpScene *scene, int step)
{
  int32_t count = scene->n_items, start = count - 1;

  for (int32_t i = 0; i < count; i++) {
    if (scene->items[i].kind == RP_ITEM_ACTOR && scene->items[i].actor == menu->target)
      start = i;
  }
  for (int32_t i = 1; i <= count; i++) {
    const RpItem *item = &scene->items[(start + count + i * step) % count];

    if (is_target(menu, run, item))
      return item->actor;
  }
  return RP_NONE;
}

void
menu_update(Menu *menu, const RpRun *run)
{
  for (int32_t i = 0; !menu->is_open && i < count_options(run); i++)
    *menu = (Menu){ .is_open = get_option(run, i).verdict == RP_VERDICT_ALLOWED, .option = i };
}

/* ---- Where things are ---- */

static SDL_Rect
place_button(const RpRun *run, const RpScene *scene, int32_t option)
{
  int count = count_options(run);
  int pitch = SDL_min(MAX_BUTTON_WIDTH, (scene->width - GAP) / SDL_max(count, 1));

  return (SDL_Rect){ (scene->width - count * pitch + GAP) / 2 + option * pitch,
                     scene->height + LINE_HEIGHT, pitch - GAP, MENU_HEIGHT - LINE_HEIGHT - GAP };
}

/* An actor's body as the camera shows it. */
static SDL_Rect
place_body(const RpScene *scene, const RpItem *item)
{
  int width = item->width * scene->zoom / 100, height = item->height * scene->zoom / 100;
  int x = (item->x - scene->camera_x) * scene->zoom / 100 + scene->width / 2;
  int y = (item->y - scene->camera_y) * scene->zoom / 100 + scene->height / 2;

  return (SDL_Rect){ x - width / 2, y - height, width, height };
}

/* ---- Input ---- */

/* Goes on from the focused move or target. */
static bool
confirm(Menu *menu, const RpRun *run, const RpScene *scene, Choice *choice)
{
  RpOptionView option = get_option(run, menu->option);

  if (option.verdict != RP_VERDICT_ALLOWED)
    return false;
  if (menu->is_aiming) {
    *choice = (Choice){ option.move, rp_run_get_actor_name(run, menu->target) };
    return true;
  }
  /* The last move is "pass". One whose targets are all out of sight is aimed by its rule. */
  menu->target = RP_NONE;
  if (menu->option + 1 < count_options(run))
    menu->target = find_next_target(menu, run, scene, 1);
  menu->is_aiming = menu->target != RP_NONE;
  *choice = (Choice){ option.move, NULL };
  return !menu->is_aiming;
}

static void
move_focus(Menu *menu, const RpRun *run, const RpScene *scene, int step)
{
  int32_t count = count_options(run);

  if (menu->is_aiming)
    menu->target = find_next_target(menu, run, scene, step);
  else if (count > 0)
    menu->option = (menu->option + count + step) % count;
}

static bool
press(Menu *menu, const RpRun *run, const RpScene *scene, SDL_Keycode key, Choice *choice)
{
  if (key == SDLK_LEFT || key == SDLK_UP)
    move_focus(menu, run, scene, -1);
  else if (key == SDLK_RIGHT || key == SDLK_DOWN)
    move_focus(menu, run, scene, 1);
  else if (key == SDLK_ESCAPE)
    menu->is_aiming = false;
  else if (key == SDLK_RETURN || key == SDLK_SPACE)
    return confirm(menu, run, scene, choice);
  return false;
}

/* Gives the focus to what lies at @point, and returns whether anything does. While aiming, only a
 * click goes back to the moves. */
static bool
point_at(Menu *menu, const RpRun *run, const RpScene *scene, SDL_Point point, bool is_click)
{
  for (int32_t i = 0; (is_click || !menu->is_aiming) && i < count_options(run); i++) {
    SDL_Rect button = place_button(run, scene, i);

    if (SDL_PointInRect(&point, &button)) {
      *menu = (Menu){ .is_open = true, .option = i };
      return true;
    }
  }
  for (int32_t i = scene->n_items - 1; menu->is_aiming && i >= 0; i--) {
    SDL_Rect body = place_body(scene, &scene->items[i]);

    if (is_target(menu, run, &scene->items[i]) && SDL_PointInRect(&point, &body)) {
      menu->target = scene->items[i].actor;
      return true;
    }
  }
  return false;
}

bool
menu_handle(Menu *menu, const RpRun *run, const RpScene *scene, const SDL_Event *event,
            Choice *choice)
{
  if (event->type == SDL_KEYDOWN)
    return press(menu, run, scene, event->key.keysym.sym, choice);
  if (event->type == SDL_MOUSEMOTION)
    point_at(menu, run, scene, (SDL_Point){ event->motion.x, event->motion.y }, false);
  if (event->type != SDL_MOUSEBUTTONDOWN)
    return false;
  if (event->button.button != SDL_BUTTON_LEFT)
    return press(menu, run, scene, SDLK_ESCAPE, choice);
  return point_at(menu, run, scene, (SDL_Point){ event->button.x, event->button.y }, true) &&
         confirm(menu, run, scene, choice);
}

/* ---- Drawing ---- */

static void
fill(SDL_Renderer *renderer, SDL_Rect box, SDL_Color color)
{
  SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
  SDL_RenderFillRect(renderer, &box);
}

/* "twin-cut" becomes "Twin Cut". */
static void
spell_title(const char *name, char title[TEXT_SIZE])
{
  SDL_utf8strlcpy(title, name, TEXT_SIZE);
  for (char *at = title; *at != '\0'; at++) {
    if (*at == '-')
      *at = ' ';
    else if (*at >= 'a' && *at <= 'z' && (at == title || at[-1] == ' '))
      *at = (char)SDL_toupper(*at);
  }
}

static void
explain(const RpOptionView *option, char text[TEXT_SIZE])
{
  if (option->verdict == RP_VERDICT_UNPAID)
    SDL_snprintf(text, TEXT_SIZE, "%" SDL_PRIs64 " of %" SDL_PRIs64 " %s", option->has,
                 option->needs, option->obstacle);
  else if (option->verdict == RP_VERDICT_COOLING)
    SDL_snprintf(text, TEXT_SIZE, "turns to wait: %" SDL_PRIs64, option->needs);
  else if (option->verdict == RP_VERDICT_BARRED)
    SDL_snprintf(text, TEXT_SIZE, "barred by %s", option->obstacle);
  else if (option->verdict == RP_VERDICT_NO_TARGET)
    SDL_strlcpy(text, "no target", TEXT_SIZE);
  else
    SDL_strlcpy(text, option->hits_all ? "a whole side" : "", TEXT_SIZE);
}

static void
draw_button(SDL_Renderer *renderer, RpSdlPainter *painter, const RpOptionView *option, SDL_Rect box,
            bool has_focus)
{
  bool is_allowed = option->verdict == RP_VERDICT_ALLOWED;
  SDL_Rect inside = { box.x + 2, box.y + 2, box.w - 4, box.h - 4 };
  SDL_Rect upper = inside, lower = { inside.x, inside.y + inside.h / 2, inside.w, inside.h / 2 };
  char title[TEXT_SIZE], note[TEXT_SIZE];

  spell_title(option->move, title);
  explain(option, note);
  if (*note != '\0')
    upper.h = inside.h * 2 / 3;
  fill(renderer, box, has_focus ? GOLD : BUTTON);
  fill(renderer, inside, is_allowed ? BUTTON : BAR);
  rp_sdl_painter_write(painter, title, 17, upper, is_allowed ? WHITE : DIM);
  rp_sdl_painter_write(painter, note, 12, lower, DIM);
}

/* A triangle that points down at a body. */
static void
draw_arrow(SDL_Renderer *renderer, SDL_Rect body, float size, SDL_Color color)
{
  float x = (float)body.x + (float)body.w / 2;
  float y = (float)SDL_max(body.y - ARROW_LIFT, 3 * ARROW_SIZE) - ARROW_SIZE;
  const SDL_Vertex corners[] = { { { x - size, y - size * 0.6f }, color },
                                 { { x + size, y - size * 0.6f }, color },
                                 { { x, y + size }, color } };

  SDL_RenderGeometry(renderer, NULL, corners, SDL_arraysize(corners), NULL, 0);
}

/* Marks the actor that chooses, or while aiming, the targets. */
static void
draw_arrows(const Menu *menu, const RpRun *run, const RpScene *scene, SDL_Renderer *renderer)
{
  bool hits_all = menu->is_aiming && get_option(run, menu->option).hits_all;
  int32_t focus = menu->is_aiming ? menu->target : rp_run_get_chooser(run);

  for (const RpItem *item = scene->items; item < scene->items + scene->n_items; item++) {
    bool is_open = menu->is_aiming && is_target(menu, run, item);
    bool is_lit = (item->kind == RP_ITEM_ACTOR && item->actor == focus) || (is_open && hits_all);
    float size = is_lit ? ARROW_SIZE : ARROW_SIZE * 0.6f;

    if (is_open || is_lit) {
      draw_arrow(renderer, place_body(scene, item), size + 4, BAR);
      draw_arrow(renderer, place_body(scene, item), size, is_lit ? GOLD : WHITE);
    }
  }
}

static void
word_prompt(const Menu *menu, const RpRun *run, char prompt[2 * TEXT_SIZE])
{
  RpOptionView option = get_option(run, menu->option);
  char title[TEXT_SIZE];

  spell_title(option.move, title);
  if (menu->is_aiming)
    SDL_snprintf(prompt, 2 * (size_t)TEXT_SIZE, "%s at %s?   Esc goes back.", title,
                 option.hits_all ? "them all" : rp_run_get_actor_name(run, menu->target));
  else
    SDL_snprintf(prompt, 2 * (size_t)TEXT_SIZE, "%s's turn. Pick a move.",
                 rp_run_get_actor_name(run, rp_run_get_chooser(run)));
}

void
menu_draw(const Menu *menu, const RpRun *run, const RpScene *scene, SDL_Renderer *renderer,
          RpSdlPainter *painter, const char *news)
{
  static const char keys[] = "Backspace takes back a turn.    N starts a new battle.";
  SDL_Rect line = { GAP, scene->height, scene->width - 2 * GAP, LINE_HEIGHT };
  char prompt[2 * TEXT_SIZE];

  fill(renderer, (SDL_Rect){ 0, scene->height, scene->width, MENU_HEIGHT }, BAR);
  if (rp_run_get_chooser(run) == RP_NONE) {
    line.y += LINE_HEIGHT / 2;
    rp_sdl_painter_write(painter, news, 18, line, WHITE);
    line.y += LINE_HEIGHT + GAP;
    rp_sdl_painter_write(painter, keys, 12, line, DIM);
    return;
  }
  word_prompt(menu, run, prompt);
  rp_sdl_painter_write(painter, prompt, 14, line, GOLD);
  draw_arrows(menu, run, scene, renderer);
  for (int32_t i = 0; i < count_options(run); i++) {
    RpOptionView option = get_option(run, i);

    draw_button(renderer, painter, &option, place_button(run, scene, i), i == menu->option);
  }
}
