import { COLLECTIONS } from '../../formats/schema/records';
import { libraryText } from '../../i18n/en/library';
import { groupBy } from '../../rules/group-by';
import { useText } from '../../state/language';
import { useDatabase } from '../../state/storage/database';
import { Callout } from './Callout';

/** Says what of the database could not be read. */
export function StoreNotices() {
  const t = useText(libraryText).store;
  const state = useDatabase();
  const causes = groupBy(
    COLLECTIONS.flatMap((name) => state[name]?.unreadable ?? []),
    ({ cause }) => cause,
  );
  return (
    <>
      {state.blocked && (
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
