import Papa from 'papaparse';
import { exportText } from '../../i18n/en/exports';
import type { FieldId } from '../../i18n/en/reading';
import type { Language } from '../../i18n/language';
import { INPUT_LIMITS } from '../limits';
import type { Labels } from './labels';
import type { Piece } from './pieces';
import type { Source } from './split-input';

const DELIMITERS = ['\t', ',', ';', '|'];
/** How many lines of title may stand above the headings. */
const SEARCHED = 30;
const SPELL_COLUMNS: readonly (FieldId | undefined)[] = ['spell', 'words', 'effect', 'base', 'link', 'name'];
/** In our own export the other columns are the card's figures, which nobody claimed. */
const OWN_COLUMNS: readonly (FieldId | undefined)[] = ['name', 'words', 'tags', 'notes', 'link'];

/** The apostrophe that keeps a spreadsheet from running a cell as a formula is not part of the text. */
const unguarded = (cell: string) => cell.replace(/^'(?=\s*[=+\-@＝＋－＠]|[\t\r\n])/, '').trim();

function columnsOf(cells: readonly string[], labels: Labels, languages: readonly Language[]) {
  const own = languages
    .map((language) => language.text(exportText))
    .find(
      ({ words, spellLevel, description }) =>
        cells.length > 10 && [words, spellLevel, description].every((heading) => cells.includes(heading)),
    );
  const ids = cells.map((cell) => (/[:：]./.test(cell) || cell === own?.description ? undefined : labels.field(cell)));
  return own ? ids.map((id) => (OWN_COLUMNS.includes(id) ? id : undefined)) : ids;
}

const areHeadings = (columns: readonly (FieldId | undefined)[]) =>
  columns.filter(Boolean).length >= 2 && columns.some((id) => SPELL_COLUMNS.includes(id));

/** Reads CSV or pasted cells by their headings. Undefined when the text has no row of headings. */
export function sheetIn(
  text: string,
  lines: readonly Source[],
  labels: Labels,
  languages: readonly Language[],
): { above: Source[]; rows: Piece[] } | undefined {
  for (const [i, { input, line }] of lines.slice(0, SEARCHED).entries()) {
    if (input.length > INPUT_LIMITS.line || (i > 0 && i === lines.length - 1)) continue;
    const delimiter = DELIMITERS.find((delimiter) =>
      areHeadings(columnsOf(Papa.parse<string[]>(input, { delimiter }).data[0] ?? [], labels, languages)),
    );
    if (!delimiter) continue;
    if (lines.length === 1) return { above: [], rows: [{ input, line, fields: [] }] };
    const body = text.split(/\r\n|[\n\r\u2028\u2029]/).slice(line - 1);
    const above = lines.slice(0, i).filter(({ input }) => /[\p{L}\p{N}]/u.test(input));
    return { above, rows: rowsOf(body.join('\n'), line, delimiter, (cells) => columnsOf(cells, labels, languages)) };
  }
  return undefined;
}

function rowsOf(
  text: string,
  firstLine: number,
  delimiter: string,
  columnsIn: (cells: string[]) => (FieldId | undefined)[],
) {
  const rows: Piece[] = [];
  let columns: (FieldId | undefined)[] = [];
  let start = 0;
  let line = firstLine;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const written = text.slice(start, meta.cursor);
      const source = { input: written.trim(), line };
      start = meta.cursor;
      line += written.split('\n').length - 1;

      const cells = data.map(unguarded);
      const filled = cells.filter((cell) => /[^\s:-]/.test(cell));
      if (filled.length === 0) return;
      const headings = columnsIn(cells);
      if (areHeadings(headings) && (columns.length === 0 || headings.filter(Boolean).length * 2 > filled.length)) {
        columns = headings;
        return;
      }
      const fields = cells.flatMap((value, i) => (columns[i] && value ? { id: columns[i], value } : []));
      const hasWords = fields.some(({ id }) => id !== 'name' && (id === 'target' || SPELL_COLUMNS.includes(id)));
      if (errors.length > 0 || cells.slice(columns.length).some(Boolean)) rows.push({ ...source, isMalformed: true });
      // A lone cell is a subheading, a footnote, or talk below the table.
      else if (filled.length === 1 && (!hasWords || cells.length === 1))
        rows.push({ ...source, text: filled.join(), gap: 1 });
      else rows.push({ ...source, fields });
    },
  });
  return rows;
}
