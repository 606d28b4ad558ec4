import { create } from 'zustand';

/** A dialog that any screen may open. The app mounts it. */
export type Panel = { name: 'caster' } | { name: 'settings' };

export const usePanel = create<{ panel: Panel | null }>(() => ({ panel: null }));

export const openPanel = (panel: Panel) => usePanel.setState({ panel });

export const closePanel = () => usePanel.setState({ panel: null });

addEventListener('hashchange', closePanel);
