import { baseId } from '../design/homebrew';
import { ALL_DAMAGE_TYPES, FAMILIES, SAVE_RESULTS, type TimeUnit } from '../vocabulary';
import type { Damage, Duration, EffectWord } from '../words/effect-word';
import type { Range, TargetWord } from '../words/targets';
import type { BaseChoice, BaseDamage, Classing, SpellLists, StatLines } from './base-spell';

/** An existing spell, dressed as the words that it stands in for. */
export interface Base extends Classing {
  lines: StatLines;
  word: EffectWord;
  ownTarget: TargetWord;
  overruled: boolean;
}

const UNITS: Record<string, TimeUnit> = { r: 'round', m: 'minute', h: 'hour', d: 'day' };

function durationOf(text = ''): Duration {
  const line = text.trim().toLowerCase();
  if (line === 'instantaneous' || line === 'permanent') return { kind: line };
  const [, count, unit = '', perLevel, dismissible] =
    /^(\d+|one) (round|min\.?|minute|hour|day)s?( ?(?:\/|per) ?level)?( \(d\))?$/.exec(line) ?? [];
  if (!count) return { kind: 'varies', text, timed: /\d|level/.test(line) && !/^(inst|conc|perm)/.test(line) };
  const length = { [perLevel ? 'perLevel' : 'flat']: count === 'one' ? 1 : Number(count), unit: UNITS[unit.charAt(0)] };
  return dismissible ? { kind: 'timed', length, dismissible: true } : { kind: 'timed', length };
}

function rangeOf(text = ''): Range {
  const line = text
    .trim()
    .toLowerCase()
    .replace(/ \([^)]*\)$/, '');
  const named = (['personal', 'touch', 'close', 'medium', 'long'] as const).find((range) => range === line);
  return named ?? (/^\d+ ft\.?$/.test(line) ? Number.parseInt(line, 10) : { text });
}

function damageOf({
  type: printed,
  die,
  dice,
  perLevels,
  maxDice,
  plus,
  irregular,
  formula,
  note,
}: BaseDamage): Damage {
  const type = ALL_DAMAGE_TYPES.find((known) => known === printed) ?? 'untyped';
  const remark = [type === printed ? '' : printed, note].filter(Boolean).join('; ') || undefined;
  if (irregular) return { type, printed: formula, remark };
  return { type, die, dice, levelsPerDie: perLevels ?? undefined, maxDice: maxDice ?? undefined, flat: plus, remark };
}

function wordOf(id: string, lines: StatLines, family: Classing['family']): EffectWord {
  const save = lines.save?.toLowerCase() ?? '';
  const resistance = lines.spellResistance?.toLowerCase() ?? '';
  return {
    id,
    school: lines.school,
    subschools: lines.subschools,
    descriptors: lines.descriptors,
    levels: lines.levels,
    duration: durationOf(lines.duration),
    save: lines.saveType
      ? {
          type: lines.saveType,
          result: SAVE_RESULTS.find((result) => save.includes(result)) ?? 'special',
          harmless: /harmless[^)]*\)$/.test(save) || undefined,
        }
      : undefined,
    resistance: /^yes \(harmless[^)]*\)$/.test(resistance) ? 'harmless' : /yes|^see/.test(resistance) ? 'yes' : 'no',
    // R13: a Personal base counts as a Personal-only word.
    targets: family === 'personal' ? ['personal'] : FAMILIES,
    damage: lines.damage ? [damageOf(lines.damage)] : undefined,
  };
}

function linesOf(choice: BaseChoice, spells: SpellLists | undefined): StatLines | undefined {
  return 'custom' in choice ? choice.custom : spells?.[choice.edition].get(choice.spell);
}

export function resolveBase(choice: BaseChoice, spells: SpellLists | undefined): Base | null {
  const lines = linesOf(choice, spells);
  if (!lines) return null;
  const { reach = lines.reach, family = lines.family, speed = lines.speed } = choice;
  const id = baseId(choice);
  const range = lines.range ? rangeOf(lines.range) : family === 'personal' ? 'personal' : { text: '' };
  return {
    lines,
    reach,
    family,
    speed,
    overruled: reach !== lines.reach || family !== lines.family || speed !== lines.speed,
    word: wordOf(id, lines, family),
    ownTarget: { id, family, minimum: 0, adds: 0, range, aim: { kind: 'printed', line: lines.aim } },
  };
}
