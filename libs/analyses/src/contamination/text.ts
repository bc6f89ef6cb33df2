import type { Matcher } from '@likeness/faces/matchers';
import { least } from 'd3-array';
import { type Cohort, cohortSentence, repeatsSentence, type StudyText } from '../study-design';
import { counted, listed, percent } from '../wording';
import type { Role } from './cast';
import type { ContaminationParameters } from './parameters';
import type { ContaminationLevel } from './result';

/** Jenkins and Burton's figure 10 replaces a fifth of the photos. */
export const PAPER_SHARE = 0.2;

function intruderPhrase({ rule, intruder }: ContaminationParameters, base: Role[]): string {
  const byHand = base.filter(({ handPicked }) => handPicked).length;
  if (byHand === base.length) return 'photos of other people that the curator chose';
  const byRule = {
    'one-person': `photos of ${intruder ?? 'one other person, drawn at random'}`,
    'random-people': 'photos of different people, drawn at random',
    lookalike: 'photos of the person whom the matcher found most alike',
  }[rule];
  return byHand > 0 ? `${byRule} (for ${byHand} of them, photos that the curator chose)` : byRule;
}

export function contaminationText(
  parameters: ContaminationParameters,
  { summary }: Cohort,
  base: Role[],
  matcher: Matcher,
  levels: ContaminationLevel[],
  broken: ContaminationLevel | undefined,
): StudyText {
  const { photosPerAverage, repeats, seed } = parameters;
  const shown = least(levels.slice(1), ({ share }) => Math.abs(share - PAPER_SHARE));
  const contaminated = shown
    ? ` and ${percent(shown.hitRate)} with ${shown.intruders} of ${photosPerAverage} photos wrong; ` +
      (broken
        ? `it fell below half the pure rate with ${broken.intruders} wrong`
        : 'it did not halve at any level')
    : '';
  const whose =
    base.length === summary.people.length
      ? 'every person at once'
      : counted(base.length, 'base person', 'base people');
  return {
    headline: `The hit rate was ${percent(levels[0].hitRate)} with pure averages${contaminated}.`,
    methods: [
      cohortSentence(summary, photosPerAverage + 1),
      `In each repeat one photo of each person was held out as the probe, and ${photosPerAverage} others were enrolled as an average.`,
      `For ${whose}, ${listed(
        levels.map(({ intruders }) => intruders),
        'disjunction',
      )} of those were replaced with ` + `${intruderPhrase(parameters, base)} (Jenkins and Burton, 2011).`,
      matcher.description,
      'Distance from the pure average was the root mean square difference in grey levels (0 to 255).',
      'The breaking point was the first level with under half the pure hit rate.',
      repeatsSentence(repeats, seed),
    ].join(' '),
  };
}
