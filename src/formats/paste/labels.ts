import { cardText } from '../../i18n/en/card';
import { exportText } from '../../i18n/en/exports';
import { type FieldId, readingText } from '../../i18n/en/reading';
import type { Language } from '../../i18n/language';

const TAGS = /\[\/?(?:[biu*]|list|code|color|size|font)(?:=[^\]]{0,100})?\]/gi;
const LEAD = /^(?:[-–•·>#"]+ ?|[*+] |\d{1,3}[.)] )+/;
const LABELLED = /^(?:[【[]([^【】[\]]{1,40})[】\]] ?[:：]?|([^:：]{1,80})[:：](?!\/\/))(.*)$/s;
const NUMBERED: readonly FieldId[] = ['effect', 'meta'];

/** Letters and digits alone, so that case, spacing, emphasis and escapes make no difference. */
export const bare = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

export const unescaped = (text: string) => text.replace(/\\([!-/:-@[-`{-~])/g, '$1').replace(/[\u200B\u2060]/g, '');

/** A line without the bullets, heading marks and bold type of Markdown and BBCode. */
export const unmarked = (text: string) =>
  (text.includes('[/') ? text.replace(TAGS, '') : text)
    .replace(LEAD, '')
    .replace(/(?<!\\)\*\*(?=\S)(.{1,200}?)(?<!\\)\*\*/g, '$1')
    .trim();

export function labelled(text: string): { label: string; value: string } | undefined {
  const [, bracketed, plain, value = ''] = (/[:：】\]]/.test(text) && LABELLED.exec(unmarked(text))) || [];
  const label = bracketed ?? plain;
  return label ? { label, value: value.trim() } : undefined;
}

export interface Labels {
  /** The field that a label or a column's heading names. */
  field(label: string): FieldId | undefined;
  /** The row of our own card that a label names. */
  row(label: string): string | undefined;
}

export function labelsIn(languages: readonly Language[]): Labels {
  const fields = new Map<string, FieldId>();
  const rows = new Map<string, string>();
  for (const language of languages) {
    const { labels, notes, problem, warning, ruling } = language.text(cardText);
    const { name, words, spellLevel, tags, link } = language.text(exportText);
    const own = { name, words, level: spellLevel, tags, link, notes, base: labels.base };
    for (const [id, names] of [...Object.entries(language.text(readingText).fields), ...Object.entries(own)])
      for (const label of [names].flat()) fields.set(bare(label), id as FieldId);
    for (const [id, label] of Object.entries({ ...labels, notes, problem, warning, ruling: ruling('') }))
      rows.set(bare(label), id);
  }
  return {
    field(label) {
      const key = bare(label.slice(0, 80).replace(/[(（].*/s, ''));
      const stem = fields.get(key.replace(/[\d一二三四]$/, ''));
      return fields.get(key) ?? (stem && NUMBERED.includes(stem) ? stem : undefined);
    },
    row: (label) => rows.get(bare(label.replace(/[A-Z]\d+$/, ''))),
  };
}
