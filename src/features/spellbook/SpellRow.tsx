import { Dices, Star } from 'lucide-react';
import { libraryText } from '../../i18n/en/library';
import { wordsTitle } from '../../present/titles';
import { isCurrent } from '../../rules/review/verdict';
import { useLanguage, useNames, useText } from '../../state/language';
import { openPanel } from '../../state/tab/panel';
import { RowButton } from '../../ui/kit/RowButton';
import { LevelSeal } from '../../ui/spell/LevelSeal';
import { DecisionTag } from '../../ui/spell/VerdictNote';
import type { BookRow } from './book-rows';
import { fullAnalysis } from './book-rows';

interface Props {
  row: BookRow;
  current: boolean;
  picked: boolean;
  onOpen(): void;
  onPick(): void;
}

export function SpellRow({ row, current, picked, onOpen, onPick }: Props) {
  const language = useLanguage();
  const t = useText(libraryText);
  const n = useNames();
  const { title, analysis } = row;
  const { design, tags, verdict } = row.spell;
  const schools = [...new Set(analysis.spell.parts.map(({ word }) => n.schools[word.school]))];
  return (
    <div className="list-row">
      <label className="check w-(--tap) flex-none justify-center">
        <input
          type="checkbox"
          aria-label={t.pick(title)}
          tabIndex={current ? 0 : -1}
          checked={picked}
          onChange={onPick}
        />
      </label>
      <RowButton current={current} onClick={onOpen}>
        <LevelSeal analysis={analysis} />
        <span className="min-w-0">
          <span className="list-title">
            {title}
            {row.spell.starred && (
              <Star aria-label={t.starred} className="ml-1.5 inline fill-current align-baseline text-sm text-accent" />
            )}
          </span>{' '}
          <span className="flex flex-wrap items-center gap-x-1.5 gap-y-0.5 text-sm text-muted">
            {design.name ? wordsTitle(design, language) : schools.join(n.comma)}
            {!analysis.legal && (
              <span className="tag" data-tone="bad">
                {t.illegal}
              </span>
            )}
            {verdict && <DecisionTag decision={verdict.decision} outOfDate={!isCurrent(verdict, design)} />}
            {tags.map((tag) => (
              <span key={tag} className="tag">
                {tag}
              </span>
            ))}
          </span>
        </span>
      </RowButton>
      <button
        type="button"
        className="btn btn-quiet flex-none text-lg text-accent"
        aria-label={t.cast(title)}
        title={t.cast(title)}
        aria-haspopup="dialog"
        tabIndex={current ? 0 : -1}
        onClick={() => openPanel({ name: 'cast', analysis: fullAnalysis(row) })}
      >
        <Dices />
      </button>
    </div>
  );
}
