import { readingsDifferText } from '../../present/readings';
import { reanalyze } from '../../rules/analysis/analyze';
import type { Analysis } from '../../rules/model';
import { useLanguage } from '../../state/language';
import { useViewpoint } from '../../state/viewpoint';

/** How the reader's own table changes a spell that is shown under somebody else's readings. */
export function useTableDifference(): (analysis: Analysis) => string | null {
  const language = useLanguage();
  const { campaign } = useViewpoint();
  return (analysis) =>
    readingsDifferText(reanalyze(analysis, { campaign }), analysis.viewpoint.campaign.readings, language);
}
