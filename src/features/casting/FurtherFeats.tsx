import { X } from 'lucide-react';
import { builderText } from '../../i18n/en/builder';
import { castingText } from '../../i18n/en/casting';
import { signed } from '../../i18n/names';
import type { Analysis } from '../../rules/analyze';
import { furtherFeats } from '../../rules/casting/cast';
import type { FeatChoice } from '../../rules/design';
import { EMPTY_DESIGN } from '../../rules/design';
import type { Edit } from '../../rules/edits';
import { applyEdit } from '../../rules/edits';
import { useNames, useText } from '../../state/language';
import { FeatChoices } from '../../ui/FeatChoices';
import { Select } from '../../ui/Select';

interface Props {
  analysis: Analysis;
  added: readonly FeatChoice[];
  onChange(feats: readonly FeatChoice[]): void;
}

/** Feats that are applied to this casting only. */
export function FurtherFeats({ analysis, added, onChange }: Props) {
  const t = useText(castingText).cast;
  const { remove } = useText(builderText);
  const n = useNames();
  const edit = (edit: Edit) => onChange(applyEdit({ ...EMPTY_DESIGN, metamagic: [...added] }, edit).metamagic);
  const offered = furtherFeats(analysis).map(({ id, levels }) => [id, n.aside(n.feat(id), signed(levels))] as const);
  return (
    <div className="grid grid-cols-1 gap-1.5">
      {analysis.spell.feats
        .filter(({ feat }) => added.some((choice) => choice.feat === feat.id))
        .map((chosen) => (
          <div key={chosen.feat.id} className="flex items-center gap-1 rounded-lg bg-accent-wash pl-3">
            <b className="flex-1">{n.feat(chosen.feat.id)}</b>
            <FeatChoices chosen={chosen} onEdit={edit} />
            <button
              type="button"
              className="btn btn-quiet"
              aria-label={remove(n.feat(chosen.feat.id))}
              onClick={() => edit({ code: 'remove', word: { kind: 'feat', id: chosen.feat.id } })}
            >
              <X />
            </button>
          </div>
        ))}
      <Select
        label={t.addFeat}
        value=""
        options={[['', t.addFeat], ...offered]}
        onChange={(id: string) => id && edit({ code: 'add', word: { kind: 'feat', id } })}
      />
    </div>
  );
}
