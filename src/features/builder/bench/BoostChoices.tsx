import { builderText } from '../../../i18n/en/builder';
import { signed } from '../../../i18n/signed';
import { effectWordOf } from '../../../rules/analysis/spell';
import type { EffectChoice } from '../../../rules/design/design';
import type { Ruleset } from '../../../rules/model';
import { useNames, useText } from '../../../state/language';
import { editDraft } from '../../../state/tab/draft';

export function BoostChoices({ choice, ruleset }: { choice: EffectChoice; ruleset: Ruleset }) {
  const t = useText(builderText);
  const n = useNames();
  const { word, boosts = [] } = choice;
  return effectWordOf(choice, ruleset)?.boosts?.map(({ id, levels }) => (
    <label key={id} className="check -my-1 pl-6.5 text-[0.9375rem]">
      <input
        type="checkbox"
        checked={boosts.includes(id)}
        onChange={({ target }) => editDraft({ code: 'boost', word, boost: id, on: target.checked })}
      />
      {t.boost(n.boost(word, id), signed(levels ?? ruleset.unpricedBoost))}
    </label>
  ));
}
