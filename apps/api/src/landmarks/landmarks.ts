import { schemeNamed } from '@likeness/faces/shapes';
import type { Landmarks, Point } from '@likeness/formats/data';
import { LandmarkSource } from '@likeness/store/database';
import { GraphQLDateTimeISO } from 'graphql-scalars';
import { Field, Float, Int, ObjectType, registerEnumType } from 'type-graphql';

registerEnumType(LandmarkSource, {
  name: 'LandmarkSource',
  description: 'Where landmarks came from.',
  valuesConfig: {
    DETECTED: { description: 'Found automatically.' },
    IMPORTED: { description: 'Read from a file.' },
    MANUAL: { description: 'Placed or corrected by a member.' },
  },
});

@ObjectType({ description: 'The points of one part of the face.', simpleResolvers: true })
class Feature {
  @Field(() => String, { description: 'What it is, such as "nose".' })
  name!: string;

  @Field(() => [Int], { description: 'Its points, counted from 0.' })
  points!: number[];
}

@ObjectType({
  description: 'Which point lies where on a face. Schemes are never averaged together.',
  simpleResolvers: true,
})
class LandmarkScheme {
  @Field(() => String, { description: 'Such as ibug-68, fgnet-68, webmorph-189 or points-5.' })
  name!: string;

  @Field(() => [Feature], { description: 'Empty where the scheme is not known.' })
  features!: Feature[];

  @Field(() => [[Int]], { description: 'Lines through the points, for drawing.' })
  curves!: number[][];
}

@ObjectType({ description: 'Landmarks on a face.', simpleResolvers: true })
export class Shape {
  @Field(() => LandmarkScheme, { description: 'Their scheme.' })
  scheme!: LandmarkScheme;

  @Field(() => [[Float]], {
    description: 'Each x and y, in pixels from 0 at the top left of the image as displayed.',
  })
  points!: Point[];
}

@ObjectType({ description: "One version of a photo's landmarks.", simpleResolvers: true })
export class LandmarksVersion extends Shape {
  @Field(() => Int, { description: 'Its number, from 1.' })
  version!: number;

  @Field(() => LandmarkSource, { description: 'Where it came from.' })
  source!: LandmarkSource;

  @Field(() => GraphQLDateTimeISO, { description: 'When it was saved.' })
  createdAt!: Date;
}

/** From a row or from JSON that has a `scheme` and `points`. */
export function shapeOf(stored: unknown): Shape {
  const { scheme: name, points } = stored as Landmarks;
  const { features = [], curves = [] } = schemeNamed(name) ?? {};
  return { scheme: { name, features, curves }, points };
}
