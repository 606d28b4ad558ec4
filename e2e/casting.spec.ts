import { expect, test } from '@playwright/test';
import { button, cardRow, expectNoAxeViolation, expectNoSidewaysScroll, openBook, PHONE, typeSpell } from './support';

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a spell is cast from a book in three taps', async ({ page }) => {
    await openBook(page);
    await page.goto('./');
    await page.reload();
    await page.getByRole('link', { name: 'Spellbook' }).tap();
    await button(page, 'Cast Cone Lightning Blast Fire Blast').tap();
    await expect(page.getByRole('dialog').getByText('Reflex, DC 19')).toBeInViewport();
    await button(page, 'Roll').tap();
    const total = page.getByRole('row', { name: /^Total/ }).getByRole('cell');
    await expect(total).toHaveCount(2);
    const [full, saved] = (await total.allTextContents()).map(Number);
    expect(full).toBeGreaterThanOrEqual(15);
    expect(full).toBeLessThanOrEqual(90);
    expect(Math.abs(full / 2 - saved)).toBeLessThanOrEqual(1);
    await button(page, 'Between games').tap();
    await expect(total).toHaveCount(0);
    await button(page, 'In a fight').tap();
    await expect(total).toHaveText([`${full}`, `${saved}`]);
  });

  test('every topic of the casting panel gives its figures', async ({ page }) => {
    await openBook(page);
    await button(page, 'Cast Burst Fire Blast').tap();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Apply another feat').selectOption('widen');
    await expect(dialog).toContainText('Level 6 slots need caster level 11');
    await expect(dialog).toContainText('Reflex, DC 17');
    const unfold = (topic: string) => dialog.locator('summary', { hasText: topic }).tap();
    const expectToRead = async (...texts: string[]) => {
      for (const text of texts) await expect(dialog).toContainText(text);
      await expectNoSidewaysScroll(page);
      await expectNoAxeViolation(page);
    };
    await button(dialog, 'Between games').tap();
    for (const topic of ['Items', 'Damage by level']) await unfold(topic);
    await expectToRead('300 gp', '375 gp', 'it averages 31.5');
    await button(dialog, 'In a fight').tap();
    for (const topic of ['Area', 'Concentration', 'Counter']) await unfold(topic);
    await expectToRead('20-ft-radius burst: 44 squares', 'Casting defensively', 'Burst Fire Blast: Counters outright');
    await button(dialog, 'An ordinary spell').tap();
    await dialog.getByLabel('Its name').fill('magic missile');
    await expect(dialog).toContainText('It is level 1, and would have to be 3 or higher.');
  });
});

test('a card explains its terms, and the reference can be searched', async ({ page }) => {
  await page.goto('./');
  await typeSpell(page, 'Lesser Selected Accelerate');
  await cardRow(page, 'save').getByRole('button').click();
  await expect(cardRow(page, 'save')).toContainText('Harmless: the effect is usually beneficial');
  await page.goto('./#/rules/reference');
  await page.getByLabel('Search the reference').fill('borrowed');
  await expect(page.locator('#rules-reference dt')).toHaveText(['A borrowed book']);
});

test('the arrow keys browse the further feats, and apply only one', async ({ page }) => {
  await page.goto('./');
  await typeSpell(page, 'Burst Fire Blast');
  await button(page, 'Cast').click();
  const lists = page.getByLabel('Apply another feat');
  await lists.focus();
  for (let step = 0; step < 2; step++) await page.keyboard.press('ArrowDown');
  await expect(lists).toHaveCount(2);
  await expect(lists.first()).toHaveValue('enlarge');
  await expect(lists.first()).toBeFocused();
});
