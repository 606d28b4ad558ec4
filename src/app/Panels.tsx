import { lazy, Suspense } from 'react';
import { closePanel, usePanel } from '../state/panel';

const CasterDialog = lazy(() => import('../features/settings/CasterDialog'));
const SettingsDialog = lazy(() => import('../features/settings/SettingsDialog'));

export function Panels() {
  const { panel } = usePanel();
  return (
    <Suspense>
      {panel?.name === 'caster' && <CasterDialog onClose={closePanel} />}
      {panel?.name === 'settings' && <SettingsDialog onClose={closePanel} />}
    </Suspense>
  );
}
