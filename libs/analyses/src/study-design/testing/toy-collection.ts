import { alignedLandmarks } from '@likeness/faces/matchers';
import { makeTemplate } from '@likeness/faces/warp';
import { seededRandom } from '@likeness/stats/random';

const size = { width: 12, height: 12 };
const landmarks = alignedLandmarks(size);
const template = makeTemplate([landmarks], { ...size, margin: 0 });

export function toyPhoto(identity, name, levels) {
  const data = Uint8Array.from(levels.flatMap((level) => [level, level, level, 255]));
  const embedding = Float32Array.from(levels, (level) => level / 255 - 0.5);
  return {
    id: name,
    name,
    identity,
    sha256: name,
    landmarks,
    embedding,
    texture: { ...size, channels: 4, data },
  };
}

/** Tiny aligned photos: each person is a random pattern, and each photo adds uniform noise of its own. */
export function toyCollection({ people = 12, photos = 20, signal = 30, noise = 120 } = {}) {
  const pattern = (range, ...stream) => {
    const random = seededRandom(7, ...stream);
    return Array.from({ length: size.width * size.height }, () => range * (random() - 0.5));
  };
  return {
    template,
    photos: Array.from({ length: people * photos }, (_, index) => {
      const [person, photo] = [Math.floor(index / photos), index % photos];
      const face = pattern(signal, person);
      const levels = pattern(noise, person, photo).map((x, i) => Math.round(128 + face[i] + x));
      return toyPhoto(`p${person}`, `p${person}/${photo}`, levels);
    }),
  };
}

export function withPhotos(collection, photos) {
  return { ...collection, photos };
}
