import { expect, test } from '@playwright/test';
import { button, typeSpell } from './support';

test('an export warns of links to this computer, and hands its lines over where there is no clipboard', async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await page.goto('./');
  await typeSpell(page, 'Cone Fire Blast');
  await button(page, 'Export').click();
  await expect(page.getByRole('dialog')).toContainText('point at this computer');
  await button(page.getByRole('dialog'), 'Copy').click();
  await expect(page.getByLabel('The browser would not copy this')).toHaveValue(/^Cone Fire Blast\n.*\nRange/s);
});
