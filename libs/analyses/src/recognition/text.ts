import type { Matcher } from '@likeness/faces/matchers';
import { type Cohort, cohortSentence, repeatsSentence, type StudyText } from '../study-design';
import { counted, listed, percent } from '../wording';
import type { RecognitionParameters } from './parameters';
import type { FormatResult } from './result';

function format({ hitRate, photos }: FormatResult): string {
  return `${percent(hitRate)} with ${photos === 1 ? 'one photo' : `an average of ${photos}`}`;
}

export function recognitionText(
  { photos, design, repeats, seed }: RecognitionParameters,
  { summary }: Cohort,
  matcher: Matcher,
  averaged: FormatResult[],
  separate: FormatResult[],
): StudyText {
  const last = photos.length - 1;
  const rates =
    last === 0
      ? `was ${format(averaged[0])}`
      : `went from ${format(averaged[0])} to ${format(averaged[last])}`;
  const control = `; the same ${counted(photos[last], 'photo')} enrolled separately gave ${percent(separate[last].hitRate)}`;
  return {
    headline: `The hit rate ${rates}${photos[last] > 1 ? control : ''}.`,
    methods: [
      cohortSentence(summary, photos[last] + 1),
      'In each repeat one random photo of each person was held out as the probe, and the person was enrolled as ' +
        `the average of ${listed(photos, 'disjunction')} of their other photos (Jenkins and Burton, 2011).`,
      design === 'counterbalanced'
        ? 'Each gallery mixed the formats, which were rotated so that every person served in each; formats therefore competed for the same probes, which favours the larger ones.'
        : 'Everyone in a gallery had the same format.',
      matcher.description,
      'A hit was a probe that was nearer to its own person than to any other.',
      'As a control the same photos were enrolled separately, and the nearest one won.',
      repeatsSentence(repeats, seed),
    ].join(' '),
  };
}
