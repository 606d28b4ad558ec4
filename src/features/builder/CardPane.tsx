import type { Card } from '../../i18n/card';
import type { Analysis } from '../../rules/analyze';
import { damageParts, shareDice } from '../../rules/damage';
import { hasWords } from '../../rules/design';
import { editDraft } from '../../state/draft';
import { DiceSplit } from '../../ui/DiceSplit';
import { SpellCard } from '../../ui/SpellCard';
import { CardActions } from './CardActions';
import { Welcome } from './Welcome';

export function CardPane({ analysis, card }: { analysis: Analysis; card: Card }) {
  const { spell, caster, shown } = analysis;
  if (!hasWords(spell.design)) return <Welcome />;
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
