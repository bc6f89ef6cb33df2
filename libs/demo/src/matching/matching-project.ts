import { seededRandom, shuffled } from '@likeness/stats/random';
import { range } from 'd3-array';
import { randomNormal } from 'd3-random';
import { evidence, numbered, simulatePairs, type SimulatedPair } from './pairs';

interface SimulatedExperiment {
  name: string;
  /** Null for unlimited time. */
  exposureMs: number | null;
  trialsCsv: string;
}

/** Plain tables. Nothing in them is real. */
interface MatchingProject {
  scale: { sureSame: number; sureDifferent: number };
  algorithms: string[];
  /** Similarities, one column for each algorithm. */
  scoresCsv: string;
  experiments: SimulatedExperiment[];
}

/** Each has its d′ on easy and difficult pairs, and the centre and spread of its own score scale. */
const algorithms = [
  { name: 'Alder', easy: 3.9, difficult: 2.9, centre: 0.45, spread: 0.1 },
  { name: 'Birch', easy: 3.7, difficult: 2.6, centre: 50, spread: 8 },
  { name: 'Cedar', easy: 3.5, difficult: 2.4, centre: 0, spread: 1 },
  { name: 'Hazel', easy: 3.1, difficult: 1.45, centre: 0.3, spread: 0.08 },
  { name: 'Larch', easy: 3.1, difficult: 0.8, centre: 500, spread: 90 },
  { name: 'Maple', easy: 2.9, difficult: 0.5, centre: 0.5, spread: 0.09 },
  { name: 'Rowan', easy: 1.9, difficult: 0.2, centre: 2, spread: 0.4 },
];

const experiments = [
  { men: 12, women: 10, exposureMs: null, maleFacesOnly: true, easy: 2.3, difficult: 1.65, rtMs: 3200 },
  { men: 24, women: 25, exposureMs: 2000, maleFacesOnly: false, easy: 2.25, difficult: 1.6, rtMs: 2100 },
  { men: 10, women: 10, exposureMs: 500, maleFacesOnly: false, easy: 1.75, difficult: 1.1, rtMs: 1200 },
];

/** The evidence below which a rating moves one step from 1, sure same, towards 5. */
const RATING_BOUNDS = [1.1, 0.1, -0.15, -1.1];

/** A simulated project in the design of O'Toole et al. (2007). */
export function simulateMatchingProject(seed = 1): MatchingProject {
  const pairs = simulatePairs(seed);
  return {
    scale: { sureSame: 1, sureDifferent: 5 },
    algorithms: algorithms.map(({ name }) => name),
    scoresCsv: simulateScores(pairs, seed),
    experiments: experiments.map((design, index) => ({
      name: `Experiment ${index + 1}`,
      exposureMs: design.exposureMs,
      trialsCsv: simulateTrials(pairs, index + 1, seed),
    })),
  };
}

/** No generated cell needs quoting. */
function csv(header: string, rows: (string | number)[][]): string {
  return `${[header, ...rows.map((row) => row.join(','))].join('\n')}\n`;
}

function simulateScores(pairs: SimulatedPair[], seed: number): string {
  const normal = randomNormal.source(seededRandom(seed, 'scores'))();
  return csv(
    `pair,probe,target,probe_identity,target_identity,same,face_sex,difficulty,${algorithms.map(({ name }) => name).join(',')}`,
    pairs.map((pair) => [
      ...[pair.name, pair.probe, pair.target, pair.probeIdentity, pair.targetIdentity],
      ...[Number(pair.same), pair.faceSex, pair.difficulty],
      ...algorithms.map(({ centre, spread, ...dPrime }) =>
        (centre + spread * evidence(pair, dPrime[pair.difficulty], normal())).toPrecision(6),
      ),
    ]),
  );
}

function simulateTrials(pairs: SimulatedPair[], experiment: number, seed: number): string {
  const design = experiments[experiment - 1];
  const shown = pairs.filter(({ faceSex }) => faceSex === 'male' || !design.maleFacesOnly);
  const rows = range(design.men + design.women).flatMap((person) => {
    const random = seededRandom(seed, 'participant', experiment, person);
    const normal = randomNormal.source(random)();
    const [ability, bias, boldness, pace] = [0.3, 0.25, 0.2, 0.2].map((spread) => spread * normal());
    return shuffled(shown, random).map((pair, place) => {
      const seen = (evidence(pair, design[pair.difficulty] + ability, normal()) + bias) * Math.exp(boldness);
      return [
        numbered(`sim${experiment}-`, person + 1, 2),
        pair.name,
        1 + RATING_BOUNDS.filter((bound) => seen < bound).length,
        place + 1,
        Math.round(design.rtMs * Math.exp(pace - 0.12 * Math.abs(seen) + 0.25 * normal())),
        design.exposureMs ?? '',
        person < design.men ? 'male' : 'female',
      ];
    });
  });
  return csv('participant,pair,rating,trial,rt_ms,exposure_ms,participant_sex', rows);
}
