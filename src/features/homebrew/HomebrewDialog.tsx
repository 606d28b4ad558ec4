import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import type { Homebrew } from '../../formats/schema/records';
import { homebrewText } from '../../i18n/en/homebrew';
import { adoptHomebrew } from '../../rules/design/adopt-homebrew';
import type { HomebrewKind } from '../../rules/design/homebrew';
import { useText } from '../../state/language';
import { chooseClass } from '../../state/records/characters';
import { removeHomebrew } from '../../state/records/homebrew';
import { offerUndo } from '../../state/records/undo';
import { useHomebrew } from '../../state/tab/campaign';
import { characterInUse } from '../../state/tab/character';
import { currentDesign, replaceDraft, useDraft } from '../../state/tab/draft';
import { Dialog } from '../../ui/kit/Dialog';
import { HomebrewForm } from './HomebrewForm';

const KINDS: HomebrewKind[] = ['base', 'word', 'feat', 'class'];

/** Puts the present definition into the draft, in place of an older copy, or makes the class the caster's. */
function adopt(entry: Homebrew, all: readonly Homebrew[]): void {
  const { id } = characterInUse();
  const design = currentDesign();
  // A former name that another entry has taken is that entry's now.
  const formerNames = entry.formerNames?.filter(
    (name) => !all.some((other) => other.kind === entry.kind && other.name === name),
  );
  if (entry.kind === 'class') chooseClass(id, entry, design.rules);
  else replaceDraft({ ...useDraft.getState(), design: adoptHomebrew(design, entry, formerNames) });
}

export default function HomebrewDialog({ create, onClose }: { create?: HomebrewKind; onClose(): void }) {
  const t = useText(homebrewText);

  const entries = useHomebrew();
  const [form, setForm] = useState<{ kind: HomebrewKind; editing?: Homebrew } | null>(create ? { kind: create } : null);
  const dirty = useRef(false);

  function closeForm() {
    dirty.current = false;
    setForm(null);
  }

  const remove = async ({ id, name }: Homebrew) => offerUndo(await removeHomebrew(id), t.deleted(name));

  if (form) {
    const leave = () => (!dirty.current || confirm(t.discard)) && closeForm();
    return (
      <Dialog key="form" title={t.kinds[form.kind]} onClose={leave} width="42rem">
        <HomebrewForm {...form} dirty={dirty} onCancel={leave} onSaved={closeForm} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t.title} onClose={onClose} width="42rem">
      <div className="grid grid-cols-1 gap-4">
        <p>{t.intro}</p>
        <div className="grid grid-cols-2 gap-2 sm:grid-cols-4">
          {KINDS.map((kind) => (
            <button key={kind} type="button" className="btn px-2" onClick={() => setForm({ kind })}>
              <Plus />
              {t.kinds[kind]}
            </button>
          ))}
        </div>
        <ul className="empty:hidden">
          {entries.map((entry) => (
            <li key={entry.id} className="flex items-center gap-1 border-t border-line py-1.5">
              <span className="min-w-0 flex-1 leading-tight">
                <b className="block font-serif text-lg leading-tight">{entry.name}</b>{' '}
                <span className="text-sm text-muted">{t.kinds[entry.kind]}</span>
              </span>
              <button
                type="button"
                className="btn"
                aria-label={t.useNamed(entry.name)}
                onClick={() => {
                  adopt(entry, entries);
                  onClose();
                }}
              >
                {t.use}
              </button>
              <button
                type="button"
                className="btn btn-quiet"
                aria-label={t.edit(entry.name)}
                onClick={() => setForm({ kind: entry.kind, editing: entry })}
              >
                <Pencil />
              </button>
              <button
                type="button"
                className="btn btn-quiet"
                aria-label={t.delete(entry.name)}
                onClick={() => remove(entry)}
              >
                <Trash2 />
              </button>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
