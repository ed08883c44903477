#include "export/sheets/xlsx.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

#define SCHEMAS "http://schemas.openxmlformats.org/"
#define MAIN "xmlns=\"" SCHEMAS "spreadsheetml/2006/main\""
#define RELATION SCHEMAS "officeDocument/2006/relationships"
#define RELATIONSHIPS "<Relationships xmlns=\"" SCHEMAS "package/2006/relationships\">"
#define CONTENT "application/vnd.openxmlformats-officedocument.spreadsheetml."
/* In characters. */
#define MIN_WIDTH 8
#define MAX_WIDTH 48

typedef enum {
  STYLE_PLAIN,
  STYLE_TEXT, /* stays text when it is edited */
  STYLE_HEADER,
} Style;

static const char styles[] =
    "<styleSheet " MAIN "><fonts><font/><font><b/></font></fonts>"
    "<fills><fill><patternFill patternType=\"none\"/></fill>"
    "<fill><patternFill patternType=\"gray125\"/></fill></fills>"
    "<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>"
    "<cellXfs><xf/><xf numFmtId=\"49\" applyNumberFormat=\"1\"/>"
    "<xf numFmtId=\"49\" fontId=\"1\" applyNumberFormat=\"1\" applyFont=\"1\"/></cellXfs>"
    "<cellStyles><cellStyle name=\"Normal\" xfId=\"0\" builtinId=\"0\"/></cellStyles></styleSheet>";

/* What XML cannot hold is written as _x0001_, and so is the underscore of such a spelling. */
static void
append_escaped(GString *xml, const char *text)
{
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
    gunichar letter = g_utf8_get_char(at);

    if ((letter < ' ' && letter != '\n' && letter != '\t') || letter == 0xfffe ||
        letter == 0xffff || g_str_has_prefix(at, "_x"))
      g_string_append_printf(xml, "_x%04X_", letter);
    else if (letter == '<' || letter == '>' || letter == '&' || letter == '"')
      g_string_append_printf(xml, "&#%u;", letter);
    else
      g_string_append_unichar(xml, letter);
  }
}

static void
append_cell(GString *xml, const RpBookCell *cell, guint row, guint column)
{
  g_autofree char *letters = rp_worksheet_name_column(column);

  g_string_append_printf(xml, "<c r=\"%s%u\"", letters, row + 1);
  if (cell->content == RP_CONTENT_NUMBER) {
    g_string_append_printf(xml, "><v>%s</v></c>", cell->text);
    return;
  }
  g_string_append_printf(xml, " s=\"%d\" t=\"inlineStr\"><is><t xml:space=\"preserve\">",
                         row == 0 ? STYLE_HEADER : STYLE_TEXT);
  append_escaped(xml, cell->text);
  g_string_append(xml, "</t></is></c>");
}

static void
append_widths(GString *xml, const RpWorksheet *sheet)
{
  g_string_append(xml, "<cols>");
  for (guint column = 0; column < rp_worksheet_count_columns(sheet, 0); column++) {
    gsize width = MIN_WIDTH;

    for (guint row = 0; row < sheet->rows->len; row++)
      width = MAX(width, strlen(rp_worksheet_get(sheet, row, column)->text) + 2);
    g_string_append_printf(xml, "<col min=\"%u\" max=\"%u\" width=\"%u\" customWidth=\"1\"/>",
                           column + 1, column + 1, (guint)MIN(width, MAX_WIDTH));
  }
  g_string_append(xml, "</cols>");
}

static char *
write_sheet(const RpWorksheet *sheet)
{
  GString *xml = g_string_new("<worksheet " MAIN "><sheetViews><sheetView workbookViewId=\"0\">"
                              "<pane xSplit=\"1\" ySplit=\"1\" topLeftCell=\"B2\" state=\"frozen\" "
                              "activePane=\"bottomRight\"/></sheetView></sheetViews>");

  append_widths(xml, sheet);
  g_string_append(xml, "<sheetData>");
  for (guint row = 0; row < sheet->rows->len; row++) {
    g_string_append_printf(xml, "<row r=\"%u\">", row + 1);
    for (guint column = 0; column < rp_worksheet_count_columns(sheet, row); column++) {
      if (*rp_worksheet_get(sheet, row, column)->text != '\0')
        append_cell(xml, rp_worksheet_get(sheet, row, column), row, column);
    }
    g_string_append(xml, "</row>");
  }
  return g_string_free(g_string_append(xml, "</sheetData></worksheet>"), FALSE);
}

static la_ssize_t
collect(struct archive *archive, void *bytes, const void *block, size_t size)
{
  g_byte_array_append(bytes, block, (guint)size);
  return (la_ssize_t)size;
}

static void
add_part(struct archive *archive, const char *name, const char *xml)
{
  g_autofree char *text = g_strconcat("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", xml, NULL);
  struct archive_entry *entry = archive_entry_new();

  archive_entry_set_pathname(entry, name);
  archive_entry_set_mode(entry, AE_IFREG | 0644);
  archive_entry_set_size(entry, (la_int64_t)strlen(text));
  archive_write_header(archive, entry);
  archive_write_data(archive, text, strlen(text));
  archive_entry_free(entry);
}

/* The parts that list the sheets. Programs tell an .xlsx file by the first of them. */
static void
add_indexes(struct archive *archive, const RpWorkbook *book)
{
  g_autoptr(GString) types = g_string_new(
      "<Types xmlns=\"" SCHEMAS "package/2006/content-types\"><Default Extension=\"rels\" "
      "ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>"
      "<Override PartName=\"/xl/workbook.xml\" ContentType=\"" CONTENT "sheet.main+xml\"/>"
      "<Override PartName=\"/xl/styles.xml\" ContentType=\"" CONTENT "styles+xml\"/>");
  g_autoptr(GString) links =
      g_string_new(RELATIONSHIPS "<Relationship Id=\"styles\" Type=\"" RELATION
                                 "/styles\" Target=\"styles.xml\"/>");
  g_autoptr(GString) sheets = g_string_new("<workbook " MAIN " xmlns:r=\"" RELATION
                                           "\"><bookViews><workbookView/></bookViews><sheets>");

  for (guint n = 1; n <= book->sheets->len; n++) {
    g_string_append_printf(
        types,
        "<Override PartName=\"/xl/worksheets/sheet%u.xml\" ContentType=\"" CONTENT
        "worksheet+xml\"/>",
        n);
    g_string_append_printf(links,
                           "<Relationship Id=\"sheet%u\" Type=\"" RELATION
                           "/worksheet\" Target=\"worksheets/sheet%u.xml\"/>",
                           n, n);
    g_string_append_printf(sheets, "<sheet sheetId=\"%u\" r:id=\"sheet%u\" name=\"", n, n);
    append_escaped(sheets, ((RpWorksheet *)book->sheets->pdata[n - 1])->name);
    g_string_append(sheets, "\"/>");
  }
  add_part(archive, "[Content_Types].xml", g_string_append(types, "</Types>")->str);
  add_part(archive, "_rels/.rels",
           RELATIONSHIPS "<Relationship Id=\"book\" Type=\"" RELATION
                         "/officeDocument\" Target=\"xl/workbook.xml\"/></Relationships>");
  add_part(archive, "xl/workbook.xml", g_string_append(sheets, "</sheets></workbook>")->str);
  add_part(archive, "xl/_rels/workbook.xml.rels", g_string_append(links, "</Relationships>")->str);
}

GBytes *
rp_xlsx_write(const RpWorkbook *book)
{
  GByteArray *bytes = g_byte_array_new();
  struct archive *archive = archive_write_new();

  archive_write_set_format_zip(archive);
  archive_write_set_bytes_per_block(archive, 0);
  archive_write_open(archive, bytes, NULL, collect, NULL);
  add_indexes(archive, book);
  add_part(archive, "xl/styles.xml", styles);
  for (guint i = 0; i < book->sheets->len; i++) {
    g_autofree char *name = g_strdup_printf("xl/worksheets/sheet%u.xml", i + 1);
    g_autofree char *xml = write_sheet(book->sheets->pdata[i]);

    add_part(archive, name, xml);
  }
  archive_write_free(archive);
  return g_byte_array_free_to_bytes(bytes);
}
