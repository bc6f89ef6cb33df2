import { cross } from 'd3-array';
import { expect, it } from 'vitest';
import { ratingsOf } from '../trials/testing/ratings-of';
import { analyseNameVerification } from './analyse-name-verification';

it('averages only correct answers about familiar people, by image type, cue and photos', () => {
  const images = [
    ['photo', '', 700],
    ['average', '3', 660],
    ['average', '9', 600],
  ] as const;
  const rows = cross([0, 1, 2], cross(images, [true, false])).flatMap(
    ([person, [[type, photos, time], same]]) => {
      const trial = {
        participant: person,
        pair: `${type}${photos}${same}`,
        same,
        ofPair: { image_type: type, photos },
      };
      const [right, wrong] = same ? [5, 1] : [1, 5];
      return [
        { ...trial, rating: right, rtMs: time + (same ? 0 : 50) + 10 * person, ofTrial: { familiar: 'yes' } },
        { ...trial, rating: wrong, rtMs: 9000, ofTrial: { familiar: 'yes' } },
        { ...trial, rating: right, rtMs: 9000, ofTrial: { familiar: 'No' } },
      ];
    },
  );
  const { cells, byPhotos, anova, unfamiliarTrials } = analyseNameVerification(ratingsOf(rows));
  expect(cells.map(({ imageType, cue, mean, accuracy }) => [imageType, cue, mean, accuracy])).toEqual([
    ['average', 'valid', 640, 0.5],
    ['average', 'invalid', 690, 0.5],
    ['photo', 'valid', 710, 0.5],
    ['photo', 'invalid', 760, 0.5],
  ]);
  expect(
    byPhotos.filter(({ cue }) => cue === 'valid').map((cell) => [cell.photosPerAverage, cell.mean]),
  ).toEqual([
    [3, 670],
    [9, 610],
    [null, 710],
  ]);
  expect(anova.within).toEqual(['image_type', 'cue']);
  expect(unfamiliarTrials).toBe(18);
});
