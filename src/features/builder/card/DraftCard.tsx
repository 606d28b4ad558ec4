import { memo, useMemo } from 'react';
import { cardHeadOf, cardOf } from '../../../present/card/card';
import type { Analysis } from '../../../rules/analysis/analyze';
import { damageParts, shareDice } from '../../../rules/analysis/damage';
import { editDraft } from '../../../state/draft';
import { useLanguage } from '../../../state/language';
import { SpellCard } from '../../../ui/spell/card/SpellCard';
import { DiceSplit } from '../../../ui/spell/fields/DiceSplit';
import { CardActions } from './CardActions';

/** `settled` is the analysis that the card's body shows, which may be a frame behind its head. */
export const DraftCard = memo(function DraftCard({ analysis, settled }: { analysis: Analysis; settled: Analysis }) {
  const language = useLanguage();
  const card = useMemo(() => cardOf(settled, language), [settled, language]);
  const split = useMemo(() => {
    const { spell, caster, shown } = settled;
    if (!caster.class || !shown?.dice.why.length) return null;
    return (
      <DiceSplit
        shares={shareDice(damageParts(spell), caster.level, shown.diceCap.value)}
        onChange={(dice) => editDraft({ code: 'keep-dice', dice })}
      />
    );
  }, [settled]);
  return (
    <>
      <CardActions />
      <SpellCard head={cardHeadOf(analysis, language)} card={card} showProblems={false}>
        {split}
      </SpellCard>
    </>
  );
});
