import type { Player, Submitted } from '../../../formats/schema/records';
import { rosterText } from '../../../i18n/en/roster';
import { titleOf } from '../../../present/titles';
import { useLanguage, useText } from '../../../state/language';
import { joinThread, judgeSubmission } from '../../../state/records/submissions';
import { offerUndo } from '../../../state/records/undo';
import { Select } from '../../../ui/kit/Select';
import type { Group } from '../judged';
import { playerOptions } from './player-text';

const MOST_OFFERED = 50;

interface Props {
  entry: Submitted;
  group: Group;
  roster: readonly Player[];
  onJoined(id: string): void;
}

/** Where the GM says what a paste could not: whose spell this is, and which earlier one it changes. */
export function Filing({ entry, group, roster, onJoined }: Props) {
  const language = useLanguage();
  const t = useText(rosterText);
  const older = group.entries
    .filter((other) => other.kind === 'spell')
    .filter(({ created, spell }) => created < entry.created && !(spell && entry.spell))
    .slice(-MOST_OFFERED);
  async function join(id: string) {
    const before = await joinThread(id, entry.id);
    offerUndo(before, t.joined);
    if (before) onJoined(id);
  }
  if (roster.length === 0 && older.length === 0) return null;
  return (
    <div className="flex flex-wrap gap-3 *:min-w-0 *:flex-1 *:basis-44">
      {roster.length > 0 && (
        <Select
          labelled
          label={t.player}
          value={group.player?.id ?? ''}
          options={[['', t.notOnRoster], ...playerOptions(roster, t.unnamed)]}
          onChange={(id) => judgeSubmission(entry.id, { player: id || undefined })}
        />
      )}
      {older.length > 0 && (
        <Select
          labelled
          label={t.versionOf}
          value=""
          options={[['', t.ownSpell], ...older.map(({ id, design }) => [id, titleOf(design, language)] as const)]}
          onChange={(id) => id && join(id)}
        />
      )}
    </div>
  );
}
