import { baseText } from '../../../i18n/en/bases';
import { builderText } from '../../../i18n/en/builder';
import { ordinaryText } from '../../../i18n/en/ordinary';
import { spellLimitsOf, takesResearch } from '../../../rules/character/spells-known';
import { SPELL_LEVELS } from '../../../rules/vocabulary';
import { useText } from '../../../state/language';
import { markSpell, setOrdinaryLevel } from '../../../state/records/spells';
import { Check } from '../../../ui/kit/Check';
import { Select } from '../../../ui/kit/Select';
import type { BookRow } from '../book-rows';
/** What she may say of how she has a spell: its level if it is ordinary, her research, and whether it was granted. */
export function HowLearnt({ row: { spell, analysis } }: { row: BookRow }) {
  const t = useText(ordinaryText);
  const { picker } = useText(baseText);
  const { levelOption } = useText(builderText);
  const { ordinary, base } = spell.design;
  const mark = (name: 'researched' | 'granted') => (
    <Check label={t[name]} checked={Boolean(spell[name])} onChange={(on) => markSpell(spell.id, name, on)} />
  );
  return (
    <>
      {takesResearch(analysis) && mark('researched')}
      {ordinary && (
        <Select
          labelled
          label={picker.level}
          value={`${ordinary.level ?? ''}`}
          options={[
            ...(base ? [['', t.asListed] as const] : []),
            ...SPELL_LEVELS.map((level) => [`${level}`, levelOption(level)] as const),
          ]}
          onChange={(level) => setOrdinaryLevel(spell.id, level ? Number(level) : undefined)}
        />
      )}
      {ordinary && spellLimitsOf(analysis.caster) && mark('granted')}
    </>
  );
}
