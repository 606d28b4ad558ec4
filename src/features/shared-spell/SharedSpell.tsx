import { PenTool } from 'lucide-react';
import { readSpellLink } from '../../formats/links/spell-link';
import { formText } from '../../i18n/en/forms';
import { shellText } from '../../i18n/en/shell';
import { cardOf } from '../../present/card/card';
import { analyze } from '../../rules/analysis/analyze';
import { anyCasterFor } from '../../rules/rulesets/by-id';
import { useJudging } from '../../state/judging';
import { useLanguage, useText } from '../../state/language';
import { openInBuilder } from '../../state/open-in-builder';
import { useLinked } from '../../state/route';
import { needsSpellLists } from '../../state/spell-lists';
import { BadLink } from '../../ui/spell/BadLink';
import { Ladder } from '../../ui/spell/card/Ladder';
import { SpellCard } from '../../ui/spell/card/SpellCard';
import { SpellActions } from '../../ui/spell/SpellActions';

/** The page that a spell's link opens. It is judged for the sender's caster, never the reader's. */
export default function SharedSpell() {
  const language = useLanguage();
  const t = useText(formText).shared;
  const shell = useText(shellText);
  const reading = useLinked(readSpellLink);
  const context = useJudging(reading.ok && needsSpellLists(reading.value.design));
  if (!reading.ok) return <BadLink failure={reading.failure} />;

  const { design, caster = anyCasterFor(design.rules) } = reading.value;
  const analysis = analyze(design, caster, context);
  const card = cardOf(analysis, language);
  return (
    <div className="page grid max-w-5xl grid-cols-1 items-start gap-4 max-md:px-3 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)] md:gap-6">
      <title>{`${card.title} · Wordspell`}</title>
      <h1 className="sr-only">{t.title}</h1>
      <SpellCard card={card} />
      <div className="grid grid-cols-1 gap-4">
        <div className="flex flex-wrap gap-2 *:flex-auto">
          <button type="button" className="btn btn-primary" onClick={() => openInBuilder(reading.value, language)}>
            <PenTool />
            {shell.openInBuilder}
          </button>
          <SpellActions spell={() => ({ design, caster })} />
        </div>
        <Ladder analysis={analysis} />
        <p className="px-1 text-sm text-muted">{t.what}</p>
      </div>
    </div>
  );
}
