import { expect, test } from '@playwright/test';
import { button, openBook, typeSpell } from './support';

test('an export warns of links to this computer, and hands its lines over where there is no clipboard', async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await page.goto('./');
  await typeSpell(page, 'Cone Fire Blast');
  await button(page, 'Export').click();
  await expect(page.getByRole('dialog')).toContainText('work only on this computer');
  await button(page.getByRole('dialog'), 'Copy').click();
  await expect(page.getByLabel('The browser would not copy this')).toHaveValue(/^Cone Fire Blast\n.*\nRange/s);
});

test('her day leads to her sheet and stat block', async ({ page }) => {
  await openBook(page);
  await button(page, 'Day').click();
  await button(page, 'Sheet and stat block').click();
  await expect(page.locator('.print-preview')).toContainText('Spells Prepared (CL 9th');
  await button(page, 'Stat block').click();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(/5th—1 open slot/);
});
