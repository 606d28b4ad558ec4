import type { Language } from '../i18n/language';
import { cardText } from '../i18n/link-sections';
import type { Analysis } from '../rules/model';
import { attackOf } from '../rules/stat-block/aim';
import { saveLineOf } from '../rules/stat-block/defences';
import { effectsOf } from '../rules/stat-block/effects';
import { aimRow, attackRow, rangeRow } from './card/aim-rows';
import { writingOf } from './card/card';
import { damageRow, durationRow } from './card/effect-rows';
import { namesIn } from './names';
import { quantityLine } from './quantity';
/** "Reflex DC 19". Null where no unwilling creature saves. */
export function saveSummary(analysis: Analysis, language: Language): string | null {
  const n = namesIn(language);
  const t = language.text(cardText);
  const line = saveLineOf(analysis, analysis.caster.modifier)?.value;
  if (!line) return null;
  const resisted = line.results.some(({ save }) => save && !save.harmless);
  const types = resisted && line.types.length ? line.types : line.later.map(({ type }) => type);
  if (types.length === 0) return null;
  return `${n.or([...new Set(types)].map((type) => n.saves[type]))} ${(analysis.caster.class ? t.dc : t.dcFormula)(line.dc)}`;
}

/** What a player needs to choose a spell, in one line: its dice, its DC, its area or range, and how long it lasts. */
export function summaryOf(analysis: Analysis, language: Language): string {
  const writing = writingOf(analysis, language);
  const { effects, damage } = effectsOf(analysis, writing.casterLevel);
  const aim = aimRow(writing);
  const lasts = effects.some(({ duration }) => duration.kind !== 'instantaneous');
  const figures = [
    damageRow(writing, effects, damage, [])?.value,
    ...effects.map(({ amounts: { healing } }) => healing && writing.t.heals(quantityLine(healing, language))),
    attackOf(analysis.spell).value.endsWith('touch') && attackRow(writing)?.value,
    saveSummary(analysis, language),
    aim?.id === 'area' ? aim.value : rangeRow(writing)?.value,
    lasts && durationRow(writing, effects).value,
  ];
  return [...new Set(figures.filter(Boolean))].join(' · ');
}
