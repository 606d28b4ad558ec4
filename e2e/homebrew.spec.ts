import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from '@playwright/test';
import { button, cardRow, cardTitle, goToScreen, openBook, rows, switchCharacter, typeSpell } from './support';

const { backup } = JSON.parse(readFileSync('src/state/storage/first-release/sample.json', 'utf8'));

test.beforeEach(({ page }) => openBook(page, JSON.stringify(backup)));

async function edit(page: Page, name: string, fields: Record<string, string>) {
  await button(page, 'Define homebrew').click();
  await button(page, `Edit ${name}`).click();
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(text);
  await button(page.getByRole('dialog'), 'Save').click();
}

test('Use updates a word in the spell in place and with its boost, even after a rename', async ({ page }) => {
  await rows(page).filter({ hasText: 'Ember Lash' }).click();
  await expect(cardTitle(page)).toContainText('Ember Lash');
  await button(page, 'Edit').click();
  await edit(page, 'Ember Lash', { Wizard: '3' });
  await button(page, 'Use Ember Lash').click();
  await expect(page.getByLabel('Lingering')).toBeChecked();
  await expect(cardRow(page, 'level')).toContainText('wizard 4');

  await edit(page, 'Ember Lash', { Name: 'Cinder Whip' });
  await button(page, 'Use Cinder Whip').click();
  await expect(page.locator('[data-placed]')).toHaveText([/Lesser Selected/, /Cinder Whip/]);
  await expect(page.getByLabel('Lingering')).toBeChecked();
});

test('an edited class reaches the character who plays it', async ({ page }) => {
  await switchCharacter(page, 'Rune book');
  await goToScreen(page, 'Builder');
  await edit(page, 'Runecaster', { Name: 'Runesmith' });
  await button(page, 'Use Runesmith').waitFor();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: /^Caster/ })).toContainText('Rune book · Runesmith');
});

test('a variant of a published target word is read by name', async ({ page }) => {
  await goToScreen(page, 'Builder');
  await button(page, 'Define homebrew').click();
  await page.getByLabel('Or start from a published word').selectOption({ label: 'Burst' });
  await button(page, 'Make a variant').click();
  await page.getByLabel('Radius in feet').fill('15');
  await page.getByLabel('Name', { exact: true }).fill('Cone');
  await button(page.getByRole('dialog'), 'Save').click();
  await expect(page.getByText('A published word has that name')).toBeVisible();
  await page.getByLabel('Name', { exact: true }).fill('Orb');
  await button(page.getByRole('dialog'), 'Save').click();
  await button(page, 'Use Orb').waitFor();
  await page.keyboard.press('Escape');
  await typeSpell(page, 'orb fire blast');
  await expect(cardTitle(page)).toContainText('Orb (homebrew) Fire Blast');
  await page.reload();
  await expect(cardRow(page, 'area')).toContainText('15-ft-radius burst');
});
