import {
  dotProducts,
  euclideanDistances,
  meanRow,
  type Rows,
  zeroRows,
} from '@likeness/stats/linear-algebra';
import { pcaOfGram, whiten } from '@likeness/stats/pca';
import { seededRandom } from '@likeness/stats/random';
import { greatest, minIndex, range } from 'd3-array';
import { randomNormal } from 'd3-random';
import type * as z from 'zod';
import { type HitRate, hitRateOver, repeatsSentence, type RunOptions } from '../study-design';
import { counted, listed, percent } from '../wording';
import { simulationParameters, type SimulationParameters } from './parameters';
import type { SimulationResult } from './result';

/** For each person, a probe and then the exemplars. Every level of noise scales the same draws. */
function simulatePhotos(parameters: SimulationParameters, repeat: number, noise: number): number[][][] {
  const { seed, people, photosPerAverage, identityDimensions, identitySpread, imageDimensions } = parameters;
  const normal = randomNormal.source(seededRandom(seed, 'simulation', repeat))();
  return range(people).map(() => {
    const identity = range(identityDimensions).map(() => normal());
    return range(photosPerAverage + 1).map(() => [
      ...identity.map((mean) => mean + identitySpread * normal()),
      ...range(imageDimensions).map(() => noise * normal()),
    ]);
  });
}

/** For each probe, the nearest row of the gallery by Mahalanobis distance on the gallery's components. */
function nearest(probes: Rows, gallery: Rows, components: number): number[] {
  const gram = dotProducts(gallery, gallery);
  const pca = pcaOfGram(gram, components);
  return euclideanDistances(whiten(pca, dotProducts(probes, gallery)), pca.scores).map((row) =>
    minIndex(row),
  );
}

/** Jenkins and Burton's figure 8: PCA on exemplars against PCA on averages, as image noise grows. */
export function studySimulation(
  input: z.input<typeof simulationParameters> = {},
  { onProgress }: RunOptions = {},
): SimulationResult {
  const parameters = simulationParameters.parse(input);
  const { people, photosPerAverage, components, repeats, seed } = parameters;
  // Each repeat makes new people, each with one probe.
  const hitRate = (hits: Float64Array): HitRate => hitRateOver([...hits], hits.length);

  const levels = parameters.noise.map((noise, level) => {
    const [byExemplar, byAverage] = zeroRows(2, repeats * people);
    for (let repeat = 0; repeat < repeats; repeat++) {
      const photos = simulatePhotos(parameters, repeat, noise);
      const probes = photos.map(([probe]) => probe);
      const exemplars = photos.map((own) => own.slice(1));
      const owners = nearest(probes, exemplars.flat(), components).map((row) =>
        Math.floor(row / photosPerAverage),
      );
      const hitsOf = (chosen: number[]): number[] => chosen.map((owner, person) => Number(owner === person));
      byExemplar.set(hitsOf(owners), repeat * people);
      byAverage.set(hitsOf(nearest(probes, exemplars.map(meanRow), components)), repeat * people);
      onProgress?.((level + (repeat + 1) / repeats) / parameters.noise.length);
    }
    return { noise, exemplars: hitRate(byExemplar), averages: hitRate(byAverage) };
  });

  const widest =
    greatest(levels, ({ averages, exemplars }) => Math.abs(averages.hitRate - exemplars.hitRate)) ??
    levels[0];
  return {
    study: 'simulation',
    headline:
      `In simulation, the gap was widest at an image noise of ${widest.noise}: averages gave ` +
      `${percent(widest.averages.hitRate)} hits and exemplars ${percent(widest.exemplars.hitRate)}.`,
    methods: [
      `We simulated ${people} people in each repeat (Jenkins and Burton, 2011).`,
      `A photo was a point with ${counted(parameters.identityDimensions, 'Gaussian dimension')} of identity (standard ` +
        `deviation 1 between people and ${parameters.identitySpread} within) and ${parameters.imageDimensions} of image ` +
        `noise (mean 0, standard deviation ${listed(parameters.noise, 'disjunction')}).`,
      `Each person was enrolled as ${photosPerAverage} exemplars or as their average, and a new photo was matched to its ` +
        `nearest neighbour by Mahalanobis distance on at most ${counted(components, 'principal component')} of the gallery.`,
      repeatsSentence(repeats, seed),
    ].join(' '),
    chance: 1 / people,
    levels,
  };
}
