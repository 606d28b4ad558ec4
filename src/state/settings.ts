import { create } from 'zustand';
import type { Settings } from '../formats/schema/settings';
import { DEFAULT_SETTINGS } from '../formats/schema/settings';
import type { Caster } from '../rules/design/design';
import { keepInStep } from './storage/slots';

export const useSettings = create<Settings>(() => DEFAULT_SETTINGS);

export const restoreSettings = () => keepInStep('settings', useSettings);

export const useCaster = () => useSettings(({ caster }) => caster);

/** The address that shared links start with. */
export function linkBase(): string {
  return useSettings.getState().baseUrl || location.origin + location.pathname;
}

export const setCaster = (caster: Caster) => useSettings.setState({ caster });
