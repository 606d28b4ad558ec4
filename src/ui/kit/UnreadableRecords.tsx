import { libraryText } from '../../i18n/en/library';
import { groupBy } from '../../rules/group-by';
import { useText } from '../../state/language';
import { useTable } from '../../state/storage/mirror';
import { useRecords } from '../../state/storage/records';
import { Callout } from './Callout';

/** Says what of the database could not be read. */
export function UnreadableRecords() {
  const t = useText(libraryText).store;
  const leftovers = useTable('leftovers');
  const blocked = useRecords(({ blocked }) => blocked);
  const rows = Object.values(useRecords(({ unreadable }) => unreadable)).flat();
  const causes = groupBy([...leftovers, ...rows], ({ tooNew }) => (tooNew ? 'too-new' : 'damaged'));
  return (
    <>
      {blocked && (
        <Callout tone="bad" role="alert">
          {t.blocked}
        </Callout>
      )}
      {[...causes].map(([cause, { length }]) => (
        <Callout key={cause} tone="warn" role="alert">
          {t[cause](length)}
        </Callout>
      ))}
    </>
  );
}
