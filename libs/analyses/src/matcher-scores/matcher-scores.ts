import { type Collection, createMatcher, type Face, type StudyPhoto } from '@likeness/faces/matchers';
import type { Labels, PhotoList, ScoreTable } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { LEFT_OUT, MATCH, NON_MATCH } from '@likeness/stats/ranking';
import type * as z from 'zod';
import { peopleOf, type RunOptions } from '../study-design';
import { listed } from '../wording';
import { matcherScoresParameters } from './parameters';
import { chooseSides, hashesOf } from './sides';

const MOST_PAIRS = 2 ** 28;
const PROBES_A_STEP = 256;

function attributeLabels(photos: readonly StudyPhoto[], name: string): Labels {
  const values = photos.map(({ attributes = {} }) =>
    Object.hasOwn(attributes, name) ? attributes[name] : '',
  );
  const names = [...new Set(values)].filter((value) => value !== '').sort();
  const codes = new Map(names.map((value, code) => [value, code]));
  return { names, codes: Int32Array.from(values, (value) => codes.get(value) ?? -1) };
}

function photoList(photos: readonly StudyPhoto[]): PhotoList {
  const attributes = new Set(photos.flatMap((photo) => Object.keys(photo.attributes ?? {})));
  return {
    names: photos.map(({ name }) => name),
    identities: photos.map(({ identity }) => identity),
    attributes: Object.fromEntries(
      [...attributes].sort().map((name) => [name, attributeLabels(photos, name)]),
    ),
  };
}

function averageList(averages: Face[]): PhotoList {
  const identities = averages.map(([{ identity }]) => identity);
  return { names: identities.map((identity) => `average of ${identity}`), identities, attributes: {} };
}

function maskWithoutCopies(photos: StudyPhoto[]): Uint8Array {
  const mask = new Uint8Array(photos.length ** 2);
  photos.forEach((probe, row) =>
    photos.forEach(({ sha256, identity }, column) => {
      const truth = identity === probe.identity ? MATCH : NON_MATCH;
      mask[row * photos.length + column] = sha256 === probe.sha256 ? LEFT_OUT : truth;
    }),
  );
  return mask;
}

/**
 * A built-in matcher's scores as an ordinary matrix. It learns from the targets alone. By default every photo
 * meets every other but its copies; otherwise no target, or copy of one, serves as a probe.
 */
export async function matcherScores(
  collection: Collection,
  input: z.input<typeof matcherScoresParameters> = {},
  { onProgress }: RunOptions = {},
): Promise<ScoreTable> {
  const parameters = matcherScoresParameters.parse(input);
  const { probes, targets, leftOut } = chooseSides(collection, parameters);
  const gallery = parameters.averageTargets
    ? peopleOf(targets).map(({ photos }) => photos)
    : targets.map((photo) => [photo]);
  if (probes.length === 0 || gallery.length < 2) {
    throw new DataError(
      `A matcher needs at least 1 probe and 2 targets, and has ${probes.length} and ${gallery.length}.`,
      'Add photos, and keep some of them out of the targets to serve as probes.',
    );
  }
  if (probes.length * gallery.length > MOST_PAIRS) {
    throw new DataError(
      `A matcher scores at most ${MOST_PAIRS} pairs at a time.`,
      'Choose fewer probes or targets.',
    );
  }

  const matcher = createMatcher({ ...collection, photos: [...new Set([...targets, ...probes])] }, parameters);
  const score = await matcher.enrol(gallery);
  const values = new Float32Array(probes.length * gallery.length);
  for (let first = 0; first < probes.length; first += PROBES_A_STEP) {
    const rows = await score(probes.slice(first, first + PROBES_A_STEP).map((photo) => [photo]));
    rows.forEach((row, i) => values.set(row, (first + i) * gallery.length));
    onProgress?.((first + rows.length) / probes.length);
  }
  return {
    pairs: {
      layout: 'matrix',
      rows: probes.length,
      columns: gallery.length,
      probes: photoList(probes),
      targets: parameters.averageTargets ? averageList(gallery) : photoList(targets),
      ...(probes === targets &&
        hashesOf(targets).size < targets.length && { mask: maskWithoutCopies(targets) }),
    },
    algorithms: [{ name: matcher.name, direction: matcher.direction, values, failureCodes: [] }],
    warnings:
      leftOut.length > 0
        ? [
            `Left out for having fewer than ${parameters.targetsPerPerson} photos to enrol: ${listed(leftOut)}.`,
          ]
        : [],
  };
}
