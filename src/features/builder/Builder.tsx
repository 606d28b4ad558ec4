import { lazy, Suspense, useDeferredValue, useEffect, useMemo, useRef } from 'react';
import { cardOf } from '../../i18n/card';
import { builderText } from '../../i18n/en/builder';
import { shellText } from '../../i18n/en/shell';
import { analyze } from '../../rules/analyze';
import { hasWords } from '../../rules/design';
import { useDraft } from '../../state/draft';
import { useLanguage, useText } from '../../state/language';
import { useCaster } from '../../state/settings';
import { Ladder } from '../../ui/Ladder';
import { Segments } from '../../ui/Segments';
import { CardPane } from './CardPane';
import { Dock } from './Dock';
import { enableDragging } from './drag';
import { History } from './History';
import { Palette } from './Palette';
import { dropWord } from './place-word';
import { Slots } from './Slots';
import { onShortcut } from './shortcuts';
import { useView } from './view';

const WordDetails = lazy(() => import('./WordDetails'));

function Details() {
  const wanted = useView(({ opened, peeked }) => Boolean(opened ?? peeked));
  return (
    wanted && (
      <Suspense>
        <WordDetails />
      </Suspense>
    )
  );
}

export function Builder() {
  const language = useLanguage();
  const t = useText(builderText);
  const shell = useText(shellText);
  const design = useDraft(({ design }) => design);
  const caster = useCaster();
  const pane = useView(({ pane }) => pane);
  const analysis = useMemo(() => analyze(design, caster), [design, caster]);
  const card = useMemo(() => cardOf(analysis, language), [analysis, language]);
  // The card is painted first; the chips' previews, an analysis each, follow.
  const previewed = useDeferredValue(analysis);

  const root = useRef<HTMLDivElement>(null);
  useEffect(
    () => (root.current ? enableDragging(root.current, (drop) => dropWord(drop, language)) : undefined),
    [language],
  );
  useEffect(() => {
    addEventListener('keydown', onShortcut);
    return () => removeEventListener('keydown', onShortcut);
  }, []);

  const level = card.level === null ? shell.noLevel : shell.level(card.level);
  return (
    <div ref={root} className="builder" data-pane={pane}>
      <h1 className="sr-only">{shell.screens.builder}</h1>
      <Segments
        className="pane-tabs"
        label={t.panes.label}
        value={pane}
        onChange={(pane) => useView.setState({ pane })}
        options={[
          ['words', t.panes.words],
          ['spell', t.panes.spell],
          ['card', t.panes.card],
        ]}
      />
      <Palette analysis={previewed} />
      <div className="workbench">
        <div className="bench-pane">
          <History />
          <Slots analysis={analysis} />
          <Ladder analysis={analysis} />
        </div>
        <div className="card-pane">
          <CardPane analysis={analysis} card={card} />
        </div>
      </div>
      <Details />
      <Dock analysis={analysis} card={card} />
      <p role="status" className="sr-only">
        {hasWords(design) ? t.announce(card.title, level, card.problems[0]?.text ?? null) : card.title}
      </p>
    </div>
  );
}
