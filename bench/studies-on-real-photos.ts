// Checks the studies on real photos, and exits with 1 if a check fails. It takes a few minutes.
// Usage: npx tsx bench/studies-on-real-photos.ts LFW_FOLDER YALE_B_FOLDER
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { ContaminationResult } from '@likeness/analyses/contamination';
import type { ConvergenceResult } from '@likeness/analyses/convergence';
import type { IntrudersResult } from '@likeness/analyses/intruders';
import { matcherScores } from '@likeness/analyses/matcher-scores';
import type { RecognitionResult } from '@likeness/analyses/recognition';
import type { SimulationResult } from '@likeness/analyses/simulation';
import type { HitRate } from '@likeness/analyses/study-design';
import { alignedLandmarks, preparePhoto, type StudyPhoto, studyTemplates } from '@likeness/faces/matchers';
import { percent } from '@likeness/figures/numbers';
import type { CollectedPhoto, PairMatrix } from '@likeness/formats/data';
import { decodeImage } from '@likeness/formats/images';
import { collectPhotos, listFolder } from '@likeness/formats/photos';
import { auc } from '@likeness/stats/curves';
import { seededRandom, shuffled } from '@likeness/stats/random';
import { groups, pairs } from 'd3-array';

const [lfw, yale] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'likeness-'));
process.once('exit', () => rmSync(scratch, { recursive: true }));

function study<Result>(...args: string[]): Result {
  const command = ['dist/likeness.js', 'study', ...args, '--json'];
  return JSON.parse(
    execFileSync(process.execPath, command, { encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 26 }),
  );
}

function check(claim: string, holds: boolean, figures: string): void {
  console.log(`${holds ? 'ok    ' : 'FAILED'} ${claim}: ${figures}`);
  if (!holds) process.exitCode = 1;
}

const falls = (values: number[]): boolean => pairs(values).every(([a, b]) => b < a);
const ratesOf = (levels: HitRate[]): number[] => levels.map(({ hitRate }) => hitRate);
const percents = (rates: number[]): string => rates.map((rate) => percent(rate)).join(' ');

async function photosIn(folder: string): Promise<CollectedPhoto[]> {
  return (await collectPhotos(listFolder(folder), { verify: false })).photos;
}

/** A folder in which each photo, with its landmark file, is filed under the person given. */
function refiled(name: string, filings: [CollectedPhoto, string][]): string {
  for (const [{ name: photo, landmarkFile }, person] of filings) {
    mkdirSync(join(scratch, name, person), { recursive: true });
    for (const file of landmarkFile ? [photo, landmarkFile] : [photo]) {
      copyFileSync(join(lfw, file), join(scratch, name, person, basename(file)));
    }
  }
  return join(scratch, name);
}

function checkRecognition(photos: CollectedPhoto[]): void {
  const [rates] = ['counterbalanced', 'uniform'].map((design) => {
    const result = study<RecognitionResult>('recognition', lfw, '--design', design);
    const [averaged, separate] = [result.hitRates, result.separateHitRates].map(ratesOf);
    console.log(
      `       ${design}: ${percents(averaged)} averaged, ${percents(separate)} enrolled separately`,
    );
    return averaged;
  });
  const best = rates[rates.length - 1];
  check(
    'Recognition rises to 75%, by 30 points',
    falls(rates.toReversed()) && best >= 0.75 && best >= rates[0] + 0.3,
    percents(rates),
  );
  const labels = shuffled(
    photos.map(({ person }) => `${person}`),
    seededRandom(1),
  );
  const folder = refiled(
    'shuffled',
    photos.map((photo, i) => [photo, labels[i]]),
  );
  // In a mixed gallery large averages draw more of the guesses, so only the mean over formats is at chance.
  const { hitRates, chance } = study<RecognitionResult>('recognition', folder, '--design', 'uniform');
  check(
    `Shuffled labels give chance (${percent(chance)})`,
    hitRates.every(({ hitRate }) => Math.abs(hitRate - chance) < 0.02),
    percents(ratesOf(hitRates)),
  );
}

function checkAverages(): void {
  const errors = study<ConvergenceResult>('convergence', lfw).levels.map(({ error }) => error.mean);
  check('Convergence error falls', falls(errors), errors.map((error) => error.toFixed(1)).join(' '));
  const rates = ratesOf(study<ContaminationResult>('contamination', lfw).levels);
  check('4 intruders in 19 cost at most 8 points', rates[0] - rates[2] <= 0.08, percents(rates));
  const { levels } = study<SimulationResult>('simulation');
  const [averages, exemplars] = [
    levels.map((level) => level.averages),
    levels.map((level) => level.exemplars),
  ].map(ratesOf);
  check(
    'Simulated averages hold up better',
    averages.every((rate, i) => rate >= exemplars[i]),
    `${percents(averages)} against ${percents(exemplars)}`,
  );
}

/** Each person keeps 16 photos and takes in 4 of other people's spare ones. */
function checkIntruders(photos: CollectedPhoto[]): void {
  const random = seededRandom(1, 'planting');
  const people = groups(shuffled(photos, random), ({ person }) => `${person}`);
  let spare = shuffled(
    people.flatMap(([, own]) => own.slice(16)),
    random,
  );
  const filings = people.flatMap(([person, own]) => {
    const planted = spare.filter((photo) => photo.person !== person).slice(0, 4);
    spare = spare.filter((photo) => !planted.includes(photo));
    return [...own.slice(0, 16), ...planted].map((photo): [CollectedPhoto, string] => [photo, person]);
  });
  const { suspects } = study<IntrudersResult>('intruders', refiled('planted', filings));
  const caught = suspects.filter(({ photo, identity }) => !photo.startsWith(identity));
  const named = caught.filter(({ photo, resembles }) => resembles !== null && photo.startsWith(resembles));
  const [found, wronged] = [
    caught.length / (4 * people.length),
    (suspects.length - caught.length) / (16 * people.length),
  ];
  check(
    '95% of intruders are flagged, and at most 2% of true photos',
    found >= 0.95 && wronged <= 0.02,
    `${percents([found, wronged])}; ${named.length} of ${caught.length} rightly named`,
  );
}

async function checkLighting(): Promise<void> {
  const files = await photosIn(yale);
  const { template } = studyTemplates(files.map(alignedLandmarks));
  const photos: StudyPhoto[] = [];
  for (const file of files) {
    const source = { ...file, id: file.name, identity: `${file.person}`, landmarks: alignedLandmarks(file) };
    photos.push(
      await preparePhoto(source, await decodeImage(readFileSync(file.path), file.name), { template }),
    );
  }
  const litFrom = (azimuth: string): string[] =>
    photos.map(({ id }) => id).filter((id) => new RegExp(`A[+-]${azimuth}E\\+00`).test(id));
  const areas: number[] = [];
  for (const azimuth of ['010', '025', '050', '070', '095']) {
    const table = await matcherScores(
      { template, photos },
      { targets: litFrom('000'), probes: litFrom(azimuth) },
    );
    const { probes, targets, columns } = table.pairs as PairMatrix;
    const similarities = (table.algorithms[0].values as Float32Array).map((distance) => -distance);
    const isMatch = (cell: number): boolean =>
      probes?.identities[Math.floor(cell / columns)] === targets?.identities[cell % columns];
    areas.push(
      auc(
        similarities.filter((_, cell) => isMatch(cell)),
        similarities.filter((_, cell) => !isMatch(cell)),
      ),
    );
  }
  check(
    'AUC falls as the light moves to 10°, 25°, 50°, 70° and 95°',
    falls(areas),
    areas.map((area) => area.toFixed(3)).join(' '),
  );
}

const photos = await photosIn(lfw);
await checkLighting();
checkRecognition(photos);
checkAverages();
checkIntruders(photos);
