import type { ImageHeader } from './image';
import type { InputFile } from './input-file';
import type { Landmarks } from './landmarks';

/** `name` is its path within the collection, with forward slashes. */
export interface CollectedPhoto extends InputFile, ImageHeader {
  sha256: string;
  byteLength: number;
  person: string | null;
  attributes: Record<string, string>;
  /** In the displayed frame. */
  landmarks: Landmarks | null;
  /** The name of the file that gave the landmarks, or should have. */
  landmarkFile: string | null;
  /** Further faces that the landmark file gave for this photo. */
  otherFaces: Landmarks[];
  /** The first photo with the same bytes. */
  copyOf: string | null;
}

/** A file that was left out, wholly or in part. The message names it. */
export interface FileProblem {
  file: string;
  message: string;
  remedy: string;
  /** Whether it holds landmarks that photos would otherwise have had. */
  losesLandmarks: boolean;
}

export interface DescribedPerson {
  name: string;
  attributes: Record<string, string>;
  /** The table that names them. */
  file: string;
}

export interface PhotoCollection {
  /** In order of name. */
  photos: CollectedPhoto[];
  people: { name: string; attributes: Record<string, string> }[];
  /** Those that a table describes, and that have no photo here. */
  otherPeople: DescribedPerson[];
  problems: FileProblem[];
}
