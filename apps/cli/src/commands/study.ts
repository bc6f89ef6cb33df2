import {
  contaminationParameters,
  INTRUDER_RULES,
  studyContamination,
} from '@likeness/analyses/contamination';
import { convergenceParameters, studyConvergence } from '@likeness/analyses/convergence';
import { intrudersParameters, studyIntruders } from '@likeness/analyses/intruders';
import { recognitionParameters, studyRecognition } from '@likeness/analyses/recognition';
import { simulationParameters, studySimulation } from '@likeness/analyses/simulation';
import { contaminationRows, convergenceRows } from '@likeness/analyses/study-images';
import { type Command, Option } from 'commander';
import {
  parseNumber,
  parseNumbers,
  parsePlotFile,
  parseReportFile,
  wholeNumberFrom,
  parseList,
} from '../options/parsers';
import { prepareOutputs } from '../output/prepare-outputs';
import { progressLine } from '../output/progress-line';
import { loadCollection } from '../study/load-collection';
import { addMatcherOptions, parseParameters } from '../study/options';
import { present } from '../study/present';
import { photosToFit } from '../study/smaller-sizes';

const run = { onProgress: progressLine('Running the study') };
const repeatsOption = ['--repeats <n>', 'seeded repeats (default: 20)', wholeNumberFrom(1)] as const;

function addStudy(parent: Command, name: string, summary: string): Command {
  return parent
    .command(name)
    .description(summary)
    .option('--seed <n>', 'fixes everything random (default: 1)', wholeNumberFrom(0))
    .option('--plot <file>', 'write the figure as .svg, .png or .csv', parsePlotFile)
    .option('--report <file>', 'write a report as one .html file', parseReportFile)
    .option('--json', 'print the result as JSON')
    .hook('preAction', (command) => {
      const { plot, report, scores } = command.opts();
      prepareOutputs({ plot, report }, scores);
    });
}

function addPhotoStudy(parent: Command, name: string, summary: string): Command {
  return addStudy(parent, name, summary)
    .argument('<folder>', 'photos, with one subfolder per person')
    .option('--aligned', 'the photos are already cropped alike, so use no landmarks');
}

function defineRecognition(parent: Command): void {
  addMatcherOptions(
    addPhotoStudy(parent, 'recognition', 'hit rate against the number of photos in an average'),
    'pca',
  )
    .option('--photos <n,…>', 'photos per average (default: 1,2,3,6,9,19)', parseNumbers)
    .addOption(
      new Option('--design <name>', 'whether one gallery mixes the formats, as by default').choices([
        'counterbalanced',
        'uniform',
      ]),
    )
    .option(...repeatsOption)
    .action(async (folder: string, { json, plot, report, aligned, ...options }) => {
      const parameters = parseParameters(recognitionParameters, options);
      const { matcher } = parameters;
      const collection = await loadCollection(folder, {
        aligned,
        matcher,
        portraits: matcher === 'embedding',
      });
      const held = options.photos ? null : photosToFit(collection, Math.max(...parameters.photos) + 1);
      if (held) parameters.photos = [...parameters.photos.filter((size) => size < held - 1), held - 1];
      const result = await studyRecognition(collection, parameters, run);
      await present({ result, parameters, collection }, { json, plot, report });
    });
}

function defineConvergence(parent: Command): void {
  addPhotoStudy(parent, 'convergence', 'how fast an average settles as photos are added')
    .option('--reference-photos <n>', 'photos in the reference average (default: 32)', wholeNumberFrom(1))
    .option('--photos <n,…>', 'photos per subset (default: 2,4,8,16)', parseNumbers)
    .option(...repeatsOption)
    .option('--images <folder>', "write each person's averages and difference images")
    .action(async (folder: string, { json, plot, report, aligned, images, ...options }) => {
      let parameters = parseParameters(convergenceParameters, options);
      const collection = await loadCollection(folder, { aligned, portraits: Boolean(images ?? report) });
      const held =
        (options.referencePhotos ?? options.photos)
          ? null
          : photosToFit(collection, parameters.referencePhotos, 1);
      if (held) parameters = parseParameters(convergenceParameters, { ...options, referencePhotos: held });
      const result = studyConvergence(collection, parameters, run);
      const imageRows = convergenceRows.bind(null, collection, parameters, result.people);
      await present({ result, parameters, collection, imageRows }, { json, plot, report, images });
    });
}

function defineContamination(parent: Command): void {
  addMatcherOptions(
    addPhotoStudy(parent, 'contamination', 'hit rate as averages take in photos of someone else'),
    'pca',
  )
    .option('--photos-per-average <n>', 'photos in each average (default: 19)', wholeNumberFrom(1))
    .option('--levels <n,…>', 'how many of them are replaced (default: tenths, up to all)', parseNumbers)
    .addOption(new Option('--rule <name>', 'who intrudes (default: one-person)').choices(INTRUDER_RULES))
    .option('--intruder <person>', 'the one person who intrudes (default: another for each, at random)')
    .option('--base <person,…>', 'whose averages are contaminated (default: everyone)', (text) =>
      parseList(text).map((identity) => ({ identity })),
    )
    .option(...repeatsOption)
    .option('--images <folder>', "write each person's pure and contaminated averages, and their difference")
    .action(async (folder: string, { json, plot, report, aligned, images, ...options }) => {
      const parameters = parseParameters(contaminationParameters, options);
      const { matcher } = parameters;
      const portraits = matcher === 'embedding' || Boolean(images ?? report);
      const collection = await loadCollection(folder, { aligned, matcher, portraits });
      const held =
        (options.photosPerAverage ?? options.levels)
          ? null
          : photosToFit(collection, parameters.photosPerAverage + 1);
      if (held) parameters.photosPerAverage = held - 1;
      const result = await studyContamination(collection, parameters, run);
      const imageRows = contaminationRows.bind(null, collection, result);
      await present({ result, parameters, collection, imageRows }, { json, plot, report, images });
    });
}

function defineIntruders(parent: Command): void {
  addMatcherOptions(
    addPhotoStudy(parent, 'intruders', 'find photos that are filed under the wrong person'),
    'embedding, or pca with --aligned',
  )
    .option(
      '--threshold <misfit>',
      'flag photos above this: 0 is typical of the person, 1 of others (default: 0.5)',
      parseNumber,
    )
    .action(async (folder: string, { json, plot, report, aligned, ...options }) => {
      const parameters = parseParameters(intrudersParameters, {
        ...(aligned && { matcher: 'pca' }),
        ...options,
      });
      const collection = await loadCollection(folder, { aligned, matcher: parameters.matcher });
      const result = await studyIntruders(collection, parameters, run);
      await present({ result, parameters, collection }, { json, plot, report });
    });
}

function defineOutsideMatcher(parent: Command): void {
  addPhotoStudy(
    parent,
    'outside-matcher',
    'export photos and averages for your own matcher, and read its scores',
  )
    .option('--out <folder>', 'write the images and the pairs to score')
    .option('--scores <file...>', 'the pairs with a score column, one file a round')
    .addOption(new Option('--distance', 'lower scores are more alike').conflicts('similarity'))
    .option('--similarity', 'higher scores are more alike')
    .option(
      '--probes-per-person <n>',
      'photos that are probes and make the average (default: 19)',
      wholeNumberFrom(1),
    )
    .action(async (folder: string, options) =>
      (await import('../study/outside-matcher')).runOutsideMatcher(folder, options),
    );
}

function defineSimulation(parent: Command): void {
  addStudy(parent, 'simulation', 'PCA on simulated exemplars against PCA on their averages')
    .option('--people <n>', 'people in each repeat (default: 30)', wholeNumberFrom(1))
    .option('--photos-per-average <n>', 'exemplars of each (default: 10)', wholeNumberFrom(1))
    .option(
      '--identity-dimensions <n>',
      'dimensions that tell people apart (default: 10)',
      wholeNumberFrom(1),
    )
    .option(
      '--identity-spread <sd>',
      "how much they vary among one person's photos (default: 0.25)",
      parseNumber,
    )
    .option('--image-dimensions <n>', 'dimensions of image noise (default: 30)', wholeNumberFrom(1))
    .option('--noise <sd,…>', 'their standard deviations (default: 0,0.5,0.75,1,1.25,1.5,2,3)', parseNumbers)
    .option('--components <n>', 'principal components (default: 10)', wholeNumberFrom(1))
    .option(...repeatsOption)
    .action(({ json, plot, report, ...options }) => {
      const parameters = parseParameters(simulationParameters, options);
      return present({ result: studySimulation(parameters, run), parameters }, { json, plot, report });
    });
}

export function define(command: Command): void {
  defineRecognition(command);
  defineConvergence(command);
  defineContamination(command);
  defineIntruders(command);
  defineOutsideMatcher(command);
  defineSimulation(command);
}
