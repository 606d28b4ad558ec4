import { expect, type Page, test } from '@playwright/test';
import {
  bookFileOf,
  button,
  expectNoAxeViolation,
  expectNoSidewaysScroll,
  newTab,
  openBook,
  PHONE,
  THREE_SPELLS,
  toast,
} from './support';

test.use(PHONE);

const level = (page: Page, number: number) => page.getByRole('region', { name: `Level ${number}` });
const lastCast = (page: Page) => page.locator('[data-last-cast]');

async function openDay(page: Page, caster: object) {
  await openBook(page, JSON.stringify({ ...JSON.parse(bookFileOf(THREE_SPELLS)), caster }));
  await page.goto('./#/spellbook/day');
}

test('a wizard prepares, casts, counts down and rests', async ({ page }) => {
  await openDay(page, { class: 'wizard', level: 9, modifier: 4 });
  await button(level(page, 5), /open slot/).click();
  await button(page.getByRole('dialog'), /Lightning Blast/).click();
  await button(level(page, 3), /open slots/).click();
  await button(page.getByRole('dialog'), /Accelerate/).click();
  await button(page, 'Done').click();

  const other = await newTab(page, './#/spellbook/day');
  await button(level(page, 5), /^Cast/).tap();
  await expect(lastCast(page)).toBeInViewport({ ratio: 1 });
  // A finger leaves no hover behind.
  await expect(button(level(page, 5), 'Spent')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await expect(lastCast(page)).toContainText('Reflex DC 19');
  await expect(level(other, 5)).toContainText('0 of 1 left');
  await other.close();
  const rolled = await lastCast(page).textContent();
  await page.reload();
  await expect(lastCast(page)).toHaveText(rolled ?? '');
  await button(lastCast(page), 'Undo').click();
  await expect(level(page, 5)).toContainText('1 of 1 left');

  await button(level(page, 3), /^Cast/).click();
  const running = page.getByRole('region', { name: 'Running' });
  await button(running, /Accelerate/).click();
  await page.getByRole('dialog').getByLabel('on whom').fill('the fighter');
  await page.keyboard.press('Escape');
  await button(page, 'Next round').click();
  await expect(running).toContainText('8 rounds');
  await expectNoAxeViolation(page);
  await expectNoSidewaysScroll(page);
  await button(page, 'Rest').click();
  await expect(level(page, 3)).toContainText('4 of 4 left');
  await button(toast(page), 'Undo').click();
  await expect(running).toContainText('the fighter');
});

test('a sorcerer casts from her slots, and from a higher one', async ({ page }) => {
  await openDay(page, { class: 'sorcerer', level: 10, modifier: 4 });
  await button(level(page, 5), /^Cast/).click();
  await expect(level(page, 5)).toContainText('2 of 3 left');
  await button(page, /^(?!Cast).*Accelerate/).click();
  await page.getByRole('dialog').getByLabel('Slot', { exact: true }).selectOption('5');
  await button(page.getByRole('dialog'), 'Cast').click();
  await expect(level(page, 5)).toContainText('1 of 3 left');
  await expect(lastCast(page)).toBeInViewport({ ratio: 1 });
});
