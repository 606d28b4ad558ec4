import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import type { HomebrewEntry, HomebrewKind } from '../../formats/schema/homebrew-entry';
import { homebrewText } from '../../i18n/en/homebrew';
import { shellText } from '../../i18n/en/shell';
import { holds, type NewWord } from '../../rules/design/edits';
import { baseId, HOMEBREW } from '../../rules/design/homebrew';
import { editDraft, useDraft } from '../../state/draft';
import { removeHomebrew, saveHomebrew } from '../../state/homebrew';
import { useHomebrew } from '../../state/homebrew-list';
import { useText } from '../../state/language';
import { useSettings } from '../../state/settings';
import type { WithId } from '../../state/storage/collection';
import { showToast } from '../../state/toast';
import { Dialog } from '../../ui/kit/Dialog';
import { HomebrewForm } from './HomebrewForm';

const KINDS: HomebrewKind[] = ['base', 'word', 'feat', 'class'];

/** Puts the present definition into the draft, in place of an older copy, or makes the class the caster's. */
function adopt(entry: HomebrewEntry): void {
  if (entry.kind === 'class') {
    useSettings.setState(({ caster }) => ({ caster: { ...caster, class: entry.borrows, custom: entry.class } }));
    return;
  }
  const id = HOMEBREW + entry.name;
  let word: NewWord;
  if (entry.kind === 'base')
    word = { kind: 'effect', id: baseId({ custom: entry.base }), base: { custom: entry.base } };
  else
    word = entry.kind === 'word' ? { kind: 'effect', id, effect: entry.word } : { kind: 'feat', id, feat: entry.feat };
  if (holds(useDraft.getState().design, word)) editDraft({ code: 'remove', word });
  editDraft({ code: 'add', word });
}

export default function HomebrewDialog({ create, onClose }: { create?: HomebrewKind; onClose(): void }) {
  const t = useText(homebrewText);
  const { undo } = useText(shellText);
  const { entries } = useHomebrew();
  const [form, setForm] = useState<{ kind: HomebrewKind; editing?: WithId<HomebrewEntry> } | null>(
    create ? { kind: create } : null,
  );
  const dirty = useRef(false);

  function closeForm() {
    dirty.current = false;
    setForm(null);
  }

  async function remove(entry: WithId<HomebrewEntry>) {
    if (await removeHomebrew(entry.id))
      showToast({ text: t.deleted(entry.name), action: { label: undo, run: () => saveHomebrew(entry) } });
    else showToast({ text: t.unsaved, tone: 'bad' });
  }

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
                  adopt(entry);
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
