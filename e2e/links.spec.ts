import { expect, test } from '@playwright/test';
import { cardRow, cardTitle, copied, searchBox, setCaster, typeSpell } from './support';

test.beforeEach(({ page }) => page.goto('./'));

test('a link shows the same spell in a fresh context, and opens in the builder', async ({ page, browser }) => {
  await setCaster(page, 'wizard', 9, 4);
  await typeSpell(page, 'Storm Fan: Cone Lightning Blast Fire Blast');
  const link = await copied(page);
  await expect(page.getByText('points at this computer')).toBeVisible();

  const reader = await (await browser.newContext()).newPage();
  const hosts = new Set<string>();
  reader.on('request', (request) => hosts.add(new URL(request.url()).host));
  await reader.goto(link);
  await expect(cardTitle(reader)).toHaveText('Storm Fan');
  await expect(cardRow(reader, 'save')).toContainText('Reflex half, DC 19');
  await expect(reader.getByRole('region', { name: 'Level ladder' }).locator('mark')).toHaveText('3/3');
  await reader.getByRole('button', { name: 'Open in the builder' }).click();
  await expect(reader.locator('[data-placed]')).toHaveCount(3);
  expect([...hosts]).toEqual([new URL(link).host]);
  await reader.context().close();
});

test('opening a link, whole, cut or too new, leaves the draft alone', async ({ page }) => {
  await typeSpell(page, 'Lesser Selected Accelerate');
  const link = await copied(page);
  await typeSpell(page, 'Cone Fire Blast');

  await page.goto(link);
  await expect(cardTitle(page)).toHaveText('Lesser Selected Accelerate');
  await page.goto(link.slice(0, -3));
  await expect(page.getByRole('alert')).toContainText('damaged');
  await page.goto(link.replace('#/s/1/', '#/s/99/'));
  await expect(page.getByRole('alert')).toContainText('newer');
  await page.getByRole('link', { name: 'Go to the builder' }).click();
  await expect(cardTitle(page)).toHaveText('Cone Fire Blast');
});

test('links lead to the public site of the settings, and a pasted one fills the builder', async ({ page }) => {
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByLabel('Public site for links').fill('https://spells.example/app/');
  await page.getByRole('button', { name: 'Done' }).click();
  await typeSpell(page, 'Lesser Selected Accelerate');
  expect(await copied(page)).toMatch(/^https:\/\/spells\.example\/app\/#\/s\/1\/[A-Za-z0-9]+$/);

  await page.getByRole('button', { name: 'Clear' }).click();
  await searchBox(page).press('Control+v');
  await expect(cardTitle(page)).toHaveText('Lesser Selected Accelerate');
  await expect(searchBox(page)).toHaveValue('');
});
