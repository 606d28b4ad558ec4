import { builderText } from '../../../i18n/en/builder';
import type { Share } from '../../../rules/analysis/damage';
import { movedDie } from '../../../rules/design/move-die';
import { useNames, useText } from '../../../state/language';
import { Stepper } from '../../kit/Stepper';

interface Props {
  shares: Share[];
  onChange(dice: Map<string, number>): void;
}

/** Lets the caster choose which dice survive the cap. */
export function DiceSplit({ shares, onChange }: Props) {
  const t = useText(builderText);
  const n = useNames();
  const rolling = shares.filter(({ wanted }) => wanted > 0);
  const sum = (field: 'kept' | 'wanted') => shares.reduce((dice, share) => dice + share[field], 0);
  if (rolling.length < 2) return null;
  return (
    <section className="grid gap-1 rounded-lg bg-paper px-3 py-2">
      <h3 className="eyebrow">{t.split(sum('kept'))}</h3>
      {rolling.map((share) => {
        const { id } = share.part.word;
        return (
          <div key={id} className="flex items-center justify-between gap-x-2 max-xs:flex-wrap">
            {n.effect(id)}
            <Stepper
              value={share.kept}
              min={Math.max(0, sum('kept') - (sum('wanted') - share.wanted))}
              max={Math.min(share.wanted, sum('kept'))}
              less={t.fewerDice(n.effect(id))}
              more={t.moreDice(n.effect(id))}
              onChange={(kept) => onChange(movedDie(shares, share, kept - share.kept))}
            />
          </div>
        );
      })}
    </section>
  );
}
