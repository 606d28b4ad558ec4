import { exportText } from '../../i18n/en/exports';
import type { Language } from '../../i18n/language';
import { cardParagraphs } from '../../present/card/plain-card';
import { namesIn } from '../../present/names';
import { damageLabel } from '../../present/words/effect-text';
import { type Exported, oneLine, safeUrl } from './exported';
import { rollFormula, workedRolls } from './roll-formula';

/** All that the chat would read as a roll, a query, an attribute, a macro, formatting or the end of a field. */
const escaped = (text: string) =>
  oneLine(text).replace(/[&{}[\]@#*`=|%?<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A one-line macro for the default roll template. The dice are worked out for the caster's level. */
export function roll20Macro({ analysis, card, links: [link] }: Exported, language: Language): string {
  const t = language.text(exportText);
  const n = namesIn(language);
  const rolls = workedRolls(analysis).map((roll) =>
    damageLabel(roll, 'shortDamage', language)(`[[${rollFormula(roll.amount, `${roll.dice}`, `${roll.bonus}`)}]]`),
  );
  const fields = new Map([['name', escaped(card.title)]]);
  // A repeated key would replace the earlier row.
  const add = (label: string, value: string) => {
    let key = escaped(label);
    while (fields.has(key) || key === 'color') key += '.';
    fields.set(key, value);
  };
  if (card.subtitle) add(t.words, escaped(card.subtitle));
  if (rolls.length > 0) add(t.rollAt(analysis.caster.level), rolls.join(n.comma));
  for (const { label, text } of cardParagraphs(card, language).flat()) add(label ?? t.remark, escaped(text));
  if (link) add('Wordspell', `[${t.linkLabel}](${safeUrl(link)})`);
  return ['&{template:default}', ...Array.from(fields, ([key, value]) => `{{${key}=${value}}}`)].join(' ');
}
