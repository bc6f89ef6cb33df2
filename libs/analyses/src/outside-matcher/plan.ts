import { createHash } from 'node:crypto';
import type { Collection, Face } from '@likeness/faces/matchers';
import * as z from 'zod';
import { enlist, holdOut, photoCount, seed, type StudySummary } from '../study-design';
import type { ProbeKind } from './result';

export const outsideMatcherParameters = z.strictObject({
  seed,
  /** Each is a probe, and together they make the person's average. */
  probesPerPerson: photoCount.min(2).default(19),
});

/** An image to export: one photo as it is, or the average of several. */
export interface PlannedImage {
  /** A file name without its extension. */
  name: string;
  kind: 'gallery' | ProbeKind;
  identity: string;
  photoIds: string[];
}

/** Plain data, to be kept until the scores come back. */
export interface OutsidePlan extends Pick<StudySummary, 'people' | 'leftOut' | 'disputed'> {
  parameters: z.output<typeof outsideMatcherParameters>;
  /** One photo of each person. */
  gallery: PlannedImage[];
  probes: PlannedImage[];
}

interface PlannedPair {
  probe: string;
  target: string;
  probeIdentity: string;
  targetIdentity: string;
}

/** A name ends in a digest of its photos, so that scores from another seed or collection are never taken for it. */
export function numbered(prefix: string, images: Omit<PlannedImage, 'name'>[]): PlannedImage[] {
  return images.map((image, index) => {
    const digest = createHash('sha256').update(JSON.stringify(image.photoIds)).digest('hex').slice(0, 6);
    return { name: `${prefix}-${String(index + 1).padStart(4, '0')}-${digest}`, ...image };
  });
}

/** The first round of Jenkins and Burton's section 10, for a matcher that runs elsewhere. */
export function planOutsideMatcher(
  collection: Collection,
  input: z.input<typeof outsideMatcherParameters> = {},
): OutsidePlan {
  const parameters = outsideMatcherParameters.parse(input);
  const { people, summary } = enlist(collection, parameters.probesPerPerson + 1, {
    setting: {
      name: '“Probe photos per person” (--probes-per-person)',
      value: parameters.probesPerPerson,
      least: 2,
    },
  });
  const draws = people.map((person) => holdOut(person, parameters.seed, 0));
  const probes = draws.map(({ rest }) => rest.slice(0, parameters.probesPerPerson));
  const planned = (prefix: string, kind: PlannedImage['kind'], faces: Face[]): PlannedImage[] =>
    numbered(
      prefix,
      faces.map((face) => ({ kind, identity: face[0].identity, photoIds: face.map(({ id }) => id) })),
    );
  return {
    ...summary,
    parameters,
    gallery: planned(
      'gallery',
      'gallery',
      draws.map(({ probe }) => [probe]),
    ),
    probes: [
      ...planned(
        'photo',
        'photos',
        probes.flat().map((photo) => [photo]),
      ),
      ...planned('average', 'averages', probes),
    ],
  };
}

/** Each probe against the whole gallery. */
export function pairsToScore(plan: OutsidePlan, probes = plan.probes): PlannedPair[] {
  return probes.flatMap((probe) =>
    plan.gallery.map((target) => ({
      probe: probe.name,
      target: target.name,
      probeIdentity: probe.identity,
      targetIdentity: target.identity,
    })),
  );
}

/** The table that is exported beside `images`, for the matcher to add its scores to. */
export function pairList(plan: OutsidePlan, images: PlannedImage[]): { columns: string[]; rows: string[][] } {
  const pairs = pairsToScore(
    plan,
    images.filter(({ kind }) => kind !== 'gallery'),
  );
  return {
    columns: ['probe', 'target', 'probe_identity', 'target_identity'],
    rows: pairs.map((pair) => [pair.probe, pair.target, pair.probeIdentity, pair.targetIdentity]),
  };
}
