import { dot, dotProducts, euclideanDistances, scaled } from '@likeness/stats/linear-algebra';
import { pcaInBackground, whiten } from '@likeness/stats/pca';
import { seededRandom, shuffled } from '@likeness/stats/random';
import { ALIGNED_SCHEME, type Collection, type Face } from './collection';
import type { Matcher } from './matcher';
import { textureSpaceOf } from './texture-space';

const MOST_TRAINING_FACES = 1000;

function unit(vector: Float64Array): Float64Array {
  return scaled(vector, 1 / (Math.sqrt(dot(vector, vector)) || 1));
}

export function pcaMatcher(
  collection: Collection,
  measure: 'mahalanobis' | 'cosine',
  components: number,
  seed: number,
): Matcher {
  const space = textureSpaceOf(collection);
  const { scheme, width } = collection.template;
  const isCosine = measure === 'cosine';
  const measureName = isCosine ? 'whitened cosine' : 'Mahalanobis distance';
  return {
    name: `PCA (${measureName})`,
    description:
      `Faces were compared by ${measureName} on at most ${components} principal components of grey ` +
      `${scheme === ALIGNED_SCHEME ? 'aligned photos' : 'shape-free textures'} ${width} pixels wide, each scaled ` +
      `to zero mean and unit variance; the components came from the gallery alone (at most ${MOST_TRAINING_FACES} images).`,
    direction: isCosine ? 'similarity' : 'distance',
    async enrol(gallery) {
      const training =
        gallery.length > MOST_TRAINING_FACES
          ? shuffled(gallery, seededRandom(seed, 'training')).slice(0, MOST_TRAINING_FACES)
          : gallery;
      const pca = await pcaInBackground(space.correlations(training, training), components);
      const project = (faces: readonly Face[]): Float64Array[] => {
        const whitened = faces === training ? pca.scores : whiten(pca, space.correlations(faces, training));
        return isCosine ? whitened.map(unit) : whitened;
      };
      const enrolled = project(gallery);
      return async (probes) => (isCosine ? dotProducts : euclideanDistances)(project(probes), enrolled);
    },
  };
}
