import { useMemo } from 'react';
import type { Viewpoint } from '../rules/viewpoint';
import { needsSpellLists } from './spell-lists';
import { useReviewedCampaign } from './tab/campaign';
import { useDraft } from './tab/draft';
import { useViewpoint, visitedBy } from './viewpoint';

/** Whom the builder answers for: the tab's character, unless the draft came with a caster of its own. */
export function useDraftViewpoint(): Viewpoint {
  const visitor = useDraft(({ visitor }) => visitor);
  // A counter-proposal is made at the GM's table, wherever her own character plays.
  const isProposal = useDraft(({ source }) => source?.of === 'submission');
  const reviewed = useReviewedCampaign().id;
  const own = useViewpoint(
    useDraft(({ design }) => needsSpellLists(design)),
    isProposal ? reviewed : undefined,
  );
  return useMemo(() => (visitor ? visitedBy(visitor, own) : own), [visitor, own]);
}
