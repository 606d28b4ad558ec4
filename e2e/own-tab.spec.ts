import { expect, type Page, test } from '@playwright/test';
import { button, cardTitle, chip, setCaster, toast, typeSpell } from './support';

const casterButton = (page: Page) => page.getByRole('button', { name: /^Caster/ });

async function anotherTab(page: Page) {
  const tab = await page.context().newPage();
  await tab.goto('./');
  return tab;
}

test('a new tab starts from the last, and each keeps its draft, undo and character over a reload', async ({ page }) => {
  await page.goto('./');
  await setCaster(page, 'wizard', 9, 4);
  await typeSpell(page, 'Cone Fire Blast');
  await chip(page, 'spark').click();
  await page.reload();

  const other = await anotherTab(page);
  await expect(cardTitle(other)).toHaveText('Cone Fire Blast Spark');
  await expect(casterButton(other)).toContainText(/wizard, CL 9/i);
  await expect(button(other, 'Undo')).toBeDisabled();
  await casterButton(other).click();
  await button(other, 'New character').click();
  await expect(other.getByLabel('Class', { exact: true })).toHaveValue('');
  await button(other, 'Done').click();
  await setCaster(other, 'druid', 3, 2);
  await typeSpell(other, 'Burst Ice Blast');
  await typeSpell(other, 'Line Shock Arc');
  await button(other.locator('.bench-pane'), 'Undo').click();

  await Promise.all([page.reload(), other.reload()]);
  await expect(cardTitle(page)).toHaveText('Cone Fire Blast Spark');
  await expect(casterButton(page)).toContainText(/wizard, CL 9/i);
  await expect(cardTitle(other)).toHaveText('Burst Ice Blast');
  await expect(casterButton(other)).toContainText(/druid, CL 3/i);
  await button(page, 'Undo').click();
  await expect(cardTitle(page)).toHaveText('Cone Fire Blast');
  await button(other, 'Redo').click();
  await expect(cardTitle(other)).toHaveText('Line Shock Arc');
});

test('a closed tab’s draft is recovered', async ({ page }) => {
  await page.goto('./');
  await typeSpell(page, 'Cone Fire Blast');
  const other = await anotherTab(page);
  await typeSpell(other, 'Burst Ice Blast');
  await expect(cardTitle(other)).toHaveText('Burst Ice Blast');
  await other.close({ runBeforeUnload: true });

  await button(page, 'Drafts from other tabs').click();
  await button(page.getByRole('dialog'), /^Burst Ice Blast/).click();
  await expect(cardTitle(page)).toHaveText('Burst Ice Blast');
  await button(toast(page), 'Undo').click();
  await expect(cardTitle(page)).toHaveText('Cone Fire Blast');
});
