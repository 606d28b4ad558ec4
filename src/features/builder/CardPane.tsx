import { PenLine } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import type { Card } from '../../i18n/card';
import { builderText } from '../../i18n/en/builder';
import type { Analysis } from '../../rules/analyze';
import { damageParts, shareDice } from '../../rules/damage';
import { hasWords } from '../../rules/design';
import { editDraft } from '../../state/draft';
import { useText } from '../../state/language';
import { CopyLinkButton } from '../../ui/CopyLinkButton';
import { DiceSplit } from '../../ui/DiceSplit';
import { SpellCard } from '../../ui/SpellCard';
import { Welcome } from './Welcome';

const NameDialog = lazy(() => import('./NameDialog'));

export function CardPane({ analysis, card }: { analysis: Analysis; card: Card }) {
  const t = useText(builderText);
  const [naming, setNaming] = useState(false);
  const { spell, caster, shown } = analysis;
  if (!hasWords(spell.design)) return <Welcome />;
  const capBites = caster.class && shown?.dice.why.length;
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <CopyLinkButton design={spell.design} caster={caster} primary />
        <button type="button" className="btn btn-quiet ml-auto" onClick={() => setNaming(true)}>
          <PenLine />
          {t.nameAndNotes}
        </button>
      </div>
      <SpellCard card={card} showProblems={false}>
        {capBites ? (
          <DiceSplit
            shares={shareDice(damageParts(spell), caster.level, shown.diceCap.value)}
            onChange={(dice) => editDraft({ code: 'keep-dice', dice })}
          />
        ) : null}
      </SpellCard>
      {naming && (
        <Suspense>
          <NameDialog onClose={() => setNaming(false)} />
        </Suspense>
      )}
    </>
  );
}
