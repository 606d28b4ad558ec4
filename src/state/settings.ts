import { create } from 'zustand';
import { type Settings, settingsFormat } from '../formats/settings-format';
import { ANY_CASTER } from '../rules/design';
import { keepInStep, openSlot } from './storage';

const slot = openSlot('settings', settingsFormat);

export const useSettings = create<Settings>(() => slot.initial ?? { caster: ANY_CASTER, theme: 'system', baseUrl: '' });

keepInStep(useSettings, slot);

export const useCaster = () => useSettings(({ caster }) => caster);

/** The address that shared links start with. */
export function linkBase(): string {
  return useSettings.getState().baseUrl || location.origin + location.pathname;
}
