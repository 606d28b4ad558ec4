import { lazy, memo, useEffect, useMemo, useRef } from 'react';
import { builderText } from '../../i18n/en/builder';
import { shellText } from '../../i18n/en/shell';
import { titleOf } from '../../present/titles';
import { analyze } from '../../rules/analysis/analyze';
import { hasWords } from '../../rules/design/design';
import { useDraft } from '../../state/draft';
import { useJudging } from '../../state/judging';
import { useLanguage, useText } from '../../state/language';
import { useCaster } from '../../state/settings';
import { needsSpellLists } from '../../state/spell-lists';
import { useMedia } from '../../ui/browser/use-media';
import { Later } from '../../ui/kit/Later';
import { Segments } from '../../ui/kit/Segments';
import { Bench } from './bench/Bench';
import { DockFrame } from './card/DockFrame';
import { Welcome } from './card/Welcome';
import { enableDragging } from './drag';
import { Palette } from './palette/Palette';
import { dropWord, pickedInPalette } from './place-word';
import { onShortcut } from './shortcuts';
import { useAfterPaint } from './use-after-paint';
import { usePrefetchedSpellParts } from './use-spell-parts';
import { usePane, useView } from './view';

const WordDetails = lazy(() => import('./palette/WordDetails'));

const PaneTabs = memo(function PaneTabs() {
  const { panes } = useText(builderText);
  const pane = usePane();
  const options = (['words', 'spell', 'card'] as const).map((id) => [id, panes[id]] as const);
  return (
    <Segments
      className="pane-tabs"
      label={panes.label}
      value={pane}
      options={options}
      onChange={(pane) => useView.setState({ pane })}
    />
  );
});

const Details = memo(function Details() {
  const wanted = useView(({ opened, peeked }) => Boolean(opened ?? peeked));
  return <Later>{wanted && <WordDetails />}</Later>;
});

export function Builder() {
  const language = useLanguage();
  const shell = useText(shellText);
  const design = useDraft(({ design }) => design);
  const caster = useCaster();
  const pane = usePane();
  const context = useJudging(needsSpellLists(design));
  const analysis = useMemo(() => analyze(design, caster, context), [design, caster, context]);
  const started = hasWords(design);
  const parts = usePrefetchedSpellParts(started);
  // The dock is drawn only where the card is out of sight.
  const docked = !useMedia('(width >= 73rem)');
  // A click in the palette paints the name and the level first, then the rest of the card, then the bench and the previews.
  const painted = useAfterPaint(analysis);
  const settled = pickedInPalette(design) && hasWords(painted.spell.design) ? painted : analysis;
  const previewed = useAfterPaint(settled);

  const root = useRef<HTMLDivElement>(null);
  useEffect(
    () => (root.current ? enableDragging(root.current, (drop) => dropWord(drop, language)) : undefined),
    [language],
  );
  useEffect(() => {
    addEventListener('keydown', onShortcut);
    return () => removeEventListener('keydown', onShortcut);
  }, []);

  return (
    <div ref={root} className="builder" data-pane={pane}>
      <h1 className="sr-only">{shell.screens.builder}</h1>
      <PaneTabs />
      <Palette analysis={previewed} />
      <div className="workbench">
        <Bench analysis={pickedInPalette(design) ? previewed : analysis} />
        <div className="card-pane">
          {parts && started ? <parts.DraftCard analysis={analysis} settled={settled} /> : <Welcome />}
        </div>
      </div>
      <Details />
      {docked &&
        (parts && started ? (
          <parts.Dock analysis={analysis} />
        ) : (
          <DockFrame level={null} title={titleOf(design, language)} status={language.text(builderText).dockHint} />
        ))}
      {parts && <parts.Announcer analysis={previewed} />}
    </div>
  );
}
