import { zodResolver } from '@hookform/resolvers/zod';
import { type RefObject, useState } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { HOMEBREW_LIMITS } from '../../formats/schema/homebrew';
import type { Homebrew } from '../../formats/schema/records';
import { homebrewText } from '../../i18n/en/homebrew';
import { LEARNINGS, TRADITIONS } from '../../rules/classes';
import type { HomebrewKind } from '../../rules/design/homebrew';
import { ABILITIES, CLASS_IDS } from '../../rules/vocabulary';
import { useNames, useText } from '../../state/language';
import { addHomebrew, changeHomebrew } from '../../state/records/homebrew';
import { useCampaign, useHomebrew } from '../../state/tab/campaign';
import { Callout } from '../../ui/kit/Callout';
import { BaseFields } from './BaseFields';
import { entryOf, valuesOf } from './entry-values';
import { NumberField, SelectField, TextField } from './fields';
import { BLANK, schemaFor, type Values } from './form-values';
import { optionsOf } from './options';
import { WordFields } from './WordFields';

function FeatFields() {
  const t = useText(homebrewText);
  return (
    <>
      <NumberField name="cost" label={t.cost} {...HOMEBREW_LIMITS.level} />
      <TextField name="text" label={t.text} long />
    </>
  );
}

function ClassFields() {
  const t = useText(homebrewText);
  const n = useNames();
  return (
    <>
      <div className="form-grid">
        <SelectField name="borrows" label={t.borrows} options={optionsOf(CLASS_IDS, n.classes)} />
        <NumberField name="highestLevel" label={t.highestLevel} {...HOMEBREW_LIMITS.level} />
        <SelectField name="ability" label={t.ability} options={optionsOf(ABILITIES, n.abilities)} />
        <SelectField name="tradition" label={t.tradition} options={optionsOf(TRADITIONS, t.traditions)} />
      </div>
      <SelectField name="learning" label={t.learning} options={optionsOf(LEARNINGS, t.learnings)} />
    </>
  );
}

const FIELDS = { word: WordFields, base: BaseFields, feat: FeatFields, class: ClassFields };

interface Props {
  kind: HomebrewKind;
  editing?: Homebrew;
  /** Kept up to date with whether leaving would lose anything. */
  dirty: RefObject<boolean>;
  onCancel(): void;
  onSaved(): void;
}

export function HomebrewForm({ kind, editing, dirty, onCancel, onSaved }: Props) {
  const t = useText(homebrewText);
  const campaign = useCampaign();
  const entries = useHomebrew();
  const [unsaved, setUnsaved] = useState(false);
  const form = useForm<Values>({
    resolver: zodResolver(schemaFor(kind)),
    defaultValues: editing ? valuesOf(editing) : BLANK,
  });
  const Fields = FIELDS[kind];

  async function save(values: Values) {
    const same = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();
    const taken = entries.some(
      (other) => other.kind === kind && other.id !== editing?.id && same(other.name, values.name),
    );
    const twice = values.boosts.findIndex(({ name }, i) =>
      values.boosts.slice(0, i).some((other) => same(other.name, name)),
    );
    if (taken || twice >= 0)
      return form.setError(taken ? 'name' : `boosts.${twice}.name`, { type: 'taken' }, { shouldFocus: true });
    const entry = entryOf(kind, values);
    const stored = editing
      ? changeHomebrew(editing, entryOf(kind, valuesOf(editing)), entry)
      : addHomebrew(campaign.id, entry);
    if (await stored) onSaved();
    else setUnsaved(true);
  }

  return (
    <FormProvider {...form}>
      <form
        className="grid grid-cols-1 gap-4"
        noValidate
        onSubmit={form.handleSubmit(save)}
        onChange={() => {
          dirty.current = true;
        }}
      >
        {editing && <Callout tone="accent">{t.copiesStay}</Callout>}
        <TextField name="name" label={t.name} />
        <Fields />
        {unsaved && (
          <Callout tone="bad" role="alert">
            {t.unsaved}
          </Callout>
        )}
        <div className="flex justify-end gap-2">
          <button type="button" className="btn" onClick={onCancel}>
            {t.cancel}
          </button>
          <button type="submit" className="btn btn-primary" disabled={form.formState.isSubmitting}>
            {t.save}
          </button>
        </div>
      </form>
    </FormProvider>
  );
}
