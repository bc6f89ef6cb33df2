import type { ContaminationResult } from '@likeness/analyses/contamination';
import type { ConvergenceResult } from '@likeness/analyses/convergence';
import type { IntrudersResult } from '@likeness/analyses/intruders';
import type { OutsideMatcherResult } from '@likeness/analyses/outside-matcher';
import type { RecognitionResult } from '@likeness/analyses/recognition';
import type { SimulationResult } from '@likeness/analyses/simulation';
import type { Estimate, HitRate } from '@likeness/analyses/study-design';
import { count, counted, decimal, interval, percent, significant } from '../numbers';
import { probeKindName, recognitionRocFigure, studyFigure } from '../plots';
import type { Report, ReportImage, ReportTable } from './report';

export type StudyResult =
  | RecognitionResult
  | ConvergenceResult
  | ContaminationResult
  | SimulationResult
  | OutsideMatcherResult
  | IntrudersResult;

const titles: Record<StudyResult['study'], string> = {
  recognition: 'Recognition study',
  convergence: 'Convergence study',
  contamination: 'Contamination test',
  simulation: 'Simulation of averages and exemplars',
  'outside-matcher': 'Outside matcher study',
  intruders: 'Misfiled photos',
};

function hits(level: HitRate | undefined): string | undefined {
  return level && `${percent(level.hitRate)} (${interval(level.interval, percent)})`;
}

function greyLevels(estimate: Estimate): string {
  return `${decimal(estimate.mean, 1)} (${interval(estimate.interval, (end) => decimal(end, 1))})`;
}

function resultTable(result: StudyResult): ReportTable {
  const caption = 'Hit rates, with 95% intervals over people';
  switch (result.study) {
    case 'recognition':
      return {
        caption,
        columns: ['Photos', 'One average', 'Separate photos', 'AUC of averages'],
        rows: result.hitRates.map((level) => [
          level.photos,
          hits(level),
          hits(result.separateHitRates.find(({ photos }) => photos === level.photos)),
          decimal(level.roc.auc),
        ]),
      };
    case 'convergence':
      return {
        caption: 'Root mean square differences in grey levels, with 95% intervals over people',
        columns: ['Photos', 'From the reference', 'Pure noise', 'Between independent sets'],
        rows: result.levels.map(({ photos, error, noise, independent }) => [
          photos,
          greyLevels(error),
          decimal(noise, 1),
          greyLevels(independent),
        ]),
      };
    case 'contamination':
      return {
        caption,
        columns: ['Intruding photos', 'Share', 'Hit rate', 'Grey levels from the pure average'],
        rows: result.levels.map((level) => [
          level.intruders,
          percent(level.share, 0),
          hits(level),
          greyLevels(level.distance),
        ]),
      };
    case 'simulation':
      return {
        caption,
        columns: ['Noise', 'Averages', 'Exemplars'],
        rows: result.levels.map(({ noise, averages, exemplars }) => [
          significant(noise),
          hits(averages),
          hits(exemplars),
        ]),
      };
    case 'outside-matcher':
      return {
        caption,
        columns: ['Probes', 'Count', 'Hit rate', 'AUC', 'Failed comparisons'],
        rows: result.hitRates.map((level) => [
          probeKindName(level.kind),
          count(level.probes),
          hits(level),
          decimal(level.roc.auc),
          count(level.failed),
        ]),
      };
    case 'intruders':
      return {
        caption: 'Flagged photos, most suspect first',
        words: true,
        columns: ['Filed under', 'Photo', 'Misfit', 'Resembles'],
        rows: result.suspects.map(({ identity, photo, misfit, resembles }) => [
          identity,
          photo,
          decimal(misfit, 2),
          resembles,
        ]),
      };
  }
}

export function studyReport(
  result: StudyResult,
  images: readonly ReportImage[] = [],
  imagesLeftOut = 0,
): Report {
  const leftOut: ReportTable = {
    caption: 'People left out for having too few photos',
    columns: ['Person', 'Photos', 'Needed'],
    rows:
      'leftOut' in result
        ? result.leftOut.map(({ identity, photos, needed }) => [identity, photos, needed])
        : [],
  };
  const curves = result.study === 'recognition' ? [recognitionRocFigure(result.hitRates)] : [];
  const more = imagesLeftOut > 0 ? [`The study’s page has ${counted(imagesLeftOut, 'more image')}.`] : [];
  return {
    title: titles[result.study],
    headline: result.headline,
    sections: [
      {
        heading: 'Results',
        figures: [studyFigure(result), ...curves],
        tables: [resultTable(result), leftOut],
      },
      ...(images.length > 0 ? [{ heading: 'Images', paragraphs: more, images }] : []),
    ],
    methods: result.methods,
    simulated: result.study === 'simulation',
  };
}
