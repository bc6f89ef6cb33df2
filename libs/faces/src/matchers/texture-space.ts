import { Covariances } from '@likeness/stats/linear-algebra';
import { facePixels, greyTexture } from '../warp';
import type { Collection, Face, StudyPhoto } from './collection';

/** Grey levels are kept in sixteenths from mid-grey, as whole numbers, whose products are exact and quick. */
const STEPS = 16;
const MID_GREY = 127.5 * STEPS;

function toSteps(levels: Float32Array, out: Int16Array): void {
  for (let i = 0; i < levels.length; i++) out[i] = ((levels[i] * STEPS + 0.5) | 0) - MID_GREY;
}

function scaleRow(row: Float64Array, scale: number, columnScales: Float64Array): void {
  for (let j = 0; j < row.length; j++) row[j] *= scale * columnScales[j];
}

/** Compares the grey textures of photos and averages, without drawing the averages. */
export class TextureSpace {
  private readonly rowOf: Map<StudyPhoto, number>;
  private readonly covariances: Covariances;

  constructor({ photos, template }: Collection, mostTabulated?: number) {
    this.rowOf = new Map(photos.map((photo, row) => [photo, row]));
    const levels = new Float32Array(facePixels(template).length);
    const fillRow = (i: number, row: Int16Array): void => toSteps(greyTexture(photos[i].texture, template, levels), row);
    this.covariances = new Covariances(photos.length, levels.length, fillRow, mostTabulated);
  }

  private rows(face: Face): number[] {
    return face.map((photo) => {
      const row = this.rowOf.get(photo);
      if (row === undefined) throw new Error(`${photo.name} is not in the collection`);
      return row;
    });
  }

  /** Dot products once each face is scaled to zero mean and unit variance, per pixel. A blank face gives 0. */
  correlations(a: readonly Face[], b: readonly Face[]): Float64Array[] {
    const rowsA = a.map((face) => this.rows(face));
    const rowsB = a === b ? rowsA : b.map((face) => this.rows(face));
    const scale = (rows: number[]): number => 1 / (Math.sqrt(this.covariances.of(rows, rows)) || Infinity);
    const scalesA = new Float64Array(rowsA.map(scale));
    const scalesB = a === b ? scalesA : new Float64Array(rowsB.map(scale));
    const products = this.covariances.between(rowsA, rowsB);
    products.forEach((row, i) => scaleRow(row, scalesA[i], scalesB));
    return products;
  }

  /** The root mean square difference in grey levels. */
  difference(first: Face, second: Face): number {
    const { covariances } = this;
    const [a, b] = [this.rows(first), this.rows(second)];
    const brightness = (rows: number[]): number =>
      rows.reduce((sum, row) => sum + covariances.means[row], 0) / rows.length;
    const variance = covariances.of(a, a) + covariances.of(b, b) - 2 * covariances.of(a, b);
    return Math.sqrt(Math.max(0, variance) + (brightness(a) - brightness(b)) ** 2) / STEPS;
  }
}

const spaces = new WeakMap<Collection, TextureSpace>();

/** One for each collection object, which a study and its matcher share. */
export function textureSpaceOf(collection: Collection): TextureSpace {
  const space = spaces.get(collection) ?? new TextureSpace(collection);
  spaces.set(collection, space);
  return space;
}
