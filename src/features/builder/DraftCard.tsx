import { useMemo } from 'react';
import { cardOf } from '../../i18n/card';
import type { Analysis } from '../../rules/analyze';
import { damageParts, shareDice } from '../../rules/damage';
import { editDraft } from '../../state/draft';
import { useLanguage } from '../../state/language';
import { DiceSplit } from '../../ui/DiceSplit';
import { SpellCard } from '../../ui/SpellCard';
import { CardActions } from './CardActions';

export function DraftCard({ analysis }: { analysis: Analysis }) {
  const language = useLanguage();
  const card = useMemo(() => cardOf(analysis, language), [analysis, language]);
  const { spell, caster, shown } = analysis;
  const capBites = caster.class && shown?.dice.why.length;
  return (
    <>
      <CardActions />
      <SpellCard card={card} showProblems={false}>
        {capBites ? (
          <DiceSplit
            shares={shareDice(damageParts(spell), caster.level, shown.diceCap.value)}
            onChange={(dice) => editDraft({ code: 'keep-dice', dice })}
          />
        ) : null}
      </SpellCard>
    </>
  );
}
