import type { StudyKind } from '../generated/graphql';
import {
  alignedField,
  matcherFields,
  numbersIn,
  repeatsField,
  seedField,
  type Field,
  type Values,
} from './fields';

interface Kind {
  path: string;
  title: string;
  description: string;
  fields: Field[];
  /** Of each person. A simulation has none. */
  photosNeeded?(values: Values): number;
}

export const studyKinds: Record<StudyKind, Kind> = {
  RECOGNITION: {
    path: '/studies/recognition',
    title: 'Recognition',
    description: 'Is a new photo recognised better from an average than from the photos that went into it?',
    photosNeeded: ({ photos }) => Math.max(...numbersIn(photos)) + 1,
    fields: [
      {
        name: 'photos',
        label: 'Photos per average',
        description: 'Each person needs one more than the largest.',
        type: 'counts',
      },
      ...matcherFields,
      {
        name: 'design',
        label: 'Gallery',
        type: 'choice',
        options: [
          { value: 'COUNTERBALANCED', label: 'Mixed, as in the paper' },
          { value: 'UNIFORM', label: 'The same for everyone' },
        ],
      },
      repeatsField,
      seedField,
    ],
  },
  CONVERGENCE: {
    path: '/studies/convergence',
    title: 'Convergence',
    description: 'How many photos does it take for an average to stop changing?',
    photosNeeded: ({ referencePhotos }) => Number(referencePhotos),
    fields: [
      { name: 'referencePhotos', label: 'Photos in the reference', type: 'count', empties: 'photos' },
      { name: 'photos', label: 'Photos in each subset', placeholder: 'Doubling from 2', type: 'counts' },
      alignedField,
      repeatsField,
      seedField,
    ],
  },
  SIMULATION: {
    path: '/studies/simulation',
    title: 'Simulation',
    description: 'With faces as points in a space, do averages outlast single photos as image noise grows?',
    fields: [
      { name: 'noise', label: 'Image noise', description: 'Standard deviations to try.', type: 'numbers' },
      { name: 'people', label: 'People', type: 'count' },
      { name: 'photosPerAverage', label: 'Photos per average', type: 'count' },
      { name: 'identityDimensions', label: 'Identity dimensions', type: 'count' },
      {
        name: 'identitySpread',
        label: 'Spread within a person',
        description: 'Between people it is 1.',
        type: 'number',
      },
      { name: 'imageDimensions', label: 'Image dimensions', type: 'count' },
      { name: 'components', label: 'Principal components', type: 'count' },
      repeatsField,
      seedField,
    ],
  },
  OUTSIDE_MATCHER: {
    path: '/studies/outside-matcher',
    title: 'Outside matcher',
    description:
      'Does your own matcher recognise averages better than photos, even averages of the photos it missed?',
    photosNeeded: ({ probesPerPerson }) => Number(probesPerPerson) + 1,
    fields: [
      {
        name: 'probesPerPerson',
        label: 'Probe photos per person',
        description: 'One more goes in the gallery.',
        type: 'count',
      },
      alignedField,
      seedField,
    ],
  },
};
