import { readingText } from '../../i18n/en/reading';
import type { RulesetId } from '../../rules/design/design';
import { useText } from '../../state/language';

/** Offers to read a text again under the rules that it belongs to. */
export function ReadUnderButton({ rules, onClick }: { rules: RulesetId; onClick(rules: RulesetId): void }) {
  return (
    <button type="button" className="btn justify-self-start" onClick={() => onClick(rules)}>
      {useText(readingText).readUnder(rules)}
    </button>
  );
}
