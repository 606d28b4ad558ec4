import { X } from 'lucide-react';
import { dayText } from '../../../i18n/en/day';
import { timeLeftText } from '../../../present/day';
import { titleOf } from '../../../present/titles';
import type { Running } from '../../../rules/character/day/day';
import { DAY_LIMITS, ROUNDS_IN } from '../../../rules/character/day/day';
import type { TimeUnit } from '../../../rules/vocabulary';
import { useLanguage, useNames, useText } from '../../../state/language';
import { endEffect, passTime, setEffectOn } from '../../../state/records/day';
import type { Today } from './today';

const STEPS = ['round', 'minute', 'hour'] as const;

export function RunningEffects({
  today: {
    character: { id },
    day: { running },
  },
}: {
  today: Today;
}) {
  const language = useLanguage();
  const t = useText(dayText).running;
  const n = useNames();
  if (running.length === 0) return null;
  const nameOf = ({ design, words }: Running) => (words ? n.and(words.map(n.effect)) : titleOf(design, language));
  const endingIn = (unit: TimeUnit) =>
    running
      .filter(({ rounds }) => rounds !== null && rounds <= ROUNDS_IN[unit])
      .map(nameOf)
      .join(n.comma);
  return (
    <section aria-label={t.title} className="rounded-xl border border-line bg-sheet pb-2 pl-3">
      <h2 className="eyebrow pt-2">{t.title}</h2>
      <ul className="divide-y divide-line/70">
        {running.map((effect) => (
          <li key={effect.id} className="flex items-center gap-2 py-0.5">
            <p className="min-w-0 flex-1 leading-tight">
              <span className="block truncate font-serif font-semibold">{nameOf(effect)}</span>{' '}
              <span className="text-sm text-muted">
                {effect.rounds === null ? t.untimed : timeLeftText(effect.rounds, language)}
              </span>
            </p>
            <input
              className="field w-28 flex-none"
              aria-label={t.onNamed(nameOf(effect))}
              placeholder={t.on}
              maxLength={DAY_LIMITS.name}
              value={effect.on ?? ''}
              onChange={({ target }) => setEffectOn(id, effect.id, target.value)}
            />
            <button
              type="button"
              className="btn btn-quiet -ml-2"
              aria-label={t.end(nameOf(effect))}
              onClick={() => endEffect(id, effect.id, nameOf(effect))}
            >
              <X />
            </button>
          </li>
        ))}
      </ul>
      <div className="flex gap-1.5 pt-1 pr-3">
        {STEPS.map((unit) => (
          <button
            key={unit}
            type="button"
            className="btn flex-auto px-2"
            onClick={() => passTime(id, unit, endingIn(unit))}
          >
            {t.pass[unit]}
          </button>
        ))}
      </div>
    </section>
  );
}
