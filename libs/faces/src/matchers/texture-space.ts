import { Covariances } from '@likeness/stats/linear-algebra';
import { facePixels, GREY_STEPS, writeGreySteps } from '../warp';
import type { Collection, Face, StudyPhoto } from './collection';

/** Compares the grey textures of photos and averages, without drawing the averages. */
export class TextureSpace {
  private readonly rowOf: Map<StudyPhoto, number>;
  private readonly covariances: Covariances;

  constructor({ photos, template }: Collection, mostTabulated?: number) {
    this.rowOf = new Map(photos.map((photo, row) => [photo, row]));
    const fillRow = (i: number, row: Int16Array): void => writeGreySteps(photos[i].texture, template, row);
    this.covariances = new Covariances(photos.length, facePixels(template).length, fillRow, mostTabulated);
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
    return this.covariances.correlations(rowsA, a === b ? rowsA : b.map((face) => this.rows(face)));
  }

  /** The root mean square difference in grey levels. */
  difference(first: Face, second: Face): number {
    return this.covariances.difference(this.rows(first), this.rows(second)) / GREY_STEPS;
  }
}

const spaces = new WeakMap<Collection, TextureSpace>();

/** One for each collection object, which a study and its matcher share. */
export function textureSpaceOf(collection: Collection): TextureSpace {
  const space = spaces.get(collection) ?? new TextureSpace(collection);
  spaces.set(collection, space);
  return space;
}
