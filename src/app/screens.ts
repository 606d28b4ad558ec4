import { BookOpen, Gavel, type LucideIcon, PenTool, ScrollText, Search } from 'lucide-react';
import type { ComponentType } from 'react';
import SharedSpell from '../features/shared-spell/SharedSpell';
import type { Sections } from '../i18n/sections';
import { readableByReact } from '../state/readable-by-react';
import { startRest } from '../state/start';

interface Screen {
  /** The first part of its route. A single letter is a kind of link. */
  path: string;
  load(): Promise<ComponentType>;
  tab?: { name: keyof Sections['shell']['screens']; Icon: LucideIcon };
}

/** Unlike `lazy`, this can be loaded before the first render, which spares React's 300 ms of fallback. */
function once(load: () => Promise<ComponentType>): Screen['load'] {
  let loading: Promise<ComponentType> | undefined;
  return () => {
    loading ??= readableByReact(load());
    return loading;
  };
}

const onDemand = (load: () => Promise<{ default: ComponentType }>) =>
  once(async () => (await Promise.all([load(), startRest()]))[0].default);

/** Most visits start here, so it alone comes with the entry script. */
export const LINK_SCREEN: Screen = { path: 's', load: once(async () => SharedSpell) };

const receivedCampaign = onDemand(() => import('../features/campaign/ReceivedCampaign'));

export const SCREENS: Screen[] = [
  { path: '', load: onDemand(() => import('../features/builder/Builder')), tab: { name: 'builder', Icon: PenTool } },
  { path: 'finder', load: onDemand(() => import('../features/finder/Finder')), tab: { name: 'finder', Icon: Search } },
  {
    path: 'spellbook',
    load: onDemand(() => import('../features/spellbook/Spellbook')),
    tab: { name: 'spellbook', Icon: BookOpen },
  },
  { path: 'review', load: onDemand(() => import('../features/review/Review')), tab: { name: 'review', Icon: Gavel } },
  { path: 'rules', load: onDemand(() => import('../features/guide/Guide')), tab: { name: 'rules', Icon: ScrollText } },
  LINK_SCREEN,
  { path: 'b', load: onDemand(() => import('../features/import/SharedBook')) },
  { path: 'v', load: onDemand(() => import('../features/import/ReceivedVerdicts')) },
  { path: 'c', load: receivedCampaign },
  { path: 'campaign', load: receivedCampaign },
  { path: 'x', load: onDemand(() => import('../features/campaign/SharedBans')) },
];

export const pathOf = (fragment: string) => fragment.split('/')[0] ?? '';
export const screenAt = (fragment: string) => SCREENS.find(({ path }) => path === pathOf(fragment));
