import type { SaveEntry } from '../../i18n/word-entry';
import { saveOf } from '../../rules/analysis/saves';
import { isProjected } from '../../rules/analysis/spell';
import { attackOf } from '../../rules/stat-block/aim';
import type { DamageLine, WordEffect } from '../../rules/stat-block/effects';
import { featLinesOf } from '../../rules/stat-block/feat-lines';
import { capitalized } from '../names';
import { quantityLine } from '../quantity';
import { filled } from '../words/effect-text';
import { isDropped, rollText } from './effect-rows';
import type { Writing } from './row';

export interface SaveOutcome {
  kind: 'failed' | 'saved' | 'hit';
  /** "Failed save" */
  label: string;
  /** A whole sentence: "5d6 cold damage; staggered for 1 round." */
  text: string;
}

/** What one word comes to on one side of the save. */
interface Side {
  damage?: string;
  halved?: boolean;
  rest?: string;
  /** Sends the reader to a text that we do not hold or cannot read. */
  pointer?: string;
}

type Sides = [failed: Side, saved: Side];

/** Of a base or a homebrew word we know the stat lines and no more. */
function unpublishedSides({ part }: WordEffect, damage: string, { analysis: { spell }, t, n }: Writing): Sides {
  const { seeText, seeRest } = t.saveOutcomes;
  const name = n.effect(part.word.id);
  const failed = { damage, pointer: (damage ? seeRest : seeText)(name) };
  const unknown = { pointer: seeText(name) };
  const result = saveOf(spell, part)?.result;
  if (part === spell.parts[0] && spell.base?.lines.saveLine) return [failed, unknown];
  if (!result) return [failed, failed];
  if (result === 'negates') return [failed, {}];
  return [failed, result === 'half' && damage ? { damage, halved: true } : unknown];
}

function sidesOf(effect: WordEffect, writing: Writing): Sides {
  const { analysis, language, n } = writing;
  const t = writing.t.saveOutcomes;
  const { part, rolls, amounts } = effect;
  const { word } = part;
  const dice = t.and(rolls.flatMap((roll) => (isDropped(roll.amount) ? [] : rollText(roll, 'damage', writing))));
  if (!word.group) return unpublishedSides(effect, dice, writing);

  const entry = (t.words as Record<string, SaveEntry>)[word.id] ?? {};
  const clause = (key: keyof SaveEntry) => entry[key] && filled(entry[key], effect, language);
  const damage = dice && (clause('damage') ?? dice);
  const result = saveOf(analysis.spell, part)?.result;
  if (amounts.healing) {
    const failed = { rest: t.heals(quantityLine(amounts.healing, language)) };
    return [failed, result ? { rest: t.halfHealing } : failed];
  }
  if (result === 'disbelief') return [{ rest: t.believed }, { rest: t.disbelieved }];

  const always = word.group === 'wounding' && damage ? t.healsUndead : undefined;
  const plain = rolls.length ? always : t.takesEffect(n.effect(word.id));
  const failed = { damage, rest: clause('failed') ?? plain };
  if (!result) return [failed, failed];
  const rest = clause('saved') ?? always;
  if (entry.savedDamage) return [failed, { damage: dice && clause('savedDamage'), rest }];
  // A published word's partial save spares a side effect, not the damage.
  return [failed, result === 'negates' ? { rest } : { damage, halved: result === 'half', rest }];
}

/** What a creature suffers when it fails its save and when it makes it, over all the words. */
export function saveOutcomesOf(writing: Writing, effects: WordEffect[], { cap, capAwaitsCaster }: DamageLine) {
  const { analysis, casterLevel, n } = writing;
  const { spell } = analysis;
  const t = writing.t.saveOutcomes;
  const projected = isProjected(spell) && effects.length > 0;
  if (!projected && !spell.parts.some((part) => saveOf(spell, part) && !part.word.save?.harmless)) return [];

  const labels = attackOf(spell).why.some(({ code }) => code === 'attack-and-save')
    ? { ...t.labels, ...t.afterHit }
    : t.labels;
  const words = effects.map((effect) => sidesOf(effect, writing));
  const hurting = words.filter(([failed]) => failed.damage).length;
  // With a caster, the dice are already cut to the cap.
  const limit = capAwaitsCaster
    ? writing.t.capPerLevel
    : casterLevel === null && cap !== null && writing.t.cap(cap, null);
  const feats = featLinesOf(analysis, null).map(({ feat }) => n.feat(feat.id));

  const outcome = (kind: SaveOutcome['kind']): SaveOutcome => {
    const sides = words.map(([failed, saved]) => (kind === 'saved' ? saved : failed));
    const allHalved = hurting > 0 && sides.filter(({ damage, halved }) => damage && halved).length === hurting;
    // What is halved comes last, so that "half of" cannot be read as covering the rest.
    const amounts = sides
      .toSorted((a, b) => Number(a.halved ?? false) - Number(b.halved ?? false))
      .flatMap(({ damage, halved }) => (damage ? (halved ? t.halfOf(damage) : damage) : []));
    const damage = allHalved ? t.halfDamage : t.and(amounts) + (limit && amounts.length > 1 ? n.comma + limit : '');
    const clauses = [
      ...new Set([damage, ...sides.map(({ rest }) => rest), ...sides.map(({ pointer }) => pointer)]),
    ].flatMap((clause) => clause || []);
    if (clauses.length === 0) clauses.push(t.nothing);
    else if (feats.length) clauses.push(t.seeAlso(feats.join(n.comma)));
    return { kind, label: labels[kind], text: capitalized(t.sentence(clauses)) };
  };
  return projected ? [outcome('hit')] : [outcome('failed'), outcome('saved')];
}
