import { writePts } from '@likeness/formats/landmarks';
import { expect, expectAccessible, test } from '../support/browser';
import { faceFolder, importFolder } from '../support/face-folder';
import { labPhotos, writeFolder } from '../support/photos';

test('a folder is imported, a landmark is corrected, and the average changes', async ({
  page,
  server,
}, info) => {
  test.slow();
  const slug = await server.api.createProject();
  const photos = await labPhotos(2, 3);
  const folder = info.outputPath('lab');
  await writeFolder(folder, {
    ...Object.fromEntries(photos.map(({ path, jpeg }) => [path, jpeg])),
    'p1/01.pts': writePts(photos[0].landmarks),
    'p1/broken.jpg': 'not a photo',
  });
  await page.goto(`/upload?project=${slug}&kind=photos`);
  await page.getByLabel('A folder of photos').setInputFiles(folder);
  await expect(page.getByText('p1/broken.jpg')).toBeVisible({ timeout: 60_000 });
  await server.api.idle(slug);
  await expect(page.getByText('6 of the project’s 6 photos can be averaged.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'See the people' }).click();
  await expect(page.getByText('6 photos of 2 people.')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'p1' }).click();
  const average = page.getByRole('img', { name: 'The average of p1' });
  const pixels = async () =>
    (await (await page.request.get((await average.getAttribute('src'))!)).body()).toString('base64');
  await expect(page.getByText('The average of their 3 photos.')).toBeVisible();
  const before = await pixels();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'p1/01.jpg' }).click();
  const nose = page.locator('.landmark-point').nth(30);
  const across = async () => Number(await nose.getAttribute('cx'));
  const start = await across();
  const { x, y, width, height } = (await nose.boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 40, y, { steps: 3 });
  await page.mouse.up();
  const dragged = await across();
  expect(dragged).toBeGreaterThan(start + 3);
  await page.keyboard.press('ArrowRight');
  await expect.poll(across).toBeCloseTo(dragged + 1);
  await page.keyboard.press('Control+z');
  await expect.poll(across).toBeCloseTo(dragged);
  await page.getByRole('link', { name: 'All photos of p1' }).click();
  await page
    .getByRole('dialog', { name: 'Leave without saving?' })
    .getByRole('button', { name: 'Cancel' })
    .click();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Restore version 1' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Place a template' }).click();
  for (const position of [
    { x: 300, y: 200 },
    { x: 450, y: 200 },
    { x: 375, y: 360 },
  ]) {
    await page.locator('.landmark-canvas').click({ position });
  }
  await expect(page.locator('.landmark-point')).toHaveCount(68);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(across).toBeCloseTo(dragged);

  await page.getByRole('link', { name: 'All photos of p1' }).click();
  await expect.poll(async () => (await pixels()) !== before, { timeout: 30_000 }).toBe(true);
});

test('an average settles, varies and takes a light, a group is averaged, and a copy is reviewed', async ({
  page,
  server,
}) => {
  const slug = await server.api.createProject();
  const files = await faceFolder({ people: 3, photosPerPerson: 2 });
  const copies = files
    .slice(0, 2)
    .map(({ name, buffer }) => ({ name: name.replace(/\/[^.]+/, '/copy'), buffer }));
  await importFolder(server.api, slug, [...files, ...copies]);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const link = (name) => page.getByRole('link', { name, exact: true });

  await page.goto(`/review?project=${slug}`);
  await expect(page.getByText('2 of 7 photos need a look.')).toBeVisible();
  await page.getByLabel('Select synthetic-01/copy.jpg').check();
  await expectAccessible(page);
  await button('Exclude').click();
  await expect(link('synthetic-01/copy.jpg')).toBeHidden();

  await page.goto(`/people/photos?project=${slug}&state=excluded`);
  await expect(page.locator('.answer')).toHaveText('1 photo.');
  await expect(link('synthetic-01/copy.jpg')).toBeVisible();
  await expectAccessible(page);

  await link('Averages').click();
  await button('New average').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('All three');
  await button('Everyone (3)').click();
  await expectAccessible(page);
  await button('Save and draw').click();
  await expect(page.getByText('The average of 3 people in 6 photos.')).toBeVisible();

  const face = page.getByRole('tabpanel').getByRole('img').first();
  for (const [tab, change] of Object.entries({
    Settling: () => page.getByRole('slider').press('End'),
    Variation: () => page.getByRole('slider', { name: 'Shape 1' }).press('End'),
    Lighting: () => page.getByRole('tabpanel').getByRole('button', { pressed: false }).first().click(),
  })) {
    await page.getByRole('tab', { name: tab }).click();
    await expect(page.getByRole('tabpanel', { name: tab })).toBeVisible();
    const before = await face.getAttribute('src');
    await change();
    await expect(face).not.toHaveAttribute('src', before!);
    await face.evaluate((image: HTMLImageElement) => image.decode());
    await expectAccessible(page);
  }
});
