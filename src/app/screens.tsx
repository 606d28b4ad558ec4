import { BookOpen, Gavel, type LucideIcon, PenTool, ScrollText, Search } from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import { Builder } from '../features/builder/Builder';
import type { shellText } from '../i18n/en/shell';

interface Screen {
  /** The first part of its route. A single letter is a kind of link. */
  path: string;
  View: ComponentType;
  tab?: { name: keyof typeof shellText.english.screens; Icon: LucideIcon };
}

const ReceivedCampaign = lazy(() => import('../features/campaign/ReceivedCampaign'));

export const SCREENS: Screen[] = [
  { path: '', View: Builder, tab: { name: 'builder', Icon: PenTool } },
  { path: 'finder', View: lazy(() => import('../features/finder/Finder')), tab: { name: 'finder', Icon: Search } },
  {
    path: 'spellbook',
    View: lazy(() => import('../features/spellbook/Spellbook')),
    tab: { name: 'spellbook', Icon: BookOpen },
  },
  { path: 'review', View: lazy(() => import('../features/review/Review')), tab: { name: 'review', Icon: Gavel } },
  { path: 'rules', View: lazy(() => import('../features/guide/Guide')), tab: { name: 'rules', Icon: ScrollText } },
  { path: 's', View: lazy(() => import('../features/shared-spell/SharedSpell')) },
  { path: 'b', View: lazy(() => import('../features/import/SharedBook')) },
  { path: 'v', View: lazy(() => import('../features/import/ReceivedVerdicts')) },
  { path: 'c', View: ReceivedCampaign },
  { path: 'campaign', View: ReceivedCampaign },
  { path: 'x', View: lazy(() => import('../features/campaign/SharedBans')) },
];
