import { Dices } from 'lucide-react';
import { useState } from 'react';
import { castingText } from '../../../i18n/en/casting';
import { signed } from '../../../i18n/signed';
import { resistanceCheck, rollResistance } from '../../../rules/casting/resistance';
import type { WordDamage } from '../../../rules/casting/roll';
import { penetrationOf } from '../../../rules/character/caster';
import type { Analysis } from '../../../rules/model';
import { rollDie } from '../../../state/dice';
import { useNames, useText } from '../../../state/language';
import { Callout } from '../../../ui/kit/Callout';
import { NumberField } from '../../../ui/kit/NumberField';
import { Select } from '../../../ui/kit/Select';
import { percent } from '../dice';
import { Fold } from '../Fold';
import type { Fight } from './fight';
import { changeFight, useFight } from './fight';

export function ResistanceRoll({ analysis, damage }: { analysis: Analysis; damage: WordDamage[] }) {
  const t = useText(castingText).cast.resistance;
  const n = useNames();
  const { resistance, penetration } = useFight();
  const [outcome, setOutcome] = useState<ReturnType<typeof rollResistance> | null>(null);
  const { caster } = analysis;
  const check = resistanceCheck(analysis, resistance, caster.feats ? penetrationOf(caster) : penetration);
  if (check.resisted.length === 0) return <p className="border-b border-line py-3 text-sm text-muted">{t.none}</p>;
  const change = (values: Partial<Fight>) => {
    changeFight(values);
    setOutcome(null);
  };
  const left = damage.filter(({ word }) => outcome?.through.includes(word));
  return (
    <Fold title={t.title}>
      <div className="form-grid">
        <NumberField
          label={t.target}
          value={resistance}
          min={1}
          max={99}
          onChange={(resistance) => change({ resistance })}
        />
        {caster.feats ? (
          <p className="self-end pb-2.5">
            {n.labelled(t.penetration, penetrationOf(caster) ? signed(penetrationOf(caster)) : t.penetrations.none)}
          </p>
        ) : (
          <Select
            labelled
            label={t.penetration}
            value={penetration}
            options={[
              [0, t.penetrations.none],
              [2, t.penetrations.plain],
              [4, t.penetrations.greater],
            ]}
            onChange={(penetration: number) => change({ penetration })}
          />
        )}
        <p className="self-center text-sm text-muted">
          {t.odds(check.bonus, check.dc, percent(check.chance))} {check.rolls > 1 && t.twice}
        </p>
        <button type="button" className="btn self-center" onClick={() => setOutcome(rollResistance(check, rollDie))}>
          <Dices />
          {t.roll}
        </button>
        <div role="status" className="col-span-2 empty:-mt-3">
          {outcome && (
            <Callout tone={outcome.passed ? 'good' : 'bad'}>
              <p className="font-semibold">{(outcome.passed ? t.passed : t.failed)(outcome.face, outcome.total)}</p>
              {outcome.through.length > 0 && <p>{t.through(n.and(outcome.through.map(n.effect)))}</p>}
              {outcome.lost.length > 0 && <p>{t.lost(n.and(outcome.lost.map(n.effect)))}</p>}
              {!outcome.passed && left.length > 0 && <p>{t.left(left.reduce((sum, { total }) => sum + total, 0))}</p>}
            </Callout>
          )}
        </div>
      </div>
    </Fold>
  );
}
