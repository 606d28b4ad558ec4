import { lazy, Suspense, useDeferredValue } from 'react';
import type { Panel } from '../state/panel';
import { closePanel, usePanel } from '../state/panel';

const CasterDialog = lazy(() => import('../features/settings/CasterDialog'));
const SettingsDialog = lazy(() => import('../features/settings/SettingsDialog'));
const BansDialog = lazy(() => import('../features/bans/BansDialog'));
const HomebrewDialog = lazy(() => import('../features/homebrew/HomebrewDialog'));
const SaveDialog = lazy(() => import('../features/spellbook/SaveDialog'));
const CastDialog = lazy(() => import('../features/casting/CastDialog'));
const FillDialog = lazy(() => import('../features/finder/FillDialog'));
const ExportDialog = lazy(() => import('../features/export/ExportDialog'));

function dialogFor(panel: Panel) {
  switch (panel.name) {
    case 'caster':
      return <CasterDialog onClose={closePanel} />;
    case 'settings':
      return <SettingsDialog onClose={closePanel} />;
    case 'bans':
      return <BansDialog onClose={closePanel} />;
    case 'homebrew':
      return <HomebrewDialog create={panel.create} onClose={closePanel} />;
    case 'save':
      return <SaveDialog spell={panel.spell} onClose={closePanel} />;
    case 'fill':
      return <FillDialog onClose={closePanel} />;
    case 'cast':
      return <CastDialog spell={panel.spell} onClose={closePanel} />;
    case 'export':
    case 'export-book':
      return <ExportDialog subject={panel} onClose={closePanel} />;
  }
}

export function Panels() {
  const { panel } = usePanel();
  const loaded = useDeferredValue(panel);
  return <Suspense>{panel && loaded && dialogFor(loaded)}</Suspense>;
}
