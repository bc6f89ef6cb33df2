import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, extname, join, resolve, sep } from 'node:path';
import { averagePhotos } from '@likeness/analyses/average';
import { type Alignment, ALIGNMENTS, schemeNamed } from '@likeness/faces/shapes';
import type { Size } from '@likeness/formats/data';
import { FormatError } from '@likeness/formats/errors';
import { encodeImage, type ImageEncoding, readImageHeader } from '@likeness/formats/images';
import { writeTem } from '@likeness/formats/landmarks';
import { kindOf, stemOf } from '@likeness/formats/photos';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { findLandmarkedPhotos } from '../input/find-landmarked-photos';
import type { FindOptions } from '../input/find-photos';
import { loadPhoto } from '../input/load-photo';
import { pointFrameOption } from '../options/point-frame';
import { printJson } from '../output/print';

interface AverageFlags extends FindOptions {
  out: string;
  align: Alignment;
  fullFrame?: boolean;
  size?: Size;
  json?: boolean;
}

const encodings: Record<string, ImageEncoding | undefined> = {
  '.png': 'png',
  '.jpg': 'jpeg',
  '.jpeg': 'jpeg',
  '.webp': 'webp',
  '.tif': 'tiff',
  '.tiff': 'tiff',
};

function parseSize(text: string): Size {
  const [width, height] = /^(\d{1,5})[x×](\d{1,5})$/i.exec(text)?.slice(1).map(Number) ?? [];
  if (!width || !height)
    throw new InvalidArgumentError('Give a width and a height in pixels, such as 380x570.');
  return { width, height };
}

async function isEarlierAverage(path: string): Promise<boolean> {
  const header = await readImageHeader(readFileSync(path), path).catch(() => undefined);
  return header?.isAverage ?? false;
}

/** The output may replace an earlier average, but not one of the photos or its landmarks. */
async function checkNothingIsLost(paths: string[], out: string): Promise<void> {
  const folder = dirname(out);
  const inputs = paths.map((path) => resolve(path));
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    if (kindOf(name) !== 'photo' || stemOf(name) !== stemOf(out)) continue;
    const path = join(folder, name);
    if (!inputs.some((input) => `${path}${sep}`.startsWith(join(input, sep)))) continue;
    if (!inputs.includes(path) && (await isEarlierAverage(path))) continue;
    throw new FormatError(
      { file: out },
      `it would replace the photo ${name} or its landmarks.`,
      'Choose another name for --out.',
    );
  }
}

async function average(paths: string[], flags: AverageFlags): Promise<void> {
  const extension = extname(flags.out);
  const encoding = encodings[extension.toLowerCase()];
  if (!encoding) {
    throw new FormatError(
      { file: flags.out },
      'this kind of image cannot be written.',
      'End the name in .png, .jpg, .webp or .tif.',
    );
  }
  const landmarkFile = `${flags.out.slice(0, -extension.length)}.tem`;
  await checkNothingIsLost(paths, resolve(flags.out));
  const photos = await findLandmarkedPhotos(paths, {
    ...flags,
    except: [resolve(flags.out), resolve(landmarkFile)],
  });
  const sources = photos.map((photo) => ({ ...photo, load: (size?: Size) => loadPhoto(photo, size) }));
  const { result, image } = await averagePhotos(sources, flags);
  for (const { reason } of result.leftOut) console.error(`Left out ${reason}`);
  mkdirSync(dirname(flags.out), { recursive: true });
  writeFileSync(flags.out, await encodeImage(image, encoding, { isAverage: true }));
  writeFileSync(landmarkFile, writeTem(result.landmarks, schemeNamed(result.landmarks.scheme)?.curves));
  if (flags.json) return printJson({ image: flags.out, landmarkFile, ...result });
  const count = result.photos.length === 1 ? '1 photo' : `${result.photos.length} photos`;
  console.log(
    `Averaged ${count} into ${flags.out} (${image.width} × ${image.height}), with its landmarks in ${landmarkFile}.`,
  );
}

export function define(command: Command): void {
  command
    .argument(
      '<photo-or-folder...>',
      'photos, folders or zips; landmarks are detected where no file gives them',
    )
    .requiredOption('--out <file>', 'the image to write; its landmarks go beside it as .tem')
    .addOption(
      new Option('--align <method>', 'how shapes are aligned').choices(ALIGNMENTS).default('procrustes'),
    )
    .option('--full-frame', 'keep the hair and background')
    .option('--size <WxH>', 'the size of the image in pixels', parseSize)
    .option('--detect', 'detect all landmarks, ignoring landmark files')
    .addOption(pointFrameOption())
    .option('--json', 'print the result as JSON')
    .action(average);
}
