import { memo } from 'react';
import { levelText } from '../../i18n/card/level-row';
import { builderText } from '../../i18n/en/builder';
import { shellText } from '../../i18n/en/shell';
import type { Language } from '../../i18n/language';
import { say } from '../../i18n/messages';
import { namesIn } from '../../i18n/names';
import type { Analysis } from '../../rules/analyze';
import { holds } from '../../rules/edits';
import type { Problem, WordRef } from '../../rules/notes';
import { previewOf } from '../../rules/preview';
import { useLanguage, useText } from '../../state/language';
import { CHIP_HELP_ID, Chip } from './Chip';
import type { PaletteEntry } from './palette-entries';

function chipState(analysis: Analysis, word: WordRef, language: Language) {
  const t = language.text(builderText);
  const n = namesIn(language);
  if (holds(analysis.spell.design, word)) return { held: true, misfit: false, preview: t.inSpell };
  const { level, atLeast, problem } = previewOf(analysis, word);
  if (!problem) {
    const minimum = word.kind === 'target' && analysis.spell.ruleset.targets.get(word.id)?.minimum;
    const preview =
      level === null ? (minimum ? t.minimum(minimum) : '') : language.text(shellText).level(levelText(level, atLeast));
    return { held: false, misfit: false, preview };
  }
  const refusedByAnother = word.kind === 'target' && 'word' in problem;
  const preview = refusedByAnother ? t.notWith(n.effect(problem.word)) : say<Problem, string>(t.misfits, problem, n);
  return { held: false, misfit: true, preview };
}

interface Props {
  entries: PaletteEntry[];
  analysis: Analysis;
  /** Search results keep their order, and have no headings. */
  grouped: boolean;
  onlyFitting: boolean;
  onShowAll(): void;
}

export const ChipList = memo(function ChipList({ entries, analysis, grouped, onlyFitting, onShowAll }: Props) {
  const language = useLanguage();
  const t = useText(builderText);
  const chips = entries
    .map((entry) => ({ entry, ...chipState(analysis, entry.word, language) }))
    .filter(({ misfit }) => !onlyFitting || !misfit);
  const groups = new Map<string, typeof chips>();
  for (const chip of chips) {
    const group = grouped ? chip.entry.group : '';
    if (!groups.get(group)?.push(chip)) groups.set(group, [chip]);
  }
  if (chips.length === 0) {
    return (
      <p className="grid justify-items-center gap-2 py-6 text-muted">
        {t.noMatch}
        <button type="button" className="btn text-ink" onClick={onShowAll}>
          {t.clearFilters}
        </button>
      </p>
    );
  }
  return [...groups].map(([group, members], i) => (
    <div key={group} className="chip-group" style={{ containIntrinsicHeight: `auto ${members.length * 2.75 + 2}rem` }}>
      {i === 0 && (
        <p id={CHIP_HELP_ID} hidden>
          {t.chipHelp}
        </p>
      )}
      {group && <h2 className="eyebrow px-2 pt-3 pb-1">{group}</h2>}
      <ul data-of={group && members[0]?.entry.word.kind}>
        {members.map((chip) => (
          <Chip key={`${chip.entry.word.kind} ${chip.entry.word.id}`} {...chip} tabStop={chip === chips[0]} />
        ))}
      </ul>
    </div>
  ));
});
