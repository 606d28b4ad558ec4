import { builderText } from '../../../i18n/en/builder';
import { signed } from '../../../i18n/signed';
import type { Edit } from '../../../rules/design/edits';
import type { ChosenFeat } from '../../../rules/model';
import { useNames, useText } from '../../../state/language';
import { Stepper } from '../../kit/Stepper';

/** A feat's number of levels, or its energy type. */
export function FeatChoices({
  chosen: { feat, levels, energy },
  onEdit,
}: {
  chosen: ChosenFeat;
  onEdit(edit: Edit): void;
}) {
  const t = useText(builderText);
  const n = useNames();
  const name = n.feat(feat.id);
  if (feat.maxLevels) {
    return (
      <Stepper
        value={levels}
        min={feat.levels}
        max={feat.maxLevels}
        text={signed(levels)}
        less={t.fewerLevels(name)}
        more={t.moreLevels(name)}
        onChange={(levels) => onEdit({ code: 'feat-levels', feat: feat.id, levels })}
      />
    );
  }
  const { energies } = feat;
  return (
    energies && (
      <select
        className="field w-28"
        aria-label={t.energyOf(name)}
        value={energy ?? ''}
        onChange={({ target }) => {
          const energy = energies.find((id) => id === target.value);
          if (energy) onEdit({ code: 'feat-energy', feat: feat.id, energy });
        }}
      >
        <option value="" disabled>
          …
        </option>
        {energies.map((id) => (
          <option key={id} value={id}>
            {n.damageTypes[id]}
          </option>
        ))}
      </select>
    )
  );
}
