import { useEffect, useState } from 'react';
import type { Analysis } from '../../../rules/model';
import type { Answer } from './answer';

/** Everything that answers an idea is fetched only once the search box is used. */
export const loadIdeas = () => import('./answer-wish');

type Ideas = { answer: Answer; List: Awaited<ReturnType<typeof loadIdeas>>['Ideas'] };

/** The spells for what she has typed. The last ones stay until the next are ready, so that the list does not flicker. */
export function useIdeas(query: string, { spell, viewpoint }: Analysis): Ideas | null {
  const { rules } = spell.design;
  const [ideas, setIdeas] = useState<Ideas | null>(null);
  const isEmpty = !query.trim();

  useEffect(() => {
    if (isEmpty) return setIdeas(null);
    let current = true;
    // Keys that are already waiting go first.
    const timer = setTimeout(async () => {
      const { answerWish, Ideas: List } = await loadIdeas();
      const answer = await answerWish(query, rules, viewpoint);
      if (current) setIdeas({ answer, List });
    });
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [query, isEmpty, rules, viewpoint]);

  return isEmpty ? null : ideas;
}
