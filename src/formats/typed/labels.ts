import { readingText } from '../../i18n/en/reading';
import type { Language } from '../../i18n/language';
import { hasUnspaced } from '../../i18n/scripts';

import { folding } from './tokens';

export type Label = keyof typeof readingText.english.labels;

export interface Field {
  label: Label;
  value: string;
}

export interface LabelReader {
  /** The label of a name that stands alone, such as "Effect 2" or "目标". */
  named(text: string): Label | undefined;
  /** The fields of an evenly spaced line, and what stands before the first. Notes run to the end of the line. */
  split(line: string): { before: string; fields: Field[] };
}

/** Finds "Target:", "Effect words:", "Effect 2:" and "效果：". */
export function labelReader(languages: readonly Language[]): LabelReader {
  const fold = folding(languages);
  const labels = new Map<string, Label>();
  for (const language of languages) {
    for (const [label, names] of Object.entries(language.text(readingText).labels)) {
      for (const name of names) labels.set(fold(name), label as Label);
    }
  }
  const names = [...labels.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => (hasUnspaced(name) ? name : `(?<![a-z])${name}`));
  const name = String.raw`(${names.join('|')})(?:s|\(s\))?(?: ?#?(\d))?`;
  const alone = new RegExp(`^${name}$`, 'i');
  // Brackets are matched only to be passed over.
  const inLine = new RegExp(String.raw`[([][^()[\]]*|${name} ?[:=]`, 'gi');

  function labelOf([, name = '', number]: RegExpMatchArray): Label | undefined {
    const label = labels.get(name.toLowerCase());
    // "Level 3:" is a claim and "Spell 2:" a title.
    return number && label !== 'effect' && label !== 'metamagic' ? undefined : label;
  }

  return {
    named(text) {
      const match = alone.exec(fold(text.trim()));
      return match ? labelOf(match) : undefined;
    },
    split(line) {
      const found: { label: Label; start: number; end: number }[] = [];
      for (const match of fold(line).matchAll(inLine)) {
        const label = labelOf(match);
        // The first label opens a part of the line: "Ripple Effect:" is a title.
        const endsTitle = found.length === 0 && /[\p{L}\p{N}] ?$/u.test(line.slice(0, match.index).slice(-2));
        if (!label || endsTitle) continue;
        found.push({ label, start: match.index, end: match.index + match[0].length });
        if (label === 'notes') break;
      }
      const trimmed = (text: string) => text.replace(/^ | ?[,;|/、・]? ?$/g, '');
      return {
        before: trimmed(line.slice(0, found[0]?.start)),
        fields: found.map(({ label, end }, i) => ({ label, value: trimmed(line.slice(end, found[i + 1]?.start)) })),
      };
    },
  };
}
