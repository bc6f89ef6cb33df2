import type { InputFile, PairList, PhotoList, ScoreColumn, ScoreTable } from '../data';
import { FormatError } from '../errors';
import { indicesOf } from '../tables/columns';
import { type Kernel, startKernel } from '../tables/kernel';
import { limits, refuseAbove } from '../tables/limits';
import { isMostlyNumbers, sampleOf } from '../tables/numbers';
import type { Table } from '../tables/open-table';
import { type Grid, readTableGrid } from './grid';
import { algorithmOf, type Reading } from './inputs';
import { checkLength, numberedPhotos } from './matrix';
import { photoColumns, photoListIn, photosAt, placesIn, readPhotoList } from './photo-list';
import { cellsAt, spool } from './regions';
import { isAboutThePair } from './score-columns';

interface ProductsKernel extends Kernel {
  products(
    probes: number,
    rows: number,
    targets: number,
    columns: number,
    length: number,
    output: number,
  ): void;
}

const band = 32;
const roundUp = (value: number, step: number): number => Math.ceil(value / step) * step;

/** Compares embeddings in double precision. One that is all zero, or has a NaN, fails every comparison. */
class Comparer {
  private readonly kernel = startKernel<ProductsKernel>('products');
  private readonly length: number;

  constructor(
    private readonly grid: Grid,
    private readonly isCosine: boolean,
  ) {
    this.length = roundUp(grid.columns, 2);
  }

  private load(places: Int32Array): { at: number; squares: Float64Array } {
    const { grid, kernel, length } = this;
    const at = kernel.allocate(roundUp(places.length, band) * length * 8) >>> 0;
    const squares = new Float64Array(places).map((place, index) => {
      const vector = new Float64Array(kernel.memory.buffer, at + index * length * 8, length);
      vector.set(cellsAt(grid.values, place * grid.columns, grid.columns));
      let sum = 0;
      for (let axis = 0; axis < length; axis++) sum += vector[axis] * vector[axis];
      return sum > 0 && sum < Infinity ? sum : NaN;
    });
    return { at, squares };
  }

  private score(product: number, probeSquare: number, targetSquare: number): number {
    return this.isCosine
      ? product / Math.sqrt(probeSquare * targetSquare)
      : Math.sqrt(Math.max(0, probeSquare + targetSquare - 2 * product));
  }

  *matrix(probePlaces: Int32Array, targetPlaces: Int32Array): Generator<Float64Array> {
    const { kernel, length } = this;
    const probes = this.load(probePlaces);
    const targets = probePlaces === targetPlaces ? probes : this.load(targetPlaces);
    const [columns, padded] = [targetPlaces.length, roundUp(targetPlaces.length, 2)];
    const output = kernel.allocate(band * padded * 8) >>> 0;
    const products = new Float64Array(kernel.memory.buffer, output, band * padded);
    const scores = new Float64Array(band * columns);
    for (let top = 0; top < probePlaces.length; top += band) {
      kernel.products(probes.at + top * length * 8, band, targets.at, padded, length, output);
      const height = Math.min(band, probePlaces.length - top);
      for (let row = 0; row < height; row++)
        for (let column = 0; column < columns; column++)
          scores[row * columns + column] = this.score(
            products[row * padded + column],
            probes.squares[top + row],
            targets.squares[column],
          );
      yield scores.subarray(0, height * columns);
    }
  }

  listed(probePlaces: Int32Array, targetPlaces: Int32Array): Float64Array {
    const { kernel, length } = this;
    const { at, squares } = this.load(Int32Array.from({ length: this.grid.rows }, (_, place) => place));
    // The kernel works in blocks, of which a listed pair is the first cell.
    const output = kernel.allocate(4 * length * 8 + 64) >>> 0;
    const product = new Float64Array(kernel.memory.buffer, output + 4 * length * 8, 1);
    return new Float64Array(probePlaces).map((probe, pair) => {
      const target = targetPlaces[pair];
      kernel.products(at + probe * length * 8, 4, at + target * length * 8, 2, length, product.byteOffset);
      return this.score(product[0], squares[probe], squares[target]);
    });
  }
}

function textColumns(table: Table): number[] {
  const named = table.hasHeader ? Object.values(photoColumns(table)) : [];
  return indicesOf(table).filter(
    (column) =>
      named.includes(column) ||
      !isMostlyNumbers(sampleOf(table, column)) ||
      (table.hasHeader && isAboutThePair(table, column)),
  );
}

export function readEmbeddingTable(table: Table, reading: Reading): Promise<Grid> {
  return readTableGrid(table, textColumns(table), reading);
}

async function photosOf({ rows, labels }: Grid, { files }: Reading): Promise<PhotoList> {
  const own = labels && textColumns(labels.table);
  if (!files.photos) {
    if (labels && own?.length) return photoListIn(labels, own);
    throw new FormatError(
      { file: files.scores.name },
      'nothing says whose embeddings these are',
      'Give a list with a photo and identity for each row (--photos).',
    );
  }
  const list = await readPhotoList(files.photos);
  const photo = labels ? photoColumns(labels.table).photo : -1;
  if (labels && list.names && own?.includes(photo))
    return photosAt(
      list,
      placesIn(
        list,
        files.photos,
        Array.from({ length: rows }, (_, row) => labels.cell(row, photo)),
      ),
    );
  checkLength(files.photos, list.identities.length, rows, `embeddings in ${files.scores.name}`);
  return list;
}

/** Every photo against every other; or the probes against the targets; or the listed pairs. */
export async function compareEmbeddings(
  grid: Grid,
  reading: Reading,
  listed?: PairList,
): Promise<ScoreTable> {
  const { files, options, scratch } = reading;
  refuseAbove(files.scores, grid.rows * grid.columns, limits.embeddingValues, 'values');
  const list = await photosOf(grid, reading);
  const photos = {
    ...list,
    names: list.names && new Set(list.names).size === grid.rows ? list.names : numberedPhotos(grid.rows),
  };
  const listFile = files.photos ?? files.scores;
  const isCosine = options.metric !== 'euclidean';
  const comparer = new Comparer(grid, isCosine);
  // The metric settles the direction, and leaves no failure but NaN.
  const algorithm = (values: ScoreColumn): ScoreTable['algorithms'] => [
    algorithmOf({ ...reading, options: { name: options.name } }, values, {
      direction: isCosine ? 'similarity' : 'distance',
    }),
  ];
  if (listed) {
    const [probePlaces, targetPlaces] = [listed.probe, listed.target].map((side) => {
      if (!side || side.codes.includes(-1))
        throw new FormatError(
          { file: (files.pairs as InputFile).name },
          'it does not name both photos of each pair',
          'Fill the columns probe and target.',
        );
      const places = placesIn(photos, listFile, side.names);
      return side.codes.map((code) => places[code]);
    });
    return { pairs: listed, algorithms: algorithm(comparer.listed(probePlaces, targetPlaces)) };
  }
  const all = Int32Array.from(photos.names.keys());
  const chosen = async (file?: InputFile): Promise<Int32Array> => {
    const side = file && (await readPhotoList(file));
    return side ? placesIn(photos, listFile, side.names ?? side.identities) : all;
  };
  const [probes, targets] = [await chosen(files.probes), await chosen(files.targets)];
  refuseAbove(files.scores, probes.length * targets.length, limits.matrixCells, 'pairs');
  return {
    pairs: {
      layout: 'matrix',
      rows: probes.length,
      columns: targets.length,
      probes: photosAt(photos, probes),
      targets: photosAt(photos, targets),
    },
    algorithms: algorithm(await spool(files.scores, comparer.matrix(probes, targets), 'float64', scratch)),
  };
}
