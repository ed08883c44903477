/* Works out which exported frames each tag has.
 *
 * A frame that names its tag belongs to it. The others fall into runs, one for each file that was
 * exported, and the remaining tags are shared out among those. */
#include <glib/gi18n.h>
#include <string.h>

#include "art/aseprite/shot-names.h"
#include "model/io/input.h"

/* The most frames in all tags together. */
#define MAX_TAGGED 1000000

/* The shots of one file. */
typedef struct {
  const RpShotName *first;
  int last_number;
  gboolean has_tags;
} Run;

/* What is known of one tag. */
typedef struct {
  const RpAsepriteTag *tag;
  const RpShotName *named_by; /* the first name that has it, or NULL */
  int family;                 /* tags with the same one seem to be of one file */
  int run;                    /* that it counts in, or -1 if it goes by names */
} Claim;

typedef struct {
  GArray *shots;
  GArray *names;
  Claim *claims;
  guint n_claims;
  GArray *runs;
  int *runs_of;         /* for each shot; -1 if it names a tag */
  GPtrArray *open;      /* the Claims that count in a run */
  gboolean all_default; /* the names in runs are */
} Numbering;

static void
numbering_clear(Numbering *numbering)
{
  g_array_unref(numbering->names);
  g_free(numbering->claims);
  g_array_unref(numbering->runs);
  g_free(numbering->runs_of);
  g_ptr_array_unref(numbering->open);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Numbering, numbering_clear)

static RpShotName *
get_name(const Numbering *numbering, guint index)
{
  return &g_array_index(numbering->names, RpShotName, index);
}

static RpAsepriteShot *
get_shot(const Numbering *numbering, guint index)
{
  return &g_array_index(numbering->shots, RpAsepriteShot, index);
}

static Run *
get_run(const Numbering *numbering, int index)
{
  return &g_array_index(numbering->runs, Run, index);
}

static Claim *
get_open(const Numbering *numbering, guint index)
{
  return numbering->open->pdata[index];
}

/* Aseprite lists a file's tags by their first frames, and a longer one before a shorter. */
static gboolean
starts_over(const RpAsepriteTag *tag, const RpAsepriteTag *before)
{
  return tag->from < before->from || (tag->from == before->from && tag->to > before->to);
}

static void
find_families(Numbering *numbering)
{
  const RpShotName *latest = NULL;

  for (guint i = numbering->names->len; i-- > 0;) {
    if (get_name(numbering, i)->tag >= 0)
      numbering->claims[get_name(numbering, i)->tag].named_by = get_name(numbering, i);
  }
  for (guint i = 0; i < numbering->n_claims; i++) {
    Claim *claim = &numbering->claims[i];
    gboolean is_new = i == 0 || starts_over(claim->tag, claim[-1].tag) ||
                      (latest != NULL && claim->named_by != NULL &&
                       !rp_shot_names_share_stem(latest, claim->named_by));

    claim->family = is_new ? (int)i : claim[-1].family;
    if (is_new || claim->named_by != NULL)
      latest = claim->named_by;
  }
}

/* Default names may come in any order, as a tool that sorts keys leaves them. */
static gboolean
continues(const Run *run, const RpShotName *name)
{
  if (name->is_default && run->first->is_default)
    return rp_shot_names_share_stem(run->first, name) && name->written != run->first->written;
  return name->written > run->last_number;
}

static void
find_runs(Numbering *numbering)
{
  GArray *runs = numbering->runs;

  numbering->all_default = TRUE;
  for (guint i = 0; i < numbering->names->len; i++) {
    const RpShotName *name = get_name(numbering, i);
    Run *run;

    numbering->runs_of[i] = -1;
    if (name->tag >= 0)
      continue;
    if (runs->len == 0 || !continues(get_run(numbering, (int)runs->len - 1), name))
      g_array_append_vals(runs, &(Run){ name }, 1);
    numbering->runs_of[i] = (int)runs->len - 1;
    numbering->all_default &= name->is_default;
    get_shot(numbering, i)->number = MAX(0, name->written);
    run = get_run(numbering, numbering->runs_of[i]);
    run->last_number = MAX(run->last_number, name->written);
  }
}

/* A tag around others may have no frame named for it, and still go by theirs. */
static gboolean
has_named_kin(const Numbering *numbering, const Claim *claim)
{
  for (guint i = 0; i < numbering->n_claims; i++) {
    if (numbering->claims[i].family == claim->family && numbering->claims[i].named_by != NULL)
      return TRUE;
  }
  return FALSE;
}

static void
find_open_claims(Numbering *numbering)
{
  for (guint i = 0; i < numbering->n_claims && numbering->runs->len > 0; i++) {
    Claim *claim = &numbering->claims[i];

    if (claim->named_by == NULL && (numbering->all_default || !has_named_kin(numbering, claim)))
      g_ptr_array_add(numbering->open, claim);
  }
}

/* Sharing the open tags out among several files */

/* The last frame of open tag @index and of those after it that are surely of the same file. */
static int
measure_stretch(const Numbering *numbering, guint index)
{
  int last = get_open(numbering, index)->tag->to;

  while (++index < numbering->open->len &&
         get_open(numbering, index)->tag->from > get_open(numbering, index - 1)->tag->from)
    last = MAX(last, get_open(numbering, index)->tag->to);
  return last;
}

static gboolean
is_titled_like(const Run *run, const RpAsepriteTag *tag)
{
  g_autofree char *title = g_strstrip(g_strndup(run->first->text, run->first->stem_length));

  return *title != '\0' && (strstr(title, tag->name) != NULL || strstr(tag->name, title) != NULL);
}

/* Of the runs from @first to @last that reach frame @needed, one with the name of @tag, or else the
 * earliest; or -1. */
static int
choose_run(const Numbering *numbering, const RpAsepriteTag *tag, int needed, int first, int last)
{
  int chosen = -1;

  for (int i = first; i <= MIN(last, first + RP_ASEPRITE_MAX_TAGS); i++) {
    if (get_run(numbering, i)->last_number < needed)
      continue;
    if (is_titled_like(get_run(numbering, i), tag))
      return i;
    if (chosen < 0)
      chosen = i;
  }
  return chosen;
}

static gboolean
must_move(const Numbering *numbering, guint index)
{
  return index == 0 ||
         starts_over(get_open(numbering, index)->tag, get_open(numbering, index - 1)->tag);
}

/* A tag moves on to another file if it must, or if it may and a file is to spare. Returns whether
 * each then lies within its file. */
static gboolean
share_out(Numbering *numbering)
{
  int last_run = (int)numbering->runs->len - 1;
  int n_due = 0; /* moves that are yet to be made */
  int run = -1;
  gboolean all_fit = TRUE;

  for (guint i = 0; i < numbering->open->len; i++)
    n_due += must_move(numbering, i);
  for (guint i = 0; i < numbering->open->len; i++) {
    const RpAsepriteTag *tag = get_open(numbering, i)->tag;
    gboolean must = must_move(numbering, i);
    int next = -1;

    n_due -= must;
    if (must || tag->from == get_open(numbering, i - 1)->tag->from ||
        tag->to > get_run(numbering, run)->last_number) {
      next = choose_run(numbering, tag, measure_stretch(numbering, i), run + 1, last_run - n_due);
      if (next < 0)
        next = choose_run(numbering, tag, tag->to, run + 1, must ? last_run - n_due : run);
    }
    run = next >= 0 ? next : MIN(run + must, last_run);
    get_open(numbering, i)->run = run;
    get_run(numbering, run)->has_tags = TRUE;
    all_fit &= tag->to <= get_run(numbering, run)->last_number;
  }
  return all_fit;
}

/* Whether names of the artist's own format still look like those of several files. */
static gboolean
may_be_files(const Numbering *numbering)
{
  gboolean counts_anew = numbering->open->len < numbering->n_claims;

  for (int i = 0; i < (int)numbering->runs->len; i++) {
    if (get_run(numbering, i)->first->written != 0)
      return FALSE;
  }
  for (guint i = 1; i < numbering->open->len; i++)
    counts_anew |= get_open(numbering, i)->tag->from <= get_open(numbering, i - 1)->tag->from;
  return counts_anew;
}

static gboolean
try_files(Numbering *numbering, RpSheet *sheet)
{
  gboolean is_sure;

  if (!numbering->all_default && !may_be_files(numbering))
    return FALSE;
  is_sure = share_out(numbering);
  if (!is_sure && !numbering->all_default)
    return FALSE;
  for (int i = 0; i < (int)numbering->runs->len; i++)
    is_sure &= get_run(numbering, i)->has_tags;
  if (!is_sure)
    rp_sheet_add_note(sheet, _("It holds several sprites, and does not say which has each tag. "
                               "Check the clips, or export with {tag} in the frames’ names."));
  return TRUE;
}

/* Counting within one file */

/* The number that the names give the sprite's first frame, or -1 if they are better passed over. */
static int
find_first_number(const Numbering *numbering)
{
  const Run *run = get_run(numbering, 0);
  int first = run->first->written;
  int last_tagged = 0;

  for (guint i = 0; i < numbering->open->len; i++)
    last_tagged = MAX(last_tagged, get_open(numbering, i)->tag->to);
  if (numbering->runs->len > 1 || first < 0)
    return -1;
  if (numbering->all_default || first == 0)
    return 0;
  if (last_tagged < (int)numbering->shots->len)
    return -1;
  return first == 1 && last_tagged < run->last_number;
}

/* Where names say nothing of use, the sheet has to have every frame. */
static gboolean
count_in_one_file(Numbering *numbering, GError **error)
{
  int first = find_first_number(numbering);

  for (guint i = 0; i < numbering->shots->len; i++) {
    if (numbering->runs_of[i] < 0)
      continue;
    numbering->runs_of[i] = 0;
    get_shot(numbering, i)->number = first < 0 ? (int)i : get_name(numbering, i)->written - first;
  }
  for (guint i = 0; i < numbering->open->len; i++) {
    get_open(numbering, i)->run = 0;
    if (first < 0 &&
        !rp_aseprite_tag_check(get_open(numbering, i)->tag, (int)numbering->shots->len, error))
      return FALSE;
  }
  return TRUE;
}

/* Collecting */

typedef struct {
  int number;
  gboolean is_borrowed; /* it is named for another tag */
  int shot;
} Candidate;

static int
compare_candidates(gconstpointer a, gconstpointer b)
{
  const Candidate *first = a;
  const Candidate *second = b;

  return first->number != second->number ? first->number - second->number
                                         : first->is_borrowed - second->is_borrowed;
}

static GArray *
collect_shots(const Numbering *numbering, const Claim *claim)
{
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Candidate));
  GArray *shots = g_array_new(FALSE, FALSE, sizeof(int));

  for (int i = 0; i < (int)numbering->shots->len; i++) {
    int tag = get_name(numbering, i)->tag;
    const Claim *owner = tag >= 0 ? &numbering->claims[tag] : NULL;
    Candidate candidate = { get_shot(numbering, i)->number, owner != claim, i };

    if (candidate.number >= claim->tag->from && candidate.number <= claim->tag->to &&
        (claim->run >= 0 ? numbering->runs_of[i] == claim->run
                         : owner != NULL && owner->family == claim->family))
      g_array_append_val(found, candidate);
  }
  g_array_sort(found, compare_candidates);
  for (guint i = 0; i < found->len; i++) {
    const Candidate *candidate = &g_array_index(found, Candidate, i);

    if (i == 0 || candidate->number != candidate[-1].number)
      g_array_append_val(shots, candidate->shot);
  }
  return shots;
}

static GPtrArray *
collect(const Numbering *numbering, GError **error)
{
  g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  guint total = 0;

  for (guint i = 0; i < numbering->n_claims; i++) {
    GArray *shots = collect_shots(numbering, &numbering->claims[i]);

    g_ptr_array_add(lists, shots);
    total += shots->len;
    if (total > MAX_TAGGED) {
      rp_input_fail(error, _("Its tags add up to more than the limit of %d frames"), MAX_TAGGED);
      return NULL;
    }
  }
  return g_steal_pointer(&lists);
}

GPtrArray *
rp_aseprite_number_shots(GArray *shots, const GArray *tags, RpSheet *sheet, GError **error)
{
  g_auto(Numbering) numbering = {
    shots,
    rp_shot_names_read(shots, tags),
    g_new(Claim, tags->len),
    tags->len,
    g_array_new(FALSE, FALSE, sizeof(Run)),
    g_new(int, shots->len),
    g_ptr_array_new(),
  };
  gboolean is_settled;

  for (guint i = 0; i < tags->len; i++)
    numbering.claims[i] = (Claim){ &g_array_index(tags, RpAsepriteTag, i), .run = -1 };
  find_families(&numbering);
  find_runs(&numbering);
  find_open_claims(&numbering);
  if (numbering.open->len == 0)
    is_settled = numbering.runs->len == 0 || numbering.all_default || tags->len > 0;
  else
    is_settled = numbering.runs->len > 1 && try_files(&numbering, sheet);
  return is_settled || count_in_one_file(&numbering, error) ? collect(&numbering, error) : NULL;
}
