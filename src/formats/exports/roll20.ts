import { exportText } from '../../i18n/en/exports';
import type { Language } from '../../i18n/language';
import { cardParagraphs } from '../../present/card/plain-card';
import { namesIn } from '../../present/names';
import { damageLabel } from '../../present/words/effect-text';
import { reanalyze } from '../../rules/analysis/analyze';
import type { Quantity } from '../../rules/analysis/quantity';
import { leastCaster } from '../../rules/casting/cast';
import { aimOf, attackOf } from '../../rules/stat-block/aim';
import { type Exported, oneLine, safeUrl } from './exported';
import { otherRolls, rollFormula, workedRolls } from './roll-formula';

/**
 * All that the chat would read as a roll, a query, an attribute, a macro, formatting or the end of a field becomes its
 * full-width look-alike. Entities would not do: a macro that is reopened has them decoded.
 */
const escaped = (text: string) =>
  oneLine(text).replace(/[&{}[\]@#*`=|%?<>]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0));

const inline = (quantity: Quantity) =>
  `[[${rollFormula(quantity, `${quantity.worked?.dice ?? 0}`, `${quantity.worked?.bonus ?? 0}`)}]]`;

/** A one-line macro for the default roll template. The dice are worked out for the caster or, without one, for the least who can cast it. */
export function roll20Macro({ analysis: given, card, links: [link] }: Exported, language: Language): string {
  const t = language.text(exportText);
  const n = namesIn(language);
  const analysis = given.caster.class ? given : reanalyze(given, { caster: leastCaster(given) });
  const rolls = [
    ...workedRolls(analysis).map((roll) => damageLabel(roll, 'shortDamage', language)(inline(roll.amount))),
    ...otherRolls(analysis).map(({ word, quantity }) => n.labelled(escaped(n.effect(word)), inline(quantity))),
  ];
  const attack = attackOf(analysis.spell).value;
  const attacks =
    attack === 'none' || attack === 'as-base' ? 0 : (aimOf(analysis, analysis.caster.level)?.value.size ?? 1);
  const fields = new Map([['name', escaped(card.title)]]);
  // A repeated key would replace the earlier row.
  const add = (label: string, value: string) => {
    let key = escaped(label);
    while (fields.has(key) || key === 'color') key += '.';
    fields.set(key, value);
  };
  if (card.subtitle) add(t.words, escaped(card.subtitle));
  // Roll20 asks a query once, however often it stands.
  if (attacks > 0) add(t.attackRoll, Array(attacks).fill(`[[1d20 + ?{${t.attackBonus}|0}]]`).join(' '));
  if (rolls.length > 0) add(t.rollAt(analysis.caster.level), rolls.join(n.comma));
  for (const { label, text } of cardParagraphs(card, language).flat()) add(label ?? t.remark, escaped(text));
  if (link) add('Wordspell', `[${t.linkLabel}](${safeUrl(link)})`);
  return ['&{template:default}', ...Array.from(fields, ([key, value]) => `{{${key}=${value}}}`)].join(' ');
}
