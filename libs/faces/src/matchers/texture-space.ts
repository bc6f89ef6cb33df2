import { dot, dotProducts, meanRow, zeroRows } from '@likeness/stats/linear-algebra';
import { greyTexture } from '../warp';
import type { Collection, Face, StudyPhoto } from './collection';

/** Up to this many photos, a table of every pair's dot product (200 MB) stands in for the pixels. */
const MOST_TABULATED = 5000;

/** Adds to each of `out` the weighted mean of `values` over its own run of `columns`. */
function addMeans(
  values: Float64Array,
  columns: Int32Array,
  counts: Int32Array,
  weight: number,
  out: Float64Array,
): void {
  if (columns.length === counts.length) {
    for (let j = 0; j < out.length; j++) out[j] += weight * values[columns[j]];
    return;
  }
  for (let j = 0, k = 0; j < out.length; j++) {
    let sum = 0;
    for (const end = k + counts[j]; k < end; k++) sum += values[columns[k]];
    out[j] += (weight * sum) / counts[j];
  }
}

/**
 * Sums over the grey textures of photos and averages. An average is a sum, so its dot products are sums of
 * its photos' dot products, and a study of thousands of averages reads the pixels only once.
 */
export class TextureSpace {
  private readonly rowOf: Map<StudyPhoto, number>;
  private readonly brightness: number[] = [];
  /** Each less its own mean. */
  private readonly textures: Float32Array[];
  private readonly table?: Float64Array[];

  constructor({ photos, template }: Collection, mostTabulated = MOST_TABULATED) {
    this.rowOf = new Map(photos.map((photo, row) => [photo, row]));
    this.textures = photos.map(({ texture }) => this.centred(greyTexture(texture, template)));
    if (photos.length <= mostTabulated) this.table = dotProducts(this.textures, this.textures);
  }

  private centred(levels: Float32Array): Float32Array {
    let mean = 0;
    for (let i = 0; i < levels.length; i++) mean += levels[i];
    mean /= levels.length;
    for (let i = 0; i < levels.length; i++) levels[i] -= mean;
    this.brightness.push(mean);
    return levels;
  }

  private rows(face: Face): number[] {
    return face.map((photo) => {
      const row = this.rowOf.get(photo);
      if (row === undefined) throw new Error(`${photo.name} is not in the collection`);
      return row;
    });
  }

  private mean(rows: number[]): ArrayLike<number> {
    return rows.length === 1 ? this.textures[rows[0]] : meanRow(rows.map((row) => this.textures[row]));
  }

  private product(a: number[], b: number[]): number {
    if (!this.table) return dot(this.mean(a), this.mean(b));
    let sum = 0;
    for (const i of a) for (const j of b) sum += this.table[i][j];
    return sum / (a.length * b.length);
  }

  private products(a: number[][], b: number[][]): Float64Array[] {
    const { table } = this;
    if (!table) {
      const means = a.map((rows) => this.mean(rows));
      return dotProducts(means, a === b ? means : b.map((rows) => this.mean(rows)));
    }
    const columns = new Int32Array(b.flat());
    const counts = new Int32Array(b.map((rows) => rows.length));
    const out = zeroRows(a.length, b.length);
    a.forEach((rows, i) => {
      for (const row of rows) addMeans(table[row], columns, counts, 1 / rows.length, out[i]);
    });
    return out;
  }

  /** Dot products once each face is scaled to zero mean and unit variance, per pixel. A blank face gives 0. */
  correlations(a: readonly Face[], b: readonly Face[]): Float64Array[] {
    const rowsA = a.map((face) => this.rows(face));
    const rowsB = a === b ? rowsA : b.map((face) => this.rows(face));
    const scale = (rows: number[]): number => 1 / (Math.sqrt(this.product(rows, rows)) || Infinity);
    const scalesA = rowsA.map(scale);
    const scalesB = a === b ? scalesA : rowsB.map(scale);
    const products = this.products(rowsA, rowsB);
    products.forEach((row, i) => {
      for (let j = 0; j < row.length; j++) row[j] *= scalesA[i] * scalesB[j];
    });
    return products;
  }

  /** The root mean square difference in grey levels. */
  difference(first: Face, second: Face): number {
    const [a, b] = [this.rows(first), this.rows(second)];
    const brightness = (rows: number[]): number =>
      rows.reduce((sum, row) => sum + this.brightness[row], 0) / rows.length;
    const squares = this.product(a, a) + this.product(b, b) - 2 * this.product(a, b);
    return Math.sqrt(Math.max(0, squares) / this.textures[0].length + (brightness(a) - brightness(b)) ** 2);
  }
}

const spaces = new WeakMap<Collection, TextureSpace>();

/** One for each collection object, which a study and its matcher share. */
export function textureSpaceOf(collection: Collection): TextureSpace {
  const space = spaces.get(collection) ?? new TextureSpace(collection);
  spaces.set(collection, space);
  return space;
}
