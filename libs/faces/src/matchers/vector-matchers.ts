import { DataError } from '@likeness/stats/errors';
import { euclideanDistances, meanRow } from '@likeness/stats/linear-algebra';
import { alignTo, boundsOf } from '../shapes';
import { ALIGNED_SCHEME, type Collection, drawFace, type Face, type StudyPhoto } from './collection';
import type { Matcher } from './matcher';

type Vector = ArrayLike<number>;

function euclideanMatcher(
  name: string,
  description: string,
  vectorOf: (face: Face) => Vector | Promise<Vector>,
): Matcher {
  async function vectorsOf(faces: readonly Face[]): Promise<Vector[]> {
    const vectors: Vector[] = [];
    for (const face of faces) vectors.push(await vectorOf(face));
    return vectors;
  }
  return {
    name,
    description,
    direction: 'distance',
    async enrol(gallery) {
      const enrolled = await vectorsOf(gallery);
      return async (probes) => euclideanDistances(await vectorsOf(probes), enrolled);
    },
  };
}

export function geometryMatcher({ template }: Collection): Matcher {
  if (template.scheme === ALIGNED_SCHEME) {
    throw new DataError('The geometry matcher needs landmarks.', 'Detect landmarks, or use the PCA matcher.');
  }
  const reference = template.points.flat();
  const unit = boundsOf(template.points).width * Math.sqrt(template.points.length);
  const offsets = new Map<StudyPhoto, number[]>();
  function offsetsOf(photo: StudyPhoto): number[] {
    const values =
      offsets.get(photo) ??
      alignTo(photo.landmarks.points, template.points)
        .flat()
        .map((value, i) => (value - reference[i]) / unit);
    offsets.set(photo, values);
    return values;
  }
  return euclideanMatcher(
    'Landmark geometry',
    `Faces were compared by the root mean square distance between their ${template.points.length} landmarks after Procrustes alignment, in face widths.`,
    (face) => meanRow(face.map(offsetsOf)),
  );
}

function embeddingOf({ embedding, name }: StudyPhoto): Float32Array {
  if (!embedding) throw new Error(`${name} was loaded without its embedding`);
  return embedding;
}

const network =
  'Faces were compared by the Euclidean distance between their 128-value embeddings from face-api';

/** The network looks at each average as it would at a photo, which takes as long. */
export function embeddingMatcher(collection: Collection): Matcher {
  const embedded = new Map<string, Float32Array>();
  return euclideanMatcher(
    'Neural embedding',
    `${network}, which was given any average as an image.`,
    async (face) => {
      if (face.length === 1) return embeddingOf(face[0]);
      const key = face
        .map(({ sha256 }) => sha256)
        .sort()
        .join();
      let embedding = embedded.get(key);
      if (!embedding) {
        const { embedFace } = await import('../detection');
        const { image, landmarks } = drawFace(collection, face);
        embedded.set(key, (embedding = await embedFace(image, landmarks)));
      }
      return embedding;
    },
  );
}

export function meanEmbeddingMatcher(): Matcher {
  return euclideanMatcher(
    'Mean neural embedding',
    `${network}; an average was represented by the mean of its photos' embeddings, not by an image.`,
    (face) => meanRow(face.map(embeddingOf)),
  );
}
