import type { Homebrew } from '../../../formats/schema/records';
import { formText } from '../../../i18n/en/forms';
import { capitalized } from '../../../present/names';
import { CASTER_LIMITS } from '../../../rules/character/caster';
import { classLevelOf } from '../../../rules/character/progression';
import { castingAbility, classOf } from '../../../rules/classes';
import { DESIGN_LIMITS } from '../../../rules/design/design';
import { canonical } from '../../../rules/design/same-spell';
import type { CasterChoice } from '../../../rules/viewpoint';
import type { Edition } from '../../../rules/vocabulary';
import { CLASS_IDS, EDITIONS } from '../../../rules/vocabulary';
import { useNames, useText } from '../../../state/language';
import type { ClassChoice } from '../../../state/records/characters';
import { NumberField } from '../../kit/NumberField';
import { Select } from '../../kit/Select';

interface Props {
  caster: CasterChoice;
  /** The edition that she plays while she has chosen none. */
  edition: Edition;
  homebrew: readonly Homebrew[];
  onClass(choice: ClassChoice): void;
  onEdition(edition: Edition | undefined): void;
  onClassLevel(classLevel: number): void;
  onModifier(modifier: number): void;
}

/** Stands for a homebrew class of which only the caster's own copy is left. */
const OWN_COPY = 'own';

/** Each valid change counts at once, so that figures can be watched while a level is tried out. */
export function CasterFields({ caster, edition, homebrew, onClass, onEdition, onClassLevel, onModifier }: Props) {
  const t = useText(formText);
  const n = useNames();
  const own = classOf(caster);
  const classes = homebrew.filter((entry) => entry.kind === 'class');
  const played = classes.find(
    (entry) => entry.borrows === caster.class && canonical(entry.class) === canonical(caster.custom),
  );
  const option = (value: string, named: Parameters<typeof n.casterClass>[0]) =>
    [value, capitalized(n.casterClass(named))] as const;

  return (
    <div className="grid grid-cols-2 gap-4">
      <Select
        labelled
        autofocus
        label={t.class}
        value={caster.custom ? (played?.id ?? OWN_COPY) : (caster.class ?? '')}
        options={[
          ['', capitalized(n.anyClass)],
          ...CLASS_IDS.map((id) => option(id, { id })),
          ...classes.map(({ id, borrows, name }) => option(id, { id: borrows, name })),
          ...(own && caster.custom && !played ? [option(OWN_COPY, own)] : []),
        ]}
        onChange={(value) =>
          onClass(classes.find(({ id }) => id === value) ?? CLASS_IDS.find((id) => id === value) ?? null)
        }
      />
      <Select<Edition | ''>
        labelled
        label={t.edition}
        value={caster.edition ?? (own ? edition : '')}
        options={[
          ...(own ? [] : [['', t.editionOfRules] as const]),
          ...EDITIONS.map((id) => [id, n.editions[id]] as const),
        ]}
        onChange={(id) => onEdition(id || undefined)}
      />
      {own ? (
        <>
          <NumberField
            label={t.classLevel}
            value={classLevelOf({ ...caster, edition })}
            {...CASTER_LIMITS.classLevel}
            onChange={onClassLevel}
          />
          <NumberField
            label={t.modifier(n.abilities[castingAbility(own, caster.edition ?? edition)])}
            value={caster.modifier}
            {...DESIGN_LIMITS.modifier}
            onChange={onModifier}
          />
        </>
      ) : (
        <p className="col-span-2 text-muted">{t.anyClassHint}</p>
      )}
    </div>
  );
}
