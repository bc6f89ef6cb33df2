import { nameFinder, type Mention, type NamedPhoto } from '../photos';
import type { Erased, NamedPair } from '../scores';

interface Evidence {
  /** Whether a table that gives this identity means them. */
  isName(identity: string | null | undefined): boolean;
  /** All the project's photos, and the ids of theirs. */
  photos: NamedPhoto[];
  photoIds: Set<string>;
  /** All that the project's scores and pairs name. */
  mentions: Mention[];
  pairs: Iterable<NamedPair>;
}

/**
 * A photo's own folder, and any full name further up or before its number, as in "Ann_Lee_0001.jpg". A single word in
 * those places, such as "s1", may be a session.
 */
function possibleOwners(photo: string): string[] {
  const parts = photo.replace(/([ _-]\d+)?\.\w+$|[ _-]\d+$/, '').split(/[\\/]/);
  return parts.filter((part, place) => place === parts.length - 2 || /\p{L}\p{M}*[ _]\p{L}/u.test(part));
}

/** Follows names as analyses do when they join tables, so that what counted as theirs goes as theirs. */
export function recognise({ isName, photos, photoIds, mentions, pairs }: Evidence): Erased {
  const findPhoto = nameFinder(photos);
  const findMention = nameFinder(
    mentions.flatMap(({ name, identity }) => (name && identity ? { name, identity } : [])),
  );

  function judge(name: string | null, identity: string | null): boolean {
    if (isName(identity)) return true;
    if (name === null) return false;
    const photo = findPhoto(name, identity);
    if (photo && (photo.identity !== null || photoIds.has(photo.id))) return photoIds.has(photo.id);
    if (identity === null) return [findMention(name)?.identity, name, ...possibleOwners(name)].some(isName);
    // Filed under them since it was scored as someone else's. A bare "01.jpg" could be anyone's.
    const moved = findPhoto(name.includes('/') ? name : `${identity}/${name}`);
    return moved !== undefined && moved.name.includes('/') && photoIds.has(moved.id);
  }

  // A long list names each photo many times.
  const judged = new Map<string | null, Map<string | null, boolean>>();
  function isPhoto(name: string | null, identity: string | null): boolean {
    return judged
      .getOrInsertComputed(identity, () => new Map())
      .getOrInsertComputed(name, () => judge(name, identity));
  }

  const shows = (pair: NamedPair): boolean =>
    isPhoto(pair.probe, pair.probeIdentity) || isPhoto(pair.target, pair.targetIdentity);
  const [pairNames, namesWithoutPhotos] = [new Set<string | null>(), new Set<string | null>()];
  for (const pair of pairs) {
    if (pair.name === null || !shows(pair)) continue;
    pairNames.add(pair.name);
    if (pair.probe === null) namesWithoutPhotos.add(pair.name);
  }
  // A pair's name decides only where there is nothing better, since two studies may both have a pair 1.
  const isNamed = ({ name, probe, probeIdentity, targetIdentity }: NamedPair): boolean =>
    !(probeIdentity && targetIdentity) && (probe === null ? pairNames : namesWithoutPhotos).has(name);
  return { isPhoto, isPair: (pair) => shows(pair) || isNamed(pair) };
}
