import type { Page } from '@playwright/test';
import { expect, test } from '@playwright/test';
import {
  bookFileOf,
  button,
  cardTitle,
  downloaded,
  goToScreen,
  openBook,
  previewImport,
  rows,
  saveDraft,
  typeSpell,
} from './support';

/** Reads the stored spells, after adding any given rows among them. */
const storedSpells = (page: Page, added: object[] = []) =>
  page.evaluate(async (added) => {
    const done = (request) =>
      new Promise<never>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database: IDBDatabase = await done(indexedDB.open('wordspell-records'));
    const store = database.transaction('spells', 'readwrite').objectStore('spells');
    for (const row of added) store.put(row);
    return done(store.getAll());
  }, added);

test('a full store says so, keeps the book, and keeps the spell in hand', async ({ page }) => {
  await openBook(page);
  await goToScreen(page, 'Builder');
  await typeSpell(page, 'Line Ice Blast');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await saveDraft(page, 'Cold Road');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('storage is full or blocked');
  await expect(page.getByLabel('Your name for the spell')).toHaveValue('Cold Road');
  await page.reload();
  await expect(cardTitle(page)).toHaveText('Line Ice Blast');
  await goToScreen(page, 'Spellbook');
  await expect(rows(page)).toHaveCount(3);
});

test('a blocked store says so, and the builder still works', async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    IDBFactory.prototype.open = refuse;
    Object.defineProperty(window, 'localStorage', { get: refuse });
  });
  await page.goto('./#/spellbook');
  await expect(page.getByRole('alert')).toContainText('blocks its storage');
  await goToScreen(page, 'Builder');
  await typeSpell(page, 'Line Ice Blast');
  await expect(cardTitle(page)).toHaveText('Line Ice Blast');
});

test('a reload in the middle of a write leaves all of it or none', async ({ page }) => {
  await openBook(page);
  await previewImport(page, bookFileOf(['line ice-blast', 'cone ice-blast'], 'Second'));
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    // The new character is written, and the transaction is then kept busy until the page is gone.
    IDBObjectStore.prototype.put = function (value, key) {
      const busy = () => this.count().addEventListener('success', busy);
      if (this.name === 'characters') busy();
      document.body.dataset.writing = '';
      return put.call(this, value, key);
    };
  });
  await button(page.getByRole('dialog'), 'Import').click();
  await expect(page.locator('body[data-writing]')).toBeAttached();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.reload();
  await expect(rows(page)).toHaveCount(3);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fire book');
  expect(await storedSpells(page)).toHaveLength(3);
});

test('corrupt and newer entries are reported, left untouched, and backed up', async ({ page }) => {
  await openBook(page);
  const unreadable = [
    { id: 'corrupt', version: 1, design: 7 },
    { id: 'newer', version: 99, future: true },
  ];
  await storedSpells(page, unreadable);
  await page.reload();
  await expect(rows(page)).toHaveCount(3);
  await expect(page.getByRole('alert')).toHaveText([/1 saved item could not be read/, /from a newer Wordspell/]);
  await button(page, 'Delete').click();
  await expect(rows(page)).toHaveCount(2);
  expect(await storedSpells(page)).toEqual(expect.arrayContaining(unreadable));
  const backup = JSON.parse(await downloaded(page, button(page, 'Back up everything')));
  expect(backup.unreadable.map(({ raw }) => raw)).toEqual(unreadable);
});

test('the browser is asked to keep the storage', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      document.body.dataset.asked = '';
      return false;
    };
  });
  await openBook(page);
  await expect(page.locator('body[data-asked]')).toBeAttached();
  await expect(page.getByText('may delete them')).toBeVisible();
});
