#include "support/workbook.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

/* For the headers and the small parts. Spaces pack a thousand to one. */
#define OVERHEAD 4096
#define PADDING_RATIO 100

GBytes *
rp_test_make_workbook(const char *sheet, gsize n_padding)
{
  g_autofree char *padding = g_strnfill(n_padding, ' ');
  const char *const parts[][2] = {
    { "_rels/.rels", "<R><L Id='a' Type='x/officeDocument' Target='book.xml'/></R>" },
    { "_rels/book.xml.rels", "<R><L Id='b' Type='x/worksheet' Target='/S.xml'/></R>" },
    { "book.xml", "<workbook><sheets><sheet name='S' r:id='b'/></sheets><calcPr "
                  "fullCalcOnLoad='1'/></workbook>" },
    { "S.xml", sheet },
    { "padding.xml", padding },
  };
  size_t size = OVERHEAD + 2 * strlen(sheet) + n_padding / PADDING_RATIO;
  char *bytes = g_malloc(size);
  struct archive *archive = archive_write_new();

  archive_write_set_format_zip(archive);
  archive_write_open_memory(archive, bytes, size, &size);
  for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
    struct archive_entry *entry = archive_entry_new();

    archive_entry_set_pathname(entry, parts[i][0]);
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_write_header(archive, entry);
    archive_write_data(archive, parts[i][1], strlen(parts[i][1]));
    archive_entry_free(entry);
  }
  g_assert_cmpint(archive_write_free(archive), ==, ARCHIVE_OK);
  return g_bytes_new_take(bytes, size);
}
