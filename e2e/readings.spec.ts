import { expect, test } from '@playwright/test';
import { button, card, cardRow, copied, expectNoAxeViolation, rows, submit, typeSpell } from './support';

test('a reading chosen at a note holds on the Rules page and in the link, and another GM is told', async ({
  page,
  browser,
}) => {
  await page.goto('./');
  await typeSpell(page, 'Burst Burning Flash');
  await button(card(page), 'Choose a reading').click();
  const other = page.getByRole('radio', { name: /^The other reading/ });
  await other.click();
  await expect(other).toBeChecked();
  await expectNoAxeViolation(page);
  await page.keyboard.press('Escape');
  await expect(cardRow(page, 'level')).toContainText('wizard 3');
  const link = await copied(page);
  await page.goto('./#/rules/R2');
  await expect(page.locator('section[aria-current]')).toContainText('Ruling in use');

  const gm = await (await browser.newContext()).newPage();
  await gm.goto(link);
  await expect(cardRow(gm, 'level')).toContainText('wizard 3');
  await expect(button(gm, 'Choose a reading')).toHaveCount(0);
  await submit(gm, link);
  await expect(rows(gm)).toContainText('Level 3 under the sender’s reading of R2, illegal at your table.');
  await gm.context().close();
});
